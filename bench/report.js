// Prints the table of ratios. It runs from the top of the repository, under `node --expose-gc`.
import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import {
  BENCH, TURNSPEC, benchmarks, freeCores, instructions, median, output, scratchFile, timed, usageOf,
} from "./measure.js";
import { countAttacks, timePort } from "./port.js";

const GAMES = ["sanctum", "enchantoria"];
const PORT = [process.execPath, "impl/ports/js/port.js"];
const ROUNDS = 3;
const WARMING_PASSES = 3;
const DISPATCH = /msm|machine|Rules::advance|Rules::apply/;

/** @typedef {{least?: number, most?: number, below?: number}} Target */

/**
 * @param {string} what
 * @param {number} ratio
 * @param {string} from The figures behind the ratio.
 * @param {Target} target
 * @param {string} unit
 */
function row(what, ratio, from, { least, most, below } = {}, unit = "×") {
  const aim = least ? `≥ ${least}` : most ? `≤ ${most}` : below ? `< ${below}` : "";
  const met = ratio >= (least ?? 0) && ratio <= (most ?? Infinity) && ratio < (below ?? Infinity);
  printCells(what, `${rounded(ratio)}${unit}`, aim && `${aim}${unit}${met ? "" : ", missed"}`, from);
}

/** @param {string[]} cells */
function printCells(...cells) {
  console.log(`| ${cells.map((cell, index) => cell.padEnd([58, 7, 16, 0][index])).join(" | ")} |`);
}

/** @param {number} value */
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  const scale = Math.max(0, Math.min(3, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${rounded(nanoseconds / 1000 ** scale)} ${["ns", "µs", "ms", "s"][scale]}`;
}

/**
 * @param {string} what
 * @param {number} first Nanoseconds.
 * @param {number} second
 * @param {Target} [target]
 */
function timeRow(what, first, second, target) {
  row(what, first / second, `${duration(first)} / ${duration(second)}`, target);
}

function reportChecksums() {
  const runs = benchmarks("^checksum/", 15);
  for (const size of ["typical", "crowded"]) {
    const gather = runs.get(`checksum/gather/${size}`)?.cpu_time ?? NaN;
    for (const other of ["xxh3", "xxh3-dispatched", "hash-alone", "scalar"]) {
      const time = runs.get(`checksum/${other}/${size}`)?.cpu_time;
      if (time) timeRow(`Checksum, ${size}: ${other} / gather`, time, gather);
    }
  }
}

/** @param {Record<string, import("./port.js").Item[]>} workloads */
function reportPlay(workloads) {
  const names = Object.keys(workloads);
  for (const name of names) {
    for (let pass = 0; pass < WARMING_PASSES; pass++) timePort(name, workloads[name]);
  }
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: benchmarks("^(combat|game|machine)/", 3),
    port: new Map(names.map((name) => [name, timePort(name, workloads[name])])),
  }));
  /** @type {(name: string, key?: string) => number} */
  const ours = (name, key = "cpu_time") => median(rounds.map((round) => round.ours.get(name)?.[key] ?? NaN));

  for (const name of names) {
    const [port, time] = [median(rounds.map((round) => round.port.get(name) ?? NaN)), ours(name)];
    const perSecond = 1e9 / time;
    const rates = `; ${rounded(perSecond)} games and ${rounded(perSecond * ours(name, "steps"))} steps a second`;
    const isGame = name.startsWith("game/");
    const from = `${duration(port)} / ${duration(time)}${isGame ? rates : ""}`;
    row(`${name}: JavaScript / reference`, port / time, from, isGame ? {} : { least: 2 });
  }

  const [step, steps, game] = [ours("machine/step"), ours("game/sanctum", "steps"), ours("game/sanctum")];
  const from = `${duration(step)} × ${rounded(steps)} / ${duration(game)}`;
  row("machine/step × steps / game/sanctum", (100 * step * steps) / game, from, { most: 5 }, "%");
}

/** @param {Record<string, import("./port.js").Item[]>} workloads */
function reportInstructions(workloads) {
  for (const game of GAMES) {
    const count = instructions(`game/${game}`, "replay_game");
    const from = `${rounded(count(DISPATCH))} / ${rounded(count())}`;
    const target = game === "sanctum" ? { most: 5 } : {};
    row(`game/${game}: the machine's share of instructions`, (100 * count(DISPATCH)) / count(), from, target, "%");
  }
  /** @type {[name: string, inside: string, most: number][]} */
  const fights = [["combat/fight", "fight_full_groups", 1000], ["combat/phase", "run_combat_phase", 1500]];
  for (const [name, inside, most] of fights) {
    const [count, attacks] = [instructions(name, inside)(), countAttacks(name, workloads[name])];
    row(`${name}: instructions an attack`, count / attacks, `${rounded(count)} / ${rounded(attacks)}`, { most }, "");
  }
}

