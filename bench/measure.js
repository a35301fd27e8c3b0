// The measurements behind the table. Times are CPU times, and each is the median of rounds in which the
// two sides take turns.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const BENCH = "build/turnspec-bench";
export const TURNSPEC = "build/turnspec";
export const GAMES = ["sanctum", "enchantoria"];

const folder = mkdtempSync(join(tmpdir(), "turnspec-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/** @param {string} name */
export const scratchFile = (name) => join(folder, name);

/** @type {(game: string, options: (string | number)[], port: string[]) => string[]} */
export const check = (game, options, port) =>
  [TURNSPEC, "check", game, ...options.map(String), "--out", scratchFile("out"), "--", ...port];

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * @param {string[]} command
 * @returns {string} Its stdout. Throws unless it succeeds.
 */
export function output([program, ...words]) {
  const { error, status, stdout, stderr } = spawnSync(program, words, { encoding: "utf8", maxBuffer: 1 << 30 });
  if (error) throw error;
  if (status !== 0) throw new Error(`${program} ${words.join(" ")} failed:\n${stdout.slice(-2000)}${stderr}`);
  return stdout;
}

/**
 * Runs the benchmarks that match, with their repetitions in a random order.
 * @param {string} filter
 * @param {number} repetitions
 * @returns {Map<string, Record<string, number>>} The medians of `cpu_time`, in nanoseconds, and the counters.
 */
export function benchmarks(filter, repetitions) {
  const { benchmarks: runs } = JSON.parse(output([
    BENCH, `--benchmark_filter=${filter}`, `--benchmark_repetitions=${repetitions}`, "--benchmark_min_time=0.02",
    "--benchmark_enable_random_interleaving", "--benchmark_format=json",
  ]));
  const medians = /** @type {any[]} */ (runs).filter((run) => run.aggregate_name === "median");
  return new Map(medians.map((run) => [run.run_name, run]));
}

/**
 * Counts instructions under callgrind, over one pass of a benchmark.
 * @param {string} benchmark
 * @param {string} inside The function to count in.
 * @returns {(functions?: RegExp) => number} The instructions of the functions that match, without their callees'.
 */
export function instructions(benchmark, inside) {
  const file = scratchFile("callgrind.out");
  output([
    "valgrind", "--tool=callgrind", `--callgrind-out-file=${file}`, `--toggle-collect=*${inside}*`,
    BENCH, `--benchmark_filter=^${benchmark}$`, "--benchmark_min_time=0.000001",
  ]);
  const listing = output(["callgrind_annotate", "--threshold=100", "--auto=no", "--show-percs=no", file]);
  const rows = [...listing.matchAll(/^ *([\d,]+) +(\S*:.*)$/gm)];
  if (rows.length === 0) throw new Error(`callgrind counted nothing inside ${inside}`);
  return (functions = /./) =>
    rows.reduce((sum, [, count, name]) => sum + (functions.test(name) ? Number(count.replaceAll(",", "")) : 0), 0);
}

/**
 * A command under GNU time, which counts its children too.
 * @param {string} name
 * @param {string[]} command
 */
export function timed(name, command) {
  const file = scratchFile(name);
  return {
    command: ["time", "-o", file, "-f", "%U %S %e %M", ...command],
    usage() {
      const [user, system, wall, memory] = readFileSync(file, "utf8").split(" ").map(Number);
      return { cpu: user + system, wall, memory };
    },
  };
}

/** @param {string[]} command */
export function usageOf(command) {
  const run = timed("usage", command);
  output(run.command);
  return run.usage();
}

/**
 * The median usage of each command, over rounds in which they take turns.
 * @param {string[][]} commands
 */
export function usagesOf(...commands) {
  const rounds = [1, 2, 3].map(() => commands.map(usageOf));
  /** @type {(index: number, key: "cpu" | "wall" | "memory") => number} */
  const middle = (index, key) => median(rounds.map((round) => round[index][key]));
  return commands.map((_, index) => ({ cpu: middle(index, "cpu"), wall: middle(index, "wall"), memory: middle(index, "memory") }));
}

/** How many cores are idle, over the next half second. */
export async function freeCores() {
  const idle = () => cpus().reduce((sum, { times }) => sum + times.idle, 0);
  const [before, start] = [idle(), performance.now()];
  await sleep(500);
  return (idle() - before) / (performance.now() - start);
}
