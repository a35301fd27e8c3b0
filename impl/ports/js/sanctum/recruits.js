// New recruits: where they stand, who can see them, and how they arrive (spec/sanctum/rules/3-orders.md).
import { aurasOver } from "./auras.js";
import { isVital } from "./cards.js";
import { send } from "./events.js";
import { follow, footingOf } from "./follow.js";
import { HOUSES } from "./houses.js";
import { allMembers, isGone, isMember, locate, newGroup, newMinion, opponentOf, ordersInSequence } from "./pieces.js";
import { plainRecruit, printedLevel, statsOf } from "./stats.js";

/** @import { Game, Minion, Order, Player, PlayerName, RecruitOrder, State } from "./types.js" */

/**
 * @param {Order} order
 * @returns {order is RecruitOrder}
 */
export function isRecruitOrder(order) {
  return order.do === "train" && "minion" in order;
}

/**
 * @param {State} state
 * @param {Minion} minion
 * @returns {boolean} Whether it is the recruit of one of this turn's orders.
 */
export function isNewRecruit(state, { id }) {
  return ordersInSequence(state).some((order) => isRecruitOrder(order) && order.minion === id);
}

/**
 * Puts an order's recruit on the board (sa.orders.train-recruit).
 * @param {Player} player
 * @param {RecruitOrder} order
 * @returns {void}
 */
export function placeRecruit(player, order) {
  let group = player.groups.find(({ id }) => id === order.group);
  if (!group) {
    group = newGroup(order.group, order.square, null);
    player.groups.push(group);
  }
  const nation = order.guest ?? HOUSES[player.house].nation; // sa.orders.guests-first
  const printed = plainRecruit({ class: order.as, nation });
  const level = printedLevel(printed);
  group.minions.push(newMinion({ id: order.minion, class: order.as, nation, hp: printed.hp, level }));
}

/**
 * @param {State} state
 * @returns {void}
 */
export function placeRemoteRecruits(state) {
  const remote = state.players[opponentOf(state.seat)];
  for (const order of remote.orders.filter(isRecruitOrder)) placeRecruit(remote, order);
}

/**
 * sa.spells.arrival
 * @param {Game} game
 * @returns {void}
 */
export function arrive(game) {
  const { state } = game;
  const orders = ordersInSequence(state).filter(isRecruitOrder);
  for (const order of orders) {
    const site = locate(state, { minion: order.minion });
    if (!isMember(site)) continue;
    const footing = footingOf(game, site);
    site.minion.level = footing.fairLevel;
    follow(game, new Map([[site.minion, { ...footing, gains: new Map() }]]));
  }
  for (const member of allMembers(state)) {
    const countsComrades = aurasOver(game, member).some(({ effect }) => isVital(effect) && effect.per);
    if (countsComrades) member.minion.level = statsOf(game, member).fairLevel; // sa.stats.comrades
  }
  for (const order of orders) {
    const site = locate(state, { minion: order.minion });
    if (isMember(site)) send(game, "created", site); // sa.event.created
  }
}

/**
 * The game as a player's orders see it, to be read only.
 * @param {Game} game
 * @param {PlayerName} name
 * @returns {Game}
 */
export function viewOf(game, name) {
  // A game of its own, since orders change the board and leave the index as it is.
  if (name === game.state.seat) return { state: game.state, cards: game.cards };
  const { players, seat } = game.state;
  const hidden = players[seat].orders.filter(isRecruitOrder).map((order) => order.minion); // sa.orders.hidden-recruits
  const copies = { [seat]: copyWithout(players[seat], hidden), [name]: copyWithout(players[name], hidden) };
  const state = { ...game.state, players: { ...players, ...copies } };
  placeRemoteRecruits(state); // sa.orders.remote-recruits
  return { state, cards: game.cards };
}

/**
 * @param {Player} player
 * @param {number[]} hidden Ids of minions.
 * @returns {Player} A copy with groups of its own.
 */
function copyWithout(player, hidden) {
  const groups = player.groups
    .map((group) => ({ ...group, minions: group.minions.filter(({ id }) => !hidden.includes(id)) }))
    .filter((group) => !isGone(group));
  return { ...player, groups };
}
