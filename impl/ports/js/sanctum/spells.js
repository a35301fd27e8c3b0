// Spell Execution (spec/sanctum/rules/4-spells.md).
import { effectsFor, isLasting } from "./cards.js";
import { beginSpell, recheck } from "./changes.js";
import { fire } from "./effects.js";
import { opponentOf } from "./pieces.js";
import { arrive, placeRemoteRecruits } from "./recruits.js";
import { hostOfOrder, isStillLegal } from "./targets.js";

/** @import { CastOrder, Game, Host, OwnerName, PlayerName } from "./types.js" */

/**
 * The step `spells.recruits`.
 * @param {Game} game
 * @returns {void}
 */
export function revealRecruits(game) {
  const { state } = game;
  placeRemoteRecruits(state); // sa.spells.recruits
  arrive(game);
  state.at = "spells.initiative";
}

/**
 * The step `spells.initiative`.
 * @param {Game} game
 * @returns {void}
 */
export function executeFirstSpells(game) {
  executeSpells(game, game.state.initiative); // sa.spells.initiative
  game.state.at = "spells.non-initiative";
}

/**
 * The step `spells.non-initiative`.
 * @param {Game} game
 * @returns {void}
 */
export function executeSecondSpells(game) {
  executeSpells(game, opponentOf(game.state.initiative)); // sa.spells.non-initiative
  game.state.at = "movement.before";
}

/**
 * @param {Game} game
 * @param {PlayerName} caster
 * @returns {void}
 */
function executeSpells(game, caster) {
  const casts = game.state.players[caster].orders.filter((order) => order.do === "cast");
  for (const order of casts) execute(game, caster, order); // sa.spells.in-order
}

/**
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {CastOrder} order
 * @returns {void}
 */
function execute(game, caster, order) {
  const { state, cards } = game;
  if (!isStillLegal(game, caster, order)) return; // sa.spells.squander
  if (cards[order.card].type === "hero") state.heroes.push(order.card); // sa.target.hero
  executeCard(game, caster, order.card, hostOfOrder(order));
}

/**
 * Executes a player's spell or an engine spell, with no test of its target.
 * @param {Game} game
 * @param {OwnerName} caster
 * @param {string} card
 * @param {Host} host
 * @returns {void}
 */
export function executeCard(game, caster, card, host) {
  const definition = game.cards[card];
  // sa.spells.lasting, sa.spells.lasting-id, sa.spells.lasting-active-first
  const spell = isLasting(definition) ? beginSpell(game, caster, card, host) : undefined;
  fire(game, { card, host, effects: effectsFor(definition.effects, "cast"), caster, spell });
  recheck(game, host); // sa.spells.keeps-when
}
