// The rows for `check` and `verify`.
import { writeFileSync } from "node:fs";
import { BENCH, GAMES, TURNSPEC, check, freeCores, median, output, scratchFile, timed, usageOf, usagesOf } from "./measure.js";
import { printCells, timeRow } from "./table.js";

const PORT = [process.execPath, "impl/ports/js/port.js"];
/** A default check of Sanctum is long enough to be its own average. */
const ROUNDS = new Map([["sanctum", 1], ["enchantoria", 3]]);
const TRACES = new Map([["sanctum", 40], ["enchantoria", 400]]);

/**
 * A default check with one job and then with two, in seconds.
 * @param {string} game
 * @param {string[]} command
 * @returns {Promise<Record<string, number>>}
 */
async function checkRound(game, command) {
  const free = await freeCores();
  const port = timed("port", command);
  const one = usageOf(check(game, [], port.command));
  const theirs = port.usage().cpu;
  return { free, ours: one.cpu - theirs, theirs, oneJob: one.wall, twoJobs: usageOf(check(game, ["--jobs", 2], command)).wall };
}

export async function reportRunner() {
  for (const game of GAMES) {
    for (const [name, command] of Object.entries({ "the JavaScript port": PORT, "`serve`": [TURNSPEC, "serve", game] })) {
      /** @type {Record<string, number>[]} */
      const rounds = [];
      while (rounds.length < (ROUNDS.get(game) ?? 1)) rounds.push(await checkRound(game, command));
      const [free, ours, theirs, oneJob, twoJobs] = ["free", "ours", "theirs", "oneJob", "twoJobs"]
        .map((key) => median(rounds.map((round) => round[key])));
      if (command === PORT) timeRow(`\`check ${game}\`: turnspec's CPU time / the JavaScript port's`, ours * 1e9, theirs * 1e9, { most: 0.35 });

      const what = `\`check ${game}\` of ${name}: wall time of one job / two`;
      if (free < 1.8) printCells(what, "", "≥ 1.6×", `not measured: ${free.toFixed(1)} cores were free`);
      else timeRow(what, oneJob * 1e9, twoJobs * 1e9, { least: 1.6 });
    }
  }
}

export function reportVerify() {
  for (const game of GAMES) {
    const traces = Array.from({ length: TRACES.get(game) ?? 1 }, (_, seed) => {
      const file = scratchFile(`${game}-${seed}.jsonl`);
      writeFileSync(file, output([TURNSPEC, "simulate", game, "--seed", `${seed}`]));
      return file;
    });
    const [ours, theirs] = usagesOf([TURNSPEC, "verify", ...traces], [BENCH, "--parse", ...traces]);
    timeRow(`\`verify\` of ${traces.length} games of ${game} / simdjson's DOM`, ours.cpu * 1e9, theirs.cpu * 1e9, { most: 5 });
  }
}
