// Prints the table of ratios, for the parts that its arguments name. It runs from the top of the repository.
import { cpus } from "node:os";
import { reportChecksums, reportModel } from "./model.js";
import { reportRunner, reportVerify } from "./runner.js";
import { reportScaling } from "./scaling.js";
import { printCells } from "./table.js";

/** @type {Record<string, () => unknown>} */
const PARTS = { runner: reportRunner, verify: reportVerify, scaling: reportScaling, checksums: reportChecksums, model: reportModel };

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
printCells("Measure", "Result", "Target", "From");
printCells("---", "---", "---", "---");
for (const part of process.argv.slice(2)) await PARTS[part]();
