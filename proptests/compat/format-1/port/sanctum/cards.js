// Reading a card's definition (spec/sanctum/cards.md).

/** @import { Card, Cards, Creature, Effect, ManaType, Minion, Pool, Trigger } from "./types.js" */

/**
 * @param {Card} card
 * @returns {boolean}
 */
export function isLasting(card) {
  return card.type === "alteration" || card.type === "conjuration";
}

/**
 * @param {Effect[] | undefined} effects A card's effects or a creature's abilities.
 * @param {Trigger} trigger
 * @returns {Effect[]}
 */
export function effectsFor(effects, trigger) {
  return (effects ?? []).filter((effect) => (effect.when ?? "cast") === trigger);
}

/**
 * @param {Partial<Pool> | undefined} mana
 * @returns {[ManaType, number][]}
 */
export function manaEntries(mana) {
  return /** @type {[ManaType, number][]} */ (Object.entries(mana ?? {}));
}

/**
 * @param {Cards} cards
 * @param {Minion} minion
 * @returns {Creature | undefined} None for a plain recruit.
 */
export function creatureOf(cards, minion) {
  return minion.card === undefined ? undefined : cards[minion.card].creature;
}
