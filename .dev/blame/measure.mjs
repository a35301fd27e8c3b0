// `./dev mutate --blame`: measures how often `check` names the clause that a planted fault breaks.
import { parseArgs } from "node:util";
import { HALVES, readFaults, unseenAmong } from "./faults.mjs";
import { choosePairs } from "./pairs.mjs";
import { DEFAULT_CASES, openStore, runTrials } from "./reports.mjs";
import { FLOOR_PERCENT, score } from "./score.mjs";

/** @import { Fault } from "./faults.mjs" */

const USAGE = `Usage: ./dev mutate --blame [--half tune|publish] [--only NAME...] [--pairs] [--cases N]

  --half HALF     The half to measure: its single faults, and then its pairs. By default, publish.
  --only NAME...  Just these faults, of either half
  --pairs         Just the pairs; with --only, those that hold one of the faults
  --cases N       Generated games in each check, after the scenarios. By default, ${DEFAULT_CASES}.

The program is $TURNSPEC, or build/turnspec. Reports are kept in $BLAME_REPORTS, or build-mutate/blame.
The exit code is 1 if a figure is below ${FLOOR_PERCENT}%, and 2 if there is no figure.`;

/**
 * @param {{half?: string, only?: boolean, pairs?: boolean}} options
 * @param {string[]} names
 * @returns {{title: string, plantings: Fault[][]}[]} What to measure.
 */
function select({ half, only = false, pairs }, names) {
  if (half !== undefined && !HALVES.includes(half)) throw new Error(`--half is tune or publish, not "${half}"`);
  if (only && names.length === 0) throw new Error("--only needs the names of faults");
  if (!only && names.length > 0) throw new Error(`unexpected "${names[0]}": the names of faults follow --only`);

  const halves = half ? [half] : only ? HALVES : ["publish"];
  const faults = readFaults().filter((fault) => halves.includes(fault.half));
  const unknown = names.find((name) => !faults.some((fault) => fault.name === name));
  if (unknown) throw new Error(`no fault${half ? ` of the ${half} half` : ""} is named "${unknown}"`);

  /** @param {Fault[]} planting */
  const isWanted = (planting) => !only || planting.some(({ name }) => names.includes(name));
  const scope = only ? "selected" : `${halves[0]} half`;
  const singles = { title: `Single faults, ${scope}`, plantings: faults.map((fault) => [fault]).filter(isWanted) };
  if (only && !pairs) return [singles];

  const plantings = halves.flatMap((name) => choosePairs(faults.filter((fault) => fault.half === name))).filter(isWanted);
  if (plantings.length === 0) throw new Error("no pair holds one of these faults");
  const unseen = unseenAmong(faults).map((fault) => [fault]);
  const news = only || unseen.length === 0 ? [] : [{ title: "Those that the tuning half lacks", plantings: unseen }];
  return [...(pairs ? [] : [singles, ...news]), { title: `Pairs, ${scope}`, plantings }];
}

async function main() {
  const flag = /** @type {const} */ ({ type: "boolean" });
  const { values, positionals } = parseArgs({
    options: { blame: flag, half: { type: "string" }, only: flag, pairs: flag, cases: { type: "string" }, help: flag },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);

  const cases = values.cases ?? String(DEFAULT_CASES);
  if (!/^\d+$/.test(cases)) throw new Error(`--cases is a whole number, not "${cases}"`);
  const measurements = select(values, positionals);
  const store = openStore();
  console.error(`Reports are in ${store}`);
  for (const { title, plantings } of measurements) {
    const { markdown, meetsFloor } = score(title, await runTrials(store, plantings, ["--strict", "--cases", cases]));
    console.log(markdown);
    if (!meetsFloor) process.exitCode = 1;
  }
}

main().catch((error) => {
  console.error(`mutate --blame: ${error.message}`);
  process.exitCode = 2;
});
