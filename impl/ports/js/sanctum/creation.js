// The operations that make minions: `summon` (spec/sanctum/rules/9-effects.md) and `create` (d-operations.md).
import { noteAge } from "./ages.js";
import { structureAt } from "./board.js";
import { send } from "./events.js";
import { frameOf, ownerNamed } from "./firing.js";
import { follow, footingsOf, newcomerFooting, swayedByBoard, swayedByEffects } from "./follow.js";
import { pickAtRandom, takeId } from "./general.js";
import { HOUSES, inHouseOrder } from "./houses.js";
import { scalerOf } from "./measures.js";
import {
  MAX_GROUP_SIZE, groupsOn, holdsRecruits, isGone, isInPlay, newGroup, newMinion, ownerOf,
} from "./pieces.js";
import { selectSquares } from "./selection.js";
import { forgetIndex } from "./sources.js";
import { anyoneHas, plainRecruit, printedLevel } from "./stats.js";

/**
 * @import { Creature, EffectOf, Firing, Game, Group, Member, Minion, OwnerName, RecruitClass,
 *   Square } from "./types.js"
 */

/** @typedef {Pick<EffectOf<"create">, "creature" | "classes" | "nations">} Recipe */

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
  if (!frame.square || groupsOn(game, frame.square).length > 0) return []; // sa.effect.summon-occupied
  const { neutral, count = 1 } = /** @type {Creature} */ (creatureIn(game, recipe));
  return found(game, neutral ? "neutral" : caster, frame.square, recipe, count);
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
  const creature = creatureIn(game, effect);
  if (effect.creature !== undefined && !creature) return []; // A user's card has taken its id.
  const squares = selectSquares(game, firing, effect);
  const scaled = scalerOf(game, firing, effect);
  const word = effect.for ?? (creature?.neutral ? "neutral" : "caster");
  return squares.flatMap((square) => {
    const amount = scaled(effect.amount ?? creature?.count ?? 1);
    const owner = ownerNamed(state, firing, frameOf(game, { square }), word);
    if (!owner) return [];
    const [group] = groupsOn(game, square);
    if (!group) return found(game, owner, square, effect, amount);
    return ownerOf(state, group) === owner ? reinforce(game, group, effect, amount) : [];
  });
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
function makesRecruits(game, recipe) {
  const creature = creatureIn(game, recipe);
  return !creature || (creature.class ?? "monster") !== "monster";
}

/**
 * Founds a group on a free square.
 * @param {Game} game
 * @param {OwnerName} owner
 * @param {Square} square
 * @param {Recipe} recipe
 * @param {number} amount
 * @returns {Member[]}
 */
function found(game, owner, square, recipe, amount) {
  const { state } = game;
  const isOfRecruits = makesRecruits(game, recipe);
  if (amount <= 0 || game.isSettling || (!isOfRecruits && structureAt(state, square))) return []; // sa.op.create
  // sa.effect.summon-ids, sa.effect.summon-home
  const group = newGroup(takeId(state, owner), square, isOfRecruits ? null : square);
  state.players[owner].groups.push(group); // sa.effect.summon-not-entering
  return fill(game, group, recipe, amount);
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
  const { state } = game;
  const abilities = creatureIn(game, recipe)?.abilities ?? [];
  const footings = footingsOf(game, [...swayedByBoard(game, [group]), ...swayedByEffects(game, abilities, { group })]);
  const members = [];
  while (members.length < amount && group.minions.length < MAX_GROUP_SIZE) {
    const minion = newMinion({ id: takeId(state, ownerOf(state, group)), ...printedValues(game, group, recipe) });
    group.minions.push(minion);
    if (abilities.length > 0) noteAge(state, { minion: minion.id }); // sa.state.ages
    footings.set(minion, newcomerFooting(minion));
    members.push({ group, minion });
  }
  forgetIndex(game);
  follow(game, footings); // sa.stats.follow
  for (const member of members) {
    if (isInPlay(member)) send(game, "created", member); // sa.event.created
  }
  return members;
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Recipe} recipe
 * @returns {Pick<Minion, "card" | "class" | "nation" | "hp" | "level">}
 */
function printedValues(game, group, recipe) {
  const { state } = game;
  const creature = creatureIn(game, recipe);
  if (creature) {
    const { class: kind = "monster", nation = null, hp } = creature;
    return { card: recipe.creature, class: kind, nation, hp, level: printedLevel(creature) };
  }
  const owner = ownerOf(state, group);
  const ownNation = owner === "neutral" ? NEUTRAL_NATION : HOUSES[state.players[owner].house].nation;
  const { classes = ["swordsman"], nations = [ownNation] } = recipe;
  const recruit = {
    class: pickAtRandom(state, CLASSES.filter((one) => classes.includes(one))),
    nation: pickAtRandom(state, inHouseOrder(nations)),
  };
  const printed = plainRecruit(recruit);
  return { ...recruit, hp: printed.hp, level: printedLevel(printed) };
}
