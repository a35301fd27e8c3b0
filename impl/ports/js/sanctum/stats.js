// A minion's stats, worked out when they are needed (spec/sanctum/pieces.md).
import { add, bounded } from "../amounts.js";
import { aurasOver, firingOf } from "./auras.js";
import { creatureOf } from "./cards.js";
import { abilityOf } from "./houses.js";
import { perOf } from "./measures.js";
import { isPlain } from "./pieces.js";

/**
 * @import { Attack, Aura, Cards, Creature, Game, Group, Member, Minion, StatChanges, Stats, Trait } from "./types.js"
 */

const PLAIN_HP = 7;
const PLAIN_DAMAGE = 2;
const SWORDSMAN_ARMOR = 1;
const SECOND_ATTACK_DAMAGE = 2;
const MAX_LEVEL = 5;
const MAX_ATTACKS = 16;

/** In their order. */
export const TRAITS = /** @type {const} */ ([
  "waterwalk", "mountainwalk", "desertwalk", "firewalk", "flight", "moves-twice", "concealed", "hand-immune",
  "missile-immune", "no-attack", "no-armor", "no-level", "no-hand-damage", "no-missile-damage", "ignores-armor",
  "magical", "never-misses", "first-round", "both-attacks", "shunned", "cannot-fight", "cannot-move",
  "cannot-enter-structures", "cannot-join", "unseen", "no-nation", "dodges", "speed-two", "strays",
]);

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
 * @param {Cards} cards
 * @param {Minion} minion
 * @returns {Creature}
 */
function printedOf(cards, minion) {
  const creature = creatureOf(cards, minion);
  if (!creature) return plainRecruit(minion);
  if (minion.class === (creature.class ?? "monster")) return creature;
  // sa.form.reclass-creature
  const { armor = 0 } = creature;
  if (minion.class === "archer") return { ...creature, attack: "missile", armor: armor - SWORDSMAN_ARMOR };
  return { ...creature, attack: "hand", armor: add(armor, SWORDSMAN_ARMOR) };
}

/**
 * sa.form.no-nation
 * @param {Minion} minion
 * @param {Trait[]} traits Its own.
 * @returns {import("./houses.js").Ability}
 */
export function nationAbilityOf({ nation }, traits) {
  return traits.includes("no-nation") ? {} : abilityOf(nation);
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
 * @param {Game} game
 * @param {Member} member
 * @param {Aura[]} [auras] Those that cover it.
 * @returns {Stats}
 */
export function statsOf(game, member, auras = aurasOver(game, member)) {
  const { minion } = member;
  const printed = printedOf(game.cards, minion);
  /** @type {Stats} */
  const stats = {
    maxHp: printed.hp,
    attack: printed.attack ?? "hand",
    attacks: printed.attacks ?? 1,
    damage: printed.damage ?? 0,
    secondDamage: SECOND_ATTACK_DAMAGE,
    armor: printed.armor ?? 0,
    fairLevel: printedLevel(printed),
    traits: minion.granted.concat(printed.traits ?? []),
  };
  addChanges(stats, minion.boosts);
  for (const aura of auras) { // sa.effect.while
    const { effect } = aura;
    if (effect.op === "grant") stats.traits.push(...effect.traits);
    if (effect.op !== "modify") continue;
    const factor = effect.per ? perOf(game, firingOf(game, aura), effect)(member) : 1; // sa.select.per
    addChanges(stats, multiplied(effect.stats, factor));
  }
  stats.traits.push(...(nationAbilityOf(minion, stats.traits).traits ?? []));
  if (isPlain(minion) && minion.experience === "awarded") stats.fairLevel += 1;
  stats.fairLevel = heldLevel(stats.fairLevel);
  stats.armor = Math.max(0, stats.armor);
  stats.attacks = Math.max(0, Math.min(MAX_ATTACKS, stats.attacks));
  if (stats.traits.includes("no-attack")) stats.attacks = 0; // sa.stats.none
  if (stats.traits.includes("no-armor")) stats.armor = 0;
  if (stats.traits.includes("no-level")) stats.fairLevel = 0;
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
 * @param {Game} game
 * @param {Group} group
 * @param {Trait} trait
 * @returns {boolean}
 */
export function anyoneHas(game, group, trait) {
  return group.minions.some((minion) => hasAnyTrait(game, { group, minion }, [trait]));
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Trait} trait
 * @returns {boolean}
 */
export function everyoneHas(game, group, trait) {
  return group.minions.every((minion) => hasAnyTrait(game, { group, minion }, [trait]));
}

/**
 * @param {Game} game
 * @param {Member} member
 * @returns {number}
 */
export function woundsOf(game, member) {
  return Math.max(0, statsOf(game, member).maxHp - member.minion.hp);
}

/**
 * @param {Stats} stats
 * @param {Attack} attack
 * @returns {number} How many of that kind it has in a round.
 */
export function attacksOf(stats, attack) {
  if (attack === stats.attack) return stats.attacks;
  return Number(stats.attacks > 0 && stats.traits.includes("both-attacks")); // sa.combat.both-attacks-order
}

/**
 * @param {Stats} stats
 * @param {Attack} attack
 * @returns {number} The damage of one attack of that kind. It can be below 0.
 */
export function damageOf(stats, attack) {
  return attack === stats.attack ? stats.damage : stats.secondDamage;
}

/**
 * sa.select.given
 * @param {Stats} stats
 * @param {Attack} attack
 * @returns {number} At least 0, and 0 for the kind that the minion lacks.
 */
export function damageStat(stats, attack) {
  return attack === stats.attack || stats.traits.includes("both-attacks") ? Math.max(0, damageOf(stats, attack)) : 0;
}

/**
 * sa.combat.wise-damage, sa.combat.both-attacks-order
 * @param {Stats} stats
 * @returns {number}
 */
export function highestDamage(stats) {
  return Math.max(damageStat(stats, "hand"), damageStat(stats, "missile"));
}

/**
 * @param {StatChanges} changes
 * @param {number} factor
 * @returns {StatChanges}
 */
export function multiplied(changes, factor) {
  if (factor === 1) return changes;
  return Object.fromEntries(Object.entries(changes).map(([stat, amount]) => [stat, bounded(amount * factor)]));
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
  stats.secondDamage = add(stats.secondDamage, changes[stats.attack === "hand" ? "missile" : "hand"] ?? 0);
  stats.attacks = add(stats.attacks, changes.attacks ?? 0); // sa.stats.attacks
  stats.armor = add(stats.armor, changes.armor ?? 0);
  stats.fairLevel = add(stats.fairLevel, changes.level ?? 0);
}
