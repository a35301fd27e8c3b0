// Links to clauses. On the site they lead to its pages, and a page that stands alone shows the clause itself.
import { badge, html } from "./dom.js";
/** @import { Context } from "./types.js" */

/**
 * @param {Context} context
 * @param {string} id
 */
export function clauseLink({ game, site, addressWith }, id) {
  const href = site === undefined ? addressWith({ clause: id }) : `${site}clauses.html#${id}`;
  return html("a", { class: "clause-link", href, title: game.clauses[id].summary, "data-shows": site === undefined && id }, html("code", {}, id));
}

/**
 * @param {Context} context
 * @param {string} id
 * @param {boolean} isSingledOut
 */
export function clauseItem(context, id, isSingledOut = false) {
  const { provenance, source, summary } = context.game.clauses[id];
  return html("li", { class: isSingledOut && "singled-out", "data-clause": id }, clauseLink(context, id), " ",
    html("span", { title: `Source: ${source}` }, badge(provenance, provenance)), html("p", {}, summary));
}

/**
 * @param {Context} context
 * @param {string[]} ids
 */
export const clauseLinks = (context, ids) => ids.flatMap((id, index) => [index > 0 && ", ", clauseLink(context, id)]);

/**
 * Shows a clause over the page, until the reader closes it.
 * @param {Context} context
 * @param {string} id
 */
export function showClause({ game }, id) {
  if (!Object.hasOwn(game.clauses, id)) return;
  const { provenance, source, summary } = game.clauses[id];
  const dialog = html("dialog", { id: "clause", class: "card", "aria-label": id },
    html("h2", {}, html("code", {}, id), " ", badge(provenance, provenance)),
    html("p", {}, summary),
    html("p", { class: "faint" }, `Source: ${source}. `, html("code", {}, `turnspec spec ${id}`), " prints the whole clause."),
    html("form", { method: "dialog" }, html("button", {}, "Close")));
  dialog.addEventListener("close", () => dialog.remove());
  document.getElementById("clause")?.remove();
  document.getElementById("viewer")?.append(dialog);
  dialog.showModal();
}
