// The board's geometry, terrain and structures (spec/sanctum/pieces.md).

/** @import { Direction, Square, State, Stride, Structure, Terrain } from "./types.js" */

const WIDTH = 12;

/** @type {Direction[]} */
export const DIRECTIONS = ["north", "south", "east", "west"];

/** @type {Record<Direction, Stride>} */
export const OFFSETS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };

/** The strides of the directions, in their order. */
export const SHORT_STRIDES = DIRECTIONS.map((direction) => OFFSETS[direction]);

/** @type {Stride[]} In their order (sa.movement.speed-two). */
export const LONG_STRIDES = [[0, -2], [0, 2], [2, 0], [-2, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** @type {Terrain[]} The index is the terrain's number. */
export const TERRAINS = [
  "plains", "barren", "forest", "mountain", "desert", "lava", "volcano", "water", "void", "swamp", "ice",
];

/** The 94 squares, in reading order. */
export const SQUARES = Array.from(
  { length: WIDTH * WIDTH },
  (_, index) => /** @type {Square} */ ([index % WIDTH, Math.floor(index / WIDTH)]),
).filter(isOnBoard);

/**
 * @param {Square} square
 * @returns {boolean}
 */
export function isOnBoard([x, y]) {
  const isOnGrid = Math.min(x, y) >= 0 && Math.max(x, y) < WIDTH;
  return isOnGrid && x + y >= 4 && x + y <= 18 && Math.abs(x - y) <= 6;
}

/**
 * @param {Square} square
 * @returns {number} Grows in reading order.
 */
export function readingIndex([x, y]) {
  return WIDTH * y + x;
}

/**
 * @param {Square} square
 * @returns {string} Its key in `terrain` and `swamp_exits`.
 */
export function keyOf([x, y]) {
  return `${x},${y}`;
}

/**
 * @param {Square} one
 * @param {Square} other
 * @returns {boolean}
 */
export function isSameSquare(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}

/**
 * @param {Square} one
 * @param {Square} other
 * @returns {number}
 */
export function squaredDistance(one, other) {
  return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2;
}

/**
 * @param {Square} one
 * @param {Square} other
 * @returns {boolean}
 */
export function isAdjacent(one, other) {
  return squaredDistance(one, other) === 1;
}

/**
 * Whether a square is in the 3 by 3 block around a centre.
 * @param {Square} centre
 * @param {Square} square
 * @returns {boolean}
 */
export function isInBlock(centre, square) {
  return squaredDistance(centre, square) <= 2;
}

/**
 * @param {Square} square
 * @param {Stride} stride
 * @returns {Square} It may be off the board.
 */
export function beyond([x, y], [dx, dy]) {
  return [x + dx, y + dy];
}

/**
 * @param {Square} square
 * @returns {Square[]} Those of the board that are beside it, in the order of the directions.
 */
export function neighboursOf(square) {
  return SHORT_STRIDES.map((stride) => beyond(square, stride)).filter(isOnBoard);
}

/**
 * @param {{from: Square, to: Square}} move
 * @returns {Stride}
 */
export function strideOf({ from, to }) {
  return [to[0] - from[0], to[1] - from[1]];
}

/**
 * @param {Stride} stride
 * @returns {Direction} For a diagonal one, its north or south part (sa.movement.speed-two-terrain).
 */
export function directionOf([dx, dy]) {
  if (dy !== 0) return dy < 0 ? "north" : "south";
  return dx < 0 ? "west" : "east";
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {Terrain}
 */
export function terrainAt(state, square) {
  return state.terrain[keyOf(square)] ?? "plains";
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {Structure | undefined} Also one that is absent.
 */
export function anyStructureAt(state, square) {
  return state.structures.find((structure) => isSameSquare(structure.square, square));
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {Structure | undefined}
 */
export function structureAt(state, square) {
  const structure = anyStructureAt(state, square);
  return structure?.away ? undefined : structure; // sa.structure.absent
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {Structure | undefined} A town or a colony.
 */
export function settlementAt(state, square) {
  const structure = structureAt(state, square);
  return structure?.kind === "sanctum" ? undefined : structure;
}

/**
 * Whatever goes through `structures` lists their squares first, since effects can change them on the way.
 * @param {State} state
 * @returns {Square[]}
 */
export function structureSquares(state) {
  return state.structures.map(({ square }) => square);
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {boolean}
 */
export function isEntrance(state, square) {
  return state.structures.some((structure) => structure.kind === "sanctum" && isAdjacent(structure.square, square));
}
