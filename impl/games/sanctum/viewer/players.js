// Draws Sanctum: the board, and beside it what each owner has.
import { badge, capitalised, chip, counted, html, row, spelt } from "../../../site/assets/viewer/dom.js";
import { OWNERS, boardOf, cardName, ownerIcon, squareName } from "./board.js";
/** @import { Artist, Cards, State } from "../../../site/assets/viewer/types.js" */

/**
 * One copy of a card, with what has happened to it.
 * @param {string} id
 * @param {{tokens?: number, house?: string, added?: boolean} | null | undefined} mark
 * @param {Cards} cards
 */
function copyName(id, mark, cards) {
  const remarks = [mark?.tokens && counted(mark.tokens, "token"), mark?.house, mark?.added && "added"].filter(Boolean);
  return `${cardName(id, cards)}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
}

/**
 * An order or an input, without its player.
 * @param {any} order
 * @param {Cards} cards
 */
function orderWords(order, cards) {
  const { square, slot } = order.target ?? {};
  switch (order.do) {
    case "train": return `train ${order.as} at ${squareName(order.square)}${order.novice ? `, from the ${order.novice} novice` : ""}`;
    case "cast": return `cast ${copyName(order.card, order.mark, cards)}${square ? ` at ${squareName(square)}` : ""}${Number.isInteger(slot) ? `, slot ${slot}` : ""}`;
    case "discard": return `discard ${copyName(order.card, order.mark, cards)}`;
    case "move": return `move ${squareName(order.from)} to ${squareName(order.to)}`;
    case "cancel": return `cancel order ${order.order}`;
    case "town-mana": return `take ${order.mana} from ${order.square ? `the capture of ${squareName(order.square)}` : "new towns"}`;
    case "confirm": return "confirm the orders";
    case "concede": return order.who ? "concede, for both players" : "concede";
    case "offer-draw": return "offer a draw";
    case "terse": return "send the seven sums";
    case "verbose": return "send the entries that differ";
    case "flagged": return `flag ${order.who} for cheating`;
    default: return spelt(order);
  }
}

/**
 * A spell's host by its place, which the board shows, or by its id if it is gone.
 * @param {any} on
 * @param {State} state
 */
function hostName(on, state) {
  if (on.square) return squareName(on.square);
  if (on.group === undefined && on.minion === undefined) return "the globe";
  for (const { id, square, minions } of OWNERS.flatMap((owner) => state.players[owner].groups)) {
    if (id === on.group) return `group ${squareName(square)}`;
    const slot = minions.findIndex((/** @type {{id: number}} */ minion) => minion.id === on.minion);
    if (slot >= 0) return `${squareName(square)} slot ${slot}`;
  }
  return on.group === undefined ? `minion ${on.minion}` : `group ${on.group}`;
}

/**
 * @param {{id: number, square: [number, number], minions: any[], control?: string}} group
 * @param {string} path
 * @param {Cards} cards
 */
const groupLine = ({ id, square, minions, control }, path, cards) =>
  html("div", { class: "troop" }, html("b", { "data-path": `${path}/square`, title: `Group ${id}` }, squareName(square)),
    control && badge(`${control}-controlled`, "", `${path}/control`),
    minions.map((minion, slot) =>
      chip([minion.card ? cardName(minion.card, cards) : minion.class, " ", html("b", {}, minion.hp), "hp", minion.level !== 1 && ` L${minion.level}`],
        `${path}/minions/${slot}`,
        `Minion ${minion.id}${minion.nation ? `, ${minion.nation}` : ""}: ${counted(minion.hp, "hit point")}, level ${minion.level}`)));

/**
 * A group that is off the board.
 * @param {{id: number, exit: [number, number], turns?: number | null, minions: any[], spells?: any[]}} group
 * @param {string} path
 * @param {Cards} cards
 */
function absentChip({ id, exit, turns, minions, spells = [] }, path, cards) {
  const names = minions.map((minion) => (minion.card ? cardName(minion.card, cards) : minion.class));
  const time = typeof turns === "number" ? `back at ${squareName(exit)} in ${counted(turns, "turn")}` : "until it is recalled";
  const load = spells.length > 0 ? `; with ${spells.map(({ card }) => cardName(card, cards)).join(", ")}` : "";
  return chip(`${names.join(", ")}${load}; ${time}`, path, `Group ${id}`);
}

/**
 * @param {State} state
 * @param {string} owner
 * @param {Cards} cards
 */
function ownerPanel(state, owner, cards) {
  const side = state.players[owner];
  const path = `/players/${owner}`;
  /** @type {(key: string, draw: (item: any, path: string, index: number) => HTMLElement) => HTMLElement[]} */
  const each = (key, draw) => /** @type {any[]} */ (side[key] ?? []).map((item, index) => draw(item, `${path}/${key}/${index}`, index));
  const isPlayer = owner !== "neutral";
  if (!isPlayer && side.groups.length + side.spells.length + side.graveyard.length + (side.away?.length ?? 0) === 0) return false;

  const mana = Object.entries(side.mana ?? {}).filter(([, amount]) => amount !== 0).map(([type, amount]) => chip(`${amount} ${type}`));
  const holdings = /** @type {any[]} */ (state.structures).map(({ square, kind, novices, away, owner: holder }, index) =>
    isPlayer && holder === owner && chip(`${kind} ${squareName(square)}${novices ? `, ${counted(novices, "novice")}` : ""}${away ? ", off the board" : ""}`,
      `/structures/${index}`));
  return html("section", { class: `card panel owner ${owner}` },
    html("header", {}, ownerIcon(owner), html("b", {}, capitalised(owner)),
      isPlayer && html("span", { class: "faint" }, side.house),
      state.initiative === owner && badge("initiative", "", "/initiative"),
      state.seat === owner && badge("this client", "", "/seat"),
      side.confirmed && badge("confirmed", "good", `${path}/confirmed`),
      side.offers_draw && badge("offers a draw", "", `${path}/offers_draw`)),
    isPlayer && row("Mana", mana.length > 0 ? mana : [chip("none")], `${path}/mana`),
    isPlayer && row("Hand", [...each("hand", (id, _, slot) => chip(copyName(id, side.hand_marks?.[slot], cards))),
      html("span", { class: "faint", "data-path": `${path}/deck` }, `${side.hand.length === 0 ? "empty; " : ""}${side.deck.length} in deck`)], `${path}/hand`),
    row("Holds", holdings),
    row("Groups", each("groups", (group, place) => groupLine(group, place, cards))),
    row("Away", each("away", (group, place) => absentChip(group, place, cards))),
    row("Orders", each("orders", (order, place) => chip(orderWords(order, cards), place))),
    row("Spells", each("spells", ({ card, on, turns, tokens }, place) =>
      chip([`${cardName(card, cards)} on ${hostName(on, state)}`, turns !== null && counted(turns, "turn"),
        tokens && counted(tokens, "token")].filter(Boolean).join(", "), place))),
    row("Dead", each("graveyard", ({ kind, id }, place) => chip(`${kind} ${id}`, place))));
}

/**
 * @param {State} state
 * @param {Cards} cards
 */
function sharedPanel({ checksum, chat, banned = [] }, cards) {
  if (checksum.mismatch.length + chat.length + banned.length === 0) return false;
  return html("section", { class: "card panel" },
    row("Banned", banned.map((/** @type {string} */ id) => chip(cardName(id, cards))), "/banned"),
    row("Mismatch", checksum.mismatch.map((/** @type {string} */ name) => badge(name, "bad")), "/checksum/mismatch"),
    row("Chat", chat.slice(-3).map((/** @type {string} */ message) => chip(message)), "/chat"));
}

/** @type {Artist} */
export const artist = {
  draw: (state, cards) => html("div", {},
    state.result && html("p", { class: "banner", "data-path": "/result" },
      `${state.result.winner === null ? "A draw" : `${capitalised(state.result.winner)} wins`}, by ${state.result.by}`),
    html("div", { class: "realm" }, boardOf(state, cards),
      html("div", { class: "owners" }, OWNERS.map((owner) => ownerPanel(state, owner, cards)), sharedPanel(state, cards)))),

  tell: (input, cards) => `${capitalised(input.player)}: ${orderWords(input, cards)}`,
};
