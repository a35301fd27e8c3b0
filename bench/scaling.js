// The rows for ten times the work.
import { writeFileSync } from "node:fs";
import { BENCH, GAMES, TURNSPEC, benchmarks, check, output, scratchFile, usagesOf } from "./measure.js";
import { rounded, row, timeRow } from "./table.js";

const LINEAR = { most: 12 };
const SERVE = [TURNSPEC, "serve", "enchantoria"];

/** @type {<T>(length: number, item: (index: number) => T) => T[]} */
const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));

/** @type {(name: string, text: string) => string} */
function saved(name, text) {
  writeFileSync(scratchFile(name), text);
  return scratchFile(name);
}

/**
 * Several times over, so that one run takes long enough to be timed.
 * @param {string} game
 * @param {number} size
 * @param {object} content
 */
function runOf(game, size, content) {
  const text = JSON.stringify({ format: 1, game, ...content });
  return [TURNSPEC, "run", ...listOf(20, (copy) => saved(`${game}-${size}-${copy}.json`, text))];
}

/** @param {number} units Each acts on the next, and bears a lasting effect. */
function runWithUnits(units) {
  const next = (/** @type {number} */ index) => ({ unit: (index + 1) % units + 1 });
  const setup = {
    at: "discard.resolve",
    units: listOf(units, (index) => ({ id: index + 1, card: "mist-font", controller: index % 2, target: next(index) })),
    effects: listOf(units, (index) => ({ op: "protect", amount: 1, on: next(index), turns: 2 })),
  };
  return runOf("enchantoria", units, { setup, script: [{ run_to: "preparation.recycle" }, { count: { "/units": units } }] });
}

/** @param {number} spells On the globe, each with an effect in every turn. */
function runWithSpells(spells) {
  const setup = { at: "spells.recruits", players: { red: { spells: listOf(spells, () => ({ card: "threshold-of-order", on: {} })) } } };
  return runOf("sanctum", spells, { setup, script: [{ run_to: "orders.issue" }, { count: { "/players/red/spells": spells } }] });
}

/** @param {number} size */
function runWithCards(size) {
  const card = (/** @type {number} */ index) => ({ element: "fire", cost: index % 9, effects: [{ op: "damage", amount: 1 }] });
  const cards = Object.fromEntries(listOf(size, (index) => [`spark-${index}`, card(index)]));
  return runOf("enchantoria", size, { cards, script: [{ expect: { "/turn": 1 } }] });
}

/** @param {number} shards Each has ten generated games. */
function mergeOf(shards) {
  const reports = listOf(shards, (index) => {
    const report = scratchFile(`shard-${index}-of-${shards}.json`);
    output(check("enchantoria", ["--no-scenarios", "--cases", 10 * shards, "--shard", `${index + 1}/${shards}`, "--json", report], SERVE));
    return report;
  });
  return [TURNSPEC, "merge", ...reports];
}

const idleTrace = (/** @type {number} */ turns) => saved(`idle-${turns}.jsonl`, output([BENCH, "--trace", `${turns}`]));

/**
 * @param {string} what
 * @param {number} size
 * @param {(size: number) => string[]} command
 * @param {boolean} withMemory
 */
function reportTenfold(what, size, command, withMemory = false) {
  const [small, large] = usagesOf(command(size), command(10 * size));
  timeRow(`10 × the ${what}, from ${rounded(size)}`, large.cpu * 1e9, small.cpu * 1e9, LINEAR);
  if (withMemory) row("… peak memory", large.memory / small.memory, `${rounded(large.memory / 1024)} MiB / ${rounded(small.memory / 1024)} MiB`);
}

export function reportScaling() {
  reportTenfold("units of a state in `run`", 1000, runWithUnits);
  reportTenfold("spells of a state in `run`", 100, runWithSpells);
  reportTenfold("cards in a set", 900, runWithCards);
  reportTenfold("cases of `check`", 200, (cases) => check("enchantoria", ["--no-scenarios", "--cases", cases], SERVE), true);
  reportTenfold("shards to `merge`", 20, mergeOf);
  reportTenfold("turns to `verify`", 500, (turns) => [TURNSPEC, "verify", idleTrace(turns)], true);
  reportTenfold("turns to `view`", 200, (turns) => [TURNSPEC, "view", idleTrace(turns), "--out", scratchFile("view.html")]);

  const runs = benchmarks("^scale/", 9);
  const time = (/** @type {string} */ name) => runs.get(`scale/${name}`)?.cpu_time ?? NaN;
  timeRow("10 × the units in Enchantoria's resolve step, from 100", time("resolve/units:1000"), time("resolve/units:100"), LINEAR);
  for (const game of GAMES) {
    const usual = time(`${game}/turns:100/deck:100`);
    timeRow(`10 × the turns of an idle game of ${game}, from 100`, time(`${game}/turns:1000/deck:100`), usual, LINEAR);
    timeRow("… the cards in its decks, from 100", time(`${game}/turns:100/deck:1000`), usual, LINEAR);
  }
}
