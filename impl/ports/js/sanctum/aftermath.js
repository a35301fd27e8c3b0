// What comes after each change that stats follow (spec/sanctum/rules/i-control.md).
import { effectsFor } from "./cards.js";
import { spellSource } from "./changes.js";
import { putHoldRight } from "./control.js";
import { fire } from "./effects.js";
import { groupsAnywhere, spellsWhere } from "./pieces.js";
import { loseUnheldGroup } from "./returns.js";

/** @import { Game } from "./types.js" */

/**
 * sa.effect.aftermath
 * @param {Game} game
 * @returns {void}
 */
export function runAftermath(game) {
  while (putHoldRight(game) || fireEnded(game) || loseUnheldGroup(game.state) || fireBereaved(game));
}

/**
 * sa.effect.ends
 * @param {Game} game
 * @returns {boolean} Whether a spell was waiting to fire.
 */
function fireEnded(game) {
  const source = game.ended?.shift();
  if (source) fire(game, source);
  return source !== undefined;
}

/**
 * sa.relation.bond
 * @param {Game} game
 * @returns {boolean} Whether a spell had lost its group.
 */
function fireBereaved(game) {
  const { state, cards } = game;
  for (const spell of spellsWhere(state, ({ bound }) => bound)) {
    if (groupsAnywhere(state).some(({ id }) => id === spell.bound?.group)) continue;
    const effects = effectsFor(cards[spell.card].effects, "bereaved");
    if (effects.length === 0) continue;
    delete spell.bound;
    fire(game, { ...spellSource(game, spell), effects });
    return true;
  }
  return false;
}
