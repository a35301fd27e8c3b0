// The realms' terrain odds (spec/sanctum/rules/0-general.md).
import { below } from "../random.js";

/** @import { Realm, State, Terrain } from "./types.js" */

/** @type {Record<Realm, Partial<Record<Terrain, number>>>} How many of the 168 draws give each, in their order. */
const ODDS = {
  veldt: { plains: 114, forest: 39, water: 8, mountain: 5, desert: 1, swamp: 1 },
  volgaria: { barren: 114, forest: 39, water: 8, mountain: 5, desert: 1, swamp: 1 },
  badlands: { barren: 110, lava: 30, volcano: 12, mountain: 9, desert: 4, void: 3 },
  "great-frost": { ice: 64, plains: 64, forest: 30, volcano: 10 },
  arboria: { forest: 114, plains: 44, swamp: 8, water: 2 },
};

/**
 * sa.state.realm, sa.state.realm-roll
 * @param {State} state
 * @returns {Terrain}
 */
export function rollTerrain({ realm = "veldt", rng }) {
  const byDraw = Object.entries(ODDS[realm]).flatMap(([terrain, draws]) => Array(draws).fill(terrain));
  return byDraw[below(rng, byDraw.length)];
}
