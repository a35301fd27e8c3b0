// What an effect has acted on, for the `then` effects after it (sa.select.then).
import { isGone, isInPlay } from "./pieces.js";

/** @import { Group, Member, Outcome } from "./types.js" */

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
 * Takes minions one by one, and passes over one that is gone by its turn (sa.effect.scope).
 * @param {Member[]} members
 * @param {(member: Member) => void} act
 * @returns {Outcome}
 */
export function actOnMinions(members, act) {
  const reached = [];
  for (const member of members) {
    if (!isInPlay(member)) continue;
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
