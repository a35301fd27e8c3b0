// The four orders: train, cast, discard and move (spec/sanctum/rules/3-orders.md).
import { isAdjacent, isOnBoard, structureAt } from "./board.js";
import { manaEntries } from "./cards.js";
import { takeId } from "./general.js";
import { HOUSES } from "./houses.js";
import { addMana } from "./mana.js";
import { MAX_GROUP_SIZE, groupAt, holdsRecruits, hostKey, ownerOf } from "./pieces.js";
import { isRecruitOrder, placeRecruit, viewOf } from "./recruits.js";
import { hostAt, hostOfOrder, isLegalTarget } from "./targets.js";

/**
 * @import { CastOrder, CastRequest, DiscardRequest, Game, Host, ManaType, MoveRequest, Player, PlayerName,
 *   RecruitClass, RecruitOrder, Refusal, Request, Structure, TrainRequest } from "./types.js"
 */

/**
 * Puts an order last in the player's `orders`, or refuses it without any change.
 * @param {Game} game
 * @param {PlayerName} name
 * @param {Request} request
 * @returns {Refusal | null}
 */
export function giveOrder(game, name, request) {
  switch (request.do) {
    case "train":
      return train(game, name, request);
    case "cast":
      return cast(game, name, request);
    case "discard":
      return discard(game.state.players[name], request);
    case "move":
      return move(game, name, request);
  }
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {TrainRequest} request
 * @returns {Refusal | null}
 */
function train(game, name, { square, as }) {
  const structure = structureAt(game.state, square);
  if (structure?.owner !== name) return "not-yours"; // sa.orders.train-where
  if (as === "swordsman" || as === "archer") return trainRecruit(game, name, structure, as);
  return trainMana(game.state.players[name], structure, as);
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {Structure} structure
 * @param {RecruitClass} as
 * @returns {Refusal | null}
 */
function trainRecruit(game, name, structure, as) {
  const { state } = game;
  const player = state.players[name];
  const { square } = structure;
  const view = viewOf(game, name);
  const group = groupAt(view.state, square);
  if (group && ownerOf(view.state, group) !== name) return "not-yours"; // sa.orders.train-where
  if (structure.novices === 0) return "no-novice"; // sa.orders.train-where
  if (group?.minions.length === MAX_GROUP_SIZE) return "group-full"; // sa.orders.group-full

  const counterBefore = player.next_id;
  const groupId = group?.id ?? takeId(state, name); // sa.state.ids: the group's comes first
  const minionId = takeId(state, name);
  const novice = takeNovice(structure);
  /** @type {RecruitOrder} */
  const order = { do: "train", square, as, group: groupId, minion: minionId, next_id: counterBefore, ...novice };
  player.orders.push(order);
  if (name === state.seat) placeRecruit(player, order); // sa.orders.remote-recruits
  return null;
}

/**
 * sa.orders.train-mana
 * @param {Player} player
 * @param {Structure} structure
 * @param {ManaType} type
 * @returns {Refusal | null}
 */
function trainMana(player, structure, type) {
  const { primary, secondary } = HOUSES[player.house];
  if (structure.kind !== "sanctum") return "bad-target";
  if (type !== primary && type !== secondary) return "bad-target";
  if (structure.novices === 0) return "no-novice"; // sa.orders.train-where
  const hasTrainedMana = player.orders.some((order) => order.do === "train" && !isRecruitOrder(order));
  if (hasTrainedMana) return "once-a-turn"; // sa.orders.mana-once

  player.orders.push({ do: "train", square: structure.square, as: type, ...takeNovice(structure) });
  addMana(player.trained_mana, type, 1);
  addMana(player.mana, type, 1);
  return null;
}

/**
 * @param {Structure} structure
 * @returns {{guest?: string}} What the order has to remember.
 */
function takeNovice(structure) {
  structure.novices -= 1;
  const guest = structure.guests.shift(); // sa.orders.guests-first
  return guest ? { guest } : {};
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {CastRequest} request
 * @returns {Refusal | null}
 */
function cast(game, name, { card, target }) {
  const player = game.state.players[name];
  if (!player.hand.includes(card)) return "not-in-hand"; // sa.orders.card-in-hand
  const definition = game.cards[card];
  const view = viewOf(game, name);
  const host = hostAt(view.state, definition, target);
  if (!host || !isLegalTarget(view, name, card, host)) return "bad-target"; // sa.orders.cast
  if (!definition.stacks && hasAimed(player, card, host)) return "bad-target"; // sa.orders.one-copy-a-turn
  const cost = manaEntries(definition.cost);
  if (cost.some(([type, amount]) => player.mana[type] < amount)) return "not-enough-mana"; // sa.orders.pay

  for (const [type, amount] of cost) player.mana[type] -= amount; // sa.orders.pay
  /** @type {CastOrder} */
  const order = { do: "cast", card, hand_slot: takeFromHand(player, card) };
  if (target) order.target = target;
  if (host.group !== undefined) order.group = host.group;
  if (host.minion !== undefined) order.minion = host.minion;
  player.orders.push(order);
  return null;
}

/**
 * @param {Player} player
 * @param {string} card
 * @param {Host} host
 * @returns {boolean}
 */
function hasAimed(player, card, host) {
  const casts = player.orders.filter((order) => order.do === "cast");
  return casts.some((order) => order.card === card && hostKey(hostOfOrder(order)) === hostKey(host));
}

/**
 * @param {Player} player
 * @param {DiscardRequest} request
 * @returns {Refusal | null}
 */
function discard(player, { card }) {
  if (!player.hand.includes(card)) return "not-in-hand"; // sa.orders.card-in-hand
  if (player.orders.some((order) => order.do === "discard")) return "once-a-turn"; // sa.orders.discard
  player.orders.push({ do: "discard", card, hand_slot: takeFromHand(player, card) });
  return null;
}

/**
 * @param {Player} player
 * @param {string} card
 * @returns {number} The index that it had.
 */
function takeFromHand({ hand }, card) {
  const slot = hand.indexOf(card); // sa.orders.card-in-hand: the first copy
  hand.splice(slot, 1);
  return slot;
}

/**
 * sa.orders.move
 * @param {Game} game
 * @param {PlayerName} name
 * @param {MoveRequest} request
 * @returns {Refusal | null}
 */
function move(game, name, { from, to }) {
  const view = viewOf(game, name);
  const group = groupAt(view.state, from);
  if (!group || ownerOf(view.state, group) !== name) return "not-yours";
  if (!holdsRecruits(group)) return "not-yours";
  if (!isAdjacent(from, to) || !isOnBoard(to)) return "bad-target";

  const player = game.state.players[name];
  // sa.orders.move-replaces
  player.orders = player.orders.filter((order) => order.do !== "move" || order.group !== group.id);
  player.orders.push({ do: "move", from, to, group: group.id });
  return null;
}
