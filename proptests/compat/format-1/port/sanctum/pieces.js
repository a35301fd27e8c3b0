// Owners, groups and spells, and how to find them (spec/sanctum/pieces.md).
import { isSameSquare, readingIndex } from "./board.js";

/**
 * @import { Game, Group, Host, Member, Minion, OwnerName, PlayerName, Site, Spell,
 *   Square, State } from "./types.js"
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
 * The groups that effects and terrain can see. A mover hides the others on its square (sa.movement.effects).
 * @param {Game} game
 * @returns {Group[]} By square in reading order, then by id.
 */
export function visibleGroups({ state, mover }) {
  return allGroups(state)
    .filter((group) => !mover || group === mover || !isSameSquare(group.square, mover.square))
    .sort((one, other) => readingIndex(one.square) - readingIndex(other.square) || one.id - other.id);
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
 * @returns {Spell[]} Red's, blue's and neutral's, oldest first.
 */
export function allSpells({ players }) {
  return [...players.red.spells, ...players.blue.spells, ...players.neutral.spells];
}

/**
 * @param {Host} host
 * @returns {string} Equal for equal hosts, since a host has at most one key.
 */
export function hostKey(host) {
  return JSON.stringify(host);
}

/**
 * Whether a host bears an active spell of a card, whoever cast it.
 * @param {State} state
 * @param {Host} host
 * @param {string} card
 * @returns {boolean}
 */
export function bears(state, host, card) {
  return allSpells(state).some((spell) => spell.card === card && hostKey(spell.on) === hostKey(host));
}

/**
 * @param {State} state
 * @param {Host} host
 * @returns {Site}
 */
export function locate(state, host) {
  for (const group of allGroups(state)) {
    if (group.id === host.group) return { square: group.square, group };
    const minion = group.minions.find(({ id }) => id === host.minion);
    if (minion) return { square: group.square, group, minion };
  }
  return { square: host.square };
}

/**
 * @param {Site} site
 * @returns {site is Site & Member}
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
