// Enchantoria: hands each step and each input to its phase.
import { act, cast, endCombatIfReady, ready, startCountdown, tick } from "./combat.js";
import { decay, discardCards, resolve } from "./discard.js";
import { drawCards, gainMana } from "./draw.js";
import { endPreparationIfReady, pass, recycle } from "./preparation.js";

/** @import { Cards, Input, Refusal, State, Step } from "./types.js" */

/** @type {Partial<Record<Step, Input["do"][]>>} */
const AWAITED_INPUTS = {
  "preparation.recycle": ["recycle", "pass"],
  "combat.declare": ["cast", "act", "ready", "countdown"],
  "combat.countdown": ["cast", "act", "ready", "tick"],
};

/**
 * Runs the step at `state.at`, in place. A step that still waits, and `over`, stay as they are.
 * @param {State} state
 * @param {Cards} cards
 * @returns {void}
 */
export function advance(state, cards) {
  switch (state.at) {
    case "draw.cards":
      return drawCards(state);
    case "draw.mana":
      return gainMana(state);
    case "preparation.recycle":
      return endPreparationIfReady(state);
    case "combat.declare":
    case "combat.countdown":
      return endCombatIfReady(state);
    case "discard.resolve":
      return resolve(state, cards);
    case "discard.decay":
      return decay(state);
    case "discard.cards":
      return discardCards(state);
  }
}

/**
 * Applies an input in place, or refuses it without any change (en.input.refusal).
 * @param {State} state
 * @param {Cards} cards
 * @param {Input} input
 * @returns {Refusal | null}
 */
export function input(state, cards, input) {
  if (!AWAITED_INPUTS[state.at]?.includes(input.do)) return "wrong-step"; // en.input.wrong-step
  if (input.do === "tick") return tick(state);

  const player = state.players[input.player];
  if (!player) return "no-such-player"; // en.input.player
  if (player.eliminated) return "eliminated"; // en.state.eliminated-idle
  if (input.do === "countdown") return startCountdown(state); // en.combat.majority: ready or not
  if (player.ready) return "already-done"; // en.preparation.once, en.combat.ready

  switch (input.do) {
    case "recycle":
      return recycle(state, cards, input);
    case "pass":
      return pass(state, player);
    case "cast":
      return cast(state, cards, input);
    case "act":
      return act(state, cards, input);
    case "ready":
      return ready(state, player);
  }
}
