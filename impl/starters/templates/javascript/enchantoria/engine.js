// An engine of Enchantoria that has only the Draw Phase so far.
import { NotWritten } from "./adapter.js";

/** @import { Json } from "./adapter.js" */

const BOUND = 1_000_000_000;
const MANA_PER_TURN = 2;

/** Replace this with calls into your own engine. */
export class Engine {
  static game = "enchantoria";
  static hello = { protocol: 1, name: "javascript-starter", edition: 2 };

  /**
   * @param {Json} state
   * @param {Json} cards
   */
  constructor(state, cards) {
    this.state = state;
    this.cards = cards;
  }

  /** Runs the step at `at`, and moves `at` on. */
  advance() {
    const { state } = this;
    const living = state.players.filter((/** @type {Json} */ player) => !player.eliminated);
    switch (state.at) {
      case "draw.cards":
        for (const player of living) this.#fillHand(player);
        state.at = "draw.mana";
        break;
      case "draw.mana":
        for (const player of living) player.mana = Math.min(player.mana + MANA_PER_TURN, BOUND); // en.draw.mana
        state.at = "preparation.recycle";
        break;
      default:
        throw new NotWritten(state.at);
    }
  }

  /**
   * @param {Json} given
   * @returns {string | null} A refusal's code, or null for an input that is accepted.
   */
  input(given) {
    if (this.state.at.startsWith("draw.")) return "wrong-step";
    throw new NotWritten(given.do);
  }

  /** @param {Json} player */
  #fillHand(player) {
    while (player.hand.length < 5 && player.deck.length + player.discard.length > 0) { // en.draw.fill-hand
      if (player.deck.length === 0) { // en.draw.reshuffle
        [player.deck, player.discard] = [player.discard, []];
        this.#shuffle(player.deck);
      }
      player.hand.push(player.deck.shift());
    }
  }

  /** @param {string[]} pile */
  #shuffle(pile) {
    for (let i = pile.length - 1; i > 0; i--) { // en.draw.shuffle
      const j = this.#below(i + 1);
      [pile[i], pile[j]] = [pile[j], pile[i]];
    }
  }

  /**
   * xoshiro128**, as in spec/arithmetic.md.
   * @param {number} n
   */
  #below(n) {
    const [s0, s1, s2, s3] = this.state.rng;
    const output = Math.imul(rotate(Math.imul(s1, 5), 7), 9) >>> 0;
    this.state.rng = [s0 ^ s3 ^ s1, s1 ^ s2 ^ s0, s2 ^ s0 ^ (s1 << 9), rotate(s3 ^ s1, 11)].map((word) => word >>> 0);
    return Number((BigInt(output) * BigInt(n)) >> 32n);
  }
}

/**
 * @param {number} word
 * @param {number} bits
 */
function rotate(word, bits) {
  return (word << bits) | (word >>> (32 - bits));
}
