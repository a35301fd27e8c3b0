// The page of the search: the entries of the whole site that the query finds, the best first.
import { APOSTROPHES, folded, matching, ranked, termsOf } from "./match.js";
import { byId, spelt, startQuery } from "./query.js";

/** @typedef {{ kind: string, address: string, title: string, names: string[], text: string, facets: Record<string, string> }} Findable */

const FIRST_FEW = 50;
const EXCERPT_LENGTH = 240;

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Finds any of the words, as its one group. A term has only letters and digits, so nothing needs escaping.
 * @param {string} words
 */
function patternOf(words) {
  const terms = termsOf(words).filter((term) => term.length > 1).sort((one, other) => other.length - one.length);
  return new RegExp(`(${terms.map((term) => [...term].join(`[${APOSTROPHES}]?`)).join("|") || "(?!)"})`, "iu");
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const marked = (text, pattern) => text.split(pattern).map((part, at) => (at % 2 === 0 ? part : element("mark", {}, part)));

/**
 * Whole words around the first match.
 * @param {string} text
 * @param {RegExp} pattern
 */
function excerptOf(text, pattern) {
  const first = text.search(pattern);
  const start = first < EXCERPT_LENGTH / 2 ? 0 : text.lastIndexOf(" ", first - EXCERPT_LENGTH / 4) + 1;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return `${start > 0 ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}

/**
 * @param {Findable} findable
 * @param {RegExp} pattern
 */
function resultOf({ kind, address, title, names: [name = title], text, facets }, pattern) {
  // A scenario's provenances are those of its clauses, and a card that is the game's may still have a ruling.
  const provenance = kind === "clause" || kind === "card" ? facets.provenance.split(" ")[0] : "";
  const badges = [element("span", { className: "badge kind" }, kind), " ", provenance && element("span", { className: `badge ${provenance}` }, provenance), " "];
  const games = facets.game.split(" ").map((game) => game[0].toUpperCase() + game.slice(1)).join(", ");
  return element("li", {}, element("a", { href: address }, ...marked(title, pattern)), " ", ...badges,
    element("span", { className: "faint" }, games, " ", name === title ? "" : element("code", {}, ...marked(name, pattern))),
    element("p", {}, ...marked(excerptOf(text, pattern), pattern)));
}

/** @param {HTMLFormElement} form */
export function startResults(form) {
  /** @type {Findable[]} */
  const index = JSON.parse(byId("index").textContent ?? "");
  const entries = index.map((findable) => {
    const names = [findable.title, ...findable.names].map(folded);
    return { findable, names, text: `${names.join(" ")} ${folded(findable.text)}`, facets: findable.facets };
  });
  const [list, more] = [byId("results"), byId("more")];
  /** @type {() => void} */
  let showAll = () => {};

  startQuery(form, entries.length, (query) => {
    const found = ranked(matching(entries, query), query.words);
    const pattern = patternOf(query.words);
    const showUpTo = (/** @type {number} */ end) => {
      list.append(...found.slice(list.children.length, end).map(({ findable }) => resultOf(findable, pattern)));
      more.hidden = end >= found.length;
    };
    list.replaceChildren();
    showUpTo(FIRST_FEW);
    more.textContent = `Show all ${spelt(found.length)}`;
    showAll = () => showUpTo(found.length);
    return found.length;
  });
  more.addEventListener("click", () => {
    showAll();
    list.children[FIRST_FEW].querySelector("a")?.focus();
  });
  addEventListener("beforeprint", () => showAll());
  if (!location.search) byId("words").focus();
}
