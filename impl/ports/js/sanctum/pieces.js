// Owners, groups and spells, and how to find them (spec/sanctum/pieces.md).
import { isSameSquare, readingIndex, structureAt } from "./board.js";
import { countsAs } from "./cards.js";

/**
 * @import { Control, Game, Group, Host, Member, Minion, OwnerName, PlayerName, Site, Spell, Square, State
 *   } from "./types.js"
 */

export const MAX_GROUP_SIZE = 8;
export const MAX_NOVICES = 8;

/** @type {PlayerName[]} */
export const PLAYERS = ["red", "blue"];

/** @type {OwnerName[]} The index is the owner's number in ids and checksums. */
export const OWNERS = ["red", "blue", "neutral"];

/**
 * @param {PlayerName} player
 * @returns {PlayerName}
 */
export function opponentOf(player) {
  return player === "red" ? "blue" : "red";
}

/**
 * @param {State} state
 * @returns {OwnerName[]}
 */
export function initiativeSequence(state) {
  return [state.initiative, opponentOf(state.initiative), "neutral"];
}

/**
 * @param {State} state
 * @returns {Group[]}
 */
export function allGroups({ players }) {
  return [...players.red.groups, ...players.blue.groups, ...players.neutral.groups];
}

/**
 * @param {State} state
 * @returns {Group[]} By owner in initiative sequence, then in group sequence.
 */
export function groupsInSequence(state) {
  return initiativeSequence(state).flatMap((owner) => state.players[owner].groups);
}

/**
 * @param {State} state
 * @param {(group: Group) => boolean} [keeps]
 * @returns {Group[]} By square in reading order, then by id.
 */
export function byPlace(state, keeps = () => true) {
  return allGroups(state)
    .filter(keeps)
    .sort((one, other) => readingIndex(one.square) - readingIndex(other.square) || one.id - other.id);
}

/**
 * Whether effects and terrain can see a group. A mover hides the others on its square (sa.movement.effects-alone).
 * @param {Game} game
 * @param {Group} group
 * @returns {boolean}
 */
export function isVisible({ mover }, group) {
  return !mover || group === mover || !isSameSquare(group.square, mover.square);
}

/**
 * @param {Game} game
 * @param {boolean} [seesAll] True for those from whom a mover hides nothing.
 * @param {(square: Square) => boolean} [isInArea]
 * @returns {Group[]} By square in reading order, then by id.
 */
export function visibleGroups(game, seesAll = false, isInArea = () => true) {
  return byPlace(game.state, (group) => isInArea(group.square) && (seesAll || isVisible(game, group)));
}

/**
 * @param {Game} game
 * @param {Square} square
 * @param {boolean} [seesAll]
 * @returns {Group[]} The visible ones. Only in Pass II can there be several.
 */
