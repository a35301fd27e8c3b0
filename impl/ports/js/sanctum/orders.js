// The four orders: train, cast, discard and move (spec/sanctum/rules/3-orders.md).
import { beyond, isOnBoard, isSameSquare, structureAt } from "./board.js";
import { stridesOf } from "./booking.js";
import { countsAs, manaEntries } from "./cards.js";
import { copyInHand, takeFromHand } from "./copies.js";
import { costOf, printedCostOf } from "./costs.js";
import { takeId } from "./general.js";
import { HOUSES } from "./houses.js";
import { addMana } from "./mana.js";
import { MAX_GROUP_SIZE, controlOf, groupAt, holdsPlayersRecruits, hostKey, ownerOf } from "./pieces.js";
import { isRecruitOrder, placeRecruit, viewOf } from "./recruits.js";
import { isForbidden } from "./restrictions.js";
import { anyoneHas } from "./stats.js";
import { aimedAt, hostAt, hostOfOrder, isForbiddenCast, isLegalTarget } from "./targets.js";

/**
 * @import { Cards, CastOrder, CastRequest, DiscardRequest, Game, Host, ManaType, MoveRequest, NoviceKeys, Player,
 *   PlayerName, RecruitClass, RecruitOrder, Refusal, Request, Structure, TrainRequest } from "./types.js"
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
      return discard(game, name, request);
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
function train(game, name, { square, as, novice }) {
  const structure = structureAt(game.state, square);
  if (structure?.owner !== name) return "not-yours"; // sa.orders.train-where
  if (as === "swordsman" || as === "archer") return trainRecruit(game, name, structure, as, novice);
  return trainMana(game.state.players[name], structure, as, novice);
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {Structure} structure
 * @param {RecruitClass} as
 * @param {string | undefined} nation Of the novice, if the player has picked one.
 * @returns {Refusal | null}
 */
