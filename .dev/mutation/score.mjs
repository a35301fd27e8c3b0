// Sums up what became of a sample of mutants.
import { readFileSync } from "node:fs";
import { isGenerated } from "./check.mjs";

/** @import { Mutant } from "./instrument.mjs" */

/**
 * @typedef {object} Fate
 * @property {number} id The mutant's.
 * @property {string} [killedBy] A case, which is a scenario only if no generated game would do.
 * @property {string} [kind] That of the failure which `check` reported.
 */

/** @typedef {Mutant & Fate} Result */

const FLOOR = 95;
const CRASHES = ["error", "crash", "protocol"];

/**
 * A kind is `equivalent` if no game can show its mutants, even under `--strict`.
 * @type {{kind: string, equivalent: boolean, mutants: string[]}[]}
 */
const EXPLAINED = JSON.parse(readFileSync(new URL("survivors.json", import.meta.url), "utf8"));

/**
 * Prints one score, and returns it.
 * @param {string} title
 * @param {Result[]} killed
 * @param {number} total
 */
function score(title, killed, total) {
  const timeouts = killed.filter(({ kind }) => kind === "timeout").length;
  const crashes = killed.filter(({ kind = "" }) => CRASHES.includes(kind)).length;
  const percent = (100 * killed.length) / total;
  const how = killed.every(({ kind }) => kind)
    ? `${killed.length - crashes - timeouts} by a difference, ${crashes} crashes, ${timeouts} timeouts`
    : "by the replay alone, and not confirmed";
  console.log(`${title}: ${killed.length} of ${total} killed, ${percent.toFixed(1)}% (${how})`);
  return percent;
}

/**
 * @param {Result[]} results
 * @returns {boolean} Whether enough were killed.
 */
export function printScores(results) {
  const killed = results.filter(({ killedBy }) => killedBy);
  const killedByGenerated = killed.filter(({ killedBy = "" }) => isGenerated(killedBy));
  score("Generated games alone", killedByGenerated, results.length);
  const percent = score("With the scenarios", killed, results.length);

  const survivors = results.filter(({ killedBy }) => !killedBy).sort((one, other) => one.id - other.id);
  // Only a survivor is left out, since the games share files and one may kill what the other never runs.
  const equivalents = survivors.filter(({ key }) => EXPLAINED.some(({ equivalent, mutants }) => equivalent && mutants.includes(key)));
  score("Generated games alone, without equivalent mutants", killedByGenerated, results.length - equivalents.length);
  score("With the scenarios, without equivalent mutants", killed, results.length - equivalents.length);

  for (const { kind, mutants } of EXPLAINED) console.log(`${kind}: ${survivors.filter(({ key }) => mutants.includes(key)).length}`);
  const unread = survivors.filter(({ key }) => !EXPLAINED.some(({ mutants }) => mutants.includes(key)));
  console.log(`Real misses, unless .dev/mutation/survivors.json can explain them: ${unread.length}`);
  for (const { key, original } of unread) console.log(`  ${key}    in place of    ${original}`);
  return percent >= FLOOR;
}
