// Death, E1 to E3 (spec/sanctum/rules/c-damage.md), and burial (0-general.md).
import { dropAges } from "./ages.js";
import { send } from "./events.js";
import { noteFallen } from "./fighters.js";
import { changeBoard } from "./follow.js";
import { disband, dropSpells } from "./general.js";
import { isDoomed, isGone, isInPlay, ownerOf, whereIs } from "./pieces.js";

/** @import { Game, Group, Member, Minion } from "./types.js" */

/**
 * Does nothing to a minion that is dying, dead or buried already.
 * @param {Game} game
 * @param {Member} member
 * @param {Member} [killer] Who is to blame.
 * @returns {void}
 */
export function die(game, member, killer) {
  const { minion } = member;
  if (!isInPlay(game, member) || isDoomed(game, minion)) return;
  const doomed = (game.doomed ??= new Map());

  // E1 (sa.death.dying)
  doomed.set(minion, "dying");
  send(game, "dying", member, killer);
  if (!isInPlay(game, member)) return;
  if (!doomed.has(minion) && minion.hp > 0) return;

  // E2 (sa.death.dies)
  doomed.set(minion, "dead");
  if (killer) send(game, "killed", member, killer);
  send(game, "dies", member, killer);
  const { group } = whereIs(game, member);
  if (group.minions.length === 1) send(game, "group-dies", { group }, killer); // sa.death.group, sa.death.group-moment

  // E3
  bury(game, whereIs(game, member)); // sa.minion.dies
}

/**
 * sa.death.dying
 * @param {Game} game
 * @param {Minion} minion
 * @returns {boolean} Whether it was dying.
 */
export function revive({ doomed }, minion) {
  return doomed?.get(minion) === "dying" && doomed.delete(minion);
}

/**
 * Removes a minion from the game (sa.minion.removed), unless it is dying, dead or buried already.
 * @param {Game} game
 * @param {Member} member
 * @returns {void}
 */
export function remove(game, member) {
  if (isInPlay(game, member) && !isDoomed(game, member.minion)) bury(game, whereIs(game, member)); // sa.minion.buried
}

/**
 * Takes a minion off the board, and its group if it was the last.
 * @param {Game} game
 * @param {Member} member
 * @returns {void}
 */
function bury(game, member) {
  changeBoard(game, [member.group], () => {
    leavePlay(game, member);
    buryIfEmpty(game, member.group);
  });
}

/**
 * Puts a minion in the graveyard, as part of a change.
 * @param {Game} game
 * @param {Member} member
 * @returns {void}
 */
export function leavePlay(game, member) {
  const { state } = game;
  const { group, minion } = member;
  group.minions.splice(group.minions.indexOf(minion), 1);
  game.doomed?.delete(minion);
  noteFallen(game, member);
  dropAges(state, (entry) => entry.minion === minion.id); // sa.state.ages
  dropSpells(game, (spell) => spell.on.minion === minion.id); // sa.minion.spell-ends-with-host
  state.players[ownerOf(state, group)].graveyard.push({ kind: "minion", id: minion.id });
}

/**
 * Likewise for a group that has lost its last minion.
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
export function buryIfEmpty(game, group) {
  if (!isGone(group)) return;
  game.state.players[ownerOf(game.state, group)].graveyard.push({ kind: "group", id: group.id });
  disband(game, group);
}
