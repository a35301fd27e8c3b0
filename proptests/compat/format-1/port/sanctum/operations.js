// What each operation does (spec/sanctum/rules/9-effects.md).
import { below } from "../random.js";
import { SQUARES } from "./board.js";
import { beginSpell, boost, endSpell } from "./changes.js";
import { scaled } from "./firing.js";
import { destroy, leaveSequence, takeId, wound } from "./general.js";
import { oweMana } from "./mana.js";
import {
  MAX_GROUP_SIZE, MAX_NOVICES, allSpells, groupAt, isGone, membersOf, newGroup, newMinion, opponentOf, ownerOf,
  visibleGroups,
} from "./pieces.js";
import { reachesMinion, reachesSquare } from "./scope.js";
import { hasAnyTrait, printedLevel, statsOf } from "./stats.js";
import { setTerrain } from "./terrain.js";

/**
 * @import { Creature, DispelEffect, Effect, Firing, Game, Group, Member, Minion, MinionEffect, NovicesEffect,
 *   OwnerName, Spell, Square, State, Trait } from "./types.js"
 */

const MAX_ATTACHED_SPELLS = 512;

/** @type {Trait[]} */
const TRAITS = [
  "waterwalk", "mountainwalk", "desertwalk", "firewalk", "flight", "moves-twice", "concealed", "hand-immune",
  "missile-immune",
];

/**
 * Carries out one effect.
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {void}
 */
export function operate(game, firing, effect) {
  switch (effect.op) {
    case "switch-side":
      return switchSides(game.state, membersInScope(game, firing, effect));
    case "dispel":
      return dispel(game, firing, effect);
    case "set-terrain":
      return SQUARES.filter((square) => reachesSquare(effect, firing.site, square))
        .forEach((square) => setTerrain(game, square, effect.terrain));
    case "novices":
      return addGuests(game.state, firing, effect);
    case "summon":
      return game.cards[firing.source.card].type === "hero" ? summonHero(game, firing) : summonMonsters(game, firing);
    case "mana":
      return oweMana(game.state, firing, effect);
    default:
      // An operation on one minion never takes another away, so none is gone when its turn comes.
      return membersInScope(game, firing, effect).forEach((member) => operateOnMinion(game, firing, effect, member));
  }
}

/**
 * The minions that an effect acts on, all decided before it acts (sa.effect.scope, sa.effect.filter).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {Member[]}
 */
