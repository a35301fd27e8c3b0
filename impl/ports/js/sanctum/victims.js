// How fighters choose their victims (spec/sanctum/rules/6-combat.md).
import { add } from "../amounts.js";
import { damageLeft } from "./attack.js";
import { IMMUNITIES } from "./damage.js";
import { send } from "./events.js";
import { MISSILE_ROUND, fightersOf, isIdle, readStats } from "./fighters.js";
import { pickAtRandom } from "./general.js";
import { isGone, isInGroup } from "./pieces.js";
import { highestDamage } from "./stats.js";

/** @import { Fighter, Game, Group, State } from "./types.js" */

/**
 * What a wise choice prefers, in order. A higher score is better (sa.combat.wise).
 * @type {((candidate: Fighter, chooser: Fighter, comrades: Fighter[]) => number)[]}
 */
const PREFERENCES = [
  (candidate) => Number(candidate.hasAttack), // sa.combat.harmless-last
  (candidate, chooser) => Number(!seemsImmune(candidate, chooser)),
  (candidate, chooser, comrades) => Number(canBeKilled(candidate, chooser, comrades)), // sa.combat.wise-killable
  (candidate) => candidate.stats.armor,
  (candidate) => -candidate.minion.hp,
  (candidate) => highestDamage(candidate.stats), // sa.combat.wise-damage
];

/**
 * @param {Fighter} fighter
 * @returns {boolean}
 */
function isFreeBasher(fighter) {
  return isIdle(fighter) && !fighter.isShooter;
}

/**
 * sa.combat.shunned
 * @param {Fighter} candidate
 * @param {Fighter} chooser
 * @returns {boolean}
 */
function seemsImmune({ stats: { traits } }, chooser) {
  const [attack] = chooser.attacksLeft; // sa.combat.both-attacks-order
  if (chooser.stats.traits.includes("magical")) return false;
  return traits.includes(IMMUNITIES[attack]) || (attack === "missile" && traits.includes("shunned"));
}

/**
 * The choices at the start of a round (sa.combat.pairing).
 * @param {Game} game
 * @param {Group} leader The group with precedence.
 * @param {Group} follower
 * @returns {void}
 */
export function chooseVictims(game, leader, follower) {
  const { state } = game;
  const freeLeaders = fightersOf(game, leader).filter(isFreeBasher);
  const freeFollowers = fightersOf(game, follower).filter(isFreeBasher);
  if (freeLeaders.length <= freeFollowers.length) pairOff(state, freeLeaders, freeFollowers); // sa.combat.pairing-order
  else pairOff(state, freeFollowers, freeLeaders);

  for (const fighter of [...fightersOf(game, leader), ...fightersOf(game, follower)]) {
    if (isInGroup(fighter) && isIdle(fighter)) send(game, "must-attack", fighter); // sa.combat.must-attack
  }
  if (isGone(leader) || isGone(follower)) return;

  // sa.combat.pairing-wise-order
  const leaders = fightersOf(game, leader);
  const followers = fightersOf(game, follower);
  if (!leaders.some(isIdle) && !followers.some(isIdle)) return;
  readStats(game, [...leaders, ...followers]);
  for (const chooser of leaders.filter(isIdle)) chooser.victim = wiseChoice(state, chooser, leaders, followers);
  for (const chooser of followers.filter(isIdle)) chooser.victim = wiseChoice(state, chooser, followers, leaders);
}

/**
 * @param {State} state
 * @param {Fighter[]} drawers
 * @param {Fighter[]} opponents At least as many.
 * @returns {void}
 */
function pairOff(state, drawers, opponents) {
  for (const drawer of drawers) {
    const opponent = pickAtRandom(state, opponents.filter(isIdle));
    drawer.victim = opponent;
    opponent.victim = drawer;
  }
}

/**
 * The choice of a minion that has no living victim when its turn comes.
 * @param {Game} game
 * @param {Fighter} attacker
 * @param {Group} enemyGroup
 * @returns {Fighter | null}
 */
export function replacementVictim(game, attacker, enemyGroup) {
  const enemies = fightersOf(game, enemyGroup);
  if (attacker.isShooter || attacker.round === MISSILE_ROUND) { // sa.combat.first-round-wise
    const comrades = fightersOf(game, attacker.group);
    readStats(game, [...comrades, ...enemies]);
    return wiseChoice(game.state, attacker, comrades, enemies); // sa.combat.wise
  }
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
