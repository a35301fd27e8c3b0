// How a minion leaves its group and stays in play (spec/sanctum/rules/h-hops.md).
import { attemptsInSequence } from "./booking.js";
import { recheck } from "./changes.js";
import { buryIfEmpty } from "./death.js";
import { dismissFighter } from "./fighters.js";
import { changeBoard } from "./follow.js";
import { takeId } from "./general.js";
import { controlOf, hostMinionOf, isDoomed, kindOf, membersOf, moveOrderOf, newGroup, ownerOf } from "./pieces.js";
import { forgetIndex } from "./sources.js";
import { hasAnyTrait } from "./stats.js";

/** @import { Firing, Game, Group, Member } from "./types.js" */

/**
 * Has a minion found a group of its own, as part of a change (sa.leave.group, sa.leave.group-new).
 * @param {Game} game
 * @param {Member} member
 * @returns {Group}
 */
export function splitOff(game, { group, minion }) {
  const { state } = game;
  const owner = ownerOf(state, group);
  const { square, home, control, native } = group;
  const founded = { ...newGroup(takeId(state, owner), square, home), control, native };
  founded.minions = group.minions.splice(group.minions.indexOf(minion), 1);
  state.players[owner].groups.push(founded);
  dismissFighter(game, minion);
  buryIfEmpty(game, group);
  forgetIndex(game);
  return founded;
}

/**
 * sa.leave.strays
 * @param {Game} game
 * @returns {Group[]} The new groups.
 */
export function letStraysLeave(game) {
  const { state } = game;
  /** @type {Group[]} */
  const strays = [];
  for (const { group } of attemptsInSequence(state).filter((attempt) => controlOf(state, attempt.group) === "player")) {
    if (group.minions.length < 2) continue;
    const stray = membersOf(group).find((member) => hasAnyTrait(game, member, ["strays"]));
    if (!stray) continue;
    const order = moveOrderOf(state, group);
    changeBoard(game, [group], () => {
      const founded = splitOff(game, stray);
      if (order) order.group = founded.id;
      strays.push(founded);
    });
  }
  return strays;
}

/**
 * sa.leave.exchange
 * @param {Game} game
 * @param {Firing} firing
 * @param {Member} other
 * @returns {boolean} Whether it did so.
 */
export function exchange(game, firing, other) {
  const host = hostMinionOf(game, firing);
  if (!host || isDoomed(game, host.minion)) return false;
  if (host.group === other.group || kindOf(host.minion) !== kindOf(other.minion)) return false;
  changeBoard(game, [host.group, other.group], () => {
    for (const [leaver, comer] of [[host, other], [other, host]]) {
      leaver.group.minions[leaver.group.minions.indexOf(leaver.minion)] = comer.minion;
      dismissFighter(game, leaver.minion);
    }
  });
  recheck(game, { group: other.group.id });
  recheck(game, { group: host.group.id });
  return true;
}
