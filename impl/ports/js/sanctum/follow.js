// How levels and hit points follow a change (sa.stats.follow in spec/sanctum/rules/a-selections.md).
import { add } from "../amounts.js";
import { runAftermath } from "./aftermath.js";
import { aurasOf, aurasOver } from "./auras.js";
import { effectsFor, isVital } from "./cards.js";
import { die } from "./death.js";
import { allMembers, byPlace, membersOf } from "./pieces.js";
import { pieceOf } from "./scope.js";
import { forgetIndex } from "./sources.js";
import { heldLevel, statsOf } from "./stats.js";

/** @import { Effect, Footing, Game, Group, Member, Minion, Site } from "./types.js" */

/**
 * Makes a change to some groups or to the terrain, and lets every minion's level and hit points follow.
 * @param {Game} game
 * @param {Group[]} groups
 * @param {() => void} change It sets off nothing by itself.
 * @returns {void}
 */
export function changeBoard(game, groups, change) {
  changeFor(game, swayedByBoard(game, groups), change);
}

/**
 * Makes any change, and lets levels and hit points follow.
 * @param {Game} game
 * @param {Member[]} members All that it can sway.
 * @param {(footings: Map<Minion, Footing>) => void} change It adds the footings of those that it brings into play.
 * @returns {void}
 */
export function changeFor(game, members, change) {
  const footings = new Map(members.map((member) => [member.minion, footingOf(game, member)]));
  change(footings);
  forgetIndex(game);
  follow(game, footings);
}

/**
 * @param {Game} game
 * @param {Group[]} groups
 * @returns {Member[]} All whose level or hit points can follow a change to these groups.
 */
export function swayedByBoard(game, groups) {
  const { hasVital, hasWideVital } = aurasOf(game);
  if (hasWideVital) return allMembers(game.state);
  return hasVital ? groups.flatMap(membersOf) : [];
}

/**
 * @param {Game} game
 * @param {Effect[] | undefined} effects A card's effects or a creature's abilities.
 * @param {Site} site Of their host.
 * @returns {Member[]} All whose level or hit points can follow as these effects begin or end there.
 */
export function swayedByEffects({ state }, effects, site) {
  const vital = effectsFor(effects, "while").filter(isVital);
  if (vital.length === 0) return [];
  return site.group && vital.every(({ scope }) => pieceOf(scope, site)) ? membersOf(site.group) : allMembers(state);
}

/**
 * @param {Game} game
 * @param {Member} member
 * @returns {Footing}
 */
export function footingOf(game, member) {
  const auras = aurasOver(game, member);
  const { fairLevel, maxHp } = statsOf(game, member, auras);
  const gains = new Map();
  for (const { source, effect } of auras) {
    if (effect.op !== "modify" || !(effect.stats.hp || effect.stats.max_hp)) continue;
    const name = source.spell ? `spell ${source.spell.id}` : `minion ${source.host.minion}`;
    gains.set(`${name} effect ${effect.position}`, effect.stats.hp ?? 0);
  }
  return { fairLevel, maxHp, gains };
}

/**
 * @param {Minion} minion One that still has its printed level.
 * @returns {Footing}
 */
export function newcomerFooting({ level, hp }) {
  return { fairLevel: level, maxHp: hp, gains: new Map() };
}

/**
 * @param {Game} game
 * @param {Map<Minion, Footing>} footings From before a change, of all that it can sway.
 * @returns {void}
 */
export function follow(game, footings) {
  const spent = [];
  for (const group of footings.size > 0 ? byPlace(game.state) : []) {
    for (const minion of group.minions) {
      const before = footings.get(minion);
      const member = { group, minion };
      if (before && isSpentByFollowing(minion, before, footingOf(game, member))) spent.push(member);
    }
  }
  for (const member of spent) die(game, member);
  runAftermath(game); // sa.effect.aftermath
}

/**
 * Moves one minion's level and hit points (sa.effect.level, sa.effect.hit-points).
 * @param {Minion} minion
 * @param {Footing} before
 * @param {Footing} now
 * @returns {boolean} Whether that has brought it from above 0 to 0.
 */
function isSpentByFollowing(minion, before, now) {
  const gain = now.fairLevel - before.fairLevel;
  if (gain !== 0) minion.level = heldLevel(minion.level + gain);

  const begun = [...now.gains].filter(([key]) => !before.gains.has(key)).map(([, hp]) => hp);
  if (before.permanentGain !== undefined) begun.unshift(before.permanentGain);
  // Other changes leave a cheat's surplus for Legit to find.
  if (begun.length === 0 && now.gains.size === before.gains.size) return false;
  const hadAny = minion.hp > 0;
  minion.hp = Math.max(0, Math.min(begun.reduce(add, minion.hp), now.maxHp));
  return hadAny && minion.hp === 0;
}
