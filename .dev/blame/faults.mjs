// The labelled faults of this folder's JSON files, and how to plant them in a copy of the JavaScript port.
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
 * @property {string} half From the fault's place.
 */

/** @typedef {{id: string, steps: string[], parent: string | undefined}} Clause */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
// The released port never changes, so the faults always apply.
export const PORT_FOLDER = join(ROOT, "proptests/compat/format-1/port");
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
 * All faults. The files hold them in the order of their clauses, and the halves take turns, so nobody chooses a
 * fault's half. A fault that is put in or taken out swaps the halves of all that follow in its game: add them in twos.
 * @returns {Fault[]}
 */
export function readFaults() {
  return GAMES.flatMap((game) => readdirSync(FOLDER)
    .filter((name) => name.startsWith(`${game}-`) && name.endsWith(".json"))
    .sort()
    .flatMap((name) => JSON.parse(readFileSync(join(FOLDER, name), "utf8")))
    .map((fault, place) => ({ ...fault, game, half: HALVES[place % HALVES.length] })));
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
