// Pass II, in which groups really move, join, bounce and moonwalk (spec/sanctum/rules/5-movement.md).
import { SQUARES, isSameSquare, squaredDistance, structureAt } from "./board.js";
import { isOutsideTerritory } from "./booking.js";
import { recheck } from "./changes.js";
import { remove } from "./death.js";
import { send } from "./events.js";
import { changeBoard } from "./follow.js";
import { disband } from "./general.js";
import {
  MAX_GROUP_SIZE, allGroups, allSpells, areHostile, bears, groupAt, holdsPlayersRecruits, isGone, membersOf,
} from "./pieces.js";
import { isBarred } from "./restrictions.js";
import { anyoneHas } from "./stats.js";
import { engulf, markSwampExit, mayEnterTerrain } from "./terrain.js";

/** @import { Advance, Game, Group, Square, Trigger } from "./types.js" */

/**
 * Pass II (sa.movement.vote).
 * @param {Game} game
 * @param {Advance[]} advances In the order of Pass I.
 * @returns {void}
 */
export function settleAdvances(game, advances) {
  if (advances.length === 0) return;
  game.isSettling = true;
  const advancers = advances.map(({ group }) => group);
  const stayers = allGroups(game.state).filter((group) => !advancers.includes(group));
  // The sort is stable, so the earlier in Pass I wins a tie. The sizes are read once (sa.movement.vote-sizes).
  const ranking = [...advances].sort((one, other) => other.group.minions.length - one.group.minions.length);
  /** @type {Group[]} */
  const bounced = [];
  for (const square of SQUARES) { // sa.movement.vote-squares
    const stayer = stayers.find((group) => isSameSquare(group.square, square));
    const contenders = ranking.filter(({ destination }) => isSameSquare(destination, square));
    bounced.push(...settleSquare(game, stayer, contenders));
  }
  for (const group of advancers) { // sa.movement.bounce-order
    if (bounced.includes(group) && !isGone(group)) bounce(game, group); // sa.movement.bounce
  }
  game.isSettling = false;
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
    if (isGone(group)) continue; // sa.movement.vote-succession
    if (isStanding(winner) && !canJoin(game, group, winner)) {
      bounced.push(group);
      continue;
    }
    carryOut(game, advance);
    if (!isStanding(winner)) winner = group; // sa.movement.vote-succession, sa.movement.join-winner-gone
    else if (isGone(group)) continue;
    else if (canJoin(game, group, winner)) join(game, group, winner); // sa.movement.join: its survivors
    else bounced.push(group); // sa.movement.join-undone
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
  sendAlone(game, "exit", group); // sa.movement.exit
  if (!isGone(group) && !isSameSquare(first, destination)) {
    standOn(game, group, first); // sa.terrain.ice-first-square
    sendAlone(game, "enter", group);
  }
  if (isGone(group)) return;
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
  if (isOutsideTerritory(game, group, square)) group.home = square; // sa.movement.new-home
  standOn(game, group, square); // sa.movement.effects-square-first
  sendAlone(game, "move", group);
  sendAlone(game, "enter", group);
  alone(game, group, () => engulf(game, square));
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {void}
 */
function standOn(game, group, square) {
  alone(game, group, () => changeBoard(game, [group], () => (group.square = square))); // sa.stats.follow
}

/**
 * Sends a mover one of its events, unless it is gone (sa.movement.effects-gone).
 * @param {Game} game
 * @param {Trigger} trigger
 * @param {Group} group
 * @returns {void}
 */
function sendAlone(game, trigger, group) {
  if (!isGone(group)) alone(game, group, () => send(game, trigger, { group }));
}

/**
 * sa.movement.effects-alone
 * @param {Game} game
 * @param {Group} mover
 * @param {() => void} act
 * @returns {void}
 */
function alone(game, mover, act) {
  game.mover = mover;
  act();
  game.mover = undefined;
}

/**
 * sa.movement.join
 * @param {Game} game
 * @param {Group} one
 * @param {Group} other
 * @returns {boolean}
 */
function canJoin(game, one, other) {
  const { state } = game;
  if (areHostile(state, one, other)) return false;
  if (!holdsPlayersRecruits(state, one) || !holdsPlayersRecruits(state, other)) return false;
  if ([one, other].some((group) => anyoneHas(game, group, "cannot-join"))) return false; // sa.movement.cannot-join
  return one.minions.length + other.minions.length <= MAX_GROUP_SIZE;
}

/**
 * @param {Game} game
 * @param {Group} joiner
 * @param {Group} winner
 * @returns {void}
 */
function join(game, joiner, winner) {
  const { state, cards } = game;
  const passing = allSpells(state)
    .filter(({ on }) => on.group === joiner.id)
    .filter(({ card }) => cards[card].stacks || !bears(game, { group: winner.id }, card));
  changeBoard(game, [joiner, winner], () => {
    for (const spell of passing) spell.on = { group: winner.id }; // sa.movement.join-spells
    winner.minions.push(...joiner.minions.splice(0)); // sa.movement.join, sa.movement.join-identity
    disband(state, joiner);
  });
  recheck(game, { group: winner.id }); // sa.spells.keeps-when
}

/**
 * @param {Game} game
 * @param {Group} group It still stands on its old square.
 * @returns {void}
 */
function bounce(game, group) {
  const taker = allGroups(game.state).find((other) => other !== group && isSameSquare(other.square, group.square));
  if (!taker) return;
  if (canJoin(game, group, taker)) join(game, group, taker); // sa.movement.bounce-joins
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
  // The sort is stable, so ties go by reading order (sa.movement.moonwalk-ties).
  const [nearest] = SQUARES
    .filter((square) => !structureAt(state, square) && !groupAt(state, square))
    .filter((square) => mayEnterTerrain(game, group, square))
    .filter((square) => !isBarred(game, "enter", square, group)) // sa.movement.barred
    .sort((one, other) => squaredDistance(group.square, one) - squaredDistance(group.square, other));
  if (nearest) {
    sendAlone(game, "exit", group); // sa.movement.exit
    if (!isGone(group)) reallyMove(game, group, nearest); // sa.movement.moonwalk-landing
  } else {
    for (const member of membersOf(group)) remove(game, member); // sa.movement.moonwalk-nowhere
  }
}
