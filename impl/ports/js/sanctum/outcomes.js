// What an effect has acted on, for the `then` effects after it (sa.select.then).
import { isGone, presently } from "./pieces.js";

/** @import { Game, Group, Member, Outcome } from "./types.js" */

/**
 * @param {number} acted
 * @returns {Outcome}
 */
export function counted(acted) {
  return { acted, picked: [] };
}

/**
 * @param {boolean} isDone
 * @returns {Outcome}
 */
export function did(isDone) {
  return counted(Number(isDone));
}

/**
 * @param {Member[]} picked
 * @returns {Outcome}
 */
export function picking(picked) {
  return { acted: picked.length, picked };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => void} act
 * @returns {Outcome}
 */
export function actOnAll(items, act) {
  for (const item of items) act(item);
  return counted(items.length);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} act It says whether it did anything.
 * @returns {Outcome}
 */
export function countWhere(items, act) {
  return counted(items.filter(act).length);
}

/**
 * @param {Member[]} members
 * @param {(member: Member) => boolean} act It says whether it did anything.
 * @returns {Outcome}
 */
export function actOnFirst([first], act) {
  return picking(first && act(first) ? [first] : []);
}

/**
 * Takes minions one by one, and passes over one that is gone by its turn (sa.effect.scope).
 * @param {Game} game
 * @param {Member[]} members
 * @param {(member: Member) => void} act
 * @returns {Outcome}
 */
export function actOnMinions(game, members, act) {
  const reached = [];
  for (const selected of members) {
    const member = presently(game, selected);
    if (!member) continue;
    reached.push(member);
    act(member);
  }
  return picking(reached);
}

/**
 * Likewise for groups.
 * @param {Group[]} groups
 * @param {(group: Group) => void} act
 * @returns {Outcome}
 */
export function actOnGroups(groups, act) {
  let acted = 0;
  for (const group of groups) {
    if (isGone(group)) continue;
    acted += 1;
    act(group);
  }
  return counted(acted);
}
