// A move in words, line by line.
import { clauseLink } from "./clauses.js";
import { html } from "./dom.js";
/** @import { Context, Move } from "./types.js" */

/**
 * Each line is an item, in a list under the line that it belongs to.
 * @param {Context} context
 * @param {Move} move
 * @param {string[]} singledOut the clauses whose lines stand out
 */
export function storyOf(context, { told, fromStates }, singledOut) {
  if (told.length === 0 && !fromStates) return html("p", { class: "faint" }, "Nothing happens in this step.");
  const top = html("ol", { class: "told" });
  /** @type {HTMLElement[]} the last item at each depth */
  const parents = [];
  for (const { text, clauses, depth = 0, moment } of told) {
    parents.length = Math.min(parents.length, depth);
    const parent = parents.at(-1);
    const list = parent === undefined ? top : parent.querySelector(":scope > ol") ?? parent.appendChild(html("ol"));
    const isSingledOut = clauses.some((id) => singledOut.includes(id));
    parents.push(list.appendChild(html("li", {},
      html("div", { class: isSingledOut ? "line singled-out" : "line", "data-moment": moment },
        html("span", { class: "words" }, text), clauses.flatMap((id) => [" ", clauseLink(context, id)])))));
  }
  return html("div", {},
    fromStates && html("p", { class: "faint" }, "The engine drew for itself, and its draws are not known. This is only what the two states tell."),
    top);
}
