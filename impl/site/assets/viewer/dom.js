// Builds elements. A string only ever becomes text, so nothing in a replay can become markup.

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | false | undefined>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat(2)) {
    if (child !== false && child !== null && child !== undefined) {
      element.append(child instanceof Node ? child : String(child));
    }
  }
  return element;
}

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[K]} */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(text: string, kind?: string, path?: string) => HTMLElement} */
export const badge = (text, kind = "", path = undefined) => html("span", { class: `badge ${kind}`, "data-path": path }, text);

/** @type {(content: Child, path?: string, title?: string) => HTMLElement} */
export const chip = (content, path, title) => html("span", { class: "chip", "data-path": path, title }, content);

/** A chip that stands for a card, and so gets its description. @type {(card: string | undefined, content: Child, path?: string, title?: string) => HTMLElement} */
export const cardChip = (card, content, path, title) => html("span", { class: "chip", "data-card": card, "data-path": path, title }, content);

// What can scroll takes the focus, so that a keyboard can scroll it.
/** @type {(text: string, attributes?: Attributes) => HTMLElement} */
export const preformatted = (text, attributes = {}) => html("pre", { tabindex: 0, ...attributes }, text);

/** @type {(label: string, ...children: Child[]) => HTMLElement} */
export const scrolling = (label, ...children) => html("div", { class: "pane", tabindex: 0, role: "group", "aria-label": label }, ...children);

/** @type {(summary: string, text: string) => HTMLElement} */
export const folded = (summary, text) => html("details", {}, html("summary", {}, summary), preformatted(text));

/**
 * One labelled row of a panel. It is left out if it has nothing to show.
 * @param {string} label
 * @param {Leaf[]} items
 * @param {string} [path]
 */
export const row = (label, items, path) =>
  items.some(Boolean) && html("div", { class: "row" }, html("span", { class: "label" }, label), html("div", { class: "items", "data-path": path }, items));

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(word: string) => string} */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/**
 * A value on one line, with room to wrap.
 * @param {unknown} value
 * @returns {string}
 */
export function spelt(value) {
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return `[${value.map(spelt).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, item]) => `${key}: ${spelt(item)}`).join(", ")}}`;
}
