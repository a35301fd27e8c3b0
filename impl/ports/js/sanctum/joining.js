// How one group joins another (spec/sanctum/rules/5-movement.md).
import { recheck } from "./changes.js";
import { changeBoard } from "./follow.js";
import { disband } from "./general.js";
import {
  MAX_GROUP_SIZE, allSpells, areHostile, bears, holdsPlayersRecruits, spellsAnywhere, spellsWhere,
} from "./pieces.js";
import { anyoneHas } from "./stats.js";

/** @import { Game, Group } from "./types.js" */

/**
 * sa.movement.join
 * @param {Game} game
 * @param {Group} one
 * @param {Group} other
 * @returns {boolean}
 */
export function canJoin(game, one, other) {
  const { state } = game;
  if (areHostile(state, one, other)) return false;
  if (!holdsPlayersRecruits(state, one) || !holdsPlayersRecruits(state, other)) return false;
  if ([one, other].some((group) => anyoneHas(game, group, "cannot-join"))) return false; // sa.movement.cannot-join
  if (areRelated(game, one, other)) return false;
  return one.minions.length + other.minions.length <= MAX_GROUP_SIZE;
}

/**
 * sa.relation.one
 * @param {Game} game
 * @param {Group} one
 * @param {Group} other
 * @returns {boolean}
 */
function areRelated(game, one, other) {
  const relations = spellsWhere(game.state, ({ card, on }) => on.group === one.id && game.cards[card].relation);
  return relations.some(({ card }) => bears(game, { group: other.id }, card));
}

/**
 * @param {Game} game
 * @param {Group} joiner
 * @param {Group} winner
 * @returns {void}
 */
export function join(game, joiner, winner) {
  const { state, cards } = game;
  const passing = allSpells(state)
    .filter(({ on }) => on.group === joiner.id)
    .filter(({ card }) => cards[card].stacks || !bears(game, { group: winner.id }, card));
  changeBoard(game, [joiner, winner], () => {
    for (const spell of passing) spell.on = { group: winner.id }; // sa.movement.join-spells
    for (const spell of spellsAnywhere(state, ({ bound }) => bound?.group === joiner.id)) {
      spell.bound = { group: winner.id }; // sa.relation.bond
    }
    winner.minions.push(...joiner.minions.splice(0)); // sa.movement.join, sa.movement.join-identity
    disband(game, joiner);
  });
  recheck(game, { group: winner.id }); // sa.spells.keeps-when
}
