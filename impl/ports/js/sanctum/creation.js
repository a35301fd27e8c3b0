// The operations that make minions: `summon` (spec/sanctum/rules/9-effects.md) and `create` (d-operations.md).
import { noteCreature } from "./ages.js";
import { ownSpell } from "./bonds.js";
import { send } from "./events.js";
import { frameOf, ownerNamed } from "./firing.js";
import { changeFor, newcomerFooting, swayedByBoard, swayedByEffects } from "./follow.js";
import { pickAtRandom, takeId } from "./general.js";
import { HOUSES, inHouseOrder } from "./houses.js";
import { canLand } from "./landing.js";
import { scalerOf } from "./measures.js";
import { MAX_GROUP_SIZE, groupsOn, holdsRecruits, isGone, isInPlay, newGroup, newMinion, ownerOf } from "./pieces.js";
import { selectSquares } from "./selection.js";
import { anyoneHas, plainRecruit, printedLevel } from "./stats.js";

/**
 * @import { Creature, EffectOf, Firing, Game, Group, Member, Minion, OwnerName, OwnerWord, Recipe, RecruitClass,
 *   Square } from "./types.js"
 */

/** @type {RecruitClass[]} */
const CLASSES = ["swordsman", "archer"];
const NEUTRAL_NATION = "djinn";

/**
 * sa.effect.summon, sa.effect.summon-hero
 * @param {Game} game
 * @param {Firing} firing
 * @returns {Member[]} The new minions.
 */
export function summon(game, { source, caster, frame }) {
  const recipe = { creature: source.card };
  if (game.cards[source.card].type === "hero") {
    return frame.group && !isGone(frame.group) ? reinforce(game, frame.group, recipe, 1) : [];
  }
  const square = /** @type {Square} */ (frame.square);
  const { neutral, count = 1 } = /** @type {Creature} */ (creatureIn(game, recipe));
  return found(game, neutral ? "neutral" : caster, square, recipe, count); // sa.effect.summon-occupied
}

/**
 * sa.op.create
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"create">} effect
 * @returns {Member[]} The new minions.
 */
export function create(game, firing, effect) {
  const { state } = game;
  const squares = selectSquares(game, firing, effect);
  const scaled = scalerOf(game, firing, effect);
  /** @param {Group} group */
  const prepare = (group) => {
    const spell = effect.bind && ownSpell(game, firing);
    if (spell) spell.bound = { group: group.id }; // sa.relation.bond
  };
  const recipe = { ...effect, prepare };
  return squares.flatMap((square) => {
    const amount = scaled(sizeOf(game, effect));
    const owner = ownerNamed(state, firing, frameOf(game, { square }), ownerWordOf(game, effect));
    if (!owner) return [];
    const [group] = groupsOn(game, square);
    if (!group) return found(game, owner, square, recipe, amount);
    return ownerOf(state, group) === owner ? reinforce(game, group, recipe, amount) : [];
  });
}

/**
 * sa.op.create
 * @param {Game} game
 * @param {{creature?: string, amount?: number}} effect
 * @returns {number} How many it makes, before any draw or factor.
 */
export function sizeOf(game, effect) {
  return effect.amount ?? creatureIn(game, effect)?.count ?? 1;
}

/**
 * sa.op.create
 * @param {Game} game
 * @param {{creature?: string, for?: OwnerWord}} effect
 * @returns {OwnerWord} For whom it makes them.
 */
export function ownerWordOf(game, effect) {
  return effect.for ?? (creatureIn(game, effect)?.neutral ? "neutral" : "caster");
}

/**
 * @param {Game} game
 * @param {Recipe} recipe
 * @returns {Creature | undefined} None for plain recruits.
 */
function creatureIn({ cards }, { creature }) {
  return creature === undefined ? undefined : cards[creature].creature;
}

/**
 * @param {Game} game
 * @param {Recipe} recipe
 * @returns {boolean}
 */
export function makesRecruits(game, recipe) {
  const creature = creatureIn(game, recipe);
  return !creature || (creature.class ?? "monster") !== "monster";
}

