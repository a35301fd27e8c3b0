// Spell Execution (spec/sanctum/rules/4-spells.md).
import { runAftermath } from "./aftermath.js";
import { effectsFor, isLasting } from "./cards.js";
import { executeOrder } from "./casts.js";
import { beginSpell, recheck } from "./changes.js";
import { tokensOfCopy } from "./copies.js";
import { fire } from "./effects.js";
import { fireTrigger } from "./events.js";
import { opponentOf } from "./pieces.js";
import { arrive, placeRemoteRecruits } from "./recruits.js";

/** @import { Cast, Game, Host, PlayerName, Spell } from "./types.js" */

/**
 * The step `spells.recruits`.
 * @param {Game} game
 * @returns {void}
 */
export function revealRecruits(game) {
  const { state } = game;
  placeRemoteRecruits(state); // sa.spells.recruits
  runAftermath(game); // sa.effect.aftermath
  arrive(game);
  fireTrigger(game, "before-spells"); // sa.cast.before-spells
  state.at = "spells.initiative";
}

/**
 * The step `spells.initiative`.
 * @param {Game} game
 * @returns {void}
 */
export function executeFirstSpells(game) {
  const { state } = game;
  const first = state.initiative;
  executeSpells(game, first); // sa.spells.initiative
  if (state.initiative !== first) state.cast_first = first; // sa.initiative.set-spells
  state.at = "spells.non-initiative";
}

/**
 * The step `spells.non-initiative`.
 * @param {Game} game
 * @returns {void}
 */
export function executeSecondSpells(game) {
  const { state } = game;
  const first = state.cast_first ?? state.initiative; // sa.initiative.set-spells
  delete state.cast_first;
  executeSpells(game, opponentOf(first)); // sa.spells.non-initiative
  state.at = "movement.before";
}

/**
 * @param {Game} game
 * @param {PlayerName} caster
 * @returns {void}
 */
function executeSpells(game, caster) {
  const casts = game.state.players[caster].orders.filter((order) => order.do === "cast");
  for (const order of casts) executeOrder(game, caster, order); // sa.spells.in-order
}

/**
 * Executes a player's spell or an engine spell, with no test of its target.
 * @param {Game} game
 * @param {Cast} cast
 * @param {Host} host
 * @returns {Spell | undefined} None for an instant.
 */
export function executeCard(game, cast, host) {
  const { card, caster } = cast;
  const definition = game.cards[card];
  // sa.spells.lasting, sa.spells.lasting-id, sa.spells.lasting-active-first
  const spell = isLasting(definition) ? beginSpell(game, cast, host) : undefined;
  const tokens = spell ? undefined : tokensOfCopy(game.cards, cast); // sa.hand.tokens
  fire(game, { card, host, effects: effectsFor(definition.effects, "cast"), caster, spell, tokens });
  recheck(game, host); // sa.spells.keeps-when
  return spell;
}
