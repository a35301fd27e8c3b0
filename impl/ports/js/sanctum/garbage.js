// Garbage Collection (spec/sanctum/rules/7-garbage.md).
import { add } from "../amounts.js";
import { effectsFor } from "./cards.js";
import { endSpell, spellSource } from "./changes.js";
import { fire } from "./effects.js";
import { fireTrigger } from "./events.js";
import { OWNERS, PLAYERS, allGroups, isActive, spellsWhere } from "./pieces.js";

/** @import { Game, State } from "./types.js" */

/**
 * The step `garbage.after-combat`.
 * @param {Game} game
 * @returns {void}
 */
export function afterCombat(game) {
  fireTrigger(game, "after-all-combat"); // sa.garbage.after-combat
  game.state.at = "garbage.delete";
}

/**
 * The step `garbage.delete`.
 * @param {Game} game
 * @returns {void}
 */
export function deleteGarbage(game) {
  const { state } = game;
  expireSpells(game);
  for (const owner of OWNERS) state.players[owner].graveyard = []; // sa.garbage.delete
  beginNextTurn(state);
  state.at = "start.experience";
}

/**
 * sa.garbage.expiry
 * @param {Game} game
 * @returns {void}
 */
function expireSpells(game) {
  const { state, cards } = game;
  for (const spell of spellsWhere(state, ({ turns }) => turns === 0)) {
    if (!isActive(state, spell)) continue;
    const effects = effectsFor(cards[spell.card].effects, "expire");
    fire(game, { ...spellSource(game, spell), effects }); // sa.garbage.on-expiry
    endSpell(game, spell);
  }
}

/**
 * sa.garbage.next-turn
 * @param {State} state
 * @returns {void}
 */
function beginNextTurn(state) {
  state.turn = add(state.turn, 1);
  for (const name of PLAYERS) {
    state.players[name].orders = [];
    state.players[name].offers_draw = false;
  }
  for (const group of allGroups(state)) {
    group.foes = [];
    group.heading = null;
    delete group.stride;
    for (const minion of group.minions) minion.granted = [];
  }
}
