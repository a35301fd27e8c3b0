// An engine's progress with the game's cards: by house, by mechanic, and what to build next.
import { counted, html } from "./dom.js";
/** @import { CardCounts, Progress } from "./types.js" */

/**
 * @param {string} heading
 * @param {(CardCounts & {name: string})[]} rows
 */
function countsTable(heading, rows) {
  return html("table", {},
    html("tr", {}, [heading, "Cards", "Offered", "Exercised", "Wrong", "Share"].map((text) => html("th", { scope: "col" }, text))),
    rows.map(({ name, total, offered, exercised, failing }) => html("tr", {}, html("th", { scope: "row" }, name),
      [total, offered, exercised, failing || ""].map((number) => html("td", {}, number)),
      html("td", {}, html("progress", { value: exercised, max: total, "aria-label": `${name}: exercised` })))));
}

/** @type {(summary: string, cards: string[]) => HTMLElement} */
const cardsUnder = (summary, cards) => html("details", {}, html("summary", {}, summary), cards.join(", ") || "None by itself.");

/** @param {Progress} progress */
function plan({ going_by: goingBy, ready, next }) {
  return (ready.length > 0 || next.length > 0) && html("section", {}, html("h2", {}, "To build next"),
    goingBy === "exercised" && html("p", { class: "faint" }, "The port declined some cases, so this goes by the cards that were exercised."),
    ready.length > 0 && cardsUnder(`With no new mechanic: ${counted(ready.length, "more card")}`, ready),
    html("ol", {}, next.map(({ mechanic, unlocks }) => html("li", {}, cardsUnder(`${mechanic} unlocks ${counted(unlocks.length, "card")}`, unlocks)))));
}

/**
 * @param {Progress} progress
 * @param {boolean} isOpen
 */
export function progressPanel(progress, isOpen) {
  const { total, offered, exercised, houses, mechanics } = progress;
  return html("details", { id: "progress", open: isOpen && "" },
    html("summary", {}, `Progress: of the game's ${counted(total, "card")}, ${offered} on offer and ${exercised} exercised`),
    html("div", { tabindex: 0 },
      countsTable("House", houses.map((row) => ({ ...row, name: row.house }))),
      countsTable("Mechanic", mechanics.map((row) => ({ ...row, name: row.mechanic }))),
      plan(progress)));
}