function membersInScope(game, firing, effect) {
  const { without, chance } = effect.only ?? {};
  return visibleGroups(game)
    .flatMap(membersOf)
    .filter((member) => reachesMinion(effect, firing.site, member))
    .filter((member) => !without || !hasAnyTrait(game, member, without))
    .filter(() => chance === undefined || below(game.state.rng, 100) < chance);
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {MinionEffect} effect
 * @param {Member} member
 * @returns {void}
 */
function operateOnMinion(game, firing, effect, member) {
  switch (effect.op) {
    case "damage":
      return wound(game.state, member, scaled(firing, effect, effect.amount)); // sa.effect.damage
    case "heal":
      return heal(game, member, effect.amount === undefined ? Infinity : scaled(firing, effect, effect.amount));
    case "destroy":
      return destroy(game.state, member, effect.how); // sa.effect.destroy
    case "modify":
      return boost(game, member, effect.stats);
    case "grant":
      return grant(member.minion, effect.traits);
    case "attach":
      return attach(game, firing.caster, effect.card, member.minion);
  }
}

/**
 * sa.effect.heal
 * @param {Game} game
 * @param {Member} member
 * @param {number} amount
 * @returns {void}
 */
function heal(game, member, amount) {
  const { minion } = member;
  const healed = Math.min(minion.hp + amount, statsOf(game, member).maxHp);
  minion.hp = Math.max(minion.hp, healed);
}

/**
 * sa.effect.grant
 * @param {Minion} minion
 * @param {Trait[]} traits
 * @returns {void}
 */
function grant(minion, traits) {
  minion.granted = TRAITS.filter((trait) => minion.granted.includes(trait) || traits.includes(trait));
}

/**
 * sa.effect.attach
 * @param {Game} game
 * @param {OwnerName} caster
 * @param {string} card
 * @param {Minion} minion
 * @returns {void}
 */
function attach(game, caster, card, minion) {
  if (game.state.players[caster].spells.length >= MAX_ATTACHED_SPELLS) return;
  beginSpell(game, caster, card, { minion: minion.id });
}

/**
 * sa.effect.switch-side
 * @param {State} state
 * @param {Member[]} members
 * @returns {void}
 */
function switchSides(state, members) {
  for (const group of new Set(members.map((member) => member.group))) {
    const owner = ownerOf(state, group);
    if (owner === "neutral") continue;
    leaveSequence(state, group);
    state.players[opponentOf(owner)].groups.push(group);
  }
}

/**
 * sa.effect.dispel
 * @param {Game} game
 * @param {Firing} firing
 * @param {DispelEffect} effect
 * @returns {void}
 */
function dispel(game, firing, effect) {
  const members = membersInScope(game, firing, effect);
  /** @type {Record<DispelEffect["kinds"][number], (spell: Spell) => boolean>} */
  const picks = {
    individual: ({ on }) => members.some(({ minion }) => minion.id === on.minion),
    group: ({ on }) => members.some(({ group }) => group.id === on.group),
    square: ({ card, on }) =>
      game.cards[card].target === "square" && reachesSquare(effect, firing.site, /** @type {Square} */ (on.square)),
    self: (spell) => spell === firing.source.spell,
  };
  const picked = allSpells(game.state).filter((spell) => effect.kinds.some((kind) => picks[kind](spell)));
  for (const spell of picked) endSpell(game, spell);
}

/**
 * sa.effect.novices
 * @param {State} state
 * @param {Firing} firing
 * @param {NovicesEffect} effect
 * @returns {void}
 */
function addGuests(state, firing, effect) {
  const amount = scaled(firing, effect, effect.amount);
  for (const structure of state.structures.filter(({ square }) => reachesSquare(effect, firing.site, square))) {
    for (let added = 0; added < amount && structure.novices < MAX_NOVICES; added++) {
      structure.novices += 1;
      structure.guests.push(effect.nation);
    }
  }
}

/**
 * sa.effect.summon
 * @param {Game} game
 * @param {Firing} firing
 * @returns {void}
 */
function summonMonsters(game, { source, caster, site }) {
  const { state, cards } = game;
  const here = /** @type {Square} */ (site.square);
  if (groupAt(state, here)) return;
  const { neutral, count = 1 } = /** @type {Creature} */ (cards[source.card].creature);
  const owner = neutral ? "neutral" : caster;
  const group = newGroup(takeId(state, owner), here, here);
  state.players[owner].groups.push(group);
  while (group.minions.length < count) addCreature(game, group, source.card);
}

/**
 * sa.effect.summon-hero
 * @param {Game} game
 * @param {Firing} firing
 * @returns {void}
 */
function summonHero(game, { source, site }) {
  const group = /** @type {Group} */ (site.group);
  if (isGone(group)) return;
  if (group.minions.length === MAX_GROUP_SIZE) return;
  addCreature(game, group, source.card);
}

/**
 * Puts a creature last in a group, with an id from the group's owner.
 * @param {Game} game
 * @param {Group} group
 * @param {string} card
 * @returns {void}
 */
function addCreature({ state, cards }, group, card) {
  const creature = /** @type {Creature} */ (cards[card].creature);
  const minion = newMinion({
    id: takeId(state, ownerOf(state, group)),
    card,
    class: creature.class ?? "monster",
    nation: creature.nation ?? null,
    hp: creature.hp,
    level: printedLevel(creature),
  });
  group.minions.push(minion);
}
