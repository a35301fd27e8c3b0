// A failure: what to do about it, where the two sides differ, and what the other side did instead.
import { clauseItem, clauseLinks } from "./clauses.js";
import { capitalised, folded, html, preformatted, spelt } from "./dom.js";
/** @import { Context, Failure } from "./types.js" */

/**
 * What a failure's page starts with.
 * @param {Failure} failure
 */
export function toDoPanel({ other, rerun, needsEarlierCases, place, request, log }) {
  return (rerun ?? log ?? request ?? place) !== undefined && html("section", { class: "card", id: "to-do" }, html("h2", {}, "What to do"),
    needsEarlierCases && html("p", { class: "warning" },
      "It does not show by itself, only after earlier cases. Check that ", html("code", {}, "load"),
      " resets everything, and that the port is deterministic."),
    place && html("p", {}, "Look at ", html("code", {}, place), "."),
    rerun && [html("p", {}, "To see it again, run:"), preformatted(rerun, { id: "rerun" })],
    request && [html("p", {}, "It failed on this request:"), preformatted(request, { id: "request" })],
    log && [html("p", {}, `The end of the ${other}'s log:`), preformatted(log, { id: "log" })]);
}

/**
 * @param {Context} context
 * @param {Failure} failure
 * @param {HTMLElement} [wayToStep] if the step to blame is not the one that is shown
 */
export function failurePanel(context, failure, wayToStep) {
  const { other, step, range, clause, card, differences } = failure;
  const blamed = failure.candidates ?? (clause ? [clause] : []);
  const others = (failure.related ?? []).filter((id) => !blamed.includes(id));
  const heading = other === "scenario" ? "The scenario does not hold"
    : card ? `The ${other} gets the card ${card.name} wrong at ${step}`
    : `The ${other} ${clause ? "departs from the rules" : "fails"} at ${step}`;
  return html("section", { class: "card", id: "failure" }, html("h2", {}, heading),
    blamed.length > 1 && html("p", {}, "It breaks one of these clauses, which the evidence does not tell apart."),
    blamed.length > 0 && html("ul", {}, blamed.map((id) => clauseItem(context, id))),
    card && html("ul", {}, card.lines.map((line) => html("li", {}, line))),
    failure.message && html("p", { class: "message" }, failure.message),
    differences.length > 0 && html("table", {},
      html("tr", {}, ["Field", "Reference", capitalised(other)].map((name) => html("th", { scope: "col" }, name))),
      differences.map(({ path, expected, actual }) => html("tr", {},
        [path || "the input", spelt(expected), spelt(actual)].map((text) => html("td", {}, html("code", {}, text)))))),
    range && html("p", { class: "faint" }, `The ${other} was compared only after all of ${range}. `, wayToStep),
    others.length > 0 && html("p", { class: "faint" }, "Also involved: ", clauseLinks(context, others)),
    failure.ownRng && html("p", { class: "faint" },
      `The ${other} has its own generator. The replay draws with the reference's, so it may also differ by chance.`),
    failure.report && folded("The report as a terminal shows it", failure.report));
}

/**
 * The other side's changes in words, as far as they are not the reference's.
 * @param {Failure} failure
 */
export function departureOf({ other, instead = [], leftOut = [] }) {
  /** @type {(id: string, lead: string, lines: string[]) => HTMLElement | false} */
  const list = (id, lead, lines) => lines.length > 0 && html("div", { id }, html("p", { class: "faint" }, lead),
    html("ol", { class: "told" }, lines.map((line) => html("li", {}, html("div", { class: "line" }, line)))));
  return [
    list("instead", `Only in the ${other}'s state:`, instead),
    list("left-out", `Not in the ${other}'s state:`, leftOut),
    instead.length + leftOut.length === 0 && html("p", { class: "faint" }, `The ${other}'s state cannot be put into words. Its changes are below.`),
  ];
}
