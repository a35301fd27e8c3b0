// One state as the game's artist draws it, with marks, the cards in sight and its JSON.
import { isUnder } from "./differences.js";
import { folded, html } from "./dom.js";
/** @import { Artist, Description, Replay, State } from "./types.js" */

/**
 * @typedef {object} Mark
 * @property {string} pointer all that holds this place is marked
 * @property {boolean} isWhole and all that is in it too
 */

/** @param {Description} description */
const inFull = ({ name, kind, lines }) => [`${name} (${kind})`, ...lines].join("\n");

/** @param {Description[]} descriptions */
const cardsPanel = (descriptions) => descriptions.length > 0 &&
  html("details", { class: "descriptions" }, html("summary", {}, "What these cards do"),
    html("dl", {}, descriptions.map(({ name, kind, lines }) => html("div", {},
      html("dt", {}, html("b", {}, name), " ", html("span", { class: "faint" }, kind)), lines.map((line) => html("dd", {}, line))))));

export class Painter {
  /**
   * @param {Artist} artist
   * @param {Replay} replay
   */
  constructor(artist, { cards = {}, descriptions = {} }) {
    this.artist = artist;
    this.cards = new Map(Object.entries(cards));
    this.descriptions = new Map(Object.entries(descriptions));
  }

  /**
   * @param {State} state
   * @param {object} how
   * @param {() => Iterable<State>} how.earlier the states that led to it, latest first
   * @param {Mark[]} how.marks
   * @param {"changed" | "differs"} how.markClass
   * @param {unknown} [how.given] the state as it came
   */
  paint(state, { earlier, marks, markClass, given = state }) {
    let drawing;
    try {
      drawing = this.artist.draw(state, this.cards, earlier);
    } catch {
      drawing = html("p", { class: "card" }, "This state is malformed, and cannot be drawn. Its JSON is below.");
    }
    for (const element of drawing.querySelectorAll("[data-path]")) {
      const path = element.getAttribute("data-path") ?? "";
      element.classList.toggle(markClass, marks.some(({ pointer, isWhole }) => isUnder(pointer, path) || (isWhole && isUnder(path, pointer))));
    }
    /** @type {Set<Description>} */
    const inSight = new Set();
    for (const element of drawing.querySelectorAll("[data-card]")) {
      const description = this.descriptions.get(element.getAttribute("data-card") ?? "");
      if (!description) continue;
      inSight.add(description);
      element.setAttribute("title", [element.getAttribute("title"), inFull(description)].filter(Boolean).join("\n"));
    }
    const isFilledIn = given !== state && JSON.stringify(given).length < JSON.stringify(state).length;
    return html("div", { class: "picture" }, drawing,
      isFilledIn && html("p", { class: "faint" }, "Keys that it left out are drawn as the reference has them."),
      cardsPanel([...inSight].sort((a, b) => a.name.localeCompare(b.name))),
      folded("The state as JSON", JSON.stringify(given, null, 2)));
  }
}