function trainRecruit(game, name, structure, as, nation) {
  const { state } = game;
  const player = state.players[name];
  const { square } = structure;
  const view = viewOf(game, name);
  const group = groupAt(view.state, square);
  if (group && ownerOf(view.state, group) !== name) return "not-yours"; // sa.orders.train-where-occupied
  if (group && !holdsPlayersRecruits(view.state, group)) return "not-yours"; // sa.orders.train-where-occupied
  if (!hasNovice(player, structure, nation)) return "no-novice"; // sa.orders.train-where
  if (group?.minions.length === MAX_GROUP_SIZE) return "group-full"; // sa.orders.group-full
  if (group && anyoneHas(view, group, "cannot-join")) return "forbidden"; // sa.movement.cannot-join

  const counterBefore = player.next_id;
  const groupId = group?.id ?? takeId(state, name); // sa.state.ids: the group's comes first
  const minionId = takeId(state, name);
  const novice = takeNovice(player, structure, nation);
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
 * @param {string | undefined} nation
 * @returns {Refusal | null}
 */
function trainMana(player, structure, type, nation) {
  const { primary, secondary } = HOUSES[player.house];
  if (structure.kind !== "sanctum") return "bad-target";
  if (type !== primary && type !== secondary) return "bad-target";
  if (!hasNovice(player, structure, nation)) return "no-novice"; // sa.orders.train-where
  const hasTrainedMana = player.orders.some((order) => order.do === "train" && !isRecruitOrder(order));
  if (hasTrainedMana) return "once-a-turn"; // sa.orders.mana-once

  player.orders.push({ do: "train", square: structure.square, as: type, ...takeNovice(player, structure, nation) });
  addMana(player.trained_mana, type, 1);
  addMana(player.mana, type, 1);
  return null;
}

/**
 * @param {Player} player
 * @param {Structure} structure
 * @param {string | undefined} nation
 * @returns {boolean} Whether the nation is the player's, and the structure has a novice that is no guest.
 */
function hasOwnNovice(player, structure, nation) {
  return nation === HOUSES[player.house].nation && structure.novices > structure.guests.length;
}

/**
 * sa.orders.novice
 * @param {Player} player
 * @param {Structure} structure
 * @param {string | undefined} nation
 * @returns {boolean}
 */
function hasNovice(player, structure, nation) {
  if (nation === undefined) return structure.novices > 0;
  return hasOwnNovice(player, structure, nation) || structure.guests.includes(nation);
}

/**
 * @param {Player} player
 * @param {Structure} structure
 * @param {string | undefined} nation
 * @returns {NoviceKeys} What the order has to remember.
 */
function takeNovice(player, structure, nation) {
  const slot = nation === undefined ? 0 : structure.guests.indexOf(nation); // sa.orders.guests-first, sa.orders.novice
  const [guest] = hasOwnNovice(player, structure, nation) ? [] : structure.guests.splice(slot, 1);
  structure.novices -= 1; // sa.orders.train-where-at-once
  /** @type {NoviceKeys} */
  const keys = {};
  if (nation !== undefined) keys.novice = nation;
  if (guest) keys.guest = guest;
  if (guest && slot > 0) keys.guest_slot = slot;
  return keys;
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {CastRequest} request
 * @returns {Refusal | null}
 */
function cast(game, name, { card, target, mark }) {
  const { cards } = game;
  const player = game.state.players[name];
  const copy = copyInHand(player, card, mark);
  if (!copy) return "not-in-hand"; // sa.orders.card-in-hand
  const view = viewOf(game, name);
  const host = hostAt(view.state, cards[card], target);
  if (!host) return "bad-target"; // sa.orders.cast
  const aimed = aimedAt(view.state, name, copy, host);
  if (!isLegalTarget(view, aimed)) return "bad-target"; // sa.orders.cast
  if (!cards[card].stacks && hasAimed(cards, player, card, host)) return "bad-target"; // sa.orders.one-copy-a-turn
  if (isForbiddenCast(view, aimed)) return "forbidden";
  const paid = costOf(view, aimed);
  const cost = manaEntries(paid);
  if (cost.some(([type, amount]) => player.mana[type] < amount)) return "not-enough-mana"; // sa.orders.pay

  for (const [type, amount] of cost) player.mana[type] -= amount; // sa.orders.pay
  const { group, minion } = host;
  /** @type {CastOrder} */
  const order = { do: "cast", card, target, group, minion, ...takeFromHand(player, card, mark) };
  if (cost.some(([type, amount]) => amount !== printedCostOf(cards, card)[type])) order.paid = paid; // sa.cost.paid
  player.orders.push(order);
  return null;
}

/**
 * @param {Cards} cards
 * @param {Player} player
 * @param {string} card
 * @param {Host} host
 * @returns {boolean}
 */
function hasAimed(cards, player, card, host) {
  return player.orders
    .filter((order) => order.do === "cast")
    .filter((order) => countsAs(cards, order.card) === countsAs(cards, card)) // sa.target.same-as
    .some((order) => hostKey(hostOfOrder(order)) === hostKey(host));
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @param {DiscardRequest} request
 * @returns {Refusal | null}
 */
function discard(game, name, { card, mark }) {
  const player = game.state.players[name];
  if (!copyInHand(player, card, mark)) return "not-in-hand"; // sa.orders.card-in-hand
  if (player.orders.some((order) => order.do === "discard")) return "once-a-turn"; // sa.orders.discard
  if (isForbidden(viewOf(game, name), name, "discard")) return "forbidden"; // sa.op.forbid
  player.orders.push({ do: "discard", card, ...takeFromHand(player, card, mark) });
  return null;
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
  if (controlOf(view.state, group) !== "player") return "not-yours";
  const isInReach = stridesOf(view, group).some((stride) => isSameSquare(beyond(from, stride), to));
  if (!isInReach || !isOnBoard(to)) return "bad-target";

  const player = game.state.players[name];
  // sa.orders.move-replaces
  player.orders = player.orders.filter((order) => order.do !== "move" || order.group !== group.id);
  player.orders.push({ do: "move", from, to, group: group.id }); // sa.orders.move-replaces-last
  return null;
}
