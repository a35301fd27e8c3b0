// The step `orders.issue` and its inputs (spec/sanctum/rules/3-orders.md).
import { keyOf, settlementAt } from "./board.js";
import { cancel, giveAndRecheck } from "./cancel.js";
import { PLAYERS } from "./pieces.js";

/** @import { Game, ManaType, OrdersInput, Player, PlayerName, Refusal, Square, State } from "./types.js" */

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {OrdersInput} input
 * @returns {Refusal | null}
 */
export function issue(game, name, input) {
  const player = game.state.players[name];
  if (player.confirmed) return "already-done"; // sa.orders.confirm-final

  switch (input.do) {
    case "confirm":
      player.confirmed = true;
      endOrdersIfConfirmed(game);
      return null;
    case "town-mana":
      if (input.square) return pickCaptureMana(game.state, player, input.square, input.mana);
      player.town_mana = input.mana; // sa.orders.town-mana
      return null;
    case "cancel":
      return cancel(game, name, input.order);
    default:
      return giveAndRecheck(game, name, input); // sa.orders.issue
  }
}

/**
 * sa.start.captor-picks-ahead
 * @param {State} state
 * @param {Player} player
 * @param {Square} square
 * @param {ManaType} mana
 * @returns {Refusal | null}
 */
function pickCaptureMana(state, player, square, mana) {
  if (!settlementAt(state, square)) return "bad-target";
  (player.capture_mana ??= {})[keyOf(square)] = mana;
  return null;
}

/**
 * sa.orders.confirm
 * @param {Game} game
 * @returns {void}
 */
export function endOrdersIfConfirmed({ state }) {
  if (!PLAYERS.every((name) => state.players[name].confirmed)) return;
  for (const name of PLAYERS) state.players[name].confirmed = false; // sa.orders.confirm-resets
  state.at = "spells.recruits";
}
