// measure.mjs PROGRAM FOLDER [INVARIANT...] tries each planted fault on its own invariant, and prints a table. The
// counterexamples go into the folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FAULTS, keyOf } from "./faults.mjs";

/** @import { Fault } from "./faults.mjs" */

const [program, folder, ...wanted] = process.argv.slice(2);
const unknown = wanted.find((id) => !FAULTS.some(({ invariant }) => invariant === id));
if (unknown) {
  console.error(`invariants: no fault is planted for "${unknown}"`);
  process.exit(2);
}

/**
 * @param {Fault} fault
 * @returns {string} Its name, and the size of its counterexample.
 */
function attempt(fault) {
  const { status, signal, stdout } = spawnSync(program, [keyOf(fault), fault.invariant, fault.by ?? "sampling"], { encoding: "utf8" });
  const { missed, tried, moves, values, counterexample } = status === 0 ? JSON.parse(stdout) : { missed: `it ended with ${signal ?? status}` };
  if (missed !== undefined) {
    process.exitCode = 1;
    console.error(`${keyOf(fault)}: not caught. ${missed}`);
    return `${fault.fault}: **missed**`;
  }
  console.error(`${keyOf(fault)}: caught after ${tried} ${fault.by ? "states" : "cases"}`);
  writeFileSync(join(folder, `${keyOf(fault).replace(/\W+/g, "-")}.json`), `${JSON.stringify(counterexample, null, 1)}\n`);
  return `${fault.fault} (${values === undefined ? moves : `${moves}, ${values}`})`;
}

mkdirSync(folder, { recursive: true });
console.log("| Invariant | Faults caught (moves, values) |\n|---|---|");
for (const id of wanted.length > 0 ? wanted : new Set(FAULTS.map(({ invariant }) => invariant)))
  console.log(`| \`${id}\` | ${FAULTS.filter(({ invariant }) => invariant === id).map(attempt).join("; ")} |`);
