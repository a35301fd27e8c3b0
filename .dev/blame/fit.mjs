// Fits the weights of impl/judge/charges.cpp to the tuning half, and prints them. It reads $TURNSPEC and
// $BLAME_REPORTS as measure.mjs does.
import { readFaults } from "./faults.mjs";
import { fit } from "./regression.mjs";
import { DEFAULT_CASES, openStore, runTrials } from "./reports.mjs";

const plantings = readFaults().filter(({ half }) => half === "tune").map((fault) => [fault]);
const options = ["--strict", "--cases", String(DEFAULT_CASES), "--no-shrink"];
const store = openStore();
// The weights serve `verify` too, which has no scenarios.
const trials = [
  ...await runTrials(store, plantings, options),
  ...await runTrials(store, plantings, [...options, "--no-scenarios"]),
];

const lineups = trials
  .map(({ faults: [{ label }], report }) => {
    const suspects = report.for_merge?.lineup ?? [];
    return { signs: suspects.map(({ value }) => value), right: suspects.findIndex(({ key }) => key === label) };
  })
  .filter(({ right }) => right >= 0);
if (lineups.length === 0) throw new Error("no report has its fault's label among the suspects");

const names = Object.keys(lineups[0].signs[0]);
const weights = fit(lineups.map(({ signs, right }) => ({ options: signs.map(Object.values), right })));
console.error(`The label is among the suspects in ${lineups.length} of ${trials.length} runs`);
names.forEach((name, i) => console.log(`    .${name} = ${weights[i].toFixed(1)},`));
