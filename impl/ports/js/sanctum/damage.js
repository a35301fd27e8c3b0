// Taking damage, D1 to D4, and what effects can do to a blow (spec/sanctum/rules/c-damage.md).
import { add } from "../amounts.js";
import { die } from "./death.js";
import { send } from "./events.js";
import { isDoomed, isInPlay, whereIs } from "./pieces.js";
import { hasAnyTrait } from "./stats.js";

/** @import { Attack, Blow, Event, Fighter, Game, Member, Trait } from "./types.js" */

/** @type {Record<Attack, Trait>} */
export const IMMUNITIES = { hand: "hand-immune", missile: "missile-immune" };

/**
 * @param {Game} game
 * @param {Member | Fighter} victim A fighter, unless the blow is magical.
 * @param {Blow} blow
 * @param {Member} [attacker]
 * @returns {"bounced" | "damaged" | "killed"}
 */
export function takeDamage(game, victim, blow, attacker) {
  const { minion } = victim;

  // D1 (sa.damage.before-armor)
  send(game, "before-armor", victim, attacker, blow);
  if (!isInPlay(game, victim)) return "killed";
  if (isImmune(game, victim, blow)) blow.amount = 0; // sa.combat.immunity
  if (attacker) send(game, "is-hit", victim, attacker, blow);
  if (!isInPlay(game, victim)) return "killed";

  // D2
  if (!blow.ignoresArmor && !blow.isMagical && "armorLeft" in victim) { // sa.damage.kinds
    const soaked = Math.min(victim.armorLeft, blow.amount); // sa.combat.armor
    victim.armorLeft -= soaked;
    blow.amount -= soaked;
    if (blow.amount === 0) return "bounced"; // sa.damage.bounces
  }

  // D3 (sa.damage.after-armor)
  blow.amount = Math.min(blow.amount, minion.hp); // sa.damage.after-armor-cut
  blow.isCancelled = false;
  send(game, "after-armor", victim, attacker, blow);
  if (!isInPlay(game, victim)) return "killed";
  if (blow.isCancelled) return "bounced";

  // D4
  minion.hp = Math.max(0, minion.hp - blow.amount);
  return minion.hp > 0 ? "damaged" : "killed";
}

/**
 * @param {Game} game
 * @param {Member} victim
 * @param {Blow} blow
 * @returns {boolean}
 */
function isImmune(game, victim, { attack, isMagical }) {
  if (isMagical || attack === undefined) return false; // sa.damage.kinds
  return hasAnyTrait(game, whereIs(game, victim), [IMMUNITIES[attack]]);
}

/**
 * G1 to G3: the damage of a spell, an ability or terrain (sa.damage.by-effect).
 * @param {Game} game
 * @param {Member} victim
 * @param {number} amount
 * @returns {void}
 */
export function wound(game, victim, amount) {
  if (!isInPlay(game, victim) || isDoomed(game, victim.minion)) return;
  if (takeDamage(game, victim, { amount: Math.max(0, amount), isMagical: true }) === "killed") die(game, victim);
}

/**
 * The operation `adjust` (sa.attack.amount, sa.damage.before-armor).
 * @param {Event} event One that has a blow.
 * @param {number} amount
 * @param {Trait[]} traits
 * @returns {boolean} Whether it did so.
 */
export function adjustBlow(event, amount, traits) {
  const blow = /** @type {Blow} */ (event.blow);
  if (event.trigger === "strikes") {
    blow.amount = add(blow.amount, amount);
    blow.ignoresArmor ||= traits.includes("ignores-armor"); // sa.damage.kinds
    blow.isMagical ||= traits.includes("magical");
    return true;
  }
  if (blow.isMagical) return false; // sa.damage.kinds
  blow.amount = Math.max(0, add(blow.amount, amount));
  return true;
}

/**
 * The operation `cancel`, on a blow (sa.damage.before-armor, sa.damage.after-armor).
 * @param {Blow} blow
 * @returns {boolean} Whether it did so.
 */
export function cancelBlow(blow) {
  if (blow.isMagical) return false; // sa.damage.kinds
  blow.amount = 0;
  blow.isCancelled = true;
  return true;
}

/**
 * sa.damage.redirect
 * @param {Game} game
 * @param {Blow} blow
 * @param {Member} member
 * @returns {boolean} Whether it did so.
 */
export function redirectBlow(game, blow, member) {
  const { amount } = blow;
  if (!cancelBlow(blow)) return false;
  wound(game, member, amount);
  return true;
}
