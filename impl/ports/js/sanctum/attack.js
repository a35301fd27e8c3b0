// One attack, A1 to A8 (spec/sanctum/rules/c-damage.md).
import { add, subtract } from "../amounts.js";
import { takeDamage } from "./damage.js";
import { die } from "./death.js";
import { bubble, eventOf, send } from "./events.js";
import { MISSILE_ROUND } from "./fighters.js";
import { isInPlay, isPlain } from "./pieces.js";
import { damageOf, hasAnyTrait, nationAbilityOf, statsOf } from "./stats.js";

/** @import { Attack, Blow, Fighter, Game, Trait } from "./types.js" */

/** @type {Record<Attack, Trait>} */
const NO_DAMAGE = { hand: "no-hand-damage", missile: "no-missile-damage" };

/**
 * @param {Game} game
 * @param {Fighter} attacker
 * @param {Fighter} victim
 * @param {Attack} attack
 * @returns {void}
 */
export function strike(game, attacker, victim, attack) {
  attacker.stats = statsOf(game, attacker); // sa.combat.live-stats
  const { traits } = attacker.stats;
  const areBothInPlay = () => isInPlay(game, attacker) && isInPlay(game, victim);

  // A1
  const reaches = attacker.minion.level + attacker.misses >= victim.minion.level; // sa.combat.levels
  const isSure = traits.includes("never-misses"); // sa.attack.never-misses
  const hits = reaches || isSure;
  attacker.misses = hits ? 0 : attacker.misses + 1; // sa.attack.dodges-count
  if (!hits) return;
  if (!isSure && !victim.hasDodged && hasAnyTrait(game, victim, ["dodges"])) { // sa.attack.dodges
    victim.hasDodged = true;
    return;
  }

  // A2 (sa.attack.amount)
  /** @type {Blow} */
  const blow = {
    amount: damageInRound(attacker, attack),
    attack,
    ignoresArmor: traits.includes("ignores-armor"), // sa.damage.kinds
    isMagical: traits.includes("magical"),
  };
  send(game, "strikes", attacker, victim, blow);
  if (!areBothInPlay()) return;
  blow.amount = traits.includes(NO_DAMAGE[attack]) ? 0 : Math.max(0, blow.amount); // sa.attack.no-damage

  // A3 to A5
  const result = takeDamage(game, victim, blow, attacker);
  if (areBothInPlay()) send(game, "hits", attacker, victim); // sa.attack.hits
  if (result !== "bounced" && areBothInPlay()) send(game, "damages", attacker, victim); // sa.attack.damages

  if (result === "killed" && isInPlay(game, victim) && victim.minion.hp === 0) kill(game, attacker, victim);
}

/**
 * A6 to A8 (sa.attack.kills, sa.attack.kills-revived).
 * @param {Game} game
 * @param {Fighter} attacker
 * @param {Fighter} victim
 * @returns {void}
 */
function kill(game, attacker, victim) {
  const { minion } = attacker;
  const kills = eventOf(game, "kills", attacker, victim);
  die(game, victim, attacker);
  if (isInPlay(game, attacker)) bubble(game, kills);
  if (!isInPlay(game, attacker)) return;
  if (isPlain(minion) && minion.experience === "none") minion.experience = "qualified"; // sa.combat.qualifies
}

/**
 * @param {Fighter} fighter
 * @param {Attack} attack
 * @returns {number} It can be below 0, since `strikes` effects are still to be added.
 */
function damageInRound({ minion, stats, round }, attack) {
  const { bonus } = nationAbilityOf(minion, stats.traits);
  let damage = damageOf(stats, attack);
  // sa.combat.missile-round, sa.combat.first-round
  if (round === MISSILE_ROUND && attack === "missile") damage = subtract(damage, 1);
  if (bonus?.round === round && bonus.attack === attack) damage = add(damage, 1); // sa.combat.nation-bonus
  return damage;
}

/**
 * sa.combat.wise-killable
 * @param {Fighter} fighter
 * @returns {number}
 */
export function damageLeft(fighter) {
  let damage = 0;
  for (const attack of fighter.attacksLeft) {
    if (!fighter.stats.traits.includes(NO_DAMAGE[attack])) damage += Math.max(0, damageInRound(fighter, attack));
  }
  return damage;
}
