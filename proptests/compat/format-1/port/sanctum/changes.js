// What changes a minion's stats, and how its level and hit points follow (spec/sanctum/rules/9-effects.md).
import { add } from "../amounts.js";
import { dieIfSpent, dropSpells, takeId } from "./general.js";
import { allSpells, isMember, locate } from "./pieces.js";
import { coveringEffects, heldLevel, statsOf } from "./stats.js";

/** @import { Game, Host, Member, OwnerName, Spell, Stat, StatChanges, State } from "./types.js" */

/**
 * Makes a change, and moves the minion's level as far as its fair level has moved (sa.effect.level).
 * @param {Game} game
 * @param {Member} member
 * @param {() => void} change
 * @returns {void}
 */
export function withLevelFollowing(game, member, change) {
  const before = statsOf(game, member).fairLevel;
  change();
  const gain = statsOf(game, member).fairLevel - before;
  if (gain !== 0) member.minion.level = heldLevel(member.minion.level + gain);
}

/**
 * A permanent `modify` (sa.effect.modify).
 * @param {Game} game
 * @param {Member} member
 * @param {StatChanges} changes
 * @returns {void}
 */
export function boost(game, member, changes) {
  const { boosts } = member.minion;
  withLevelFollowing(game, member, () => {
    for (const [stat, amount] of /** @type {[Stat, number][]} */ (Object.entries(changes))) {
      boosts[stat] = add(boosts[stat] ?? 0, amount);
      if (boosts[stat] === 0) delete boosts[stat];
    }
  });
  gainHitPoints(game, member, [changes]);
}

/**
 * Makes a card active on a host, as the caster's last spell.
 * @param {Game} game
 * @param {OwnerName} caster
 * @param {string} card
 * @param {Host} host
 * @returns {Spell}
 */
export function beginSpell(game, caster, card, host) {
  const { state, cards } = game;
  const spell = { id: takeId(state, caster), card, on: host, turns: cards[card].turns ?? null };
  const begin = () => state.players[caster].spells.push(spell);
  const site = locate(state, host);
  if (isMember(site)) {
    withLevelFollowing(game, site, begin);
    gainHitPoints(game, site, whileChanges(game, spell, site));
  } else {
    begin();
  }
  return spell;
}

/**
 * Ends a spell. One that has already ended with its host changes nothing.
 * @param {Game} game
 * @param {Spell} spell
 * @returns {void}
 */
export function endSpell(game, spell) {
  const end = () => dropSpells(game.state, (other) => other === spell);
  const site = locate(game.state, spell.on);
  if (isMember(site)) {
    withLevelFollowing(game, site, end);
    capHitPoints(game, site, whileChanges(game, spell, site));
  } else {
    end();
  }
}

/**
 * @param {State} state
 * @param {Spell} spell
 * @returns {boolean}
 */
export function isActive(state, spell) {
  return allSpells(state).includes(spell);
}

/**
 * @param {Game} game
 * @param {Spell} spell
 * @param {Member} member
 * @returns {StatChanges[]}
 */
function whileChanges(game, spell, member) {
  return coveringEffects(game, spell, member)
    .filter((effect) => effect.op === "modify")
    .map((effect) => effect.stats);
}

/**
 * @param {Game} game
 * @param {Member} member
 * @param {StatChanges[]} changes Those that have just begun to count.
 * @returns {void}
 */
function gainHitPoints(game, member, changes) {
  for (const { hp = 0 } of changes) member.minion.hp = add(member.minion.hp, hp); // sa.effect.hit-points
  capHitPoints(game, member, changes);
}

/**
 * @param {Game} game
 * @param {Member} member
 * @param {StatChanges[]} changes Those that have just begun or ceased to count.
 * @returns {void}
 */
function capHitPoints(game, member, changes) {
  // Other changes leave a cheat's surplus for Legit to find.
  if (!changes.some((change) => change.hp || change.max_hp)) return;
  member.minion.hp = Math.min(member.minion.hp, statsOf(game, member).maxHp); // sa.effect.hit-points
  dieIfSpent(game.state, member);
}
