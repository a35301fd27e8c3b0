// How groups leave the board (spec/sanctum/rules/h-hops.md).
import { byAge, dropAges } from "./ages.js";
import { ownSpell } from "./bonds.js";
import { newSpell } from "./changes.js";
import { homeFor, newbornOf, ownerWordOf, sizeOf } from "./creation.js";
import { anchorOf, frameOf, ownerNamed } from "./firing.js";
import { changeBoard } from "./follow.js";
import { leaveSequence, pickAny, takeId, unlistSpells } from "./general.js";
import { splitOff } from "./leaving.js";
import { scalerOf } from "./measures.js";
import {
  MAX_GROUP_SIZE, casterOf, isDoomed, isGone, isOnGroup, newGroup, ownerOf, presently, spellsWhere,
} from "./pieces.js";
import { selectGroups, selectMinions, selectWhere } from "./selection.js";

/** @import { AwayGroup, EffectOf, Firing, Game, Group, Minion, OwnerName, Square, State } from "./types.js" */

/**
 * sa.hop.leave
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"hop">} effect
 * @returns {number} How many groups it has taken.
 */
export function hop(game, firing, effect) {
  const { state } = game;
  const pieces = effect.alone ? selectMinions(game, firing, effect) : selectGroups(game, firing, effect);
  const scaled = scalerOf(game, firing, effect);
  let taken = 0;
  /** @type {(group: Group, leaver: () => Group) => void} */
  const takeFrom = (group, leaver) => {
    const exit = effect.where ? pickAny(state, selectWhere(game, firing, effect.where)) : group.square;
    if (!exit) return;
    const turns = effect.amount === undefined ? null : Math.max(0, scaled(effect.amount));
    changeBoard(game, [group], () => equip(game, firing, effect, leaveBoard(game, leaver(), exit, turns)));
    taken += 1;
  };
  for (const piece of pieces) {
    if ("minion" in piece) {
      const member = presently(game, piece);
      if (!member || !canHop(game, member.minion)) continue;
      takeFrom(member.group, () => splitOff(game, member)); // sa.leave.group, sa.leave.group-new
    } else if (!isGone(piece) && piece.minions.every((minion) => canHop(game, minion))) {
      takeFrom(piece, () => piece);
    }
  }
  return taken;
}

/**
 * sa.hop.leave-details
 * @param {Game} game
 * @param {Minion} minion
 * @returns {boolean} Whether it has hit points, and is neither dying nor dead.
 */
function canHop(game, minion) {
  return minion.hp > 0 && !isDoomed(game, minion);
}

/**
 * Leaves the group empty, so that it is gone for all that still refers to it.
 * @param {Game} game
 * @param {Group} group
 * @param {Square} exit
 * @param {number | null} turns
 * @returns {AwayGroup}
 */
function leaveBoard(game, group, exit, turns) {
  const { state } = game;
  const borne = byAge(game, spellsWhere(state, ({ on }) => isOnGroup(on, group)), ({ id }) => ({ spell: id }));
  const spells = borne.map((spell) => Object.assign(spell, { owner: casterOf(state, spell) }));
  unlistSpells(state, spells);

  // sa.hop.leave-details
  group.heading = null;
  delete group.stride;
  group.foes = [];
  for (const minion of group.minions) minion.granted = [];
  dropAges(state, (entry) => group.minions.some(({ id }) => id === entry.minion));

  const away = { ...group, minions: group.minions.splice(0), exit, turns, spells };
  putAway(state, ownerOf(state, group), away);
  leaveSequence(state, group);
  (game.departed ??= new Map()).set(group.id, group);
  return away;
}

/**
 * @param {State} state
 * @param {OwnerName} owner
 * @param {AwayGroup} away
 * @returns {void}
 */
function putAway(state, owner, away) {
  (state.players[owner].away ??= []).push(away);
}

/**
 * The keys `takes` (sa.hop.leave-details) and `held` (sa.hop.held).
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"hop">} effect
 * @param {AwayGroup} away
 * @returns {void}
 */
function equip(game, firing, { takes, held }, away) {
  const { caster } = firing;
  if (takes) away.spells.push({ ...newSpell(game, { card: takes, caster }, { group: away.id }), owner: caster });
  const holder = held && ownSpell(game, firing);
  if (holder) away.spell = holder.id;
}

/**
 * sa.hop.hopper
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"create-away">} effect
 * @returns {boolean} Whether it did so.
 */
export function createAway(game, firing, effect) {
  const { state } = game;
  const frame = anchorOf(game, firing, effect.of);
  const size = Math.min(MAX_GROUP_SIZE, scalerOf(game, firing, effect)(sizeOf(game, effect)));
  const owner = ownerNamed(state, firing, frameOf(game, { square: frame?.square }), ownerWordOf(game, effect));
  const spell = ownSpell(game, firing);
  if (!spell || !owner || size <= 0) return false;

  const square = frame?.square ?? state.structures[0].square;
  const group = newGroup(takeId(state, owner), square, homeFor(game, effect, square));
  group.minions = Array.from({ length: size }, () => newbornOf(game, owner, effect));
  putAway(state, owner, { ...group, exit: square, turns: null, spell: spell.id, spells: [] });
  spell.bound = { group: group.id };
  return true;
}
