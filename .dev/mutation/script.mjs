// Runs the script that instrument.mjs makes of the port.
import { createRequire } from "node:module";
import { resolve } from "node:path";

/**
 * Each call starts the port afresh, with modules of its own.
 * @callback Script
 * @param {object} surroundings
 * @param {(name: string) => unknown} surroundings.require
 * @param {{stdin?: unknown, stdout: {write: (reply: string) => unknown}}} surroundings.process
 * @param {number} surroundings.activeMutant
 * @param {(probe: number) => unknown} surroundings.reachProbe Is called before each piece of unchanged code.
 * @param {() => true} surroundings.spendWork Is called before the active mutant's code.
 * @returns {void}
 */

export const NO_MUTANT = -1;
const MOST_WORK_TO_START = 1_000_000;

export const require = createRequire(import.meta.url);

/**
 * @param {string} folder
 * @returns {Script}
 */
export function scriptIn(folder) {
  return require(resolve(folder, "port.cjs"));
}

/**
 * Starts a mutant of the port in this process.
 * @param {Script} script
 * @param {number} activeMutant
 * @returns {(request: string, mostWork: number) => string} Replies with an error once it has passed so many probes.
 */
export function startPort(script, activeMutant) {
  let workLeft = MOST_WORK_TO_START;
  let reply = "";
  /** @type {(request: string) => void} */
  let hear;
  /** @returns {true} */
  function spendWork() {
    if (--workLeft < 0) throw new Error("it seems never to end");
    return true;
  }
  const lines = { on: (/** @type {string} */ _, /** @type {typeof hear} */ listener) => (hear = listener) };
  script({
    require: () => ({ createInterface: () => lines }),
    process: { stdout: { write: (line) => (reply = line) } },
    activeMutant, reachProbe: spendWork, spendWork,
  });
  return (request, mostWork) => {
    workLeft = mostWork;
    try {
      hear(request);
    } catch (crash) {
      return JSON.stringify({ error: String(crash) });
    }
    return reply.slice(0, -1);
  };
}
