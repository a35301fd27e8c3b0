// The Preparation Phase (spec/enchantoria/rules/2-preparation.md).
import { add } from "../amounts.js";
import { everyoneIsReady, resetReady, takeFromHand } from "./general.js";

/** @import { Card, Cards, Player, RecycleInput, Refusal, State } from "./types.js" */

/**
 * @param {State} state
 * @param {Cards} cards
 * @param {RecycleInput} input
 * @returns {Refusal | null}
 */
export function recycle(state, cards, input) {
  const player = state.players[input.player];
  if (!player.hand.includes(input.card)) return "not-in-hand"; // en.input.card-in-hand

  takeFromHand(player, input.card);
  player.discard.push(input.card); // en.preparation.to-discard
  player.mana = add(player.mana, recyclingGain(cards[input.card])); // en.preparation.recycle
  return pass(state, player);
}

/**
 * Ends a player's part in the phase.
 * @param {State} state
 * @param {Player} player
 * @returns {null}
 */
export function pass(state, player) {
  player.ready = true; // en.preparation.once
  endPreparationIfReady(state);
  return null;
}

/**
 * @param {State} state
 * @returns {void}
 */
export function endPreparationIfReady(state) {
  if (!everyoneIsReady(state)) return; // en.preparation.ends
  resetReady(state);
  state.at = "combat.declare";
}

/**
 * @param {Card} card
 * @returns {number}
 */
function recyclingGain({ cost = 0 }) {
  if (cost === "x") return 0; // en.preparation.x-is-zero
  return Math.floor(cost / 2); // en.preparation.gain
}
