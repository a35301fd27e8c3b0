// Who answers an event, and in which order (spec/sanctum/rules/b-events.md).
import { byAge } from "./ages.js";
import { isSameSquare } from "./board.js";
import { fire } from "./effects.js";
import { frameOf } from "./firing.js";
import { isActive, isInPlay, isMember, opponentOf, presently } from "./pieces.js";
import { sourcesOf } from "./sources.js";
import { harm, hazardsFor } from "./terrain.js";

/** @import { AgeEntry, Blow, Event, Frame, Game, Hazard, Listener, Site, Trigger } from "./types.js" */

// The lists that an event bubbles through. Those of a group's minions are numbered by slot, and come first.
const SUBJECT_LIST = 0;
const SQUARE_LIST = 8;
const GLOBE_LIST = 9;
const BYSTANDER_LIST = 10;

/**
 * Fires one of the turn's triggers (sa.effect.sequence, sa.event.neutral).
 * @param {Game} game
 * @param {Trigger} trigger
 * @returns {void}
 */
export function fireTrigger(game, trigger) {
  const { state } = game;
  const sources = sourcesOf(game, trigger);
  const neutrals = sources.filter(({ caster = "neutral" }) => caster === "neutral");
  const listeners = [
    ...sources.filter(({ caster }) => caster === state.initiative),
    ...sources.filter(({ caster }) => caster === opponentOf(state.initiative)),
    ...byAge(game, [...neutrals, ...hazardsFor(state, trigger)], ageEntryOf),
  ];
  for (const listener of listeners) {
    if ("terrain" in listener) harm(game, listener);
    else answer(game, listener);
  }
}

/**
 * Sends an event to a minion, a group or a square. It is answered at once and in full (sa.event.at-once).
 * @param {Game} game
 * @param {Trigger} trigger
 * @param {Site} subject
 * @param {Site} [other]
 * @param {Blow} [blow]
 * @returns {Event | undefined} With what its listeners have made of it, if it can have any.
 */
export function send(game, trigger, subject, other, blow) {
  if (sourcesOf(game, trigger).length === 0) return undefined;
  const event = eventOf(game, trigger, subject, other, blow);
  bubble(game, event);
  return event;
}

/**
 * Fixes an event's frames (sa.select.anchor).
 * @param {Game} game
 * @param {Trigger} trigger
 * @param {Site} subject
 * @param {Site} [other] A minion that is buried has no frame (sa.death.dies-blame).
 * @param {Blow} [blow]
 * @returns {Event}
 */
export function eventOf(game, trigger, subject, other, blow) {
  /** @param {Site} site */
  const frameNow = (site) => {
    const present = isMember(site) ? presently(game, site) : site;
    return present && frameOf(game, present);
  };
  return { trigger, subject: frameNow(subject) ?? {}, other: other && frameNow(other), blow };
}

/**
 * sa.event.bubbling
 * @param {Game} game
 * @param {Event} event
 * @returns {void}
 */
export function bubble(game, event) {
  const heard = sourcesOf(game, event.trigger)
    .filter(({ spell }) => !spell || spell !== event.spell) // sa.cast.executed
    .map((listener) => hearing(listener, event.subject))
    .filter(({ listener }) => listener.effects.length > 0);
  // The sort is stable, so each list stays by age.
  const listed = byAge(game, heard, ({ listener }) => ageEntryOf(listener)).sort((one, other) => one.list - other.list);
  for (const { listener } of listed) answer(game, listener, event);
}

/**
 * @param {Listener} listener
 * @param {Frame} subject
 * @returns {{list: number, listener: Listener}} The list in which it answers, and itself with the effects that do.
 */
function hearing(listener, subject) {
  const { square, group, minion } = listener.site;
  if (!square) return { list: GLOBE_LIST, listener };
  if (!group && subject.square && isSameSquare(square, subject.square)) return { list: SQUARE_LIST, listener };
  if (!group || group !== subject.group) return { list: BYSTANDER_LIST, listener: overhearing(listener, ["any"]) };
  if (!minion || minion === subject.minion) return { list: SUBJECT_LIST, listener };
  if (!subject.minion) return { list: group.minions.indexOf(minion), listener }; // sa.event.bubbling-group
  return { list: SUBJECT_LIST, listener: overhearing(listener, ["group", "any"]) };
}

/**
 * sa.event.bubbling-hear
 * @param {Listener} listener
 * @param {string[]} ranges
 * @returns {Listener}
 */
function overhearing(listener, ranges) {
  return { ...listener, effects: listener.effects.filter(({ hear = "host" }) => ranges.includes(hear)) };
}

/**
 * Fires a listener, unless it is gone by its turn (sa.effect.sequence-list).
 * @param {Game} game
 * @param {Listener} listener
 * @param {Event} [event]
 * @returns {void}
 */
function answer(game, listener, event) {
  const { spell, site } = listener;
  if (spell ? isActive(game.state, spell) : isMember(site) && isInPlay(game, site)) fire(game, listener, event);
}

/**
 * @param {Listener | Hazard} listener
 * @returns {AgeEntry}
 */
export function ageEntryOf(listener) {
  if ("terrain" in listener) return { square: listener.square };
  return listener.spell ? { spell: listener.spell.id } : { minion: listener.host.minion };
}
