// Fits the weights of impl/judge/charges.cpp and echoes.cpp to the tuning half, and prints them. It reads
// $TURNSPEC and $BLAME_REPORTS as measure.mjs does.
import { readFaults } from "./faults.mjs";
import { choosePairs } from "./pairs.mjs";
import { DEFAULT_CASES, openStore, runTrials } from "./reports.mjs";
import { weightsOfSigns, weightsOfTies } from "./weights.mjs";

/** Seeds of pairs, of 30 each. */
const SEEDS = Array.from({ length: 45 }, (_, i) => i + 1);

const faults = readFaults().filter(({ half }) => half === "tune");
const plantings = [...faults.map((fault) => [fault]), ...SEEDS.flatMap((seed) => choosePairs(faults, seed))];
const options = ["--strict", "--cases", String(DEFAULT_CASES), "--no-shrink"];
const store = openStore();
// The weights serve `verify` too, which has no scenarios.
const trials = [
  ...await runTrials(store, plantings, options),
  ...await runTrials(store, plantings, [...options, "--no-scenarios"]),
];

for (const [file, weights] of Object.entries({ "charges.cpp": weightsOfSigns(trials), "echoes.cpp": weightsOfTies(trials) })) {
  console.log(file);
  for (const [name, weight] of Object.entries(weights)) console.log(`    .${name} = ${weight.toFixed(1)},`);
}
