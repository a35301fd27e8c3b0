// How fighters choose their victims (spec/sanctum/rules/6-combat.md).
import { add } from "../amounts.js";
import { pickAtRandom } from "./general.js";

/** @import { Fighter, State, Trait } from "./types.js" */

/** @type {Record<Fighter["stats"]["attack"], Trait>} */
const IMMUNITIES = { hand: "hand-immune", missile: "missile-immune" };

/**
 * What a wise choice prefers, in order. A higher score is better (sa.combat.wise).
 * @type {((candidate: Fighter, chooser: Fighter, comrades: Fighter[]) => number)[]}
 */
const PREFERENCES = [
  (candidate) => Number(hasAttack(candidate)), // sa.combat.harmless-last
  (candidate, chooser) => Number(!isImmune(candidate, chooser)),
  (candidate, chooser, comrades) => Number(canBeKilled(candidate, chooser, comrades)),
  (candidate) => candidate.stats.armor,
  (candidate) => -candidate.minion.hp,
  (candidate) => Math.max(0, candidate.stats.damage),
];

/**
 * @param {Fighter} fighter
 * @returns {boolean}
 */
function hasAttack(fighter) {
  return fighter.stats.attacks > 0;
}

/**
 * @param {Fighter} fighter
 * @returns {boolean} Whether any attacks that it has are missiles.
 */
export function isShooter(fighter) {
  return fighter.stats.attack === "missile";
}

/**
 * @param {Fighter} fighter
 * @returns {boolean}
 */
function needsVictim(fighter) {
  return hasAttack(fighter) && !fighter.victim;
}

/**
 * @param {Fighter} fighter
 * @returns {boolean}
 */
function isFreeBasher(fighter) {
  return needsVictim(fighter) && !isShooter(fighter);
}

/**
 * @param {Fighter} victim
 * @param {Fighter} attacker
 * @returns {boolean}
 */
export function isImmune(victim, attacker) {
  return victim.stats.traits.includes(IMMUNITIES[attacker.stats.attack]);
}

/**
 * The choices at the start of a round (sa.combat.pairing).
 * @param {State} state
 * @param {Fighter[]} leaders The side with precedence.
 * @param {Fighter[]} followers
 * @returns {void}
 */
export function chooseVictims(state, leaders, followers) {
  const freeLeaders = leaders.filter(isFreeBasher);
  const freeFollowers = followers.filter(isFreeBasher);
  if (freeLeaders.length <= freeFollowers.length) pairOff(state, freeLeaders, freeFollowers);
  else pairOff(state, freeFollowers, freeLeaders);
  for (const chooser of leaders.filter(needsVictim)) chooser.victim = wiseChoice(state, chooser, leaders, followers);
  for (const chooser of followers.filter(needsVictim)) chooser.victim = wiseChoice(state, chooser, followers, leaders);
}

/**
 * @param {State} state
 * @param {Fighter[]} drawers
 * @param {Fighter[]} opponents At least as many.
 * @returns {void}
 */
function pairOff(state, drawers, opponents) {
  for (const drawer of drawers) {
    const opponent = pickAtRandom(state, opponents.filter(needsVictim));
    drawer.victim = opponent;
    opponent.victim = drawer;
  }
}

/**
 * The choice of a minion that has no living victim when its turn comes.
 * @param {State} state
 * @param {Fighter} attacker
 * @param {Fighter[]} comrades
 * @param {Fighter[]} enemies
 * @returns {Fighter | null}
 */
export function replacementVictim(state, attacker, comrades, enemies) {
  if (isShooter(attacker)) return wiseChoice(state, attacker, comrades, enemies); // sa.combat.wise
  return enemies.find((enemy) => enemy.victim === attacker) ?? null; // sa.combat.retaliate
}

/**
 * @param {State} state
 * @param {Fighter} chooser
 * @param {Fighter[]} comrades
 * @param {Fighter[]} enemies
 * @returns {Fighter}
 */
function wiseChoice(state, chooser, comrades, enemies) {
  let candidates = enemies;
  for (const preference of PREFERENCES) {
    const scores = candidates.map((candidate) => preference(candidate, chooser, comrades));
    const best = Math.max(...scores);
    candidates = candidates.filter((_, index) => scores[index] === best);
  }
  return pickAtRandom(state, candidates);
}

/**
 * @param {Fighter} candidate
 * @param {Fighter} chooser It has no victim, so it is not counted twice.
 * @param {Fighter[]} comrades
 * @returns {boolean}
 */
function canBeKilled(candidate, chooser, comrades) {
  // Damage needs no bound here: it is never negative, and is compared with a bounded amount.
  let damage = damageLeft(chooser);
  for (const comrade of comrades) {
    if (comrade.victim === candidate) damage += damageLeft(comrade);
  }
  return add(candidate.minion.hp, candidate.armorLeft) <= damage;
}

/**
 * @param {Fighter} fighter
 * @returns {number}
 */
function damageLeft(fighter) {
  return fighter.attacksLeft * fighter.roundDamage;
}
