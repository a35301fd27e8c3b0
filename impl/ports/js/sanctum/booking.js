// The computer's headings and Pass I, in which nothing moves yet (spec/sanctum/rules/5-movement.md).
import {
  DIRECTIONS, directionBetween, isInBlock, isOnBoard, isSameSquare, neighbour, structureAt, terrainAt,
} from "./board.js";
import { creatureOf } from "./cards.js";
import { pickAtRandom } from "./general.js";
import {
  allGroups, areHostile, controlOf, groupAt, groupsInSequence, holdsPlayersRecruits, holdsRecruits, initiativeSequence,
} from "./pieces.js";
import { isBarred } from "./restrictions.js";
import { anyoneHas } from "./stats.js";
import { mayEnterTerrain, mayLeaveTerrain } from "./terrain.js";

/** @import { Advance, Direction, Game, Group, OwnerName, Square, State } from "./types.js" */

/** @typedef {{group: Group, direction: Direction}} Attempt */

/**
 * sa.movement.monsters-choose
 * @param {Game} game
 * @returns {void}
 */
export function chooseHeadings(game) {
  const { state } = game;
  for (const group of groupsInSequence(state)) {
    if (controlOf(state, group) === "player") continue;
    const legal = DIRECTIONS
      .filter((direction) => mayStep(game, group, direction))
      .filter((direction) => !groupAt(state, neighbour(group.square, direction)));
    group.heading = legal.length === 0 ? null : pickAtRandom(state, legal);
  }
}

/**
 * The groups that have a direction, in the order of Pass I (sa.movement.sequence).
 * @param {State} state
 * @returns {Attempt[]}
 */
export function attemptsInSequence(state) {
  return initiativeSequence(state).flatMap((owner) => [
    ...orderedAttempts(state, owner),
    ...computerAttempts(state, owner),
  ]);
}

/**
 * @param {State} state
 * @param {OwnerName} owner
 * @returns {Attempt[]} In the sequence of their orders.
 */
function orderedAttempts(state, owner) {
  if (owner === "neutral") return []; // sa.movement.control
  const { orders, groups } = state.players[owner];
  return orders.filter((order) => order.do === "move").flatMap((order) => { // sa.movement.sequence-within-owner
    const group = groups.find(({ id }) => id === order.group);
    if (!group || controlOf(state, group) !== "player") return [];
    return { group, direction: directionBetween(order.from, order.to) }; // sa.movement.execute
  });
}

/**
 * @param {State} state
 * @param {OwnerName} owner
 * @returns {Attempt[]} In group sequence.
 */
function computerAttempts(state, owner) {
  return state.players[owner].groups
    .filter((group) => controlOf(state, group) === "computer")
    .flatMap((group) => (group.heading ? { group, direction: group.heading } : []));
}

/**
 * Pass I.
 * @param {Game} game
 * @param {Attempt[]} attempts
 * @returns {Advance[]} In the order of the attempts.
 */
export function bookAdvances(game, attempts) {
  const { state } = game;
  const held = new Map(allGroups(state).map((group) => [group, group.square]));
  /** @type {Advance[]} */
  const advances = [];
  for (const { group, direction } of attempts) {
    if (!mayStep(game, group, direction)) continue; // sa.movement.advance
    const first = neighbour(group.square, direction);
    const destination = endOfSlide(game, group, first, direction); // sa.terrain.ice-destination
    const holders = [...held].filter(([, square]) => isSameSquare(square, destination));
    if (holders.some(([holder]) => areHostile(state, group, holder))) continue; // sa.movement.hostile-blocks
    held.set(group, destination);
    advances.push({ group, direction, first, destination });
  }
  return advances;
}

/**
 * sa.terrain.ice
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square The one that it has entered.
 * @param {Direction} direction
 * @returns {Square}
 */
function endOfSlide(game, group, square, direction) {
  const next = neighbour(square, direction);
  const slides = terrainAt(game.state, square) === "ice" && mayEnter(game, group, next);
  return slides ? endOfSlide(game, group, next, direction) : square;
}

/**
 * Whether a group may leave its square and may enter the next.
 * @param {Game} game
 * @param {Group} group
 * @param {Direction} direction
 * @returns {boolean}
 */
export function mayStep(game, group, direction) {
  const next = neighbour(group.square, direction);
  if (!holdsRecruits(group) && creatureOf(game.cards, group.minions[0])?.moves === "immobile") return false;
  if (isOutsideTerritory(game, group, next)) return false; // sa.movement.monster-range-second-move
  if (anyoneHas(game, group, "cannot-move")) return false; // sa.movement.held
  if (isBarred(game, "exit", group.square, group)) return false; // sa.movement.barred
  return mayLeaveTerrain(game, group, direction) && mayEnter(game, group, next);
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean}
 */
function mayEnter(game, group, square) {
  if (!isOnBoard(square)) return false; // sa.movement.advance
  if (structureAt(game.state, square)) {
    if (!holdsPlayersRecruits(game.state, group)) return false; // sa.movement.monster-range, sa.movement.control
    if (anyoneHas(game, group, "cannot-enter-structures")) return false; // sa.movement.held
  }
  if (isBarred(game, "enter", square, group)) return false; // sa.movement.barred
  return mayEnterTerrain(game, group, square);
}

/**
 * sa.movement.monster-range
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean}
 */
export function isOutsideTerritory({ state, cards }, group, square) {
  if (controlOf(state, group) === "player") return false; // sa.movement.control-gait
  // sa.movement.monster-range-first-minion
  if (creatureOf(cards, group.minions[0])?.moves !== "territorial") return false;
  return !holdsRecruits(group) && !isInBlock(/** @type {Square} */ (group.home), square);
}
