// Runs `check` on faulty ports, and keeps the reports so that a run which is cut short can go on.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { PORT_FOLDER, ROOT, plant, portSource } from "./faults.mjs";

/** @import { Fault } from "./faults.mjs" */

/** @typedef {{kind: string, clause?: string | null, candidates?: string[]}} Entry */
/** @typedef {{clause: string, measures: Record<string, number>}} Weighing */
/** @typedef {{lineup?: Weighing[], rounds?: {causes: string[], suspects: Weighing[]}[]}} Weighings As in impl/judge/blame.hpp. */
/** @typedef {{failures: Entry[], interrupted?: boolean, for_merge?: {weighings?: Weighings}}} Report */
/** @typedef {{faults: Fault[], report: Report}} Trial */

export const DEFAULT_CASES = 40;

/** @param {(string | Buffer)[]} parts */
function digest(parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex").slice(0, 12);
}

/**
 * Makes the folder for the reports of $TURNSPEC on today's port. It holds a copy of the program, so that a
 * build during the run changes nothing.
 * @returns {string}
 */
export function openStore() {
  const program = resolve(process.env.TURNSPEC || join(ROOT, "build/turnspec"));
  const parent = resolve(process.env.BLAME_REPORTS || join(ROOT, "build-mutate/blame"));
  const sources = readdirSync(PORT_FOLDER, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".js"));
  const store = join(parent, digest([readFileSync(program), ...sources.sort().map(portSource)]));
  mkdirSync(store, { recursive: true });
  const copy = join(store, `turnspec.${process.pid}`);
  copyFileSync(program, copy);
  renameSync(copy, join(store, "turnspec"));
  return store;
}

/**
 * Checks one port for each list of faults, on all the cores that this process may use.
 * @param {string} store
 * @param {Fault[][]} plantings
 * @param {string[]} options Of `check`.
 * @returns {Promise<Trial[]>}
 */
export async function runTrials(store, plantings, options) {
  /** @type {Trial[]} */
  const trials = [];
  const queue = plantings.entries();
  let done = 0;
  await Promise.all(Array.from({ length: availableParallelism() }, async () => {
    for (const [index, faults] of queue) {
      trials[index] = { faults, report: await reportOn(store, faults, options) };
      console.error(`${++done}/${plantings.length} ${nameOf(faults)}`);
    }
  }));
  return trials;
}

/** @param {Fault[]} faults */
function nameOf(faults) {
  return faults.map(({ name }) => name).join("+");
}

/**
 * @param {string} store
 * @param {Fault[]} faults
 * @param {string[]} options Of `check`.
 * @returns {Promise<Report>}
 */
async function reportOn(store, faults, options) {
  const patches = JSON.stringify(faults.map(({ file, text, replacement }) => [file, text, replacement]));
  const path = join(store, `${nameOf(faults)}.${digest([patches, ...options])}.json`);
  if (!existsSync(path)) await check(store, faults, options, path);
  return JSON.parse(readFileSync(path, "utf8"));
}

/**
 * Puts the report of a check at `path`, and only if the check ran to its end.
 * @param {string} store
 * @param {Fault[]} faults
 * @param {string[]} options Of `check`.
 * @param {string} path
 */
async function check(store, faults, options, path) {
  const folder = mkdtempSync(join(store, "trial-"));
  try {
    plant(faults, join(folder, "port"));
    const patience = ["--timeout", "60"]; // a busy machine is no fault
    const words = ["check", faults[0].game, ...options, ...patience, "--json", "report.json", "--", process.execPath, "port/port.js"];
    const child = spawn(join(store, "turnspec"), words, { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
    const [errors, [code, signal]] = await Promise.all([text(child.stderr), once(child, "close")]);
    const report = join(folder, "report.json");
    if (![0, 1].includes(code) || !existsSync(report) || JSON.parse(readFileSync(report, "utf8")).interrupted) {
      throw new Error(`check gave no verdict on ${nameOf(faults)}, and ended with ${signal ?? code}\n${errors}`);
    }
    renameSync(report, path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
