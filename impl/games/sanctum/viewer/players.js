// Draws Sanctum: the board, and beside it what each owner has.
import { badge, capitalised, cardChip, chip, counted, html, row, spelt } from "../../../site/assets/viewer/dom.js";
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
 * An order, without its player.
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
 * As the telling calls it.
 * @param {any} minion
 * @param {Cards} cards
 */
const minionName = ({ card, class: kind, id }, cards) => `${card ? cardName(card, cards) : kind} ${id}`;

/**
 * What a minion has beyond its kind and its hit points.
 * @param {any} minion
 */
const minionRemarks = ({ level, house, was, boosts = {}, granted = [] }) => [
  level !== 1 && `L${level}`, house && `of ${house}`, was && `was ${was.nation} ${was.class}`,
  ...Object.entries(boosts).map(([stat, by]) => `${by > 0 ? "+" : ""}${by} ${stat.replace("_", " ")}`), ...granted,
].filter(Boolean);

/**
 * @param {any} minion
 * @param {string | undefined} path
 * @param {Cards} cards
 */
const minionChip = (minion, path, cards) =>
  cardChip(minion.card, [`${minionName(minion, cards)}: `, html("b", {}, minion.hp), " hp", ...minionRemarks(minion).map((remark) => `, ${remark}`)], path,
    [minion.nation, counted(minion.hp, "hit point"), `level ${minion.level}`].filter(Boolean).join(", "));

/**
 * @param {{id: number, square: [number, number], minions: any[], control?: string, native?: {owner: string}}} group
 * @param {string} path
 * @param {Cards} cards
 */
const groupLine = ({ id, square, minions, control, native }, path, cards) =>
  html("div", { class: "troop" }, html("b", { "data-path": `${path}/square`, title: `Group ${id}` }, squareName(square)),
    control && badge(`${control}-controlled`, "", `${path}/control`),
    native && badge(`held, and natively ${native.owner}`, "", `${path}/native`),
    minions.map((minion, slot) => minionChip(minion, `${path}/minions/${slot}`, cards)));

/**
 * A group that is off the board.
 * @param {{id: number, exit: [number, number], turns?: number | null, minions: any[], spells?: any[]}} group
 * @param {string} path
 * @param {Cards} cards
 */
function absentLine({ id, exit, turns, minions, spells = [] }, path, cards) {
  const time = typeof turns === "number" ? `Back at ${squareName(exit)} in ${counted(turns, "turn")}` : "Until it is recalled";
  return html("div", { class: "troop", "data-path": path }, html("b", { title: `Group ${id}` }, time),
    minions.map((minion) => minionChip(minion, undefined, cards)), spells.map(({ card }) => cardChip(card, `with ${cardName(card, cards)}`)));
}

/**
 * @param {any} spell
 * @param {State} state
 * @param {Cards} cards
 */
const spellWords = ({ card, on, turns, tokens, house, marked, bound }, state, cards) =>
  [`${cardName(card, cards)} on ${hostName(on, state)}`, typeof turns === "number" && counted(turns, "turn"), tokens && counted(tokens, "token"),
    house, marked && `marks ${squareName(marked)}`, bound && `bound to ${hostName(bound, state)}`].filter(Boolean).join(", ");

/** @param {any} structure */
const structureWords = ({ square, kind, novices, guests = [], mana, away }) =>
  [`${kind} ${squareName(square)}`, novices && counted(novices, "novice"), guests.length > 0 && `guests: ${guests.join(" ")}`,
    mana && `yields ${mana}`, away && "off the board"].filter(Boolean).join(", ");

/**
 * A grave has only an id, so the dead are named as they last stood.
 * @param {Iterable<State>} states latest first
 * @param {{kind: string, id: number}[]} graves
 * @param {Cards} cards
 */
function namesOfTheDead(states, graves, cards) {
  /** @type {Map<number, string>} */
  const names = new Map();
  for (const state of graves.length > 0 ? states : []) {
    for (const group of OWNERS.flatMap((owner) => [...state.players[owner].groups, ...state.players[owner].away ?? []])) {
      if (!names.has(group.id)) names.set(group.id, `the group at ${squareName(group.square)}`);
      for (const minion of group.minions) if (!names.has(minion.id)) names.set(minion.id, minionName(minion, cards));
    }
    if (graves.every(({ id }) => names.has(id))) break;
  }
  return names;
}

