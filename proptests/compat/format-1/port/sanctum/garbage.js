// Garbage Collection (spec/sanctum/rules/7-garbage.md).
import { add } from "../amounts.js";
import { endSpell } from "./changes.js";
import { fireTrigger } from "./effects.js";
import { OWNERS, PLAYERS, allGroups, allSpells } from "./pieces.js";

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
  for (const spell of allSpells(game.state)) {
    if (spell.turns === 0) endSpell(game, spell);
    else if (spell.turns !== null) spell.turns -= 1;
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
    for (const minion of group.minions) minion.granted = [];
  }
}
