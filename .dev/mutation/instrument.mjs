// Makes one script of the JavaScript port, with all of StrykerJS's mutants of a game in it, each behind a switch.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Mutant
 * @property {number} id Switches it on.
 * @property {number} probe Is reached whenever the right port runs the code that the mutant replaces.
 * @property {string} key Its name in survivors.json.
 * @property {string} original
 * @property {string} file
 * @property {[first: number, last: number]} lines
 */

/** @typedef {{line: number, column: number}} Place Both count from 0. */
/** @typedef {{id: string, fileName: string, replacement: string, location: {start: Place, end: Place}}} Planted */
/** @typedef {{name: string, content: string}} Source */

// Not a literal import, so that the types can be checked where it is not installed.
const INSTRUMENTER = "@stryker-mutator/instrumenter";
const SILENT = { debug() {}, info() {}, warn: console.warn, isDebugEnabled: () => false };

/** @param {string} code */
const abridged = (code) => code.replace(/\s+/g, " ").slice(0, 40).trim();

/**
 * @param {string} content
 * @param {Planted["location"]} location
 */
function textAt(content, { start, end }) {
  const lines = content.split("\n").slice(start.line, end.line + 1);
  lines[lines.length - 1] = lines[lines.length - 1].slice(0, end.column);
  return lines.join("\n").slice(start.column);
}

/**
 * Puts the parameters of the script, which are much cheaper, in place of Stryker's helpers.
 * @param {string} code
 * @param {string[][]} probes Gains the mutants of each probe in the code.
 */
function withOwnSwitches(code, probes) {
  const taken = /\b(mutantSwitches|reachProbe|spendWork)\b/.exec(code);
  if (taken) throw new Error(`the port has a ${taken[0]} of its own, which would hide the script's`);
  return code
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, "(mutantSwitches[$1] === 1 && spendWork())")
    .replace(/stryCov_9fa48\(("[\d", ]+)\)/g, (_, ids) => `reachProbe(${probes.push(JSON.parse(`[${ids}]`)) - 1})`);
}

/**
 * Writes FOLDER/port.cjs, which is a `Script` of script.mjs.
 * @param {string} port The folder of the port.
 * @param {string} game
 * @param {string} folder
 * @returns {Promise<Mutant[]>}
 */
export async function instrument(port, game, folder) {
  const names = ["amounts.js", "random.js", ...readdirSync(join(port, game)).sort().map((name) => `${game}/${name}`)];
  const sources = new Map(names.map((name) => [name, readFileSync(join(port, name), "utf8")]));
  const { Instrumenter } = await import(INSTRUMENTER);
  /** @type {{files: Source[], mutants: Planted[]}} */
  const { files, mutants } = await new Instrumenter(SILENT).instrument(
    [...sources].map(([name, content]) => ({ name, content, mutate: true })),
    { plugins: null, excludedMutations: [], ignorers: [], noHeader: true },
  );

  const copy = join(folder, "port");
  cpSync(port, copy, { recursive: true });
  /** @type {string[][]} */
  const probes = [];
  for (const { name, content } of files) writeFileSync(join(copy, name), withOwnSwitches(content, probes));
  execFileSync("esbuild", [
    join(copy, "port.js"), "--bundle", "--platform=node", "--minify-whitespace", "--log-level=error",
    "--banner:js=module.exports = ({ require, process, mutantSwitches, reachProbe, spendWork }) => {", "--footer:js=};",
    `--outfile=${join(folder, "port.cjs")}`,
  ]);
  rmSync(copy, { recursive: true });

  const probeOf = new Map(probes.flatMap((ids, probe) => ids.map((id) => [id, probe])));
  return mutants.map(({ id, fileName, location, replacement }) => {
    const { start, end } = location;
    const key = `${fileName}:${start.line + 1}:${start.column + 1}-${end.column + 1} ${abridged(replacement)}`;
    const probe = probeOf.get(id);
    if (probe === undefined) throw new Error(`no probe was placed for ${key}`);
    const original = abridged(textAt(sources.get(fileName) ?? "", location));
    return { id: Number(id), probe, key, original, file: fileName, lines: [start.line, end.line] };
  });
}
