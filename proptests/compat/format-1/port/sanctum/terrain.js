// What terrain blocks and harms (spec/sanctum/rules/8-terrain.md).
import { isEntrance, isSameSquare, keyOf, structureAt, terrainAt } from "./board.js";
import { destroy, dropSpells, wound } from "./general.js";
import { membersOf, visibleGroups } from "./pieces.js";
import { hasAnyTrait } from "./stats.js";

/** @import { Direction, Game, Group, Member, Square, State, Terrain, Trait } from "./types.js" */

/** @type {Partial<Record<Terrain, {damage: number, walk: Trait}>>} */
const HEAT = {
  desert: { damage: 1, walk: "desertwalk" },
  lava: { damage: 3, walk: "firewalk" },
  volcano: { damage: 5, walk: "firewalk" },
};

/** @type {Record<Direction, Direction>} */
const OPPOSITES = { north: "south", south: "north", east: "west", west: "east" };

/**
 * The minions of a group that a terrain stops or harms. The list is whole before any is harmed
 * (sa.terrain.sequence).
 * @param {Game} game
 * @param {Group} group
 * @param {Trait[]} walks The traits that protect from it.
 * @returns {Member[]}
 */
function exposed(game, group, ...walks) {
  return membersOf(group).filter((member) => !hasAnyTrait(game, member, ["flight", ...walks])); // sa.terrain.flight
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Terrain} terrain
 * @returns {boolean}
 */
function isTooSteep(game, group, terrain) {
  return (terrain === "mountain" || terrain === "volcano") && exposed(game, group, "mountainwalk").length > 0;
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Direction} direction
 * @returns {boolean}
 */
export function mayLeaveTerrain(game, group, direction) {
  const terrain = terrainAt(game.state, group.square);
  if (isTooSteep(game, group, terrain)) return false; // sa.terrain.mountain
  if (terrain !== "swamp") return true;
  const exit = game.state.swamp_exits[keyOf(group.square)] ?? direction;
  return exit === direction || exposed(game, group).length === 0; // sa.terrain.swamp
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean}
 */
export function mayEnterTerrain(game, group, square) {
  const terrain = terrainAt(game.state, square);
  if (isTooSteep(game, group, terrain)) return false; // sa.terrain.mountain
  return terrain !== "water" || exposed(game, group, "waterwalk").length === 0; // sa.terrain.water-blocks
}

/**
 * @param {State} state
 * @param {Square} square The one that a group enters.
 * @param {Direction} direction The group's.
 * @returns {void}
 */
export function markSwampExit(state, square, direction) {
  if (terrainAt(state, square) !== "swamp") return;
  state.swamp_exits[keyOf(square)] = OPPOSITES[direction]; // sa.terrain.swamp
}

/**
 * Water and void act on one group.
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
export function engulf(game, group) {
  const terrain = terrainAt(game.state, group.square);
  if (terrain === "water") {
    for (const member of exposed(game, group, "waterwalk")) destroy(game.state, member, "dies"); // sa.terrain.drowning
  }
  if (terrain === "void") {
    for (const member of exposed(game, group)) destroy(game.state, member, "removed"); // sa.terrain.void
  }
}

/**
 * Water and void act on the whole board.
 * @param {Game} game
 * @returns {void}
 */
export function engulfAll(game) {
  for (const group of visibleGroups(game)) engulf(game, group); // sa.terrain.sequence
}

/**
 * Heat, water and void act on the whole board, square by square (sa.terrain.sequence).
 * @param {Game} game
 * @returns {void}
 */
export function harmAll(game) {
  for (const group of visibleGroups(game)) {
    scorch(game, group);
    engulf(game, group);
  }
}

/**
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
function scorch(game, group) {
  const heat = HEAT[terrainAt(game.state, group.square)];
  if (!heat) return;
  for (const member of exposed(game, group, heat.walk)) wound(game.state, member, heat.damage); // sa.terrain.heat
}

/**
 * The operation `set-terrain`, on one square (sa.effect.set-terrain).
 * @param {Game} game
 * @param {Square} square
 * @param {Terrain} terrain
 * @returns {void}
 */
export function setTerrain(game, square, terrain) {
  const { state, cards } = game;
  if (structureAt(state, square)) return;
  if (isEntrance(state, square)) return;
  if (terrainAt(state, square) === terrain) return;

  const key = keyOf(square);
  if (terrain === "plains") delete state.terrain[key];
  else state.terrain[key] = terrain;
  delete state.swamp_exits[key];
  // sa.effect.terrain-ends-spell
  dropSpells(state, ({ card, on }) => Boolean(cards[card].terrain && on.square && isSameSquare(on.square, square)));
  for (const group of visibleGroups(game)) {
    if (isSameSquare(group.square, square)) engulf(game, group);
  }
}
