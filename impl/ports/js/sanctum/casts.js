// A cast from the hand as it executes, its events, and the operations on it (spec/sanctum/rules/f-casts.md).
import { countsAs } from "./cards.js";
import { recur } from "./copies.js";
import { bubble, eventOf } from "./events.js";
import { pickAny } from "./general.js";
import { locate, ordersInSequence } from "./pieces.js";
import { executeCard } from "./spells.js";
import { hostOfOrder, isStillLegal } from "./targets.js";

/** @import { CastOrder, Event, Game, PlayerName, Spell, State, Trigger } from "./types.js" */

const MAX_BANNED = 1000;

/**
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {CastOrder} order
 * @returns {void}
 */
export function executeOrder(game, caster, order) {
  const { state, cards } = game;
  const { card, mark } = order;
  const cast = { card, mark, caster };
  const host = hostOfOrder(order);
  /** @type {(trigger: Trigger, spell?: Spell) => Event} */
  const announce = (trigger, spell) => {
    const event = { ...eventOf(game, trigger, locate(state, host)), cast, spell };
    bubble(game, event);
    return event;
  };

  const executes = !order.fails // sa.cast.before-spells
    && isStillLegal(game, caster, order) // sa.spells.squander
    && !announce("casting").isCancelled // sa.cast.casting
    && isStillLegal(game, caster, order); // sa.cast.casting-once
  if (!executes) {
    announce("squandered"); // sa.cast.squandered
    return;
  }
  if (cards[card].type === "hero") state.heroes.push(card); // sa.target.hero
  const spell = executeCard(game, cast, host);
  if (cards[card].recursive) recur(state.players[caster], cast); // sa.hand.recursive
  announce("executed", spell); // sa.cast.executed
}

/**
 * sa.cast.ban
 * @param {Game} game
 * @param {string} card That of the event's spell.
 * @returns {boolean} Whether it did so.
 */
export function ban(game, card) {
  const { banned = [] } = game.state;
  if (isBanned(game, card) || banned.length >= MAX_BANNED) return false;
  game.state.banned = [...banned, countsAs(game.cards, card)];
  return true;
}

/**
 * sa.cast.ban
 * @param {Game} game
 * @param {string} card
 * @returns {boolean}
 */
export function isBanned({ state, cards }, card) {
  return state.banned !== undefined && state.banned.includes(countsAs(cards, card));
}

/**
 * sa.cast.before-spells
 * @param {State} state
 * @returns {boolean} Whether it has marked a cast.
 */
export function squander(state) {
  const casts = ordersInSequence(state).filter((order) => order.do === "cast");
  const order = pickAny(state, casts.filter(({ fails }) => !fails));
  if (order) order.fails = true;
  return order !== undefined;
}
