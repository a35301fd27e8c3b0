// Cancelling an order, at the player's wish or after a training (spec/sanctum/rules/3-orders.md).
import { structureAt } from "./board.js";
import { manaEntries } from "./cards.js";
import { insertCopy } from "./copies.js";
import { leaveSequence } from "./general.js";
import { addMana } from "./mana.js";
import { giveOrder } from "./orders.js";
import { isGone, locate } from "./pieces.js";
import { isRecruitOrder, viewOf } from "./recruits.js";
import { isStillLegal } from "./targets.js";

/**
 * @import { Game, Group, ManaOrder, Member, Order, PlayerName, RecruitOrder, Refusal, Request, State, Structure,
 *   Target } from "./types.js"
 */

/**
 * Gives an order, and cancels a cast whose target a new recruit has made illegal (sa.orders.recheck).
 * @param {Game} game
 * @param {PlayerName} name
 * @param {Request} request
 * @returns {Refusal | null}
 */
export function giveAndRecheck(game, name, request) {
  const refusal = giveOrder(game, name, request);
  if (refusal) return refusal;
  const { orders } = game.state.players[name];
  const given = orders[orders.length - 1];
  if (!isRecruitOrder(given)) return null;

  const view = viewOf(game, name);
  const group = /** @type {Group} */ (locate(view.state, { group: given.group }).group);
  const illegal = orders
    .filter((order) => order.do === "cast")
    .filter((order) => order.group === group.id || group.minions.some(({ id }) => id === order.minion))
    .reverse()
    .find((order) => !isStillLegal(view, name, order));
  return illegal ? cancel(game, name, orders.indexOf(illegal)) : null;
}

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

  let survivors = player.orders.filter((order) => order !== cancelled);
  if (isRecruitOrder(cancelled)) {
    const view = viewOf(game, name).state;
    const heir = heirOf(view, cancelled, player.orders);
    if (heir) survivors.splice(index, 0, ...survivors.splice(survivors.indexOf(heir), 1));
    survivors = withoutRecruit(view, cancelled, survivors);
  }
  for (const order of player.orders.splice(0).reverse()) takeBack(game, name, order);
  for (const order of survivors) giveAndRecheck(game, name, order); // One that is now refused is dropped.
  return null;
}

/**
 * The training that takes the place of a cancelled founder's (sa.orders.group-orders-stay,
 * sa.orders.group-orders-stay-founder).
 * @param {State} view In which the recruit still stands.
 * @param {RecruitOrder} cancelled
 * @param {Order[]} orders
 * @returns {Order | undefined}
 */
function heirOf(view, cancelled, orders) {
  const { group } = /** @type {Member} */ (locate(view, { minion: cancelled.minion }));
  const trainings = orders.filter(isRecruitOrder).filter((order) => order.group === group.id);
  const [founder, heir] = trainings;
  if (founder !== cancelled || !heir || trainings.length < group.minions.length) return undefined;
  const between = orders.slice(orders.indexOf(founder) + 1, orders.indexOf(heir));
  return between.some((order) => "group" in order && order.group === group.id) ? heir : undefined;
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
  if (order.do === "cast" || order.do === "discard") insertCopy(player, "hand", order.hand_slot, order);
  if (order.do === "cast") {
    const paid = order.paid ?? cards[order.card].cost; // sa.cost.paid
    for (const [type, amount] of manaEntries(paid)) addMana(player.mana, type, amount);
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
  if (order.guest) structure.guests.splice(order.guest_slot ?? 0, 0, order.guest);
  if (isRecruitOrder(order)) {
    player.next_id = order.next_id;
    if (name === state.seat) withdraw(state, /** @type {Member} */ (locate(state, { minion: order.minion })));
  } else {
    player.trained_mana[order.as] -= 1;
    player.mana[order.as] -= 1;
  }
}

/**
 * Takes a recruit off the board, and its group if that is then empty, with no graveyard.
 * @param {State} state
 * @param {Member} member
 * @returns {void}
 */
function withdraw(state, { group, minion }) {
  group.minions.splice(group.minions.indexOf(minion), 1);
  if (isGone(group)) leaveSequence(state, group);
}
