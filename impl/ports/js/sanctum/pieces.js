// Owners, groups and spells, and how to find them (spec/sanctum/pieces.md).
import { isSameSquare, readingIndex, structureAt } from "./board.js";
import { countsAs } from "./cards.js";

/**
 * @import { AwayGroup, Control, Firing, Game, Group, Host, Member, Minion, MoveOrder, Order, OwnerName, PlayerName,
 *   Site, Spell, Square, State } from "./types.js"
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
 * @returns {AwayGroup[]} Red's, blue's and neutral's, in the order of `away`.
 */
export function allAway({ players: { red, blue, neutral } }) {
  return (red.away ?? []).concat(blue.away ?? [], neutral.away ?? []);
}

/**
 * @param {State} state
 * @returns {Order[]} Those of the player with initiative, and then the other's.
 */
export function ordersInSequence({ players, initiative }) {
  return [...players[initiative].orders, ...players[opponentOf(initiative)].orders];
}

/**
 * @param {State} state
 * @param {Group} group A living one.
 * @returns {MoveOrder | undefined} Its owner's order for it.
 */
export function moveOrderOf(state, group) {
  const owner = ownerOf(state, group);
  if (owner === "neutral") return undefined;
  return state.players[owner].orders.filter((order) => order.do === "move").find((order) => order.group === group.id);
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
  return group.control ?? usualControl(group, ownerOf(state, group));
}

/**
 * @param {Group} group A living one.
 * @param {OwnerName} owner
 * @returns {Control}
 */
export function usualControl(group, owner) {
  return holdsRecruits(group) && owner !== "neutral" ? "player" : "computer";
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
 * @returns {boolean} Whether it is still in that group.
 */
export function isInGroup({ group, minion }) {
  return group.minions.includes(minion);
}

/**
 * Finds a minion again, since an effect can take it to another group.
 * @param {Game} game
 * @param {Member} member
 * @returns {Member | undefined} None once it is buried, or while it is off the board.
 */
export function presently({ state }, { group, minion }) {
  const holder = group.minions.includes(minion) ? group : allGroups(state).find((one) => one.minions.includes(minion));
  return holder && { group: holder, minion };
}

/**
 * Likewise, for one that is known to be in play.
 * @param {Game} game
 * @param {Member} member
 * @returns {Member}
 */
export function whereIs(game, member) {
  return /** @type {Member} */ (presently(game, member));
}

/**
 * @param {Game} game
 * @param {Member} member
 * @returns {boolean}
 */
export function isInPlay(game, member) {
  return presently(game, member) !== undefined;
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @returns {Member | undefined} The source's host, if that is a minion in play.
 */
export function hostMinionOf(game, { frame }) {
  return isMember(frame) ? presently(game, frame) : undefined;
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
 * @param {Game} game
 * @param {Group} group
 * @returns {boolean} Whether one of its minions is dying or dead.
 */
export function hasDoomed(game, group) {
  return group.minions.some((minion) => isDoomed(game, minion));
}

/**
 * @param {Minion} minion
 * @returns {"recruit" | "monster"}
 */
export function kindOf(minion) {
  return minion.class === "monster" ? "monster" : "recruit";
}

/**
 * sa.form.both-classes
 * @param {Game} game
 * @param {Minion} recruit
 * @returns {boolean}
 */
export function isOfBothClasses({ state, cards }, { id, card }) {
  if (card !== undefined && cards[card].both_classes) return true;
  return allSpells(state).some((spell) => spell.on.minion === id && cards[spell.card].both_classes);
}

/**
 * @param {Game} game
 * @param {Minion} minion
 * @param {Minion["class"]} wanted
 * @returns {boolean}
 */
export function hasClass(game, minion, wanted) {
  if (minion.class === wanted) return true;
  return wanted !== "monster" && kindOf(minion) === "recruit" && isOfBothClasses(game, minion);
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
 * Like a filter of `allSpells`, but it copies no long list.
 * @param {State} state
 * @param {(spell: Spell) => unknown} keeps
 * @returns {Spell[]}
 */
export function spellsWhere({ players: { red, blue, neutral } }, keeps) {
  return red.spells.filter(keeps).concat(blue.spells.filter(keeps), neutral.spells.filter(keeps));
}

/**
 * Likewise, with those that are off the board.
 * @param {State} state
 * @param {(spell: Spell) => boolean} keeps
 * @returns {Spell[]}
 */
export function spellsAnywhere(state, keeps) {
  const bearers = allAway(state).filter(({ spells }) => spells.length > 0);
  return spellsWhere(state, keeps).concat(bearers.flatMap(({ spells }) => spells.filter(keeps)));
}

/**
 * @param {State} state
 * @returns {Group[]} Those on the board, and those that are away.
 */
export function groupsAnywhere(state) {
  return allGroups(state).concat(allAway(state));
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
 * @param {State} state
 * @param {Spell} spell An active one.
 * @returns {OwnerName}
 */
export function casterOf({ players }, spell) {
  return /** @type {OwnerName} */ (OWNERS.find((owner) => players[owner].spells.includes(spell)));
}

/**
 * @param {State} state
 * @param {Square} square
 * @returns {Spell[]} Its square and structure spells: red's, blue's and neutral's, oldest first.
 */
export function spellsOnSquare(state, square) {
  return spellsWhere(state, ({ on }) => on.square && isSameSquare(on.square, square));
}

/**
 * @param {Host} host
 * @param {Group} group
 * @returns {boolean} Whether the host is that group or one of its minions.
 */
export function isOnGroup(host, group) {
  return host.group === group.id || group.minions.some(({ id }) => id === host.minion);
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
  const copies = spellsWhere(state, (spell) => countsAs(cards, spell.card) === countsAs(cards, card));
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
