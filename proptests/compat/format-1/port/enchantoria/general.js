// What several phases share (spec/enchantoria/rules/0-general.md).

/** @import { Card, CardEffect, Cards, Player, State, Summons, Target, Unit } from "./types.js" */

/**
 * @param {State} state
 * @returns {Player[]} In seat order.
 */
export function livingPlayers(state) {
  return state.players.filter((player) => !player.eliminated); // en.state.eliminated-idle
}

/**
 * @param {State} state
 * @returns {boolean}
 */
export function everyoneIsReady(state) {
  return livingPlayers(state).every((player) => player.ready);
}

/**
 * @param {State} state
 * @returns {void}
 */
export function resetReady(state) {
  for (const player of state.players) player.ready = false; // en.input.ready-resets
}

/**
 * @param {Player} player
 * @param {string} card
 * @returns {void}
 */
export function takeFromHand(player, card) {
  player.hand.splice(player.hand.indexOf(card), 1); // en.input.card-in-hand
}

/**
 * Whether the target is a living player or a unit in play.
 * @param {State} state
 * @param {Target} target
 * @returns {boolean}
 */
export function isInPlay(state, target) {
  if ("player" in target) return state.players[target.player]?.eliminated === false;
  return state.units.some((unit) => unit.id === target.unit);
}

/**
 * @param {Card} card
 * @returns {CardEffect[]}
 */
export function effectsOf(card) {
  return card.effects ?? [];
}

/**
 * The summons that describes a unit.
 * @param {Cards} cards
 * @param {Unit} unit
 * @returns {Summons}
 */
export function summonsOf(cards, unit) {
  return /** @type {Summons} */ (effectsOf(cards[unit.card])[unit.effect]);
}
