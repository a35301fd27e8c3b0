// How initiative passes, and how it is held (spec/sanctum/rules/g-structures.md).
import { isUnderRule } from "./auras.js";
import { opponentOf } from "./pieces.js";
import { selectPlayers } from "./selection.js";
import { forgetIndex } from "./sources.js";

/** @import { Effect, Firing, Game, PlayerName } from "./types.js" */

/**
 * Gives a player initiative, unless the other one holds it (sa.initiative.held).
 * @param {Game} game
 * @param {PlayerName} name
 * @returns {void}
 */
export function offerInitiative(game, name) {
  const { state } = game;
  const keeper = [state.initiative, opponentOf(state.initiative)].find((one) => isUnderRule(game, "initiative", one));
  state.initiative = keeper ?? name;
  forgetIndex(game); // What is not in `ages` goes by initiative.
}

/**
 * sa.initiative.set
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {boolean} Whether it has selected a player.
 */
export function setInitiative(game, firing, effect) {
  const names = selectPlayers(game, firing, effect);
  if (names.length === 0) return false;
  offerInitiative(game, effect.scope === "both" ? opponentOf(game.state.initiative) : names[0]);
  return true;
}
