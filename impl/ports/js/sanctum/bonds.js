// What a spell keeps about itself: tokens, turns and bonds (spec/sanctum/rules/d-operations.md, i-control.md).
import { add } from "../amounts.js";
import { isActive } from "./pieces.js";

/** @import { Firing, Game, Member, Spell, Square } from "./types.js" */

/**
 * @param {Game} game
 * @param {Firing} firing
 * @returns {Spell | undefined} The source's spell, until it has ended (sa.op.tokens).
 */
export function ownSpell({ state }, { source: { spell } }) {
  return spell && isActive(state, spell) ? spell : undefined;
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @returns {Spell | undefined} The one whose tokens, turns and bonds the source sees (sa.effect.ends).
 */
export function seenSpell(game, firing) {
  return firing.source.hasEnded ? firing.source.spell : ownSpell(game, firing);
}

/**
 * sa.op.tokens
 * @param {Spell | undefined} spell
 * @param {() => number} drawAmount Called only if it acts (sa.select.up-to).
 * @returns {boolean} Whether it did so.
 */
export function addTokens(spell, drawAmount) {
  if (!spell) return false;
  const amount = drawAmount();
  spell.tokens = add(spell.tokens ?? 0, amount);
  if (spell.tokens <= 0) delete spell.tokens;
  return true;
}

/**
 * sa.op.mark
 * @param {Spell | undefined} spell
 * @param {() => number} drawAmount Called only if it acts (sa.select.up-to).
 * @returns {boolean} Whether it did so.
 */
export function prolong(spell, drawAmount) {
  if (!spell || spell.turns === null) return false;
  const amount = drawAmount();
  spell.turns = Math.max(0, add(spell.turns, amount));
  return true;
}

/**
 * sa.op.mark
 * @param {Spell | undefined} spell
 * @param {Square | undefined} square
 * @returns {boolean} Whether it did so.
 */
export function markSquare(spell, square) {
  if (!spell || !square) return false;
  spell.marked = square;
  return true;
}

/**
 * sa.op.mark
 * @param {Spell | undefined} spell
 * @param {Member[]} members
 * @returns {Member[]} Those that it has acted on.
 */
export function noteMinions(spell, members) {
  if (!spell) return [];
  for (const { minion } of members) {
    if (!hasNoted(spell, minion.id)) (spell.noted ??= []).push({ minion: minion.id });
  }
  return members;
}

/**
 * @param {Spell | undefined} spell
 * @param {number} id A minion's.
 * @returns {boolean}
 */
export function hasNoted(spell, id) {
  return (spell?.noted ?? []).some(({ minion }) => minion === id);
}
