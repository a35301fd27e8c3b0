// The parts of the viewer that are the same for every game.
import { clauseItem } from "./clauses.js";
import { isUnder } from "./differences.js";
import { badge, html, spelt } from "./dom.js";
/** @import { Difference } from "./differences.js" */
/** @import { Context, Game, Move } from "./types.js" */

const MOST_CHANGES = 200;

/**
 * The machine, with the step of this move and the one that is next.
 * @param {Context} context
 * @param {string} current
 * @param {string} next
 */
export function machinePanel({ game, site }, current, next) {
  /** @param {{id: string, waits: boolean}} step */
  const stepOf = ({ id, waits }) =>
    html(site === undefined ? "span" : "a", {
      class: `node${waits ? " waits" : ""}${id === next && id !== current ? " next" : ""}`,
      href: site !== undefined && `${site}steps/${id}.html`,
      title: waits ? `${id}, which waits for input` : id,
      "data-step": id,
      "aria-current": id === current && "step",
    }, id.slice(id.indexOf(".") + 1));
  return html("div", { id: "machine", role: "group", "aria-label": "The turn loop" },
    game.phases.map(({ name, steps }) =>
      html("div", { class: steps.some(({ id }) => id === current || id === next) ? "stage active" : "stage" },
        html("b", {}, name), steps.map(stepOf))),
    html("div", { class: "stage active" }, stepOf({ id: "over", waits: false })));
}

/**
 * @param {Context} context
 * @param {string} heading
 * @param {string[]} ids
 * @param {string[]} singledOut
 */
export function clausesPanel(context, heading, ids, singledOut) {
  return ids.length > 0 && html("section", { class: "card", id: "clauses" }, html("h2", {}, heading),
    html("ul", {}, ids.map((id) => clauseItem(context, id, singledOut.includes(id)))));
}

/**
 * @param {Game} game
 * @param {Difference} difference
 */
export const isBookkeeping = (game, { path }) => ["/rng", ...game.bookkeeping].some((pattern) => isUnder(path, pattern));

/**
 * @param {Game} game
 * @param {Difference} change
 */
function changeItem(game, change) {
  const { path, before, after, isItem } = change;
  const values = !isItem ? [html("del", {}, spelt(before)), " → ", html("ins", {}, spelt(after))]
    : after === undefined ? html("del", {}, `− ${spelt(before)}`) : html("ins", {}, `+ ${spelt(after)}`);
  return html("li", {}, html("code", {}, path), " ", html("span", { class: "values" }, values),
    isBookkeeping(game, change) && [" ", badge("bookkeeping")]);
}

/**
 * @param {Context} context
 * @param {Difference[]} changes
 * @param {string} [id]
 */
export function changesPanel({ game }, changes, id) {
  const listed = changes.filter(({ path }) => !isUnder(path, "/at") && !isUnder(path, "/rng"));
  const hasDrawn = changes.some(({ path }) => isUnder(path, "/rng"));
  return html("section", { class: "card changes", id }, html("h2", {}, "What changed"),
    html("ul", {}, [false, true].flatMap((isMinor) => listed.filter((change) => isBookkeeping(game, change) === isMinor))
      .slice(0, MOST_CHANGES).map((change) => changeItem(game, change))),
    listed.length > MOST_CHANGES && html("p", { class: "faint" }, `And ${listed.length - MOST_CHANGES} more.`),
    hasDrawn ? html("p", { class: "faint" }, "The generator moved on.")
      : listed.length === 0 && html("p", { class: "faint" }, changes.length > 0 ? "Only the step." : "Nothing."));
}

/**
 * What a move was, and where it led.
 * @param {Game} game
 * @param {Move} move
 * @param {string} next
 */
export function moveWords(game, { step, input, refused, told }, next) {
  const guard = game.edges.find(({ from, to }) => from === step && to === next)?.guard;
  return [
    input !== undefined && html("span", { title: spelt(input) }, told[0]?.text),
    refused !== undefined && badge(`refused: ${refused}`, "bad"),
    next !== step && html("span", { class: "faint" }, "→ ", html("code", {}, next), guard && ` (${guard})`),
  ];
}
