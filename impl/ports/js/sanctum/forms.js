// The operations that change what a minion is, or put another in its place (spec/sanctum/rules/j-forms.md).
import { noteCreature } from "./ages.js";
import { structureAt } from "./board.js";
import { houseOf } from "./cards.js";
import { endSpell, recheck } from "./changes.js";
import { found, makesRecruits, newbornOf, sizeOf, welcome } from "./creation.js";
import { leavePlay, remove } from "./death.js";
import { changeFor, newcomerFooting } from "./follow.js";
import { scalerOf } from "./measures.js";
import { changeMinion } from "./minions.js";
import {
  allMembers, hasDoomed, holdsRecruits, hostMinionOf, isGone, isOfBothClasses, kindOf, membersOf, moveOrderOf, ownerOf,
  presently, spellsWhere,
} from "./pieces.js";
import { selectGroups, selectMinions } from "./selection.js";
import { plainRecruit, woundsOf } from "./stats.js";

/** @import { EffectOf, Firing, Game, Group, Member, Recipe } from "./types.js" */

/**
 * sa.form.reclass
 * @param {Game} game
 * @param {Member} member
 * @returns {void}
 */
export function reclass(game, member) {
  const { minion } = member;
  if (kindOf(minion) === "monster" || isOfBothClasses(game, minion)) return;
  const former = minion.class;
  changeMinion(game, member, () => (minion.class = former === "archer" ? "swordsman" : "archer"));
  const unfit = spellsWhere(game.state, ({ card, on }) => on.minion === minion.id && game.cards[card].target === former);
  for (const spell of unfit) endSpell(game, spell);
  recheck(game, { minion: minion.id });
}

/**
 * sa.form.adopt
 * @param {Game} game
 * @param {Firing} firing
 * @param {Member} model
 * @returns {boolean} Whether it did so.
 */
export function adopt(game, firing, model) {
  const host = hostMinionOf(game, firing);
  if (host) changeMinion(game, host, () => (host.minion.house = houseOf(game.cards, model.minion)));
  return host !== undefined;
}

/**
 * sa.form.replace
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"replace">} effect
 * @returns {Member[]} The new minions.
 */
export function replace(game, firing, effect) {
  const { state } = game;
  return selectMinions(game, firing, effect).flatMap((selected) => {
    const member = presently(game, selected);
    if (!member || holdsRecruits(member.group) !== makesRecruits(game, effect)) return [];
    const { group } = member;
    const slot = group.minions.indexOf(member.minion);
    const minion = newbornOf(game, ownerOf(state, group), effect);
    changeFor(game, allMembers(state), (footings) => {
      leavePlay(game, member);
      group.minions.splice(slot, 0, minion);
      noteCreature(game, minion);
      footings.set(minion, newcomerFooting(minion));
    });
    return welcome(game, [{ group, minion }]);
  });
}

/**
 * sa.form.transform
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"transform">} effect
 * @returns {Member[]} The new minions.
 */
export function transform(game, firing, effect) {
  const groups = selectGroups(game, firing, effect);
  const scaled = scalerOf(game, firing, effect);
  return groups.flatMap((group) => {
    if (isGone(group)) return [];
    const remembered = effect.each && holdsRecruits(group) ? group.minions : [];
    const bySlot = remembered.map((minion) => ({ was: { class: minion.class, nation: minion.nation } }));
    return refound(game, group, { creature: effect.creature, bySlot }, scaled(sizeOf(game, effect)));
  });
}

/**
 * sa.form.revert
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"revert">} effect
 * @returns {Member[]} The new minions.
 */
export function revert(game, firing, effect) {
  return selectGroups(game, firing, effect).flatMap((group) => {
    const bySlot = membersOf(group).flatMap((member) => {
      const { was } = member.minion;
      // sa.form.revert-survives
      return was ? { ...was, hp: Math.max(1, plainRecruit(was).hp - woundsOf(game, member)) } : [];
    });
    return bySlot.length === group.minions.length ? refound(game, group, { bySlot }, bySlot.length) : [];
  });
}

/**
 * sa.form.transform, sa.form.transform-when
 * @param {Game} game
 * @param {Group} group
 * @param {Recipe} recipe
 * @param {number} size
 * @returns {Member[]}
 */
function refound(game, group, recipe, size) {
  const { state } = game;
  const { square } = group;
  const isOfRecruits = makesRecruits(game, recipe);
  if (game.isMoving || hasDoomed(game, group) || size <= 0 || (!isOfRecruits && structureAt(state, square))) return [];
  const owner = ownerOf(state, group);
  const order = moveOrderOf(state, group);
  for (const member of membersOf(group)) remove(game, member);
  /** @param {Group} heir */
  const prepare = (heir) => {
    if (order) order.group = heir.id;
  };
  return found(game, owner, square, { ...recipe, prepare }, size);
}
