// Pass II, in which groups really move, join, bounce and moonwalk (spec/sanctum/rules/5-movement.md).
import { SQUARES, directionOf, isSameSquare, squaredDistance, structureAt } from "./board.js";
import { remove } from "./death.js";
import { send } from "./events.js";
import { changeBoard } from "./follow.js";
import { canJoin, join } from "./joining.js";
import { settleHome } from "./landing.js";
import { allGroups, groupAt, isGone, membersOf } from "./pieces.js";
import { isBarred } from "./restrictions.js";
import { engulf, markSwampExit, mayEnterTerrain } from "./terrain.js";

/** @import { Advance, Game, Group, Site, Square, Trigger } from "./types.js" */

/**
 * Pass II (sa.movement.vote).
 * @param {Game} game
 * @param {Advance[]} advances In the order of Pass I.
 * @param {Group[]} strays
 * @returns {void}
 */
export function settleAdvances(game, advances, strays) {
  const advancers = advances.map(({ group }) => group);
  const stayers = allGroups(game.state).filter((group) => !advancers.includes(group) && !strays.includes(group));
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
  for (const group of strays) {
    if (!advancers.includes(group) && !isGone(group)) bounce(game, group); // sa.leave.strays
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
function carryOut(game, { group, stride, first, destination }) {
  sendAlone(game, "exit", group); // sa.movement.exit
  if (!isSameSquare(first, destination) && survivesApproach(game, group, first)) {
    standOn(game, group, first); // sa.terrain.ice-first-square
    sendAlone(game, "enter", group);
  }
  if (!survivesApproach(game, group, destination)) return;
  markSwampExit(game.state, destination, directionOf(stride));
  reallyMove(game, group, destination);
}

/**
 * sa.movement.approach
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean} Whether it is still there to step on the square.
 */
function survivesApproach(game, group, square) {
  sendAlone(game, "approach", group, { square });
  return !isGone(group);
}

/**
 * sa.movement.effects
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {void}
 */
function reallyMove(game, group, square) {
  settleHome(game, group, square); // sa.movement.new-home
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
 * @param {Site} [other]
 * @returns {void}
 */
function sendAlone(game, trigger, group, other) {
  if (!isGone(group)) alone(game, group, () => send(game, trigger, { group }, other));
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
    if (survivesApproach(game, group, nearest)) reallyMove(game, group, nearest); // sa.movement.moonwalk-landing
  } else {
    for (const member of membersOf(group)) remove(game, member); // sa.movement.moonwalk-nowhere
  }
}
