// The computer's headings and Pass I, in which nothing moves yet (spec/sanctum/rules/5-movement.md).
import {
  LONG_STRIDES, OFFSETS, SHORT_STRIDES, beyond, directionOf, isInBlock, isOnBoard, isSameSquare, strideOf, structureAt,
  terrainAt,
} from "./board.js";
import { creatureOf } from "./cards.js";
import { pickAny } from "./general.js";
import {
  allGroups, areHostile, controlOf, groupAt, groupsInSequence, holdsPlayersRecruits, holdsRecruits, initiativeSequence,
} from "./pieces.js";
import { isBarred } from "./restrictions.js";
import { anyoneHas, everyoneHas } from "./stats.js";
import { isRoaming, steered } from "./steering.js";
import { mayEnterTerrain, mayLeaveTerrain } from "./terrain.js";

/** @import { Advance, Game, Group, OwnerName, Square, State, Stride } from "./types.js" */

/** @typedef {{group: Group, stride: Stride}} Attempt */

/**
 * sa.movement.monsters-choose
 * @param {Game} game
 * @returns {void}
 */
export function chooseHeadings(game) {
  const { state } = game;
  for (const group of groupsInSequence(state)) {
    if (controlOf(state, group) === "player") continue;
    const legal = stridesOf(game, group)
      .filter((stride) => mayStep(game, group, stride))
      .filter((stride) => !groupAt(state, beyond(group.square, stride)));
    const stride = pickAny(state, steered(game, group, legal));
    const isShort = stride && SHORT_STRIDES.includes(stride);
    group.heading = isShort ? directionOf(stride) : null;
    group.stride = isShort ? undefined : stride; // sa.movement.speed-two
  }
}

/**
 * sa.movement.speed-two
 * @param {Game} game
 * @param {Group} group
 * @returns {Stride[]} Those that it can choose, or be ordered to take.
 */
export function stridesOf(game, group) {
  return everyoneHas(game, group, "speed-two") ? [...SHORT_STRIDES, ...LONG_STRIDES] : SHORT_STRIDES;
}

/**
 * The groups that have a stride, in the order of Pass I (sa.movement.sequence).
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
    return { group, stride: strideOf(order) }; // sa.movement.execute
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
    .flatMap((group) => {
      const stride = group.heading ? OFFSETS[group.heading] : group.stride;
      return stride ? { group, stride } : [];
    });
}

/**
 * Pass I.
 * @param {Game} game
 * @param {Attempt[]} attempts
 * @param {Group[]} strays They hold no square (sa.leave.strays).
 * @returns {Advance[]} In the order of the attempts.
 */
export function bookAdvances(game, attempts, strays) {
  const { state } = game;
  const held = new Map(allGroups(state).map((group) => [group, group.square]));
  for (const stray of strays) held.delete(stray);
  /** @type {Advance[]} */
  const advances = [];
  for (const { group, stride } of attempts) {
    if (!mayStep(game, group, stride)) continue; // sa.movement.advance
    const first = beyond(group.square, stride);
    const destination = endOfSlide(game, group, first, stride); // sa.terrain.ice-destination
    const holders = [...held].filter(([, square]) => isSameSquare(square, destination));
    if (holders.some(([holder]) => areHostile(state, group, holder))) continue; // sa.movement.hostile-blocks
    held.set(group, destination);
    advances.push({ group, stride, first, destination });
  }
  return advances;
}

/**
 * sa.terrain.ice
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square The one that it has entered.
 * @param {Stride} stride
 * @returns {Square}
 */
function endOfSlide(game, group, square, stride) {
  const next = beyond(square, [Math.sign(stride[0]), Math.sign(stride[1])]); // sa.movement.speed-two-terrain
  const slides = terrainAt(game.state, square) === "ice" && mayEnter(game, group, next);
  return slides ? endOfSlide(game, group, next, stride) : square;
}

/**
 * Whether a group may leave its square and may enter the next.
 * @param {Game} game
 * @param {Group} group
 * @param {Stride} stride
 * @returns {boolean}
 */
export function mayStep(game, group, stride) {
  const next = beyond(group.square, stride);
  if (isImmobile(game, group)) return false;
  // sa.movement.monster-range-second-move
  if (isOutsideTerritory(game, group, next) && !isRoaming(game, group)) return false;
  if (anyoneHas(game, group, "cannot-move")) return false; // sa.movement.held
  if (isBarred(game, "exit", group.square, group)) return false; // sa.movement.barred
  return mayLeaveTerrain(game, group, directionOf(stride)) && mayEnter(game, group, next);
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean}
 */
export function mayEnter(game, group, square) {
  if (!isOnBoard(square)) return false; // sa.movement.advance
  if (structureAt(game.state, square)) {
    if (!holdsPlayersRecruits(game.state, group)) return false; // sa.movement.monster-range, sa.movement.control
    if (anyoneHas(game, group, "cannot-enter-structures")) return false; // sa.movement.held
  }
  if (isBarred(game, "enter", square, group)) return false; // sa.movement.barred
  return mayEnterTerrain(game, group, square);
}

/**
 * sa.movement.monster-range, sa.movement.monster-range-first-minion
 * @param {Game} game
 * @param {Group} group
 * @returns {boolean}
 */
export function isImmobile({ cards }, group) {
  return !holdsRecruits(group) && creatureOf(cards, group.minions[0])?.moves === "immobile";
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
