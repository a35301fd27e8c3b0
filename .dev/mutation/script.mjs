// Runs the script that instrument.mjs makes of the port.
import { createRequire } from "node:module";
import { resolve } from "node:path";

/**
 * Each call starts the port afresh, with modules of its own.
 * @callback Script
 * @param {object} surroundings
 * @param {(name: string) => unknown} surroundings.require
 * @param {{stdin?: unknown, stdout: {write: (reply: string) => unknown}}} surroundings.process
 * @param {Uint8Array} surroundings.mutantSwitches By the id of a mutant.
 * @param {(probe: number) => unknown} surroundings.reachProbe Is called before each piece of unchanged code.
 * @param {() => true} surroundings.spendWork Is called before an active mutant's code.
 * @returns {void}
 */

export const TOO_MUCH_WORK = "it seems never to end";
const MOST_WORK_TO_START = 1_000_000;

export const require = createRequire(import.meta.url);

/**
 * @param {string} folder
 * @returns {Script}
 */
export function scriptIn(folder) {
  return require(resolve(folder, "port.cjs"));
}

/** A mutant that writes at a wild index makes a list whose `shift` takes minutes, and passes no probe meanwhile. */
export function refuseHugeShifts() {
  const { shift } = Array.prototype;
  Array.prototype.shift = function () {
    if (this.length > 10_000_000) throw new Error(TOO_MUCH_WORK);
    return shift.call(this);
  };
}

/** @param {number[]} mutants */
export function switchesFor(mutants) {
  const mutantSwitches = new Uint8Array(2 ** 16);
  for (const id of mutants) mutantSwitches[id] = 1;
  return mutantSwitches;
}

/**
 * Starts the port in this process, with these mutants.
 * @param {Script} script
 * @param {number[]} mutants
 * @returns {(request: string, mostWork: number) => string} Replies with an error once it has passed so many probes.
 */
export function startPort(script, mutants) {
  let workLeft = MOST_WORK_TO_START;
  let reply = "";
  /** @type {(request: string) => void} */
  let hear;
  /** @returns {true} */
  function spendWork() {
    if (--workLeft < 0) throw new Error(TOO_MUCH_WORK);
    return true;
  }
  const lines = { on: (/** @type {string} */ _, /** @type {typeof hear} */ listener) => (hear = listener) };
  script({
    require: () => ({ createInterface: () => lines }),
    process: { stdout: { write: (line) => (reply = line) } },
    mutantSwitches: switchesFor(mutants), reachProbe: spendWork, spendWork,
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
