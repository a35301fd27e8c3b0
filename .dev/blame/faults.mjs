// The labelled faults of the folders tune and publish, and how to plant them in a copy of the JavaScript port.
// The labels are model-labelled: each was decided from the spec alone, before any report on its fault was seen.
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Fault
 * @property {string} name
 * @property {string} label The one clause whose text the faulty port breaks.
 * @property {string} file Within the port.
 * @property {string} text Code that is in the file exactly once.
 * @property {string} replacement
 * @property {string} game From the name of the JSON file.
 * @property {string} half From the folder of the JSON file.
 */

/** @typedef {{id: string, steps: string[], parent: string | undefined}} Clause */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PORT_FOLDER = join(ROOT, "impl/ports/js");
export const GAMES = ["enchantoria", "sanctum"];
export const HALVES = ["tune", "publish"];

const FOLDER = fileURLToPath(new URL(".", import.meta.url));

/**
 * The clauses that a port is asked about, in the spec's order.
 * @param {string} game
 * @returns {Clause[]}
 */
export function clausesOf(game) {
  const folder = join(ROOT, "spec", game, "rules");
  const pages = readdirSync(folder).sort().map((page) => readFileSync(join(folder, page), "utf8"));
  return [...pages.join("\n").matchAll(/^### (\S+)\s+> (.*)/gm)]
    .map(([, id, facts]) => ({
      id,
      steps: facts.match(/steps: ([^;]+)/)?.[1].split(" ") ?? [],
      parent: facts.match(/parent: ([^;]+)/)?.[1],
    }))
    .filter(({ steps }) => !steps.includes("none"));
}

/**
 * All faults. Each half has a folder, whose files hold them in the order of their clauses.
 * @returns {Fault[]}
 */
export function readFaults() {
  return HALVES.flatMap((half) => GAMES.flatMap((game) => readdirSync(join(FOLDER, half))
    .filter((name) => name.startsWith(`${game}-`) && name.endsWith(".json"))
    .sort()
    .flatMap((name) => JSON.parse(readFileSync(join(FOLDER, half, name), "utf8")))
    .map((fault) => ({ ...fault, game, half }))));
}

/**
 * @param {string} file
 * @returns {string} The text of a file of the right port.
 */
export function portSource(file) {
  return readFileSync(join(PORT_FOLDER, file), "utf8");
}

/**
 * @param {string} source The text of the fault's file.
 * @param {Fault} fault
 * @returns {string}
 */
export function patched(source, { name, file, text, replacement }) {
  const parts = source.split(text);
  if (parts.length !== 2) throw new Error(`${name}: ${file} should hold this once, not ${parts.length - 1} times: ${text}`);
  return parts.join(replacement);
}

/**
 * The halves were written apart, but some faults occurred to both.
 * @param {Fault[]} faults
 * @returns {Fault[]} Those that give a port which no fault of the tuning half gives.
 */
export function unseenAmong(faults) {
  /** @param {Fault} fault */
  const portWith = (fault) => patched(portSource(fault.file), fault).replace(/\s/g, "");
  const seen = new Set(readFaults().filter(({ half }) => half === "tune").map(portWith));
  return faults.filter((fault) => !seen.has(portWith(fault)));
}

/**
 * Copies the port into a folder, with the faults in it.
 * @param {Fault[]} faults
 * @param {string} folder
 */
export function plant(faults, folder) {
  cpSync(PORT_FOLDER, folder, { recursive: true });
  for (const fault of faults) {
    const path = join(folder, fault.file);
    writeFileSync(path, patched(readFileSync(path, "utf8"), fault));
  }
}
