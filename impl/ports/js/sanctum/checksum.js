// Legit, and the exchange of sums (spec/sanctum/rules/2-checksum.md).
import { countsAs, manaEntries } from "./cards.js";
import { copiesIn } from "./copies.js";
import { endGame, endGameIfLost, say } from "./general.js";
import { productionOf } from "./mana.js";
import { MAX_NOVICES, PLAYERS, membersOf } from "./pieces.js";
import { statsOf } from "./stats.js";
import { CATEGORIES, sumsOf } from "./sums.js";

/** @import { Cards, ChecksumInput, Game, Player, PlayerName, Refusal, State } from "./types.js" */

const MAX_COPIES = 4;

/**
 * The step `checksum.legit`.
 * @param {Game} game
 * @returns {void}
 */
export function checkLegit(game) {
  const flagged = PLAYERS.filter((name) => isFlagged(game, name)); // sa.checksum.legit-owner
  game.state.at = "checksum.gather";
  endGameIfLost(game.state, flagged, "cheat"); // sa.checksum.legit
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @returns {boolean}
 */
function isFlagged(game, name) {
  const player = game.state.players[name];
  for (const member of player.groups.flatMap(membersOf)) {
    const { maxHp, fairLevel } = statsOf(game, member);
    if (member.minion.hp > maxHp) return true; // sa.checksum.legit-hit-points
    if (member.minion.level !== fairLevel) return true; // sa.checksum.legit-level
  }
  for (const [type, amount] of manaEntries(productionOf(game, name))) {
    if (player.mana[type] !== amount) return true; // sa.checksum.legit-mana
  }
  for (const { owner, novices } of game.state.structures) {
    if (owner === name && novices > MAX_NOVICES) return true; // sa.checksum.legit-novices
  }
  return hasTooManyCopies(game.cards, player); // sa.checksum.legit-copies
}

/**
 * @param {Cards} cards
 * @param {Player} player
 * @returns {boolean}
 */
function hasTooManyCopies(cards, player) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  const counted = [...copiesIn(player, "deck"), ...copiesIn(player, "hand")]
    .filter(({ mark }) => !mark?.added) // sa.hand.added
    .map(({ card }) => countsAs(cards, card)); // sa.target.same-as
  for (const card of counted) copies.set(card, (copies.get(card) ?? 0) + 1);
  return [...copies.values()].some((count) => count > MAX_COPIES);
}

/**
 * The step `checksum.gather`.
 * @param {Game} game
 * @returns {void}
 */
export function gatherSums({ state }) {
  state.checksum.sums = sumsOf(state); // sa.checksum.gather
  state.checksum.mismatch = [];
  state.at = "checksum.terse";
}

/**
 * The step `checksum.verbose`, which waits for nobody if no category differs (sa.checksum.verbose-empty).
 * @param {Game} game
 * @returns {void}
 */
export function endVerboseIfAgreed({ state }) {
  if (state.checksum.mismatch.length === 0) state.at = "orders.issue";
}

/**
 * The inputs `terse`, `flagged` and `verbose`.
 * @param {State} state
 * @param {PlayerName} name
 * @param {ChecksumInput} input
 * @returns {Refusal | null}
 */
export function hearPeer(state, name, input) {
  if (name === state.seat) return "not-yours"; // sa.checksum.from-remote
  if (input.do === "terse") compareSums(state, input.sums);
  if (input.do === "flagged") endGame(state, input.who, "cheat"); // sa.checksum.flagged
  if (input.do === "verbose") reportMismatch(state);
  return null;
}

/**
 * @param {State} state
 * @param {number[]} peerSums
 * @returns {void}
 */
function compareSums(state, peerSums) {
  const { checksum } = state;
  checksum.mismatch = CATEGORIES.filter((_, index) => peerSums[index] !== checksum.sums[index]); // sa.checksum.mismatch
  state.at = checksum.mismatch.length === 0 ? "orders.issue" : "checksum.verbose"; // sa.checksum.terse
}

/**
 * sa.checksum.verbose. It reads none of the entries (sa.checksum.verbose-entries).
 * @param {State} state
 * @returns {void}
 */
function reportMismatch(state) {
  for (const category of state.checksum.mismatch) { // sa.checksum.verbose-mismatch-stays
    say(state, `Checksum mismatch in turn ${state.turn}: ${category}`); // sa.checksum.verbose-message
  }
  state.at = "orders.issue"; // sa.checksum.play-goes-on
}
