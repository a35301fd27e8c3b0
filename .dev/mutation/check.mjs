// The runs of the real `turnspec check`.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {{turnspec: string, game: string, seed: string, folder: string}} Run */

const SERVE = fileURLToPath(new URL("serve.mjs", import.meta.url));
/** More than a run has, so that a shard is one case. */
const SHARDS = 1_000_000;

/** @param {string} caseName */
export const isGenerated = (caseName) => /^generated-\d+$/.test(caseName);

/**
 * @param {Run} run
 * @param {string[]} options
 * @param {string[]} mutant
 */
function check({ turnspec, game, seed, folder }, options, ...mutant) {
  const port = [process.execPath, SERVE, folder, ...mutant];
  return spawnSync(turnspec, ["check", game, "--seed", seed, "--out", join(folder, "out"), ...options, "--", ...port], { encoding: "utf8" });
}

/**
 * A default check of the right port, which leaves what recording.mjs reads.
 * @param {Run} run
 */
export function record(run) {
  const { status, stdout, stderr } = check(run, ["--transcript", join(run.folder, "transcript.jsonl")]);
  if (status !== 0) throw new Error(`the port fails without any mutant:\n${stdout}${stderr}`);
}

/**
 * Checks a mutant on one case of the recorded run.
 * @param {Run} run
 * @param {number} mutant
 * @param {string} caseName
 * @returns {string | undefined} The kind of the failure, if there is one.
 */
export function failureIn(run, mutant, caseName) {
  const report = join(run.folder, "report.json");
  const onlyThisCase = isGenerated(caseName)
    ? ["--no-scenarios", "--shard", `${caseName.replace("generated-", "")}/${SHARDS}`]
    : ["--scenario", `${run.game}/${caseName}`];
  const { status, stderr } = check(run, [...onlyThisCase, "--fail-fast", "--no-shrink", "--json", report], String(mutant));
  if (status === 0) return undefined;
  if (status !== 1) throw new Error(`check gave no verdict on mutant ${mutant} in ${caseName}:\n${stderr}`);
  return JSON.parse(readFileSync(report, "utf8")).failures[0].kind;
}
