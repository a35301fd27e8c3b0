// The weights under which the reports on labelled faults come out likeliest.
import { fit } from "./regression.mjs";

/** @import { Trial } from "./reports.mjs" */

/**
 * @param {{options: Record<string, number>[], right: number}[]} choices
 * @returns {Record<string, number>}
 */
function fitByName(choices) {
  if (choices.length === 0) throw new Error("no report has its fault's label among the suspects");
  const names = Object.keys(choices[0].options[0]);
  const weights = fit(choices.map(({ options, right }) => ({ options: options.map((one) => names.map((name) => one[name] ?? 0)), right })));
  return Object.fromEntries(names.map((name, i) => [name, weights[i]]));
}

/**
 * Which suspect is the wrong clause? Single faults tell.
 * @param {Trial[]} trials
 */
export function weightsOfSigns(trials) {
  return fitByName(trials.flatMap(({ faults, report }) => {
    const lineup = report.for_merge?.weighings?.lineup ?? [];
    const right = lineup.findIndex(({ clause }) => clause === faults[0].label);
    return faults.length === 1 && right >= 0 ? [{ options: lineup.map(({ measures }) => measures), right }] : [];
  }));
}

/**
 * Which further suspect is another fault, if any? It is the label that is not yet among the causes.
 * @param {Trial[]} trials
 */
export function weightsOfTies(trials) {
  return fitByName(trials.flatMap(({ faults, report }) => (report.for_merge?.weighings?.rounds ?? []).flatMap(({ causes, suspects }) => {
    const left = faults.map(({ label }) => label).filter((label) => !causes.includes(label));
    const right = left.length === 0 ? suspects.length : suspects.findIndex(({ clause }) => clause === left[0]);
    const causesAreRight = causes.length + left.length === faults.length;
    return causesAreRight && right >= 0 && suspects.length > 0 ? [{ options: [...suspects.map(({ measures }) => measures), {}], right }] : [];
  })));
}
