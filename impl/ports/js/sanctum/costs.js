// What a cast costs (spec/sanctum/rules/e-hands.md).
import { add, bounded } from "../amounts.js";
import { coversPlayer, rulesOf } from "./auras.js";
import { manaEntries } from "./cards.js";
import { houseOfCopy } from "./copies.js";
import { HOUSES } from "./houses.js";
import { addMana, addYield, emptyPool } from "./mana.js";
import { concerns } from "./restrictions.js";

/** @import { AimedCast, Cards, Copy, Game, Pool } from "./types.js" */

/**
 * @param {Cards} cards
 * @param {string} card
 * @returns {Pool}
 */
export function printedCostOf(cards, card) {
  return { ...emptyPool(), ...cards[card].cost };
}

/**
 * sa.cost.base
 * @param {Cards} cards
 * @param {Copy} copy
 * @returns {Pool}
 */
export function baseCostOf(cards, copy) {
  const printed = printedCostOf(cards, copy.card);
  const printedHouse = HOUSES[cards[copy.card].house];
  const house = HOUSES[houseOfCopy(cards, copy)];
  const cost = { ...printed, [printedHouse.primary]: 0, [printedHouse.secondary]: 0 };
  addMana(cost, house.primary, add(printed[printedHouse.primary], copy.mark?.tokens ?? 0));
  addMana(cost, house.secondary, printed[printedHouse.secondary]);
  return cost;
}

/**
 * @param {Cards} cards
 * @param {Copy} copy
 * @returns {number} What its base cost adds up to.
 */
export function totalCostOf(cards, copy) {
  return Object.values(baseCostOf(cards, copy)).reduce(add);
}

/**
 * sa.cost.changes
 * @param {Game} game
 * @param {AimedCast} cast
 * @returns {Pool}
 */
export function costOf(game, cast) {
  const cost = baseCostOf(game.cards, cast);
  for (const aura of rulesOf(game, "cost")) {
    if (!coversPlayer(game, aura, cast.caster) || !concerns(game, aura, cast)) continue;
    addYield(cost, houseOfCopy(game.cards, cast), aura.effect, (amount) => bounded(amount * aura.effect.amount));
  }
  for (const [type, amount] of manaEntries(cost)) cost[type] = Math.max(0, amount);
  return cost;
}
