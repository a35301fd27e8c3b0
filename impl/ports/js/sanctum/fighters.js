// What a fight keeps about each of its minions (spec/sanctum/rules/6-combat.md).
import { enemyOf } from "./firing.js";
import { isInGroup, presently } from "./pieces.js";
import { attacksOf, statsOf } from "./stats.js";

/** @import { Attack, Event, Fight, Fighter, Game, Group, Member, Minion } from "./types.js" */

export const MISSILE_ROUND = 1;

/**
 * @param {Game} game During a fight.
 * @param {Group} group One of its two.
 * @returns {Fighter[]} The living, in slot order.
 */
export function fightersOf(game, group) {
  return group.minions.map((minion) => fighterOf(game, group, minion));
}

/**
 * @param {Game} game
 * @param {Member} member
 * @returns {Fighter | undefined} None unless it is now in one of the fight's groups.
 */
export function fighterFor(game, member) {
  const present = presently(game, member);
  return present && enemyOf(game.fight, present.group) && fighterOf(game, present.group, present.minion);
}

/**
 * A minion has no armor and no attacks until a round begins (sa.combat.live-stats-round).
 * @param {Game} game
 * @param {Group} group
 * @param {Minion} minion
 * @returns {Fighter}
 */
function fighterOf(game, group, minion) {
  const { fighters, round } = /** @type {Fight} */ (game.fight);
  let fighter = fighters.get(minion);
  if (!fighter) {
    fighter = {
      group,
      minion,
      stats: statsOf(game, { group, minion }),
      victim: null,
      misses: Infinity, // sa.combat.levels: the first attack hits
      round,
      hasAttack: false,
      isShooter: false,
      hasDodged: false,
      armorLeft: 0,
      attacksLeft: [],
    };
    fighters.set(minion, fighter);
  }
  return fighter;
}

/**
 * sa.combat.live-stats
 * @param {Game} game
 * @param {Fighter[]} fighters
 * @returns {void}
 */
export function readStats(game, fighters) {
  for (const fighter of fighters) fighter.stats = statsOf(game, fighter);
}

/**
 * Fills armor and attacks from the stats as they are now (sa.combat.rounds).
 * @param {Game} game
 * @param {Fighter} fighter
 * @param {number} round
 * @returns {void}
 */
export function beginRound(game, fighter, round) {
  const stats = statsOf(game, fighter);
  /** @type {(attack: Attack) => Attack[]} */
  const all = (attack) => Array(attacksOf(stats, attack)).fill(attack);
  // sa.combat.missile-round, sa.combat.first-round
  const usesHands = round !== MISSILE_ROUND || stats.traits.includes("first-round");
  fighter.stats = stats;
  fighter.round = round;
  fighter.hasDodged = false; // sa.attack.dodges
  fighter.armorLeft = stats.armor;
  fighter.attacksLeft = usesHands ? all("missile").concat(all("hand")) : all("missile"); // sa.combat.both-attacks-order
  fighter.hasAttack = stats.attacks > 0; // sa.combat.live-stats-round
  fighter.isShooter = fighter.attacksLeft[0] === "missile"; // sa.combat.both-attacks
  if (fighter.isShooter) fighter.victim = null; // sa.combat.rounds
}

/**
 * @param {Fighter} fighter
 * @returns {boolean}
 */
export function isIdle(fighter) {
  return fighter.attacksLeft.length > 0 && !fighter.victim;
}

/**
 * @param {Game} game
 * @param {Member} member One that is being buried.
 * @returns {void}
 */
export function noteFallen(game, { group, minion }) {
  game.fight?.fallen.set(group, (game.fight.fallen.get(group) ?? 0) + 1);
  dismissFighter(game, minion);
}

/**
 * @param {Game} game
 * @param {Minion} minion One that leaves its group.
 * @returns {void}
 */
export function dismissFighter({ fight }, minion) {
  if (!fight) return;
  fight.fighters.get(minion)?.attacksLeft.splice(0); // It may be back in time for its turn (sa.leave.exchange).
  fight.fighters.delete(minion);
  for (const fighter of fight.fighters.values()) {
    if (fighter.victim?.minion === minion) fighter.victim = null;
  }
}

/**
 * The operation `aim`.
 * @param {Game} game
 * @param {Event} event
 * @param {Member[]} members
 * @returns {Member[]} The new victims of the event's subject.
 */
export function aim(game, event, members) {
  const subject = /** @type {Member} */ (event.subject);
  const inFight = members.flatMap((member) => fighterFor(game, member) ?? []);
  if (event.trigger === "attacks") { // sa.attack.victims
    const victims = inFight.filter((victim) => victim.minion !== subject.minion);
    if (victims.length > 0) event.victims = victims;
    return victims;
  }
  const fighter = isInGroup(subject) && fighterFor(game, subject); // sa.combat.must-attack
  const victim = fighter && inFight.find(({ group }) => group !== fighter.group);
  if (!victim) return [];
  fighter.victim = victim;
  return [victim];
}
