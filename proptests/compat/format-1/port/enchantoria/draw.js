// The Draw Phase (spec/enchantoria/rules/1-draw.md).
import { add } from "../amounts.js";
import { shuffle } from "../random.js";
import { livingPlayers } from "./general.js";

/** @import { Player, State } from "./types.js" */

const HAND_SIZE = 5;
const MANA_PER_TURN = 2;

/**
 * The step `draw.cards`.
 * @param {State} state
 * @returns {void}
 */
export function drawCards(state) {
  for (const player of livingPlayers(state)) fillHand(state, player);
  state.at = "draw.mana";
}

/**
 * The step `draw.mana`.
 * @param {State} state
 * @returns {void}
 */
export function gainMana(state) {
  for (const player of livingPlayers(state)) {
    player.mana = add(player.mana, MANA_PER_TURN); // en.draw.mana, en.draw.mana-carries
  }
  state.at = "preparation.recycle";
}

/**
 * @param {State} state
 * @param {Player} player
 * @returns {void}
 */
function fillHand(state, player) {
  while (player.hand.length < HAND_SIZE) {
    if (player.deck.length === 0) reshuffle(state, player); // en.draw.reshuffle-on-need
    const card = player.deck.shift();
    if (card === undefined) return; // en.draw.short-hand
    player.hand.push(card); // en.draw.fill-hand
  }
}

/**
 * @param {State} state
 * @param {Player} player
 * @returns {void}
 */
function reshuffle(state, player) {
  player.deck = player.discard; // en.draw.reshuffle
  player.discard = [];
  shuffle(state.rng, player.deck); // en.draw.shuffle
}
