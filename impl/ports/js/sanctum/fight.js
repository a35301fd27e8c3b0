// One fight between two groups (spec/sanctum/rules/6-combat.md).
import { strike } from "./attack.js";
import { isAdjacent } from "./board.js";
import { creatureOf, houseOf } from "./cards.js";
import { send } from "./events.js";
import { MISSILE_ROUND, beginRound, fighterFor, fightersOf, isIdle } from "./fighters.js";
import { pickAtRandom } from "./general.js";
import { areHostile, isGone, isInGroup } from "./pieces.js";
import { chooseVictims, replacementVictim } from "./victims.js";

/** @import { Attack, Cards, Fight, Fighter, Game, Group, Member, Trigger } from "./types.js" */

const ROUNDS = 10;

/**
 * Runs one fight, in place.
 * @param {Game} game `{state, cards}`, where the state holds both groups.
 * @param {Group} leader The group with precedence.
 * @param {Group} follower
 * @returns {void}
 */
export function fight(game, leader, follower) {
  noteFoes(game.cards, leader, follower);
  noteFoes(game.cards, follower, leader);
  /** @type {Fight} */
  const present = { leader, follower, round: 0, isEnded: false, fighters: new Map(), fallen: new Map() };
  game.fight = present;
  sendToBoth(game, present, "fight-start"); // sa.combat.start
  if (!present.isEnded) fightRounds(game, present); // sa.combat.withdraw
  sendToBoth(game, present, "fight-end"); // sa.combat.end, sa.combat.end-always
  sendToBoth(game, present, "after-fight");
  game.fight = undefined;
}

/**
 * sa.combat.rounds
 * @param {Game} game
 * @param {Fight} present
 * @returns {void}
 */
function fightRounds(game, present) {
  const { leader, follower } = present;
  for (let round = 1; round <= ROUNDS && canFight(game, leader, follower); round++) {
    present.round = round;
    for (const fighter of fightersOf(game, leader).concat(fightersOf(game, follower))) beginRound(game, fighter, round);
    sendToBoth(game, present, "round-start");
    if (present.isEnded || !canFight(game, leader, follower)) return; // sa.combat.round-start
    if (round !== MISSILE_ROUND) chooseVictims(game, leader, follower);
    for (const attacker of fightersOf(game, leader)) takeTurn(game, attacker, follower); // sa.combat.precedence
    for (const attacker of fightersOf(game, follower)) takeTurn(game, attacker, leader);
  }
}

/**
 * @param {Game} game
 * @param {Group} one
 * @param {Group} other
 * @returns {boolean} Whether both are still there, still side by side, and still at odds.
 */
export function canFight({ state, cards }, one, other) {
  if (isGone(one) || isGone(other) || !isAdjacent(one.square, other.square)) return false; // sa.combat.moved-away
  if (areHostile(state, one, other)) return true;
  return [...one.minions, ...other.minions].some((minion) => creatureOf(cards, minion)?.feral); // sa.combat.feral
}

/**
 * @param {Game} game
 * @param {Fight} present
 * @param {Trigger} trigger
 * @returns {void}
 */
function sendToBoth(game, { leader, follower }, trigger) {
  send(game, trigger, { group: leader });
  send(game, trigger, { group: follower });
}

/**
 * sa.combat.fight-foes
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
 * All of one minion's attacks in a round.
 * @param {Game} game
 * @param {Fighter} attacker
 * @param {Group} enemy
 * @returns {void}
 */
function takeTurn(game, attacker, enemy) {
  const { state } = game;
  const canAttack = () => attacker.attacksLeft.length > 0 && isInGroup(attacker) && !isGone(enemy);
  if (canAttack() && isIdle(attacker)) send(game, "must-attack", attacker); // sa.combat.must-attack
  for (let isExtra = false; canAttack(); isExtra = true) {
    if (isExtra) attacker.victim = pickAtRandom(state, fightersOf(game, enemy)); // sa.combat.extra-attacks
    attacker.victim ??= replacementVictim(game, attacker, enemy);
    const { victim } = attacker;
    if (!victim) return; // sa.combat.retaliate: it loses its attacks
    const victims = send(game, "attacks", attacker, victim)?.victims ?? [victim]; // sa.attack.victims
    if (canAttack()) spendAttack(game, attacker, victims);
  }
}

/**
 * sa.attack.victims
 * @param {Game} game
 * @param {Fighter} attacker
 * @param {Member[]} victims
 * @returns {void}
 */
function spendAttack(game, attacker, victims) {
  const attack = /** @type {Attack} */ (attacker.attacksLeft.shift());
  for (const member of victims) {
    const victim = fighterFor(game, member);
    const striker = isInGroup(attacker) && fighterFor(game, attacker); // A new one, if it has left and come back.
    if (victim && striker) strike(game, striker, victim, attack);
  }
}
