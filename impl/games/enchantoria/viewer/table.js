// Draws Enchantoria: each player, with their hand, their units and the effects on them.
import { badge, cardChip, chip, counted, html, row } from "../../../site/assets/viewer/dom.js";
/** @import { Artist, Cards, State } from "../../../site/assets/viewer/types.js" */

/** @typedef {{player?: number, unit?: number}} Target */

/** @param {Target} target */
const targetName = (target) => (target.unit === undefined ? `player ${target.player}` : `unit ${target.unit}`);

/** @param {{card: string, x?: number | null, target?: Target | null}} cast */
const castWords = ({ card, x, target }) => `${card}${x ? ` with x = ${x}` : ""}${target ? ` at ${targetName(target)}` : ""}`;

/** @param {Record<string, any>} effect one of a card's */
function effectWords({ op, amount, element, turns, unit, health }) {
  if (op === "summon") return `summon a ${unit} with ${health} health`;
  return [op, amount, element, turns && `for ${counted(turns, "turn")}`].filter((word) => (word ?? null) !== null).join(" ");
}

/**
 * @param {string} id
 * @param {Cards} cards
 */
function handCard(id, cards) {
  const { cost = 0, essence = {}, effects = [], element } = cards.get(id) ?? {};
  const needs = Object.entries(essence).map(([name, amount]) => `needs ${amount} ${name} essence`);
  return html("div", { class: "playing-card", "data-card": id, "data-element": element ?? false },
    html("b", {}, id), html("span", { class: "cost", title: "Mana cost" }, cards.has(id) ? cost : "?"),
    html("small", {}, [...effects.map(effectWords), ...needs].join(", ")));
}

/**
 * The items of one of the state's lists that pass a test, each with its pointer.
 * @param {State} state
 * @param {string} key
 * @param {(item: any) => boolean} test
 * @returns {[any, string][]}
 */
const itemsOf = (state, key, test) =>
  /** @type {any[]} */ (state[key]).flatMap((item, index) => (test(item) ? [[item, `/${key}/${index}`]] : []));

/**
 * @param {State} state
 * @param {(on: Target) => boolean} isOn
 */
const effectChips = (state, isOn) =>
  itemsOf(state, "effects", ({ on }) => isOn(on)).map(([{ op, amount, turns, fresh }, path]) =>
    chip(`${op} ${amount}, ${counted(turns, "turn")}${fresh ? ", fresh" : ""}`, path));

/**
 * @param {State} state
 * @param {number} seat
 * @param {Cards} cards
 */
function playerPanel(state, seat, cards) {
  const player = state.players[seat];
  const path = `/players/${seat}`;
  const share = Math.max(0, Math.min(1, player.health / player.max_health));
  const units = itemsOf(state, "units", ({ controller }) => controller === seat).map(([unit, place]) =>
    html("div", { class: "unit", "data-card": unit.card, "data-path": place }, html("b", {}, unit.card),
      html("small", {}, `unit ${unit.id}, ${unit.health} health`, unit.target && `, aims at ${targetName(unit.target)}`),
      effectChips(state, (on) => on.unit === unit.id)));
  /** @type {{element: string, amount: number, turns: number | null}[]} */
  const essence = player.essence;

  return html("section", { class: player.eliminated ? "card panel seat out" : "card panel seat" },
    html("header", {}, html("b", {}, `Player ${seat}`), badge(`team ${player.team}`, "", `${path}/team`),
      player.ready && badge("ready", "good", `${path}/ready`),
      player.eliminated && badge("eliminated", "bad", `${path}/eliminated`)),
    html("div", { class: "vitals" },
      html("div", { class: "health", "data-path": `${path}/health` }, html("b", {}, player.health), ` of ${player.max_health} health`,
        html("div", { class: "bar" }, html("div", { style: `width: ${100 * share}%` }))),
      html("div", { "data-path": `${path}/mana` }, html("b", {}, player.mana), " mana")),
    row("Essence", essence.map(({ element, amount, turns }, i) =>
      chip(`${amount} ${element}${turns === null ? "" : `, ${counted(turns, "turn")}`}`, `${path}/essence/${i}`))),
    row("Effects", effectChips(state, (on) => on.player === seat)),
    row("Units", units),
    row("Casts", itemsOf(state, "casts", (cast) => cast.player === seat).map(([cast, place]) => cardChip(cast.card, castWords(cast), place))),
    row("Hand", player.hand.length === 0 ? [chip("empty")] : player.hand.map((/** @type {string} */ id) => handCard(id, cards)), `${path}/hand`),
    row("Piles", ["deck", "discard"].map((pile) => chip(`${pile} ${player[pile].length}`, `${path}/${pile}`, player[pile].join(", ")))));
}

/** @type {Artist} */
export const artist = {
  draw: (state, cards) => html("div", {},
    state.result && html("p", { class: "banner", "data-path": "/result" },
      state.result.winner === null ? "Nobody stands: the game has no winner" : `Team ${state.result.winner} wins`),
    state.countdown !== null && html("p", { class: "banner", "data-path": "/countdown" }, `Countdown: ${state.countdown}`),
    html("div", { class: "seats" }, state.players.map((/** @type {unknown} */ _, /** @type {number} */ seat) => playerPanel(state, seat, cards)))),
};
