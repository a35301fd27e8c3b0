// Cancelling an order (spec/sanctum/rules/3-orders.md).
import { structureAt } from "./board.js";
import { manaEntries } from "./cards.js";
import { destroy } from "./general.js";
import { addMana } from "./mana.js";
import { giveOrder } from "./orders.js";
import { locate } from "./pieces.js";
import { isRecruitOrder, viewOf } from "./recruits.js";

/**
 * @import { Game, ManaOrder, Member, Order, PlayerName, RecruitOrder, Refusal, State, Structure,
 *   Target } from "./types.js"
 */

/**
 * The input `cancel` (sa.orders.cancel-replays).
 * @param {Game} game
 * @param {PlayerName} name
 * @param {number} index
 * @returns {Refusal | null}
 */
export function cancel(game, name, index) {
  const player = game.state.players[name];
  const cancelled = player.orders[index];
  if (!cancelled) return "bad-target"; // sa.orders.cancel

  const others = player.orders.filter((order) => order !== cancelled);
  const survivors = isRecruitOrder(cancelled) ? withoutRecruit(viewOf(game, name).state, cancelled, others) : others;
  for (const order of player.orders.splice(0).reverse()) takeBack(game, name, order);
  for (const order of survivors) giveOrder(game, name, order); // One that is now refused is dropped.
  return null;
}

/**
 * Drops the casts at a recruit, and aims those behind it one slot lower (sa.orders.cancel-cascades).
 * @param {State} view In which the recruit still stands.
 * @param {RecruitOrder} cancelled
 * @param {Order[]} orders
 * @returns {Order[]}
 */
function withoutRecruit(view, cancelled, orders) {
  const { group, minion } = /** @type {Member} */ (locate(view, { minion: cancelled.minion }));
  const behind = group.minions.slice(group.minions.indexOf(minion) + 1);
  return orders.flatMap((order) => {
    if (order.do !== "cast") return order;
    if (order.minion === minion.id) return [];
    if (!behind.some(({ id }) => id === order.minion)) return order;
    const { square, slot } = /** @type {Required<Target>} */ (order.target);
    return { ...order, target: { square, slot: slot - 1 } };
  });
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {Order} order
 * @returns {void}
 */
function takeBack({ state, cards }, name, order) {
  const player = state.players[name];
  if (order.do === "train") untrain(state, name, order);
  if (order.do === "cast" || order.do === "discard") player.hand.splice(order.hand_slot, 0, order.card);
  if (order.do === "cast") {
    for (const [type, amount] of manaEntries(cards[order.card].cost)) addMana(player.mana, type, amount);
  }
}

/**
 * @param {State} state
 * @param {PlayerName} name
 * @param {ManaOrder | RecruitOrder} order
 * @returns {void}
 */
function untrain(state, name, order) {
  const player = state.players[name];
  const structure = /** @type {Structure} */ (structureAt(state, order.square));
  structure.novices += 1;
  if (order.guest) structure.guests.unshift(order.guest);
  if (isRecruitOrder(order)) {
    player.next_id = order.next_id;
    if (name === state.seat) destroy(state, /** @type {Member} */ (locate(state, { minion: order.minion })), "removed");
  } else {
    player.trained_mana[order.as] -= 1;
    player.mana[order.as] -= 1;
  }
}
