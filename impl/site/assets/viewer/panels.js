// The parts of the viewer that are the same for every game.
import { badge, capitalised, folded, html, spelt } from "./dom.js";
import { isUnder } from "./timeline.js";
/** @import { Edit } from "./timeline.js" */
/** @import { Failure, Game, Move } from "./types.js" */

/** @typedef {{game: Game, site?: string}} Context */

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
 * @param {string} id
 * @param {boolean} isSingledOut
 */
function clauseItem({ game, site }, id, isSingledOut) {
  const { provenance, source, summary } = game.clauses[id];
  const name = html("code", {}, id);
  return html("li", { class: isSingledOut && "singled-out", "data-clause": id },
    site === undefined ? name : html("a", { href: `${site}clauses.html#${id}` }, name), " ",
    html("span", { title: `Source: ${source}` }, badge(provenance, provenance)),
    html("p", {}, summary));
}

/**
 * @param {Context} context
 * @param {string} heading
 * @param {string[]} ids
 * @param {string[]} singledOut
 */
export function clausesPanel(context, heading, ids, singledOut) {
  return html("section", { class: "card", id: "clauses" }, html("h2", {}, heading),
    ids.length === 0 ? html("p", { class: "faint" }, "None.")
      : html("ul", {}, ids.map((id) => clauseItem(context, id, singledOut.includes(id)))));
}

/** @param {Edit} edit */
function editItem({ pointer, before, after, isPart }) {
  /** @type {(tag: "del" | "ins", sign: string, items: unknown[]) => HTMLElement | false} */
  const part = (tag, sign, items) => items.length > 0 && html(tag, {}, `${sign} ${items.map(spelt).join(", ")}`);
  return html("li", {}, html("code", {}, pointer), " ",
    html("span", { class: "values" }, isPart ? [part("del", "−", before), " ", part("ins", "+", after)]
      : [html("del", {}, spelt(before)), " → ", html("ins", {}, spelt(after))]));
}

/**
 * @param {Context} context
 * @param {Edit[]} edits
 */
export function changesPanel({ game }, edits) {
  const shown = edits.filter(({ pointer }) => pointer !== "/at");
  const minor = shown.filter(({ pointer }) => ["/rng", ...game.bookkeeping].some((pattern) => isUnder(pointer, pattern)));
  const major = shown.filter((edit) => !minor.includes(edit));
  return html("section", { class: "card", id: "changes" }, html("h2", {}, "What changed"),
    major.length > 0 ? html("ul", {}, major.map(editItem))
      : html("p", { class: "faint" }, edits.length > 0 ? "Nothing that the players would see." : "Nothing."),
    minor.length > 0 && html("details", {}, html("summary", {}, "Bookkeeping and generator"),
      html("ul", {}, minor.map(editItem))));
}

/**
 * What a move was, and where it led.
 * @param {Game} game
 * @param {Move} move
 * @param {string} words its input
 * @param {string} next
 */
export function moveWords(game, move, words, next) {
  const guard = game.edges.find(({ from, to }) => from === move.step && to === next)?.guard;
  const stays = next === move.step;
  return [
    move.input !== undefined && html("span", { title: spelt(move.input) }, words),
    move.input === undefined && stays && html("span", {}, "stays as it is"),
    move.refused !== undefined && badge(`refused: ${move.refused}`, "bad"),
    !stays && html("span", { class: "faint" }, "→ ", html("code", {}, next), guard && ` (${guard})`),
  ];
}

/**
 * @param {Context} context
 * @param {Failure} failure
 * @param {HTMLElement} [wayToStep] if the step to blame is not the one that is shown
 */
export function failurePanel(context, failure, wayToStep) {
  const { other, step, range, clause, card, differences } = failure;
  const others = (failure.related ?? []).filter((id) => id !== clause);
  const heading = other === "scenario" ? "The scenario does not hold"
    : card ? `The ${other} gets the card ${card.name} wrong at ${step}`
    : `The ${other} ${clause ? "departs from the rules" : "fails"} at ${step}`;
  return html("section", { class: "card", id: "failure" }, html("h2", {}, heading),
    clause && html("ul", {}, clauseItem(context, clause, false)),
    card && html("ul", {}, card.lines.map((line) => html("li", {}, line))),
    failure.message && html("p", {}, failure.message),
    differences.length > 0 && html("table", {},
      html("tr", {}, ["Field", "Reference", capitalised(other)].map((name) => html("th", {}, name))),
      differences.map(({ pointer, expected, actual }) => html("tr", {},
        [pointer || "the input", spelt(expected), spelt(actual)].map((text) => html("td", {}, html("code", {}, text)))))),
    range && html("p", { class: "faint" }, `The ${other} was compared only after all of ${range}. `, wayToStep),
    others.length > 0 && html("p", { class: "faint" }, `Also involved: ${others.join(", ")}`),
    failure.ownRng && html("p", { class: "faint" },
      `The ${other} has its own generator. The replay draws with the reference's, so it may also differ by chance.`),
    failure.report && folded("The full report", failure.report));
}
