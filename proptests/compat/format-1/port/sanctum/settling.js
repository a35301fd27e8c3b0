// Pass II, in which groups really move, join, bounce and moonwalk (spec/sanctum/rules/5-movement.md).
import { SQUARES, isSameSquare, squaredDistance, structureAt } from "./board.js";
import { isOutsideTerritory } from "./booking.js";
import { fireEnter, fireMove } from "./effects.js";
import { destroy, disband } from "./general.js";
import {
  MAX_GROUP_SIZE, allGroups, allSpells, areHostile, bears, groupAt, holdsRecruits, isGone, membersOf,
} from "./pieces.js";
import { engulf, markSwampExit, mayEnterTerrain } from "./terrain.js";

/** @import { Advance, Game, Group, Square, State } from "./types.js" */

/**
 * Pass II (sa.movement.vote).
 * @param {Game} game
 * @param {Advance[]} advances In the order of Pass I.
 * @returns {void}
 */
export function settleAdvances(game, advances) {
  const advancers = advances.map(({ group }) => group);
  const stayers = allGroups(game.state).filter((group) => !advancers.includes(group));
  // The sort is stable, so the earlier in Pass I wins a tie.
  const ranking = [...advances].sort((one, other) => other.group.minions.length - one.group.minions.length);
  /** @type {Group[]} */
  const bounced = [];
  for (const square of SQUARES) {
    const stayer = stayers.find((group) => isSameSquare(group.square, square));
    const contenders = ranking.filter(({ destination }) => isSameSquare(destination, square));
    bounced.push(...settleSquare(game, stayer, contenders));
  }
  for (const group of advancers) {
    if (bounced.includes(group) && !isGone(group)) bounce(game, group); // sa.movement.bounce
  }
}

/**
 * @param {Game} game
 * @param {Group | undefined} stayer The group that stayed put on the square.
 * @param {Advance[]} contenders The advances to it, ranked.
 * @returns {Group[]} Those that bounce.
 */
function settleSquare(game, stayer, contenders) {
  let winner = stayer;
  const bounced = [];
  for (const advance of contenders) {
    const { group } = advance;
    if (isGone(group)) continue;
    if (isStanding(winner) && !canJoin(game.state, group, winner)) {
      bounced.push(group);
      continue;
    }
    carryOut(game, advance);
    if (!isStanding(winner)) winner = group;
    else if (isGone(group)) continue;
    else if (canJoin(game.state, group, winner)) join(game, group, winner); // sa.movement.join: its survivors
    else bounced.push(group);
  }
  return bounced;
}

/**
 * @param {Group | undefined} winner
 * @returns {winner is Group}
 */
function isStanding(winner) {
  return winner !== undefined && !isGone(winner);
}

/**
 * @param {Game} game
 * @param {Advance} advance
 * @returns {void}
 */
function carryOut(game, { group, direction, first, destination }) {
  if (!isSameSquare(first, destination)) {
    group.square = first; // sa.terrain.ice
    fireEnter({ ...game, mover: group }, first);
    if (isGone(group)) return;
  }
  markSwampExit(game.state, destination, direction);
  reallyMove(game, group, destination);
}

/**
 * sa.movement.effects
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {void}
 */
function reallyMove(game, group, square) {
  const moving = { ...game, mover: group };
  group.square = square;
  if (isOutsideTerritory(game, group, square)) group.home = square; // sa.movement.new-home
  fireMove(moving, group);
  if (!isGone(group)) fireEnter(moving, square);
  engulf(game, group);
}

/**
 * sa.movement.join
 * @param {State} state
 * @param {Group} one
 * @param {Group} other
 * @returns {boolean}
 */
function canJoin(state, one, other) {
  if (areHostile(state, one, other)) return false;
  if (!holdsRecruits(one) || !holdsRecruits(other)) return false;
  return one.minions.length + other.minions.length <= MAX_GROUP_SIZE;
}

/**
 * @param {Game} game
 * @param {Group} joiner
 * @param {Group} winner
 * @returns {void}
 */
function join({ state, cards }, joiner, winner) {
  const passing = allSpells(state)
    .filter(({ on }) => on.group === joiner.id)
    .filter(({ card }) => cards[card].stacks || !bears(state, { group: winner.id }, card));
  for (const spell of passing) spell.on = { group: winner.id }; // sa.movement.join-spells
  winner.minions.push(...joiner.minions.splice(0)); // sa.movement.join
  disband(state, joiner);
}

/**
 * @param {Game} game
 * @param {Group} group It still stands on its old square.
 * @returns {void}
 */
function bounce(game, group) {
  const taker = allGroups(game.state).find((other) => other !== group && isSameSquare(other.square, group.square));
  if (!taker) return;
  if (canJoin(game.state, group, taker)) join(game, group, taker); // sa.movement.bounce-joins
  else moonwalk(game, group);
}

/**
 * sa.movement.moonwalk
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
function moonwalk(game, group) {
  const { state } = game;
  // The sort is stable, so ties go by reading order.
  const [nearest] = SQUARES
    .filter((square) => !structureAt(state, square) && !groupAt(state, square))
    .filter((square) => mayEnterTerrain(game, group, square))
    .sort((one, other) => squaredDistance(group.square, one) - squaredDistance(group.square, other));
  if (nearest) reallyMove(game, group, nearest);
  else for (const member of membersOf(group)) destroy(state, member, "removed"); // sa.movement.moonwalk-nowhere
}
