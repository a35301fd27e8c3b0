// Measures how many of StrykerJS's mutants of the JavaScript port a default `check` catches.
// One check of the right port is recorded. Each mutant then replays the requests that reach it, and the real
// `check` judges it on the first case whose replies differ. A run goes on where it stopped.
import { execFileSync } from "node:child_process";
import { createHash, randomInt } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { failureIn, isGenerated, record } from "./check.mjs";
import { hunt } from "./hunt.mjs";
import { instrument } from "./instrument.mjs";
import { readRecording } from "./recording.mjs";
import { printScores } from "./score.mjs";
import { refuseHugeShifts, scriptIn } from "./script.mjs";

/** @import { Run } from "./check.mjs" */
/** @import { Mutant } from "./instrument.mjs" */
/** @import { Bench } from "./replay.mjs" */
/** @import { Fate } from "./score.mjs" */

const GAMES = ["enchantoria", "sanctum"];
const PORT = "impl/ports/js";
const USAGE = "Usage: ./dev mutate [enchantoria|sanctum] [--sample N] [--seed N] [--unconfirmed]";

/** @param {(string | Buffer)[]} parts */
const digestOf = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function readOptions() {
  try {
    const { values, positionals } = parseArgs({
      options: {
        sample: { type: "string", default: "1500" },
        seed: { type: "string", default: process.env.MUTATION_SEED ?? String(randomInt(1_000_000)) },
        unconfirmed: { type: "boolean", default: false },
      },
      allowPositionals: true,
    });
    if (/^[1-9]\d*$/.test(values.sample) && /^\d+$/.test(values.seed) && positionals.every((game) => GAMES.includes(game))) {
      return { ...values, games: positionals.length > 0 ? positionals : GAMES };
    }
  } catch (error) {
    console.error(String(error));
  }
  console.error(USAGE);
  process.exit(2);
}

/**
 * Instruments the port and records a check, unless the folder has both, of this program and this port.
 * @param {Run} run
 * @returns {Promise<Mutant[]>}
 */
async function prepare(run) {
  const sources = readdirSync(PORT, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".js")).sort();
  const digest = digestOf(run.seed, readFileSync(run.turnspec), ...sources.map((name) => readFileSync(join(PORT, name))));
  const prepared = join(run.folder, "mutants.json");
  if (!existsSync(prepared) || readJson(prepared).digest !== digest) {
    rmSync(run.folder, { recursive: true, force: true });
    mkdirSync(run.folder, { recursive: true });
    execFileSync(run.turnspec, ["schemas", "--out", join(run.folder, "schemas")]);
    const mutants = await instrument(PORT, run.game, run.folder);
    await record(run);
    writeFileSync(prepared, JSON.stringify({ digest, mutants }));
  }
  return readJson(prepared).mutants;
}

/**
 * A larger sample of the same seed contains a smaller one.
 * @param {Mutant[]} mutants
 * @param {string} seed
 * @param {number} size
 */
function sampleOf(mutants, seed, size) {
  const lots = mutants.map((mutant) => ({ mutant, lot: digestOf(`${seed} ${mutant.id}`) }));
  return lots.sort((one, other) => (one.lot < other.lot ? -1 : 1)).slice(0, size).map(({ mutant }) => mutant);
}

/**
 * Finds those that the folder's log does not have yet.
 * @param {Run} run
 * @param {Bench} bench
 * @param {Mutant[]} mutants
 * @param {boolean} unconfirmed
 * @returns {Promise<Map<number, Fate>>}
 */
async function fatesOf(run, bench, mutants, unconfirmed) {
  const log = join(run.folder, unconfirmed ? "unconfirmed.jsonl" : "fates.jsonl");
  /** @type {Fate[]} */
  const known = existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean).map((line) => JSON.parse(line)) : [];
  const fates = new Map(known.map((fate) => [fate.id, fate]));
  const settle = (/** @type {Fate} */ fate) => {
    fates.set(fate.id, fate);
    appendFileSync(log, `${JSON.stringify(fate)}\n`);
  };
  const survivors = await hunt(bench, mutants.filter(({ id }) => !fates.has(id)), async ({ id }, caseName) => {
    const kind = unconfirmed ? undefined : await failureIn(run, id, caseName);
    if (kind || unconfirmed) settle({ id, killedBy: caseName, kind });
    return fates.has(id);
  });
  for (const { id } of survivors) settle({ id });
  return fates;
}

/**
 * Lists the mutants, in the sample or not, whose code no generated game runs.
 * @param {Mutant[]} mutants
 * @param {Bench["recording"]} recording
 * @param {string} file
 */
function listUnreached(mutants, { hello, stretches }, file) {
  const games = stretches.filter(({ caseName }) => isGenerated(caseName));
  const unreached = mutants.filter(({ probe }) => !hello.probes.includes(probe) && !games.some(({ probes }) => probes.has(probe)));
  writeFileSync(file, unreached.map(({ key, original }) => `${key}    in place of    ${original}\n`).join(""));
  console.log(`Of all ${mutants.length} mutants, no generated game reaches ${unreached.length}: see ${file}`);
}

const { games, seed, sample, unconfirmed } = readOptions();
refuseHugeShifts();
for (const game of games) {
  console.log(`${game}, with --seed ${seed}:`);
  const folder = join("build-mutate", game);
  const run = { turnspec: process.env.TURNSPEC ?? "build/turnspec", game, seed, folder };
  const mutants = await prepare(run);
  const stateSchema = readJson(join(folder, "schemas", `${game}-state.json`)).$defs.state;
  const bench = { script: scriptIn(folder), recording: await readRecording(folder), stateSchema };
  listUnreached(mutants, bench.recording, join(folder, "unreached.txt"));

  const drawn = sampleOf(mutants, seed, Number(sample));
  const fates = await fatesOf(run, bench, drawn, unconfirmed);
  const results = drawn.map((mutant) => ({ ...mutant, ...fates.get(mutant.id) }));
  if (!printScores(results)) process.exitCode = 1;
}
