// The port that `check` is given: `serve.mjs FOLDER MUTANT`. Without a mutant it is the right port, and writes
// a line to FOLDER/reach.jsonl for each request, with the work that it took and the probes that it reached.
import { openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { require, scriptIn, switchesFor } from "./script.mjs";

const [folder, mutant] = process.argv.slice(2);
const script = scriptIn(folder);

if (mutant === undefined) {
  const log = openSync(join(folder, "reach.jsonl"), "w");
  /** @type {number[]} */
  let probes = [];
  const lastReachedBy = new Int32Array(2 ** 16);
  let request = 1;
  let work = 0;

  /** @param {number} probe */
  const reachProbe = (probe) => {
    work++;
    if (lastReachedBy[probe] === request) return;
    lastReachedBy[probe] = request;
    probes.push(probe);
  };
  /** @param {string} reply */
  const write = (reply) => {
    writeSync(log, `${JSON.stringify({ work, probes })}\n`);
    [work, probes, request] = [0, [], request + 1];
    process.stdout.write(reply);
  };
  script({ require, process: { stdin: process.stdin, stdout: { write } }, mutantSwitches: switchesFor([]), reachProbe, spendWork: () => true });
} else {
  script({ require, process, mutantSwitches: switchesFor([Number(mutant)]), reachProbe: () => {}, spendWork: () => true });
}