/** @type {(game: string, cases: number, port: string[], jobs?: number) => string[]} */
const check = (game, cases, port, jobs = 1) =>
  [TURNSPEC, "check", game, "--cases", `${cases}`, "--jobs", `${jobs}`, "--out", scratchFile("out"), "--", ...port];

/**
 * One job and then two, with the times in nanoseconds.
 * @param {string} game
 */
async function runnerRound(game) {
  const free = await freeCores();
  const port = timed("port", PORT);
  const one = usageOf(check(game, 500, port.command));
  const theirs = port.usage().cpu * 1e9;
  const two = usageOf(check(game, 500, PORT, 2));
  return { free, ours: one.cpu * 1e9 - theirs, theirs, oneJob: one.wall * 1e9, twoJobs: two.wall * 1e9 };
}

async function reportRunner() {
  for (const game of GAMES) {
    /** @type {Record<string, number>[]} */
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await runnerRound(game));
    const [free, ours, theirs, oneJob, twoJobs] = ["free", "ours", "theirs", "oneJob", "twoJobs"]
      .map((key) => median(rounds.map((round) => round[key])));
    timeRow(`check ${game}: turnspec's CPU time / the port's`, ours, theirs, { below: 1 });

    const what = `check ${game}: wall time of one job / two`;
    if (free < 1.8) printCells(what, "", "≥ 1.6×", `not measured: ${free.toFixed(1)} cores were free`);
    else timeRow(what, oneJob, twoJobs, { least: 1.6 });
  }
}

/**
 * @param {string} what
 * @param {number} size
 * @param {(size: number) => string[]} command
 */
function reportTenfold(what, size, command) {
  const [small, large] = [size, 10 * size].map((each) => usageOf(command(each)));
  timeRow(`10 × the ${what}: time`, large.cpu * 1e9, small.cpu * 1e9, { most: 12 });
  const from = `${rounded(large.memory / 1024)} MiB / ${rounded(small.memory / 1024)} MiB`;
  row(`10 × the ${what}: peak memory`, large.memory / small.memory, from);
}

function reportScaling() {
  const runs = benchmarks("^scale/", 9);
  for (const game of GAMES) {
    /** @type {(turns: number, deck: number) => number} */
    const time = (turns, deck) => runs.get(`scale/${game}/turns:${turns}/deck:${deck}`)?.cpu_time ?? NaN;
    timeRow(`10 × the turns of an idle game, ${game}`, time(1000, 100), time(100, 100), { most: 12 });
    timeRow(`10 × the deck in an idle game, ${game}`, time(100, 1000), time(100, 100), { most: 12 });
  }
  reportTenfold("cases of check", 100, (cases) => check("enchantoria", cases, [TURNSPEC, "serve", "enchantoria"]));
  reportTenfold("trace of verify", 500, (turns) => {
    writeFileSync(scratchFile("trace.jsonl"), output([BENCH, "--trace", `${turns}`]));
    return [TURNSPEC, "verify", scratchFile("trace.jsonl")];
  });
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
printCells("Measure", "Result", "Target", "From");
printCells("---", "---", "---", "---");
const workloads = JSON.parse(output([BENCH, "--workloads"]));
reportChecksums();
reportPlay(workloads);
reportInstructions(workloads);
await reportRunner();
reportScaling();
