// What terrain blocks and harms (spec/sanctum/rules/8-terrain.md).
import { dropAges, noteAge } from "./ages.js";
import { SQUARES, anyStructureAt, isEntrance, isSameSquare, keyOf, terrainAt } from "./board.js";
import { endSpell, recheck } from "./changes.js";
import { wound } from "./damage.js";
import { die, remove } from "./death.js";
import { changeBoard } from "./follow.js";
import { groupsOn, membersOf, spellsOnSquare } from "./pieces.js";
import { isPermitted } from "./restrictions.js";
import { hasAnyTrait } from "./stats.js";

/** @import { Direction, Game, Group, Hazard, Member, Square, State, Terrain, Trait, Trigger } from "./types.js" */

/** @type {Partial<Record<Terrain, {damage: number, walk: Trait}>>} */
const HEAT = {
  desert: { damage: 1, walk: "desertwalk" },
  lava: { damage: 3, walk: "firewalk" },
  volcano: { damage: 5, walk: "firewalk" },
};

/** @type {Terrain[]} */
const HARMFUL = ["desert", "lava", "volcano", "water", "void"];

/** @type {Partial<Record<Trigger, Terrain[]>>} The terrains that answer each of the turn's triggers. */
const HAZARDS = { "after-start": HARMFUL, "before-movement": ["water", "void"], "before-combat": ["water", "void"] };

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
 * Whether a square's terrain stops any of a group's minions.
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @param {Trait[]} walks
 * @returns {boolean}
 */
function stops(game, group, square, ...walks) {
  return exposed(game, group, ...walks).some((member) => !isPermitted(game, member, square)); // sa.movement.permit
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean}
 */
function isTooSteep(game, group, square) {
  const terrain = terrainAt(game.state, square);
  return (terrain === "mountain" || terrain === "volcano") && stops(game, group, square, "mountainwalk");
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Direction} direction
 * @returns {boolean}
 */
export function mayLeaveTerrain(game, group, direction) {
  const terrain = terrainAt(game.state, group.square);
  if (isTooSteep(game, group, group.square)) return false; // sa.terrain.mountain
  if (terrain !== "swamp") return true;
  const exit = game.state.swamp_exits[keyOf(group.square)] ?? direction; // sa.terrain.swamp-no-entry
  return exit === direction || !stops(game, group, group.square); // sa.terrain.swamp
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square
 * @returns {boolean}
 */
export function mayEnterTerrain(game, group, square) {
  const terrain = terrainAt(game.state, square);
  if (isTooSteep(game, group, square)) return false; // sa.terrain.mountain
  return terrain !== "water" || !stops(game, group, square, "waterwalk"); // sa.terrain.water-blocks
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
 * Water and void act on one square.
 * @param {Game} game
 * @param {Square} square
 * @returns {void}
 */
export function engulf(game, square) {
  const terrain = terrainAt(game.state, square);
  if (terrain === "water") {
    const drowning = exposedOn(game, square, "waterwalk").filter((member) => !isPermitted(game, member, square));
    for (const member of drowning) die(game, member); // sa.terrain.drowning
  }
  if (terrain === "void") {
    for (const member of exposedOn(game, square)) remove(game, member); // sa.terrain.void
  }
}

/**
 * @param {Game} game
 * @param {Square} square
 * @param {Trait[]} walks
 * @returns {Member[]}
 */
function exposedOn(game, square, ...walks) {
  return groupsOn(game, square).flatMap((group) => exposed(game, group, ...walks));
}

/**
 * The squares whose terrain answers one of the turn's triggers (sa.event.neutral).
 * @param {State} state
 * @param {Trigger} trigger
 * @returns {Hazard[]}
 */
export function hazardsFor(state, trigger) {
  const terrains = HAZARDS[trigger];
  if (!terrains) return [];
  return SQUARES
    .map((square) => ({ square, terrain: terrainAt(state, square) }))
    .filter(({ terrain }) => terrains.includes(terrain));
}

/**
 * Heat, water or void acts on one square (sa.terrain.sequence).
 * @param {Game} game
 * @param {Hazard} hazard
 * @returns {void}
 */
export function harm(game, { square, terrain }) {
  if (terrainAt(game.state, square) !== terrain) return;
  const heat = HEAT[terrain];
  if (!heat) return engulf(game, square);
  for (const member of exposedOn(game, square, heat.walk)) wound(game, member, heat.damage); // sa.terrain.heat
}

/**
 * The operation `set-terrain`, on one square (sa.effect.set-terrain).
 * @param {Game} game
 * @param {Square} square
 * @param {Terrain} terrain
 * @returns {void}
 */
export function setTerrain(game, square, terrain) {
  if (anyStructureAt(game.state, square)) return; // sa.structure.absent-square
  if (isEntrance(game.state, square)) return;
  changeTerrain(game, square, terrain);
}

/**
 * sa.effect.set-terrain, sa.structure.build
 * @param {Game} game
 * @param {Square} square
 * @param {Terrain} terrain
 * @returns {void}
 */
export function changeTerrain(game, square, terrain) {
  const { state, cards } = game;
  if (terrainAt(state, square) === terrain) return; // sa.effect.set-terrain-same

  const key = keyOf(square);
  changeBoard(game, groupsOn(game, square, true), () => {
    if (terrain === "plains") delete state.terrain[key];
    else state.terrain[key] = terrain;
    delete state.swamp_exits[key];
    dropAges(state, (entry) => entry.square !== undefined && isSameSquare(entry.square, square));
    if (HARMFUL.includes(terrain)) noteAge(state, { square }); // sa.state.ages
  });
  const ending = spellsOnSquare(state, square).filter(({ card }) => cards[card].terrain);
  for (const spell of ending) endSpell(game, spell); // sa.effect.terrain-ends-spell
  engulf(game, square);
  recheck(game, { square }); // sa.spells.keeps-when
}