/**
 * sa.effect.summon-home
 * @param {Game} game
 * @param {Recipe} recipe
 * @param {Square} square
 * @returns {Square | null}
 */
export function homeFor(game, recipe, square) {
  return makesRecruits(game, recipe) ? null : square;
}

/**
 * Founds a group, if it can land there.
 * @param {Game} game
 * @param {OwnerName} owner
 * @param {Square} square
 * @param {Recipe} recipe
 * @param {number} amount
 * @returns {Member[]}
 */
export function found(game, owner, square, recipe, amount) {
  const { state } = game;
  if (amount <= 0 || !canLand(game, square, makesRecruits(game, recipe))) return []; // sa.op.create
  const group = newGroup(takeId(state, owner), square, homeFor(game, recipe, square)); // sa.effect.summon-ids
  state.players[owner].groups.push(group); // sa.effect.summon-not-entering
  const members = fill(game, group, recipe, amount);
  if (!isGone(group)) send(game, "founded", { group }); // sa.event.founded
  return members;
}

/**
 * @param {Game} game
 * @param {Group} group A living one.
 * @param {Recipe} recipe
 * @param {number} amount
 * @returns {Member[]}
 */
function reinforce(game, group, recipe, amount) {
  if (holdsRecruits(group) !== makesRecruits(game, recipe)) return [];
  if (anyoneHas(game, group, "cannot-join")) return []; // sa.movement.cannot-join
  return fill(game, group, recipe, amount);
}

/**
 * Puts minions last in a group, as far as it has room.
 * @param {Game} game
 * @param {Group} group
 * @param {Recipe} recipe
 * @param {number} amount
 * @returns {Member[]}
 */
function fill(game, group, recipe, amount) {
  const size = Math.min(amount, MAX_GROUP_SIZE - group.minions.length);
  if (size <= 0) return [];
  const abilities = creatureIn(game, recipe)?.abilities;
  /** @type {Member[]} */
  const members = [];
  changeFor(game, [...swayedByBoard(game, [group]), ...swayedByEffects(game, abilities, { group })], (footings) => {
    for (let slot = 0; slot < size; slot++) {
      const minion = { ...newbornOf(game, ownerOf(game.state, group), recipe), ...recipe.bySlot?.[slot] };
      group.minions.push(minion);
      noteCreature(game, minion); // sa.state.ages
      footings.set(minion, newcomerFooting(minion));
      members.push({ group, minion });
    }
    recipe.prepare?.(group);
  });
  return welcome(game, members);
}

/**
 * sa.event.created
 * @param {Game} game
 * @param {Member[]} members New ones, which have followed their stats.
 * @returns {Member[]} The same.
 */
export function welcome(game, members) {
  for (const member of members) {
    if (isInPlay(game, member)) send(game, "created", member);
  }
  return members;
}

/**
 * @param {Game} game
 * @param {OwnerName} owner
 * @param {Recipe} recipe
 * @returns {Minion} With its id and its printed values, but in no group.
 */
export function newbornOf(game, owner, recipe) {
  return newMinion({ id: takeId(game.state, owner), ...printedValues(game, owner, recipe) });
}

/**
 * @param {Game} game
 * @param {OwnerName} owner
 * @param {Recipe} recipe
 * @returns {Pick<Minion, "card" | "class" | "nation" | "hp" | "level">}
 */
function printedValues(game, owner, recipe) {
  const { state } = game;
  const creature = creatureIn(game, recipe);
  if (creature) {
    const { class: kind = "monster", nation = null, hp } = creature;
    return { card: recipe.creature, class: kind, nation, hp, level: printedLevel(creature) };
  }
  const ownNation = owner === "neutral" ? NEUTRAL_NATION : HOUSES[state.players[owner].house].nation;
  const { classes = ["swordsman"], nations = [ownNation] } = recipe;
  const recruit = {
    class: pickAtRandom(state, CLASSES.filter((one) => classes.includes(one))),
    nation: pickAtRandom(state, inHouseOrder(nations)),
  };
  const printed = plainRecruit(recruit);
  return { ...recruit, hp: printed.hp, level: printedLevel(printed) };
}
