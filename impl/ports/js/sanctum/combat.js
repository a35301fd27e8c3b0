// The steps of Combat: who fights whom, and when (spec/sanctum/rules/6-combat.md).
import { neighboursOf } from "./board.js";
import { fireTrigger } from "./events.js";
import { canFight, fight } from "./fight.js";
import { groupAt, groupsInSequence, opponentOf, ownerOf } from "./pieces.js";
import { anyoneHas } from "./stats.js";

/** @import { Game, Group, State } from "./types.js" */

/**
 * The step `combat.before`.
 * @param {Game} game
 * @returns {void}
 */
export function beforeCombat(game) {
  fireTrigger(game, "before-combat"); // sa.combat.before
  game.state.at = "combat.fight";
}

/**
 * The step `combat.fight`.
 * @param {Game} game
 * @returns {void}
 */
export function fightAll(game) {
  const { state } = game;
  for (const { group, other } of listFights(game)) {
    if (!canFight(game, group, other)) continue; // sa.combat.fight-list
    if ([group, other].some((side) => anyoneHas(game, side, "cannot-fight"))) continue; // sa.combat.cannot-fight
    fight(game, group, other); // sa.combat.fight
  }
  state.at = "garbage.after-combat";
}

/**
 * sa.combat.sequence
 * @param {Game} game
 * @returns {{group: Group, other: Group}[]} The first of each pair has precedence.
 */
function listFights(game) {
  const { state } = game;
  const pairs = [];
  for (const group of groupsInSequence(state)) {
    for (const square of neighboursOf(group.square)) {
      const other = groupAt(state, square);
      if (other && hasPrecedence(state, group, other) && canFight(game, group, other)) pairs.push({ group, other });
    }
  }
  return pairs;
}

/**
 * Of two groups exactly one has precedence (sa.combat.precedence).
 * @param {State} state
 * @param {Group} group
 * @param {Group} other
 * @returns {boolean}
 */
function hasPrecedence(state, group, other) {
  const owner = ownerOf(state, group);
  const otherOwner = ownerOf(state, other);
  if (owner === otherOwner) return group.id < other.id; // sa.combat.precedence-age, sa.combat.feral-otherwise
  const precedence = [state.initiative, "neutral", opponentOf(state.initiative)];
  return precedence.indexOf(owner) < precedence.indexOf(otherOwner);
}
