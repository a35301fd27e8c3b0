// How groups that are away come back, or are lost (spec/sanctum/rules/h-hops.md).
import { noteAge, noteCreature } from "./ages.js";
import { recheck } from "./changes.js";
import { changeFor, footingOf } from "./follow.js";
import { pickAny } from "./general.js";
import { canLand, settleHome } from "./landing.js";
import { OWNERS, allAway, allMembers, holdsRecruits, initiativeSequence, membersOf, spellsAnywhere } from "./pieces.js";
import { selectWhere } from "./selection.js";
import { forgetIndex } from "./sources.js";

/** @import { AwayGroup, EffectOf, Firing, Game, Member, Owner, Spell, Square, State } from "./types.js" */

/**
 * sa.hop.return, sa.hop.return-moment
 * @param {Game} game
 * @returns {void}
 */
export function returnGroups(game) {
  const { state } = game;
  const groups = initiativeSequence(state).flatMap((owner) => state.players[owner].away ?? []);
  for (const away of groups) {
    if (away.turns) away.turns -= 1;
  }
  for (const away of groups.filter(({ turns }) => turns === 0)) {
    if (isAway(state, away)) returnTo(game, away, [away.exit]);
  }
}

/**
 * @param {State} state
 * @param {AwayGroup} away
 * @returns {boolean} False once it has returned or is lost.
 */
function isAway({ players }, away) {
  return OWNERS.some((owner) => players[owner].away?.includes(away));
}

/**
 * @param {State} state
 * @param {Firing} firing
 * @returns {AwayGroup[]} Those that the source's spell holds. One that has ended still does, until they are lost.
 */
export function heldBy(state, { source: { spell } }) {
  return spell ? allAway(state).filter((away) => away.spell === spell.id) : [];
}

/**
 * sa.hop.recall
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"recall">} effect
 * @returns {Member[]} Those that have come into play.
 */
export function recall(game, firing, { where }) {
  return heldBy(game.state, firing).flatMap((away) => {
    if (!isAway(game.state, away)) return [];
    return returnTo(game, away, where ? selectWhere(game, firing, where) : [away.exit]);
  });
}

/**
 * sa.hop.recall
 * @param {State} state
 * @param {Firing} firing
 * @returns {number} How many groups it has let go.
 */
export function release(state, firing) {
  const groups = heldBy(state, firing);
  for (const away of groups) {
    delete away.spell;
    away.turns = 0;
  }
  return groups.length;
}

/**
 * Removes the first group whose spell is neither active nor off the board (sa.hop.held).
 * @param {State} state
 * @returns {boolean} Whether there was one.
 */
export function loseUnheldGroup(state) {
  const held = allAway(state).filter(({ spell }) => spell !== undefined);
  if (held.length === 0) return false;
  /** @type {Set<number | undefined>} */
  const ids = new Set(spellsAnywhere(state, () => true).map(({ id }) => id));
  const lost = held.find(({ spell }) => !ids.has(spell));
  if (!lost) return false;
  const { graveyard } = takeOutOfAway(state, lost);
  for (const { id } of lost.minions) graveyard.push({ kind: "minion", id });
  graveyard.push({ kind: "group", id: lost.id });
  return true;
}

/**
 * @param {State} state
 * @param {AwayGroup} away
 * @returns {Owner} Whose it is.
 */
function takeOutOfAway({ players }, away) {
  const [owner] = OWNERS.map((name) => players[name]).filter((one) => one.away?.includes(away));
  const left = /** @type {AwayGroup[]} */ (owner.away).filter((other) => other !== away);
  owner.away = left;
  if (left.length === 0) delete owner.away;
  return owner;
}

/**
 * sa.hop.return-moment
 * @param {Game} game
 * @param {AwayGroup} away
 * @param {Square[]} squares It takes one of those on which it can land, and stays away if there is none.
 * @returns {Member[]} Those that have come into play.
 */
function returnTo(game, away, squares) {
  const { state } = game;
  const square = pickAny(state, squares.filter((one) => canLand(game, one, holdsRecruits(away))));
  if (!square) return [];
  const { id, minions, heading, home, foes, control, native, stride } = away;
  // What still refers to a group that left in this step has to find it again.
  const group = Object.assign(game.departed?.get(id) ?? {}, {
    id, square, minions, heading, home, foes, control, native, stride,
  });
  const members = membersOf(group);
  changeFor(game, allMembers(state), (footings) => {
    takeOutOfAway(state, away).groups.push(group);
    settleHome(game, group, square);
    for (const spell of away.spells) {
      state.players[spell.owner].spells.push(spell);
      delete (/** @type {Spell & {owner?: string}} */ (spell)).owner;
      noteAge(state, { spell: spell.id });
    }
    for (const minion of minions) noteCreature(game, minion);
    forgetIndex(game);
    for (const member of members) {
      const footing = footingOf(game, member);
      member.minion.level = footing.fairLevel;
      footings.set(member.minion, { ...footing, permanentGain: 0 });
    }
  });
  recheck(game, { group: id });
  return members;
}
