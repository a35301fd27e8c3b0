// The order in which things came into play (sa.state.ages in spec/sanctum/rules/0-general.md).
import { SQUARES, readingIndex } from "./board.js";
import { creatureOf } from "./cards.js";
import { groupsInSequence, initiativeSequence } from "./pieces.js";
import { indexOf } from "./sources.js";

/** @import { AgeEntry, Game, Minion, State } from "./types.js" */

/**
 * Puts an entry last.
 * @param {State} state
 * @param {AgeEntry} entry One that is not listed.
 * @returns {void}
 */
export function noteAge(state, entry) {
  (state.ages ??= []).push(entry);
}

/**
 * Lists a minion that has come into play, if it has abilities.
 * @param {Game} game
 * @param {Minion} minion
 * @returns {void}
 */
export function noteCreature({ state, cards }, minion) {
  if (creatureOf(cards, minion)?.abilities?.length) noteAge(state, { minion: minion.id });
}

/**
 * @param {State} state
 * @param {(entry: AgeEntry) => boolean} goes
 * @returns {void}
 */
export function dropAges(state, goes) {
  if (!state.ages) return;
  state.ages = state.ages.filter((entry) => !goes(entry));
  if (state.ages.length === 0) delete state.ages;
}

/**
 * @template T
 * @param {Game} game
 * @param {T[]} items All in play.
 * @param {(item: T) => AgeEntry} entryOf
 * @returns {T[]} Oldest first.
 */
export function byAge(game, items, entryOf) {
  if (items.length < 2) return items;
  const ranks = (indexOf(game).ranks ??= ranksOf(game.state));
  return items
    .map((item) => ({ item, rank: /** @type {number} */ (ranks.get(keyOfEntry(entryOf(item)))) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}

/**
 * @param {State} state
 * @returns {Map<number, number>} By the key of an entry. What is not listed is older than all that is.
 */
function ranksOf(state) {
  const entries = [
    ...SQUARES.map((square) => ({ square })),
    ...initiativeSequence(state).flatMap((owner) => state.players[owner].spells).map(({ id }) => ({ spell: id })),
    ...groupsInSequence(state).flatMap((group) => group.minions).map(({ id }) => ({ minion: id })),
    ...(state.ages ?? []),
  ];
  return new Map(entries.map((entry, rank) => [keyOfEntry(entry), rank]));
}

/**
 * @param {AgeEntry} entry
 * @returns {number} Equal for equal entries alone.
 */
function keyOfEntry({ spell, minion, square }) {
  if (square) return -1 - readingIndex(square);
  return spell === undefined ? 2 * /** @type {number} */ (minion) : 2 * spell + 1;
}
