// Ids, chat, the end of the game, and how groups and spells leave (spec/sanctum/rules/0-general.md).
import { below } from "../random.js";
import { dropAges } from "./ages.js";
import { effectsFor } from "./cards.js";
import { spellSource } from "./changes.js";
import { OWNERS, groupsAnywhere, opponentOf, ownerOf, spellsAnywhere, spellsWhere } from "./pieces.js";

/** @import { Game, Group, OwnerName, PlayerName, Refusal, Result, Spell, State } from "./types.js" */

const COUNTER_LIMIT = 300_000_000;
const CHAT_LENGTH = 64;

/**
 * Takes an owner's next free id (sa.state.ids).
 * @param {State} state
 * @param {OwnerName} name
 * @returns {number}
 */
export function takeId(state, name) {
  const owner = state.players[name];
  let id;
  do {
    id = OWNERS.length * owner.next_id + OWNERS.indexOf(name);
    owner.next_id = (owner.next_id + 1) % COUNTER_LIMIT;
  } while (isIdInUse(state, id));
  return id;
}

/**
 * @param {State} state
 * @param {number} id
 * @returns {boolean}
 */
function isIdInUse(state, id) {
  /** @param {{id: number}} piece */
  const hasId = (piece) => piece.id === id;
  return groupsAnywhere(state).some((group) => hasId(group) || group.minions.some(hasId)) // sa.hop.leave-details
    || spellsAnywhere(state, (spell) => spell.id === id).length > 0;
}

/**
 * A random choice, in which one candidate alone needs no draw.
 * @template T
 * @param {State} state
 * @param {T[]} candidates At least one.
 * @returns {T}
 */
export function pickAtRandom(state, candidates) {
  return candidates[candidates.length === 1 ? 0 : below(state.rng, candidates.length)];
}

/**
 * Likewise, among candidates of which there may be none.
 * @template T
 * @param {State} state
 * @param {T[]} candidates
 * @returns {T | undefined}
 */
export function pickAny(state, candidates) {
  return candidates.length === 0 ? undefined : pickAtRandom(state, candidates);
}

/**
 * @param {State} state
 * @param {string} message
 * @returns {void}
 */
export function say(state, message) {
  state.chat = [...state.chat, message].slice(-CHAT_LENGTH); // sa.checksum.verbose-chat-limit, sa.event.limit
}

/**
 * @param {State} state
 * @param {PlayerName | "both"} loser Both lose in a draw.
 * @param {Result["by"]} by
 * @returns {void}
 */
export function endGame(state, loser, by) {
  state.result = { winner: loser === "both" ? null : opponentOf(loser), by };
  state.at = "over"; // sa.end.concede-freezes: nothing else changes
}

/**
 * Ends the game if anybody has lost, in a draw if both have (sa.start.both-fall, sa.checksum.both-flagged).
 * @param {State} state
 * @param {PlayerName[]} losers
 * @param {Result["by"]} by
 * @returns {void}
 */
export function endGameIfLost(state, losers, by) {
  if (losers.length === 1) endGame(state, losers[0], by);
  if (losers.length === 2) endGame(state, "both", by);
}

/**
 * The input `offer-draw` (sa.end.agree-draw).
 * @param {State} state
 * @param {PlayerName} name
 * @returns {Refusal | null}
 */
export function offerDraw(state, name) {
  const player = state.players[name];
  if (player.offers_draw) return "already-done"; // sa.end.agree-draw-offer
  player.offers_draw = true; // sa.end.agree-draw-offer
  if (state.players[opponentOf(name)].offers_draw) endGame(state, "both", "agreement");
  return null;
}

/**
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
export function disband(game, group) {
  leaveSequence(game.state, group);
  dropSpells(game, (spell) => spell.on.group === group.id); // sa.minion.spell-ends-with-host
}

/**
 * @param {State} state
 * @param {Group} group
 * @param {OwnerName} owner The one at the end of whose sequence it goes.
 * @returns {void}
 */
export function goLast(state, group, owner) {
  leaveSequence(state, group);
  state.players[owner].groups.push(group);
}

/**
 * @param {State} state
 * @param {Group} group
 * @returns {void}
 */
export function leaveSequence(state, group) {
  const { groups } = state.players[ownerOf(state, group)];
  groups.splice(groups.indexOf(group), 1);
}

/**
 * Ends spells as part of a change, whose aftermath fires their `ends` effects (sa.effect.ends).
 * @param {Game} game
 * @param {(spell: Spell) => boolean} ends
 * @returns {void}
 */
export function dropSpells(game, ends) {
  const spells = spellsWhere(game.state, ends);
  for (const spell of spells) {
    const effects = effectsFor(game.cards[spell.card].effects, "ends");
    if (effects.length > 0) (game.ended ??= []).push({ ...spellSource(game, spell), effects, hasEnded: true });
  }
  unlistSpells(game.state, spells);
}

/**
 * Takes spells out of `spells` and `ages`, and leaves their hosts as they are.
 * @param {State} state
 * @param {Spell[]} spells
 * @returns {void}
 */
export function unlistSpells(state, spells) {
  if (spells.length === 0) return;
  const ids = new Set(spells.map(({ id }) => id));
  for (const owner of Object.values(state.players)) owner.spells = owner.spells.filter(({ id }) => !ids.has(id));
  dropAges(state, ({ spell }) => spell !== undefined && ids.has(spell)); // sa.state.ages
}