/**
 * @param {State} state
 * @param {string} owner
 * @param {Cards} cards
 * @param {() => Iterable<State>} earlier
 */
function ownerPanel(state, owner, cards, earlier) {
  const side = state.players[owner];
  const path = `/players/${owner}`;
  /** @type {(key: string, draw: (item: any, path: string, index: number) => HTMLElement) => HTMLElement[]} */
  const each = (key, draw) => /** @type {any[]} */ (side[key] ?? []).map((item, index) => draw(item, `${path}/${key}/${index}`, index));
  const isPlayer = owner !== "neutral";
  const holdings = /** @type {any[]} */ (state.structures).map((structure, index) =>
    structure.owner === owner && (isPlayer || structure.away) && chip(structureWords(structure), `/structures/${index}`));
  if (!isPlayer && !holdings.some(Boolean) && side.groups.length + side.spells.length + side.graveyard.length + (side.away?.length ?? 0) === 0) return false;

  const mana = Object.entries(side.mana ?? {}).filter(([, amount]) => amount !== 0).map(([type, amount]) => chip(`${amount} ${type}`));
  const dead = namesOfTheDead(earlier(), side.graveyard, cards);
  return html("section", { class: `card panel owner ${owner}` },
    html("header", {}, ownerIcon(owner), html("b", {}, capitalised(owner)),
      isPlayer && html("span", { class: "faint" }, side.house),
      state.initiative === owner && badge("initiative", "", "/initiative"),
      state.seat === owner && badge("this client", "", "/seat"),
      side.confirmed && badge("confirmed", "good", `${path}/confirmed`),
      side.offers_draw && badge("offers a draw", "", `${path}/offers_draw`)),
    isPlayer && row("Mana", mana.length > 0 ? mana : [chip("none")], `${path}/mana`),
    isPlayer && row("Hand", [...each("hand", (id, _, slot) => cardChip(id, copyName(id, side.hand_marks?.[slot], cards))),
      html("span", { class: "faint", "data-path": `${path}/deck` }, `${side.hand.length === 0 ? "empty; " : ""}${side.deck.length} in deck`)], `${path}/hand`),
    row("Holds", holdings),
    row("Groups", each("groups", (group, place) => groupLine(group, place, cards))),
    row("Away", each("away", (group, place) => absentLine(group, place, cards))),
    row("Orders", each("orders", (order, place) => cardChip(order.card, orderWords(order, cards), place))),
    row("Spells", each("spells", (spell, place) => cardChip(spell.card, spellWords(spell, state, cards), place))),
    row("Dead", each("graveyard", ({ kind, id }, place) => chip(dead.get(id) ?? `${kind} ${id}`, place))));
}

/**
 * @param {State} state
 * @param {Cards} cards
 */
function sharedPanel({ checksum, chat, banned = [] }, cards) {
  if (checksum.mismatch.length + chat.length + banned.length === 0) return false;
  return html("section", { class: "card panel" },
    row("Banned", banned.map((/** @type {string} */ id) => cardChip(id, cardName(id, cards))), "/banned"),
    row("Mismatch", checksum.mismatch.map((/** @type {string} */ name) => badge(name, "bad")), "/checksum/mismatch"),
    row("Chat", chat.slice(-3).map((/** @type {string} */ message) => chip(message)), "/chat"));
}

/** @type {Artist} */
export const artist = {
  draw: (state, cards, earlier) => html("div", {},
    state.result && html("p", { class: "banner", "data-path": "/result" },
      `${state.result.winner === null ? "A draw" : `${capitalised(state.result.winner)} wins`}, by ${state.result.by}`),
    html("div", { class: "realm" }, boardOf(state, cards),
      html("div", { class: "owners" }, OWNERS.map((owner) => ownerPanel(state, owner, cards, earlier)), sharedPanel(state, cards)))),
};
