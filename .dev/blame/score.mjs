// Holds reports to the labels of their faults, and writes the figures.

/** @import { Entry, Trial } from "./reports.mjs" */

export const FLOOR_PERCENT = 90;

/**
 * @param {Entry} entry
 * @returns {string[]} Every clause that the entry blames.
 */
function blamed({ clause, candidates }) {
  return [...new Set([...(clause ? [clause] : []), ...(candidates ?? [])])];
}

/**
 * Whether the entry blames this clause and no other.
 * @param {Entry} entry
 * @param {string} label
 */
function names(entry, label) {
  return entry.clause === label && blamed(entry).length === 1;
}

/**
 * A single fault is `right` with exactly one entry, which names its label. A pair is if each label is named by an entry.
 * @param {Trial} trial
 * @returns {"right" | "among several" | "extra entries" | "wrong clause" | "one of the two" | "not caught"}
 */
export function outcomeOf({ faults, report: { failures } }) {
  if (failures.length === 0) return "not caught";
  const labels = faults.map(({ label }) => label);
  const named = labels.filter((label) => failures.some((entry) => names(entry, label)));
  const shown = labels.filter((label) => failures.some((entry) => blamed(entry).includes(label)));
  if (shown.length === 0) return "wrong clause";
  if (shown.length < labels.length) return "one of the two";
  if (labels.length === 1 && failures.length > 1) return "extra entries";
  return named.length === labels.length ? "right" : "among several";
}

/**
 * @param {string} title
 * @param {Trial[]} trials At least one.
 * @returns {{markdown: string, meetsFloor: boolean}}
 */
export function score(title, trials) {
  const misses = trials.filter((trial) => outcomeOf(trial) !== "right");
  const right = trials.length - misses.length;
  const lines = [`${title}: ${right} of ${trials.length} right, ${((100 * right) / trials.length).toFixed(1)}%`];
  if (misses.length > 0) {
    const outcomes = misses.map(outcomeOf).sort();
    const counts = [...new Set(outcomes)].map((kind) => `- ${kind}: ${outcomes.filter((other) => other === kind).length}`);
    lines.push("", ...counts, "", "| Fault | Label | The report's entries | Miss |", "|---|---|---|---|", ...misses.map(row));
  }
  return { markdown: `${lines.join("\n")}\n`, meetsFloor: 100 * right >= FLOOR_PERCENT * trials.length };
}

/** @param {Trial} trial */
function row(trial) {
  const entries = trial.report.failures.map((entry) => blamed(entry).map(code).join(" or ") || `no clause (${entry.kind})`);
  const cells = [
    trial.faults.map(({ name }) => name).join(" + "),
    trial.faults.map(({ label }) => code(label)).join(" + "),
    entries.join("; ") || "none",
    outcomeOf(trial),
  ];
  return `| ${cells.join(" | ")} |`;
}

/** @param {string} id */
function code(id) {
  return `\`${id}\``;
}