export function groupsOn(game, square, seesAll) {
  return visibleGroups(game, seesAll, (other) => isSameSquare(other, square));
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {Group | undefined}
 */
export function groupAt(state, square) {
  return allGroups(state).find((group) => isSameSquare(group.square, square));
}

/**
 * @param {State} state
 * @param {Group} group A living one.
 * @returns {OwnerName}
 */
export function ownerOf(state, group) {
  return /** @type {OwnerName} */ (OWNERS.find((owner) => state.players[owner].groups.includes(group)));
}

/**
 * @param {State} state
 * @param {Site} site
 * @returns {OwnerName | undefined} The owner of a minion, a group or a structure.
 */
export function holderOf(state, { group, square }) {
  return group ? ownerOf(state, group) : square && structureAt(state, square)?.owner;
}

/**
 * sa.movement.control
 * @param {State} state
 * @param {Group} group A living one.
 * @returns {Control}
 */
export function controlOf(state, group) {
  return group.control ?? (holdsRecruits(group) && ownerOf(state, group) !== "neutral" ? "player" : "computer");
}

/**
 * @param {State} state
 * @param {Group} group A living one.
 * @returns {boolean} Whether it is of the only sort that joins and enters structures (sa.movement.control).
 */
export function holdsPlayersRecruits(state, group) {
  return holdsRecruits(group) && controlOf(state, group) === "player";
}

/**
 * @param {State} state
 * @param {Group} one
 * @param {Group} other
 * @returns {boolean}
 */
export function areHostile(state, one, other) {
  const owner = ownerOf(state, one);
  return owner === "neutral" || owner !== ownerOf(state, other);
}

/**
 * @param {Group} group
 * @returns {boolean}
 */
export function isGone(group) {
  return group.minions.length === 0;
}

/**
 * @param {Member} member
 * @returns {boolean} False once it is buried.
 */
export function isInPlay({ group, minion }) {
  return group.minions.includes(minion);
}

/**
 * @param {Game} game
 * @param {Minion} minion
 * @returns {boolean} Whether it is dying or dead, but not yet buried.
 */
export function isDoomed({ doomed }, minion) {
  return doomed !== undefined && doomed.has(minion);
}

/**
 * @param {Minion} minion
 * @returns {"recruit" | "monster"}
 */
export function kindOf(minion) {
  return minion.class === "monster" ? "monster" : "recruit";
}

/**
 * @param {Minion} minion
 * @returns {boolean}
 */
export function isPlain(minion) {
  return minion.card === undefined;
}

/**
 * @param {Group} group A living one.
 * @returns {boolean}
 */
export function holdsRecruits(group) {
  return kindOf(group.minions[0]) === "recruit";
}

/**
 * @param {Group} group
 * @returns {Member[]} In slot order.
 */
export function membersOf(group) {
  return group.minions.map((minion) => ({ group, minion }));
}

/**
 * @param {State} state
 * @returns {Member[]}
 */
export function allMembers(state) {
  return allGroups(state).flatMap(membersOf);
}

/**
 * @param {State} state
 * @returns {Spell[]} Red's, blue's and neutral's, oldest first.
 */
export function allSpells({ players }) {
  return [...players.red.spells, ...players.blue.spells, ...players.neutral.spells];
}

/**
 * @param {State} state
 * @param {Spell} spell
 * @returns {boolean}
 */
export function isActive({ players }, spell) {
  return OWNERS.some((owner) => players[owner].spells.includes(spell));
}

/**
 * @param {Host} host
 * @returns {string} Equal for equal hosts, since a host has at most one key.
 */
export function hostKey(host) {
  return JSON.stringify(host);
}

/**
 * Whether a host bears an active spell that counts as a card, whoever cast it (sa.target.same-as).
 * @param {Game} game
 * @param {Host} host
 * @param {string} card
 * @returns {boolean}
 */
export function bears({ state, cards }, host, card) {
  const copies = allSpells(state).filter((spell) => countsAs(cards, spell.card) === countsAs(cards, card));
  return copies.some((spell) => hostKey(spell.on) === hostKey(host));
}

/**
 * @param {State} state
 * @param {Host} host
 * @returns {Site}
 */
export function locate(state, host) {
  if (host.group === undefined && host.minion === undefined) return { square: host.square };
  for (const group of allGroups(state)) {
    if (group.id === host.group) return { square: group.square, group };
    const minion = group.minions.find(({ id }) => id === host.minion);
    if (minion) return { square: group.square, group, minion };
  }
  return {};
}

/**
 * @template {Site} T
 * @param {T} site
 * @returns {site is T & Member}
 */
export function isMember(site) {
  return site.minion !== undefined;
}

/**
 * @param {number} id
 * @param {Square} square
 * @param {Square | null} home
 * @returns {Group} Still without minions.
 */
export function newGroup(id, square, home) {
  return { id, square, minions: [], heading: null, home, foes: [] };
}

/**
 * @param {Omit<Minion, "experience" | "boosts" | "granted">} printed
 * @returns {Minion}
 */
export function newMinion(printed) {
  return { ...printed, experience: "none", boosts: {}, granted: [] };
}
