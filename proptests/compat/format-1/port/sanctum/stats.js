// A minion's stats, worked out when they are needed (spec/sanctum/pieces.md).
import { add } from "../amounts.js";
import { creatureOf, effectsFor } from "./cards.js";
import { abilityOf } from "./houses.js";
import { allSpells, isPlain, locate } from "./pieces.js";
import { reachesMinion } from "./scope.js";

/** @import { Creature, Effect, Game, Member, Minion, Spell, StatChanges, Stats, Trait } from "./types.js" */

const PLAIN_HP = 7;
const PLAIN_DAMAGE = 2;
const SWORDSMAN_ARMOR = 1;
const MAX_LEVEL = 5;

/**
 * A plain recruit's printed values, in the form of a creature's.
 * @param {Pick<Minion, "class" | "nation">} recruit
 * @returns {Creature}
 */
export function plainRecruit(recruit) {
  const hp = abilityOf(recruit.nation).hp ?? PLAIN_HP;
  if (recruit.class === "archer") return { hp, damage: PLAIN_DAMAGE, attack: "missile" };
  return { hp, damage: PLAIN_DAMAGE, armor: SWORDSMAN_ARMOR };
}

/**
 * @param {Creature} printed
 * @returns {number}
 */
export function printedLevel(printed) {
  return printed.level ?? 1;
}

/**
 * @param {number} level
 * @returns {number}
 */
export function heldLevel(level) {
  return Math.max(0, Math.min(MAX_LEVEL, level));
}

/**
 * The `while` effects of a spell that cover a minion now (sa.effect.while).
 * @param {Game} game
 * @param {Spell} spell
 * @param {Member} member
 * @returns {Effect[]}
 */
export function coveringEffects({ state, cards }, spell, member) {
  const effects = effectsFor(cards[spell.card].effects, "while");
  return effects.filter((effect) => reachesMinion(effect, locate(state, spell.on), member));
}

/**
 * @param {Game} game
 * @param {Member} member
 * @returns {Stats}
 */
export function statsOf(game, member) {
  const { minion } = member;
  const printed = creatureOf(game.cards, minion) ?? plainRecruit(minion);
  /** @type {Stats} */
  const stats = {
    maxHp: printed.hp,
    attack: printed.attack ?? "hand",
    attacks: printed.attacks ?? 1,
    damage: printed.damage ?? 0,
    armor: printed.armor ?? 0,
    fairLevel: printedLevel(printed),
    traits: minion.granted.concat(printed.traits ?? [], abilityOf(minion.nation).traits ?? []),
  };
  addChanges(stats, minion.boosts);
  for (const spell of allSpells(game.state)) {
    for (const effect of coveringEffects(game, spell, member)) {
      if (effect.op === "modify") addChanges(stats, effect.stats);
      if (effect.op === "grant") stats.traits.push(...effect.traits);
    }
  }
  if (isPlain(minion) && minion.experience === "awarded") stats.fairLevel += 1;
  stats.fairLevel = heldLevel(stats.fairLevel);
  stats.armor = Math.max(0, stats.armor);
  return stats;
}

/**
 * @param {Game} game
 * @param {Member} member
 * @param {Trait[]} traits
 * @returns {boolean}
 */
export function hasAnyTrait(game, member, traits) {
  return statsOf(game, member).traits.some((trait) => traits.includes(trait));
}

/**
 * @param {Stats} stats
 * @param {StatChanges} changes
 * @returns {void}
 */
function addChanges(stats, changes) {
  stats.maxHp = add(stats.maxHp, changes.max_hp ?? 0);
  stats.maxHp = add(stats.maxHp, changes.hp ?? 0);
  stats.damage = add(stats.damage, changes[stats.attack] ?? 0);
  stats.armor = add(stats.armor, changes.armor ?? 0);
  stats.fairLevel = add(stats.fairLevel, changes.level ?? 0);
}
