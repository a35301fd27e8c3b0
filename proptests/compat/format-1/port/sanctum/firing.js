// The sources of effects, and what each fixes as it begins (spec/sanctum/rules/9-effects.md).
import { bounded } from "../amounts.js";
import { isSameSquare } from "./board.js";
import { creatureOf, effectsFor } from "./cards.js";
import { initiativeSequence, locate, ownerOf, visibleGroups } from "./pieces.js";

/** @import { Cards, Effect, Firing, Game, Group, OwnerName, Source, Spell, Trigger } from "./types.js" */

/**
 * The sources that have effects for a trigger, in the order in which they fire (sa.effect.sequence).
 * @param {Game} game
 * @param {Trigger} trigger
 * @returns {Source[]}
 */
export function sourcesOf({ state, cards }, trigger) {
  /** @type {Source[]} */
  const sources = [];
  for (const owner of initiativeSequence(state)) {
    const { spells, groups } = state.players[owner];
    for (const spell of spells) sources.push(spellSource(cards, owner, spell, trigger));
    for (const minion of groups.flatMap((group) => group.minions)) {
      const effects = effectsFor(creatureOf(cards, minion)?.abilities, trigger);
      sources.push({ card: /** @type {string} */ (minion.card), host: { minion: minion.id }, effects });
    }
  }
  return sources.filter((source) => source.effects.length > 0);
}

/**
 * @param {Cards} cards
 * @param {OwnerName} caster
 * @param {Spell} spell
 * @param {Trigger} trigger
 * @returns {Source}
 */
export function spellSource(cards, caster, spell, trigger) {
  return { card: spell.card, host: spell.on, effects: effectsFor(cards[spell.card].effects, trigger), caster, spell };
}

/**
 * Fixes "here" and the facts of the group that stands there (sa.effect.firing).
 * @param {Game} game
 * @param {Source} source
 * @returns {Firing}
 */
export function beginFiring(game, source) {
  const { state } = game;
  const site = locate(state, source.host);
  const caster = source.caster ?? ownerOf(state, /** @type {Group} */ (site.group));
  const group = visibleGroups(game).find(({ square }) => site.square && isSameSquare(square, site.square));
  const occupant = group && { size: group.minions.length, owner: ownerOf(state, group), foes: group.foes };
  return { source, caster, site, occupant };
}

/**
 * The source's effects whose conditions hold, from left to right (sa.effect.firing).
 * @param {Firing} firing
 * @returns {Effect[]}
 */
export function dueEffects({ source, occupant }) {
  const foes = occupant?.foes ?? [];
  return source.effects.filter((effect) => {
    if (effect.if === "occupied" && !occupant) return false;
    if (effect.if === "unoccupied" && occupant) return false;
    return !effect.if_fought_none_of || (foes.length > 0 && !foes.includes(effect.if_fought_none_of));
  });
}

/**
 * An effect's amount, multiplied if it has `each`.
 * @param {Firing} firing
 * @param {Effect} effect
 * @param {number} amount
 * @returns {number}
 */
export function scaled({ occupant }, effect, amount) {
  return effect.each ? bounded(amount * (occupant?.size ?? 0)) : amount;
}
