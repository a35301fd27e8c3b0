// Reading a card's definition (spec/sanctum/cards.md).
import { HOUSE_OF_NATION } from "./houses.js";

/** @import { Card, Cards, Creature, Effect, ManaType, Minion, Pool, SpellKind, Trigger } from "./types.js" */

/** @type {Record<Card["target"], SpellKind>} */
const SPELL_KINDS = {
  minion: "individual",
  recruit: "individual",
  archer: "individual",
  swordsman: "individual",
  monster: "individual",
  group: "group",
  "recruit-group": "group",
  "monster-group": "group",
  square: "square",
  structure: "structure",
  globe: "globe",
};

/** @type {Effect[]} */
const NO_EFFECTS = [];

/** @type {WeakMap<Effect[], Map<Trigger, Effect[]>>} */
const INDEXES = new WeakMap();

/**
 * @param {Card} card
 * @returns {boolean}
 */
export function isLasting(card) {
  return card.type === "alteration" || card.type === "conjuration";
}

/**
 * @param {Card} card
 * @returns {SpellKind}
 */
export function spellKindOf(card) {
  return SPELL_KINDS[card.target];
}

/**
 * sa.target.same-as
 * @param {Cards} cards
 * @param {string} id
 * @returns {string} The card that it counts as.
 */
export function countsAs(cards, id) {
  return cards[id].same_as ?? id;
}

/**
 * Sorts a list of effects by trigger, once. A `then` goes with the effect that it follows (sa.select.then).
 * @param {Effect[]} [effects] A card's effects or a creature's abilities.
 * @returns {Map<Trigger, Effect[]>}
 */
export function byTrigger(effects = NO_EFFECTS) {
  let index = INDEXES.get(effects);
  if (index) return index;
  index = new Map();
  /** @type {Effect[]} */
  let thens = [];
  for (const [position, effect] of effects.entries()) {
    const trigger = effect.when ?? "cast";
    if (trigger === "then") {
      thens.push(effect);
    } else {
      thens = [];
      index.set(trigger, [...(index.get(trigger) ?? []), { ...effect, position, thens }]);
    }
  }
  INDEXES.set(effects, index);
  return index;
}

/**
 * @param {Effect[] | undefined} effects A card's effects or a creature's abilities.
 * @param {Trigger} trigger
 * @returns {Effect[]}
 */
export function effectsFor(effects, trigger) {
  return byTrigger(effects).get(trigger) ?? NO_EFFECTS;
}

/**
 * @param {Effect} effect A `while` effect.
 * @returns {boolean} Whether levels or hit points follow it (sa.stats.follow).
 */
export function isVital(effect) {
  if (effect.op === "grant") return effect.traits.includes("no-level");
  return effect.op === "modify" && Boolean(effect.stats.level || effect.stats.hp || effect.stats.max_hp);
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

/**
 * @param {Cards} cards
 * @param {Minion} minion
 * @returns {string}
 */
export function houseOf(cards, { house, nation, card }) {
  if (house) return house; // sa.form.adopt
  if (nation !== null) return HOUSE_OF_NATION[nation];
  return cards[/** @type {string} */ (card)].house; // sa.hand.altered-creature
}
