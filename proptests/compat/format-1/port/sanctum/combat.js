// The steps of Combat: who fights whom, and when (spec/sanctum/rules/6-combat.md).
import { DIRECTIONS, neighbour } from "./board.js";
import { fireTrigger } from "./effects.js";
import { fight } from "./fight.js";
import { groupAt, groupsInSequence, isGone, opponentOf, ownerOf } from "./pieces.js";
import { engulfAll } from "./terrain.js";

/** @import { Game, Group, State } from "./types.js" */

/**
 * The step `combat.before`.
 * @param {Game} game
 * @returns {void}
 */
export function beforeCombat(game) {
  fireTrigger(game, "before-combat"); // sa.combat.before
  engulfAll(game);
  game.state.at = "combat.fight";
}

/**
 * The step `combat.fight` (sa.combat.sequence).
 * @param {Game} game
 * @returns {void}
 */
export function fightAll(game) {
  const { state } = game;
  for (const group of groupsInSequence(state)) {
    for (const direction of DIRECTIONS) {
      if (isGone(group)) break;
      const other = groupAt(state, neighbour(group.square, direction));
      if (other && hasPrecedence(state, group, other)) fight(game, group, other); // sa.combat.fight
    }
  }
  state.at = "garbage.after-combat";
}

/**
 * Of two hostile groups exactly one has precedence, and of two friendly ones neither (sa.combat.precedence).
 * @param {State} state
 * @param {Group} group
 * @param {Group} other
 * @returns {boolean}
 */
function hasPrecedence(state, group, other) {
  const owner = ownerOf(state, group);
  const otherOwner = ownerOf(state, other);
  if (owner === "neutral" && otherOwner === "neutral") return group.id < other.id;
  const precedence = [state.initiative, "neutral", opponentOf(state.initiative)];
  return precedence.indexOf(owner) < precedence.indexOf(otherOwner);
}
