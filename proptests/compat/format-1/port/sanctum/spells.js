// Spell Execution (spec/sanctum/rules/4-spells.md).
import { effectsFor, isLasting } from "./cards.js";
import { beginSpell } from "./changes.js";
import { fire } from "./effects.js";
import { spellSource } from "./firing.js";
import { opponentOf } from "./pieces.js";
import { placeRemoteRecruits } from "./recruits.js";
import { hostOfOrder, isLegalTarget } from "./targets.js";

/** @import { CastOrder, Game, PlayerName } from "./types.js" */

/**
 * The step `spells.recruits`.
 * @param {Game} game
 * @returns {void}
 */
export function revealRecruits({ state }) {
  placeRemoteRecruits(state); // sa.spells.recruits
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
  const card = cards[order.card];
  const host = hostOfOrder(order);
  if (!isLegalTarget(game, caster, order.card, host)) return; // sa.spells.squander
  if (card.type === "hero") state.heroes.push(order.card); // sa.target.hero
  if (isLasting(card)) {
    const spell = beginSpell(game, caster, order.card, host); // sa.spells.lasting
    fire(game, spellSource(cards, caster, spell, "cast"));
  } else {
    fire(game, { card: order.card, host, effects: effectsFor(card.effects, "cast"), caster });
  }
}
