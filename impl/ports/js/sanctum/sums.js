// The seven sums (sa.checksum.sums in spec/sanctum/rules/2-checksum.md).
import { SQUARES, TERRAINS, readingIndex, terrainAt } from "./board.js";
import { OWNERS, allGroups, allSpells, hostKey, locate, ownerOf } from "./pieces.js";

/** @import { Square, State } from "./types.js" */

export const CATEGORIES = /** @type {const} */ ([
  "terrain", "square-spells", "structures", "groups", "roster", "hit-points", "minion-spells",
]);

/** @typedef {typeof CATEGORIES[number]} Category */
/** @typedef {{category: Category, square: Square, slot?: number, position?: number, value: number}} Entry */

const KINDS = ["sanctum", "town", "colony"];
const GROUP_SLOT = 8;

/**
 * @param {State} state
 * @returns {number[]} One unsigned word for each category.
 */
export function sumsOf(state) {
  const sums = CATEGORIES.map(() => 0);
  for (const { category, square, slot = 0, position = 0, value } of [...boardEntries(state), ...spellEntries(state)]) {
    const key = readingIndex(square) + 256 * slot + 4096 * position;
    const index = CATEGORIES.indexOf(category);
    sums[index] = (sums[index] + fmix32(fmix32(key) + value)) >>> 0;
  }
  return sums;
}

/**
 * @param {State} state
 * @returns {Generator<Entry>}
 */
function* boardEntries(state) {
  for (const square of SQUARES) {
    yield { category: "terrain", square, value: TERRAINS.indexOf(terrainAt(state, square)) };
  }
  for (const { square, kind, owner } of state.structures) {
    yield { category: "structures", square, value: 4 * KINDS.indexOf(kind) + OWNERS.indexOf(owner) };
  }
  for (const group of allGroups(state)) {
    const { square, minions } = group;
    yield { category: "groups", square, value: 4 * minions.length + OWNERS.indexOf(ownerOf(state, group)) };
    for (const [slot, minion] of minions.entries()) {
      yield { category: "roster", square, slot, value: minion.id };
      yield { category: "hit-points", square, slot, value: minion.hp };
    }
  }
}

/**
 * @param {State} state
 * @returns {Generator<Entry>}
 */
function* spellEntries(state) {
  /** @type {Map<string, number>} */
  const countsByHost = new Map();
  for (const { id, on } of allSpells(state)) {
    const position = countsByHost.get(hostKey(on)) ?? 0;
    countsByHost.set(hostKey(on), position + 1);
    const { square, group, minion } = locate(state, on);
    if (!square) continue; // The sums cannot see the globe.
    if (group) {
      const slot = minion ? group.minions.indexOf(minion) : GROUP_SLOT;
      yield { category: "minion-spells", square, slot, position, value: id };
    } else {
      yield { category: "square-spells", square, position, value: id };
    }
  }
}

/**
 * The finaliser of MurmurHash3.
 * @param {number} word Taken modulo 2^32.
 * @returns {number} A signed word, which is the same modulo 2^32.
 */
function fmix32(word) {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
