// One fight between two groups (spec/sanctum/rules/6-combat.md).
import { add } from "../amounts.js";
import { pickAtRandom, wound } from "./general.js";
import { HOUSE_OF_NATION, abilityOf } from "./houses.js";
import { isPlain, membersOf } from "./pieces.js";
import { statsOf } from "./stats.js";
import { chooseVictims, isImmune, isShooter, replacementVictim } from "./victims.js";

/** @import { Cards, Fighter, Game, Group, Minion, State } from "./types.js" */

const ROUNDS = 10;
const MISSILE_ROUND = 1;

/**
 * Runs one fight, in place (sa.combat.rounds).
 * @param {Game} game `{state, cards}`, where the state holds both groups.
 * @param {Group} leader The group with precedence.
 * @param {Group} follower
 * @returns {void}
 */
export function fight(game, leader, follower) {
  const { state, cards } = game;
  // Each side lists its living fighters, in slot order.
  const leaders = fightersOf(game, leader);
  const followers = fightersOf(game, follower);
  noteFoes(cards, leader, follower);
  noteFoes(cards, follower, leader);
  for (let round = 1; round <= ROUNDS && leaders.length > 0 && followers.length > 0; round++) {
    for (const fighter of [...leaders, ...followers]) beginRound(fighter, round);
    if (round !== MISSILE_ROUND) chooseVictims(state, leaders, followers);
    for (const attacker of leaders) takeTurn(state, attacker, leaders, followers); // sa.combat.precedence
    for (const attacker of followers) takeTurn(state, attacker, followers, leaders);
  }
}

/**
 * @param {Game} game
 * @param {Group} group
 * @returns {Fighter[]}
 */
function fightersOf(game, group) {
  return membersOf(group).map((member) => ({
    group,
    minion: member.minion,
    stats: statsOf(game, member), // sa.combat.fight: they hold throughout
    victim: null,
    misses: Infinity, // sa.combat.levels: the first attack hits
    armorLeft: 0,
    attacksLeft: 0,
    roundDamage: 0,
  }));
}

/**
 * sa.combat.fight
 * @param {Cards} cards
 * @param {Group} group
 * @param {Group} enemy
 * @returns {void}
 */
function noteFoes(cards, group, enemy) {
  const houses = enemy.minions.map((minion) => houseOf(cards, minion));
  group.foes = [...new Set([...group.foes, ...houses])].sort();
}

/**
 * @param {Cards} cards
 * @param {Minion} minion
 * @returns {string}
 */
function houseOf(cards, { nation, card }) {
  return nation === null ? cards[/** @type {string} */ (card)].house : HOUSE_OF_NATION[nation];
}

/**
 * @param {Fighter} fighter
 * @param {number} round
 * @returns {void}
 */
function beginRound(fighter, round) {
  const { stats } = fighter;
  fighter.armorLeft = stats.armor; // sa.combat.rounds
  fighter.attacksLeft = round !== MISSILE_ROUND || isShooter(fighter) ? stats.attacks : 0; // sa.combat.missile-round
  fighter.roundDamage = damageInRound(fighter, round);
  if (isShooter(fighter)) fighter.victim = null; // sa.combat.rounds
}

/**
 * @param {Fighter} fighter
 * @param {number} round
 * @returns {number}
 */
function damageInRound({ minion, stats }, round) {
  const { bonus } = abilityOf(minion.nation);
  let { damage } = stats;
  if (round === MISSILE_ROUND) damage -= 1; // sa.combat.missile-round
  if (bonus?.round === round && bonus.attack === stats.attack) damage = add(damage, 1); // sa.combat.nation-bonus
  return Math.max(0, damage); // sa.combat.armor
}

/**
 * All of one minion's attacks in a round.
 * @param {State} state
 * @param {Fighter} attacker
 * @param {Fighter[]} comrades
 * @param {Fighter[]} enemies
 * @returns {void}
 */
function takeTurn(state, attacker, comrades, enemies) {
  while (attacker.attacksLeft > 0 && enemies.length > 0) {
    const isExtra = attacker.attacksLeft < attacker.stats.attacks;
    if (isExtra) attacker.victim = pickAtRandom(state, enemies); // sa.combat.extra-attacks
    attacker.victim ??= replacementVictim(state, attacker, comrades, enemies);
    const { victim } = attacker;
    if (!victim) return; // sa.combat.retaliate: it loses its attacks
    attacker.attacksLeft -= 1;
    strike(state, attacker, victim);
    if (victim.minion.hp <= 0) noteKill(attacker, victim, comrades, enemies);
  }
}

/**
 * @param {State} state
 * @param {Fighter} attacker
 * @param {Fighter} victim
 * @returns {void}
 */
function strike(state, attacker, victim) {
  const hits = attacker.minion.level + attacker.misses >= victim.minion.level; // sa.combat.levels
  attacker.misses = hits ? 0 : attacker.misses + 1;
  if (!hits) return;
  if (isImmune(victim, attacker)) return; // sa.combat.immunity
  const soaked = Math.min(victim.armorLeft, attacker.roundDamage); // sa.combat.armor
  victim.armorLeft -= soaked;
  wound(state, victim, attacker.roundDamage - soaked);
}

/**
 * @param {Fighter} killer
 * @param {Fighter} dead
 * @param {Fighter[]} comrades The killer's side.
 * @param {Fighter[]} enemies
 * @returns {void}
 */
function noteKill({ minion }, dead, comrades, enemies) {
  if (isPlain(minion) && minion.experience === "none") minion.experience = "qualified"; // sa.combat.qualifies
  enemies.splice(enemies.indexOf(dead), 1);
  for (const comrade of comrades) {
    if (comrade.victim === dead) comrade.victim = null;
  }
}
