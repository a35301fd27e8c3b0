// The Combat Phase (spec/enchantoria/rules/3-combat.md). It only records and takes payment.
import { effectsOf, everyoneIsReady, isInPlay, livingPlayers, resetReady, summonsOf, takeFromHand } from "./general.js";

/** @import { ActInput, Card, Cards, CastInput, Essence, Player, Refusal, State, Target } from "./types.js" */

const COUNTDOWN_START = 3;
const OPS_FOR_PLAYERS = ["counter", "essence", "summon"];

/**
 * @param {State} state
 * @param {Cards} cards
 * @param {CastInput} input
 * @returns {Refusal | null}
 */
export function cast(state, cards, input) {
  const player = state.players[input.player];
  if (!player.hand.includes(input.card)) return "not-in-hand"; // en.input.card-in-hand

  const card = cards[input.card];
  const target = targetOf(input);
  if (!isInPlay(state, target)) return "bad-target"; // en.combat.target
  if ("unit" in target && needsPlayer(card)) return "bad-target"; // en.combat.player-target

  const { cost = 0, essence = {} } = card;
  const x = input.x ?? 0;
  if (x < 0) return "bad-x"; // en.combat.x-range
  if (x !== 0 && cost !== "x") return "bad-x"; // en.combat.x-range

  const mana = cost === "x" ? x : cost; // en.combat.x-cost
  if (player.mana < mana) return "not-enough-mana"; // en.combat.pay-mana
  const needs = Object.entries(essence);
  for (const [element, amount] of needs) {
    if (essenceHeld(player, element) < amount) return "not-enough-essence"; // en.combat.pay-essence
  }

  player.mana -= mana; // en.combat.pay-mana
  for (const [element, amount] of needs) spendEssence(player, element, amount); // en.combat.pay-essence
  takeFromHand(player, input.card);
  state.casts.push({ player: input.player, card: input.card, target, x }); // en.combat.cast
  state.casts.sort((left, right) => left.player - right.player); // Stable, so each player's own order stays.
  return null;
}

/**
 * @param {State} state
 * @param {Cards} cards
 * @param {ActInput} input
 * @returns {Refusal | null}
 */
export function act(state, cards, input) {
  const unit = state.units.find(({ id }) => id === input.unit);
  if (!unit) return "bad-unit"; // en.combat.act-once
  if (unit.controller !== input.player) return "bad-unit"; // en.combat.act-once
  if (!summonsOf(cards, unit).action) return "bad-unit"; // en.combat.act-once
  if (unit.target) return "bad-unit"; // en.combat.act-once

  const target = targetOf(input);
  if (!isInPlay(state, target)) return "bad-target"; // en.combat.target

  unit.target = target; // en.combat.act
  return null;
}

/**
 * @param {State} state
 * @param {Player} player
 * @returns {null}
 */
export function ready(state, player) {
  player.ready = true; // en.combat.ready
  endCombatIfReady(state);
  return null;
}

/**
 * @param {State} state
 * @returns {Refusal | null}
 */
export function startCountdown(state) {
  const living = livingPlayers(state);
  const readyCount = living.filter((player) => player.ready).length;
  if (readyCount * 2 <= living.length) return "no-majority"; // en.combat.majority

  state.countdown = COUNTDOWN_START; // en.combat.countdown
  state.at = "combat.countdown";
  endCombatIfReady(state); // A state can be loaded with everyone ready.
  return null;
}

/**
 * @param {State} state
 * @returns {null}
 */
export function tick(state) {
  if (state.countdown) {
    state.countdown -= 1; // en.combat.tick
    endCombatIfReady(state); // A state can be loaded with everyone ready.
  } else {
    endCombat(state); // en.combat.forfeit
  }
  return null;
}

/**
 * @param {State} state
 * @returns {void}
 */
export function endCombatIfReady(state) {
  if (everyoneIsReady(state)) endCombat(state); // en.combat.ends
}

/**
 * @param {State} state
 * @returns {void}
 */
function endCombat(state) {
  resetReady(state);
  state.countdown = null;
  state.at = "discard.resolve";
}

/**
 * @param {CastInput | ActInput} input
 * @returns {Target}
 */
function targetOf(input) {
  return input.target ?? { player: input.player }; // en.combat.target
}

/**
 * @param {Card} card
 * @returns {boolean}
 */
function needsPlayer(card) {
  return effectsOf(card).some((effect) => OPS_FOR_PLAYERS.includes(effect.op));
}

/**
 * @param {Player} player
 * @param {string} element
 * @returns {Essence[]} A new list.
 */
function entriesOf(player, element) {
  return player.essence.filter((entry) => entry.element === element);
}

/**
 * @param {Player} player
 * @param {string} element
 * @returns {number}
 */
function essenceHeld(player, element) {
  return entriesOf(player, element).reduce((total, entry) => total + entry.amount, 0);
}

/**
 * @param {Player} player
 * @param {string} element
 * @param {number} amount
 * @returns {void}
 */
function spendEssence(player, element, amount) {
  const entries = entriesOf(player, element);
  entries.sort((left, right) => lifetime(left) - lifetime(right)); // en.combat.essence-order
  let owed = amount;
  for (const entry of entries) {
    const spent = Math.min(entry.amount, owed);
    entry.amount -= spent;
    owed -= spent;
  }
  player.essence = player.essence.filter((entry) => entry.amount > 0); // en.combat.essence-order
}

/**
 * @param {Essence} entry
 * @returns {number} Finite, so that two of them can be subtracted.
 */
function lifetime(entry) {
  return entry.turns ?? Number.MAX_SAFE_INTEGER;
}
