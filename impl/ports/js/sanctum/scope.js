// What a scope reaches around a frame (sa.effect.scope in spec/sanctum/rules/9-effects.md, and sa.select.area).
import {
  SHORT_STRIDES, beyond, isAdjacent, isInBlock, isOnBoard, isSameSquare, neighboursOf, readingIndex, squaredDistance,
  structureAt, terrainAt,
} from "./board.js";

/** @import { Group, Minion, Scope, Site, Square, State, Stride } from "./types.js" */

/**
 * @param {State} state
 * @param {Scope | undefined} scope
 * @param {Square | undefined} here
 * @returns {(square: Square) => boolean} Whether a square of the board is in scope.
 */
export function areaOf(state, scope, here) {
  if (scope === "board") return () => true;
  if (!here) return () => false;
  switch (scope) {
    case "adjacent":
      return (square) => isAdjacent(here, square);
    case "cross":
      return (square) => squaredDistance(here, square) <= 1;
    case "block":
      return (square) => isInBlock(here, square);
    case "ring":
      return (square) => isInBlock(here, square) && !isSameSquare(here, square);
    case "wide-block":
      return ([x, y]) => Math.abs(x - here[0]) <= 2 && Math.abs(y - here[1]) <= 2;
    case "contiguous":
      return among(stretchOf(state, here));
    case "lines":
      return among([here, ...SHORT_STRIDES.flatMap((stride) => lineFrom(state, here, stride))]);
    default:
      return (square) => isSameSquare(here, square);
  }
}

/**
 * The one minion or group to which a scope keeps, if it does not go by squares.
 * @param {Scope | undefined} scope
 * @param {Site} site
 * @returns {Minion | Group | undefined}
 */
export function pieceOf(scope = "host", { group, minion }) {
  if (scope === "host") return minion ?? group;
  return scope === "group" ? group : undefined;
}

/**
 * @param {Square[]} squares
 * @returns {(square: Square) => boolean}
 */
export function among(squares) {
  const indexes = new Set(squares.map(readingIndex));
  return (square) => isOnBoard(square) && indexes.has(readingIndex(square));
}

/**
 * @param {State} state
 * @param {Square} here
 * @returns {Square[]} Here, and all that can be reached over its terrain.
 */
function stretchOf(state, here) {
  const terrain = terrainAt(state, here);
  const found = new Map([[readingIndex(here), here]]);
  for (const square of found.values()) { // It goes on to those that are added.
    for (const next of neighboursOf(square)) {
      if (terrainAt(state, next) === terrain) found.set(readingIndex(next), next);
    }
  }
  return [...found.values()];
}

/**
 * @param {State} state
 * @param {Square} square
 * @param {Stride} stride
 * @returns {Square[]} Those beyond it, before the first structure or the edge.
 */
function lineFrom(state, square, stride) {
  const next = beyond(square, stride);
  return isOnBoard(next) && !structureAt(state, next) ? [next, ...lineFrom(state, next, stride)] : [];
}
