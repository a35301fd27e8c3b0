// Sums up the mutation results in a folder: FILE.json from Stryker, and FILE.log from try-mutant.sh.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{id: string, status: string, replacement: string, location: {start: {line: number, column: number}}}} Mutant */

const FLOOR = 95;
const [folder] = process.argv.slice(2);
/** @param {string} name */
const read = (name) => readFileSync(join(folder, name), "utf8");

/** @type {{kind: string, mutants: string[]}[]} */
const EXPLAINED = JSON.parse(readFileSync(new URL("survivors.json", import.meta.url), "utf8"));

const mutants = readdirSync(folder).filter((name) => name.endsWith(".json")).flatMap((name) => {
  const kills = read(name.replace(/json$/, "log")).split("\n").map((line) => line.split(" "));
  /** @type {Record<string, {mutants: Mutant[]}>} */
  const files = JSON.parse(read(name)).files;
  return Object.entries(files).flatMap(([file, found]) => found.mutants.map(({ id, status, replacement, location: { start } }) => {
    const [, half, ending] = kills.find(([killed]) => killed === id) ?? [];
    const key = `${file}:${start.line}:${start.column} ${replacement.replace(/\s+/g, " ").slice(0, 40).trim()}`;
    if (ending === "not-checked" || (status === "Survived") !== (half === undefined)) throw new Error(`check gave no verdict on ${key}`);
    return { key, half, ending };
  }));
});

/**
 * Prints one score, and returns it.
 * @param {string} title
 * @param {string[]} halves
 */
function score(title, halves) {
  const killed = mutants.filter(({ half }) => halves.includes(half));
  const timeouts = killed.filter(({ ending }) => ending === "timeout").length;
  const crashes = killed.filter(({ ending }) => ["error", "crash", "protocol"].includes(ending)).length;
  const percent = (100 * killed.length) / mutants.length;
  console.log(`${title}: ${killed.length} of ${mutants.length} killed, ${percent.toFixed(1)}% (${killed.length - crashes - timeouts} by a difference, ${crashes} crashes, ${timeouts} timeouts)`);
  return percent;
}

score("Generated games alone", ["generated"]);
if (score("With the scenarios", ["generated", "scenarios"]) < FLOOR) process.exitCode = 1;

const survivors = mutants.filter(({ half }) => half === undefined).map(({ key }) => key);
for (const { kind, mutants: keys } of EXPLAINED) console.log(`${kind}: ${survivors.filter((key) => keys.includes(key)).length}`);
const misses = survivors.filter((key) => !EXPLAINED.some(({ mutants: keys }) => keys.includes(key)));
console.log([`Real misses, unless .dev/mutation/survivors.json can explain them: ${misses.length}`, ...misses].join("\n  "));
