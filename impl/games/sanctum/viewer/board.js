// Draws Sanctum's board. The owners differ in shape, letter and line, as well as in colour.
import { capitalised, counted, html, svg } from "../../../site/assets/viewer/dom.js";
/** @import { Cards, State } from "../../../site/assets/viewer/types.js" */

/** @typedef {[number, number]} Square */

export const OWNERS = ["red", "blue", "neutral"];
const GRID = 12;
const CELL = 48;

/** Outlines around the origin. @type {Record<string, string>} */
const TOKENS = {
  red: "M-13-13h26v26h-26z",
  blue: "M-14.5 0a14.5 14.5 0 1 0 29 0a14.5 14.5 0 1 0-29 0",
  neutral: "M0-18L18 0L0 18L-18 0z",
};

/** Drawn in a cell, as are the buildings. @type {Record<string, string>} */
const TERRAIN_MARKS = {
  barren: "M12 16h4m12-3h4m-12 12h4m10 3h4m-26 7h4m11 2h4",
  forest: "M10 32l7-16 7 16zm7 0v5M26 28l6-14 6 14zm6 0v5",
  mountain: "M7 36l12-22 8 14 4-7 10 15zM15 22l4 3 3-4",
  desert: "M8 22q8-9 16 0M20 34q10-11 20 0",
  lava: "M9 34l7-12 6 8 7-15 4 12 6-5",
  volcano: "M9 38l11-18h8l11 18zM24 15v-7m-6 8l-3-5m15 5l3-5",
  water: "M9 19q4-5 8 0t8 0t8 0t7 0M9 30q4-5 8 0t8 0t8 0t7 0",
  void: "M15 15l18 18m0-18l-18 18",
  swamp: "M9 34h30M16 34v-11m0 11l-5-8m5 8l5-8M32 34v-16m0 16l-4-7m4 7l4-7",
  ice: "M24 11v26M13 17l22 14m0-14l-22 14",
};

/** @type {Record<string, string>} */
const BUILDINGS = {
  sanctum: "M4 44V4h8v6h8V4h8v6h8V4h8v40z",
  town: "M5 44V17L24 4l19 13v27z",
  colony: "M4 44L17 6h14l13 38z",
};

const STAR = "M0-7l2 5 5 2-5 2-2 5-2-5-5-2 5-2z";

/** @param {Square} square */
export const squareName = ([x, y]) => `[${x},${y}]`;

/** @type {(id: string, cards: Cards) => string} */
export const cardName = (id, cards) => cards.get(id)?.name || id;

/** @type {(x: number, y: number) => boolean} */
const isOnBoard = (x, y) => x + y >= 4 && x + y <= 18 && Math.abs(x - y) <= 6;

/**
 * A port's state may hold anything, and a browser reports a coordinate that is no number as an error.
 * @param {Square} square
 */
function corner([x, y]) {
  if (!Number.isInteger(x) || !Number.isInteger(y)) throw new TypeError("not a square");
  return [x * CELL, y * CELL];
}

/** @type {(square: Square, dx?: number, dy?: number) => string} */
function placed(square, dx = 0, dy = 0) {
  const [x, y] = corner(square);
  return `translate(${x + dx} ${y + dy})`;
}

/** @param {string} owner */
const initial = (owner) => owner.charAt(0).toUpperCase();

/** @type {(owner: string, text: string) => SVGElement[]} */
const token = (owner, text) => [svg("path", { class: "token", d: TOKENS[owner] }), svg("text", { y: 4.5 }, text)];

/** @param {string} owner */
export const ownerIcon = (owner) =>
  svg("svg", { class: `icon piece ${owner}`, viewBox: "-18 -18 36 36", "aria-hidden": "true" }, token(owner, initial(owner)));

/** @param {string} terrain */
const ground = (terrain) => [
  svg("rect", { width: CELL, height: CELL }),
  Object.hasOwn(TERRAIN_MARKS, terrain) && svg("path", { d: TERRAIN_MARKS[terrain] }),
];

const halo = () => svg("rect", { class: "halo", x: 1.5, y: 1.5, width: CELL - 3, height: CELL - 3, rx: 4 });

/** @param {State} state */
function squaresOf(state) {
  return Array.from({ length: GRID * GRID }, (_, index) => {
    const [x, y] = [index % GRID, Math.floor(index / GRID)];
    const terrain = state.terrain[`${x},${y}`] ?? "plains";
    return isOnBoard(x, y) && svg("g", { class: "square", transform: placed([x, y]), "data-terrain": terrain, "data-path": `/terrain/${x},${y}` },
      svg("title", {}, `${squareName([x, y])} ${terrain}`), ground(terrain), halo());
  });
}

/** @type {(structure: any, index: number) => SVGElement} */
const structureOf = ({ square, kind, owner, novices, away }, index) =>
  svg("g", { class: `structure ${owner}${away ? " absent" : ""}`, transform: placed(square), "data-path": `/structures/${index}` },
    svg("title", {}, `${squareName(square)} ${owner} ${kind}, ${counted(novices, "novice")}${away ? ", off the board" : ""}`),
    svg("path", { d: BUILDINGS[kind] }), svg("text", { x: CELL / 2, y: 33 }, initial(owner)), halo());

