// The step `orders.issue` and its inputs (spec/sanctum/rules/3-orders.md).
import { cancel } from "./cancel.js";
import { giveOrder } from "./orders.js";
import { PLAYERS } from "./pieces.js";

/** @import { Game, OrdersInput, PlayerName, Refusal } from "./types.js" */

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {OrdersInput} input
 * @returns {Refusal | null}
 */
export function issue(game, name, input) {
  const player = game.state.players[name];
  if (player.confirmed) return "already-done"; // sa.orders.confirm

  switch (input.do) {
    case "confirm":
      player.confirmed = true;
      endOrdersIfConfirmed(game);
      return null;
    case "town-mana":
      player.town_mana = input.mana; // sa.orders.town-mana
      return null;
    case "cancel":
      return cancel(game, name, input.order);
    default:
      return giveOrder(game, name, input); // sa.orders.issue
  }
}

/**
 * sa.orders.confirm
 * @param {Game} game
 * @returns {void}
 */
export function endOrdersIfConfirmed({ state }) {
  if (!PLAYERS.every((name) => state.players[name].confirmed)) return;
  for (const name of PLAYERS) state.players[name].confirmed = false;
  state.at = "spells.recruits";
}