/** @type {(owner: string, group: any, index: number) => SVGElement} */
const groupOf = (owner, { id, square, minions }, index) =>
  svg("g", { class: `group piece ${owner}`, transform: placed(square), "data-square": String(square), "data-path": `/players/${owner}/groups/${index}` },
    svg("title", {}, `${squareName(square)} ${owner} group ${id}, ${counted(minions.length, "minion")}`),
    svg("g", { transform: "translate(24 27)" }, token(owner, `${initial(owner)}${minions.length}`)), halo());

/** @type {(owner: string, from: Square, to: Square) => SVGElement} */
function arrowOf(owner, from, to) {
  const angle = (Math.atan2(corner(to)[1] - corner(from)[1], to[0] - from[0]) * 180) / Math.PI;
  const tip = Math.hypot(to[0] - from[0], to[1] - from[1]) * CELL - 12;
  return svg("g", { class: `order ${owner}`, transform: `${placed(from, 24, 27)} rotate(${angle})` },
    svg("title", {}, `${owner} moves ${squareName(from)} to ${squareName(to)}`),
    svg("path", { class: "shaft", d: `M12 0H${tip - 9}` }), svg("path", { class: "tip", d: `M${tip} 0l-11-7v14z` }));
}

/**
 * Arrows for the moves, a hollow star where a cast is aimed, and a full one for a spell on a square.
 * @param {State} state
 * @param {string} owner
 * @param {Cards} cards
 */
function intentsOf(state, owner, cards) {
  /** @type {{orders?: any[], spells: any[]}} */
  const { orders = [], spells } = state.players[owner];
  /** @type {(kind: string, square: Square, card: string) => SVGElement} */
  const star = (kind, square, card) =>
    svg("path", { class: `star ${kind} ${owner}`, d: STAR, transform: placed(square, owner === "red" ? 8 : 40, 8) },
      svg("title", {}, `${owner}: ${cardName(card, cards)}`));
  return [
    ...spells.map(({ on, card }) => on.square && star("active", on.square, card)),
    ...orders.map((order) =>
      order.do === "move" ? arrowOf(owner, order.from, order.to) : order.target?.square && star("aimed", order.target.square, order.card)),
  ];
}

/** @param {State} state */
function legendOf(state) {
  /** @type {(name: string, attributes: Record<string, string>, ...shapes: (SVGElement | false)[]) => HTMLElement} */
  const entry = (name, attributes, ...shapes) =>
    html("span", {}, svg("svg", { class: "icon", viewBox: `0 0 ${CELL} ${CELL}`, "aria-hidden": "true" }, svg("g", attributes, shapes)), name);
  const kinds = new Set(/** @type {{kind: string}[]} */ (state.structures).map(({ kind }) => kind));
  const star = (/** @type {string} */ kind) => svg("path", { class: `star neutral ${kind}`, d: STAR });
  const enlarged = { transform: "translate(24 24) scale(2.6)" };
  return html("div", { class: "legend" },
    OWNERS.map((owner) => html("span", {}, ownerIcon(owner), `${owner} group`)),
    [...kinds].map((kind) => entry(kind, { class: "structure neutral" }, svg("path", { d: BUILDINGS[kind] }))),
    state.structures.some((/** @type {{away?: boolean}} */ { away }) => away) &&
      entry("off the board", { class: "structure neutral absent" }, svg("path", { d: BUILDINGS.town })),
    entry("cast order", enlarged, star("aimed")), entry("spell", enlarged, star("active")),
    [...new Set(Object.values(state.terrain))].sort().map((terrain) =>
      entry(terrain, { class: "square", "data-terrain": terrain }, ...ground(terrain))));
}

/**
 * @param {State} state
 * @param {Cards} cards
 */
export function boardOf(state, cards) {
  const axes = Array.from({ length: GRID }, (_, i) => [
    svg("text", { class: "axis", x: (i + 0.5) * CELL, y: -6 }, i),
    svg("text", { class: "axis", x: -11, y: (i + 0.5) * CELL + 4 }, i),
  ]);
  const realm = String(state.realm ?? "veldt").split("-").map(capitalised).join(" ");
  return html("div", { class: "card field" }, html("p", { class: "realm-name", "data-path": "/realm" }, `Realm: ${realm}`),
    svg("svg", { class: "board", viewBox: `-22 -20 ${GRID * CELL + 24} ${GRID * CELL + 22}`, role: "img", "aria-label": "The board" },
      axes, squaresOf(state), state.structures.map(structureOf),
      OWNERS.map((owner) => state.players[owner].groups.map(groupOf.bind(null, owner))),
      OWNERS.map((owner) => intentsOf(state, owner, cards))),
    legendOf(state));
}
