// Known-failing lists: narrow, written by the kit, and sorted into new, still failing and fixed.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { rerun } from "./fixtures/planted.js";
import { MATH_RANDOM, limitedPort, portReplying } from "./fixtures/ports.js";
import { PORT, TURNSPEC, check, exits, portWith, run, tempFile, tempFolder, turnspec } from "./support.js";

const GAME = "enchantoria";
const editsOf = (...names) => names.flatMap((name) => FAULTS[GAME][name].edits);
const THREE_MANA = portWith(...editsOf("3 mana a turn"));
const TWO_MANA = ["--scenario", "enchantoria/two-mana"];
const SHORT = ["--cases", 10, "--no-shrink"];
const known = (...entries) => ["--known-failing", tempFile("known.txt", entries.join("\n"))];
const entriesOf = (file) => readFileSync(file, "utf8").split("\n").filter((line) => line && !line.startsWith("#"));

function baselineOf(options, port, game = GAME) {
  const file = join(tempFolder(), "known.txt");
  exits(1, check(game, [...options, "--write-known-failing", file], port));
  return file;
}

test("an entry with a pointer covers that field alone", () => {
  for (const entry of ["en.draw.mana /players/*/mana", "two-mana\t/players/*/mana", "en.draw.mana /players"])
    assert.equal(exits(0, check(GAME, [...TWO_MANA, ...known(entry)], THREE_MANA)).report.known, 1, entry);
  const { report } = exits(1, check(GAME, [...TWO_MANA, ...known("en.draw.mana /players/0/mana")], THREE_MANA));
  assert.deepEqual(report.failures.map(({ pointer }) => pointer), ["/players/1/mana"]);
  exits(1, check(GAME, [...TWO_MANA, ...known("en.discard.decay /players/*/mana")], THREE_MANA));
});

test("a wrong pointer or kind is named with its line", () => {
  const { stdout } = exits(1, check(GAME, [...TWO_MANA, ...known("en.draw.mana /players/*/manna", "two-mana crush", "en.draw.mana crash")], PORT));
  assert.match(stdout, /known\.txt:1: .*"mana"[^]*known\.txt:2: .*"crash"[^]*known\.txt:3: .*not for a clause/);
});

test("a list may have CR line ends, and GAME/NAME", () => {
  const list = tempFile("known.txt", "# ours\renchantoria/two-mana\rmana-carries\r");
  const { report } = exits(0, check(GAME, [...TWO_MANA, "--scenario", "enchantoria/mana-carries", "--known-failing", list], THREE_MANA));
  assert.equal(report.known, 2);
});

test("a stem covers all the files that share it, and a longer name one of them", () => {
  const scenario = { format: 1, game: GAME, setup: { at: "draw.mana" }, script: [{ advance: 1 }] };
  const options = ["--scenario", tempFolder({ "a/basic.json": scenario, "b/basic.json": scenario })];
  assert.equal(exits(0, check(GAME, [...options, ...known("basic")], THREE_MANA)).report.known, 2);
  assert.equal(exits(1, check(GAME, [...options, ...known("a/basic")], THREE_MANA)).report.failures[0].case, "b/basic");
});

test("a listed scenario hides no crash, unless the entry says so", () => {
  const dying = portReplying("if (loads > 0) process.exit(1);");
  assert.equal(exits(1, check(GAME, [...TWO_MANA, ...known("two-mana")], dying)).report.failures[0].kind, "crash");
  assert.equal(exits(0, check(GAME, [...TWO_MANA, ...known("two-mana crash")], dying)).report.known, 1);
  exits(1, check(GAME, [...TWO_MANA, ...known("two-mana crash")], THREE_MANA));
  assert.deepEqual(entriesOf(baselineOf(TWO_MANA, dying)), ["two-mana crash"]);
});

test("the written list is narrow: it passes this run, and no new fault", () => {
  assert.deepEqual(entriesOf(baselineOf(SHORT, THREE_MANA)), ["en.draw.mana /players/*/mana"]);

  const faults = ["3 mana a turn", "block that absorbs nothing", "a free cast"];
  const list = ["--known-failing", baselineOf(SHORT, portWith(...editsOf(...faults)))];
  assert.equal(exits(0, check(GAME, [...SHORT, ...list], portWith(...editsOf(...faults)))).report.verdict, "partial");

  const { report, stdout } = exits(1, check(GAME, [...SHORT, ...list], portWith(...editsOf(faults[1], faults[2], "a shuffle off by one"))));
  assert.deepEqual([report.known_failing.new, report.known_failing.fixed], [["en.draw.shuffle"], ["en.draw.mana /players/*/mana"]]);
  assert.ok(report.known_failing.still_failing.includes("en.discard.block /players/*/health"));
  assert.match(stdout, /1 new, \d+ still failing, 1 fixed/);
});

test("a list is rewritten in place, and is left alone by a run that does not end", () => {
  const file = tempFile("known.txt", "en.draw.mana\nen.draw.shuffle\n");
  const options = ["--cases", 0, "--no-shrink", "--known-failing", file, "--write-known-failing", file];
  assert.match(exits(1, check(GAME, options, portReplying("if (loads > 0) process.exit(1);"))).stdout, /was not written/);
  assert.deepEqual(entriesOf(file), ["en.draw.mana", "en.draw.shuffle"]);
  exits(1, check(GAME, options, THREE_MANA));
  assert.deepEqual(entriesOf(file), ["en.draw.mana /players/*/mana"]);
  assert.match(exits(2, check(GAME, [...options, "--fail-fast"], THREE_MANA)).stderr, /--fail-fast/);
});

test("the list of a port that draws for itself holds from run to run", () => {
  const port = limitedPort({ rng: "own" }, MATH_RANDOM, ...editsOf("3 mana a turn"));
  const file = baselineOf(SHORT, port);
  assert.ok(entriesOf(file).every((entry) => entry.startsWith("en.draw.mana ")));
  exits(0, check(GAME, [...SHORT, "--known-failing", file], port));
});

test("a rerun line works when the run read its files from pipes, or rewrote them", () => {
  const cwd = tempFolder({ "cards.json": { zap: { cost: 1, effects: [{ op: "damage", amount: 3 }] } } });
  const port = limitedPort({ cards: { zap: { cost: 1, effects: [{ op: "damage", amount: 2 }] } } }, ...editsOf("3 mana a turn"));
  const env = { ...process.env, PATH: dirname(TURNSPEC) + delimiter + process.env.PATH };
  const call = 'turnspec check enchantoria --no-scenarios --cases 8 --out=-found --cards - --known-failing <(printf "en.draw.mana\\ndecay\\n") -- "$@" <cards.json';
  const first = exits(1, run(["bash", "-c", call, "bash", ...port], { cwd, env }));
  const again = exits(1, rerun({ stdout: first.stdout, folder: cwd }));
  assert.equal(again.stdout.split("\n")[0], first.stdout.split("\n")[0]);

  const file = tempFile("known.txt", "en.draw.shuffle");
  exits(1, rerun(exits(1, check(GAME, [...TWO_MANA, "--known-failing", file, "--write-known-failing", file], THREE_MANA))));
});

test("the rerun line of a fault that needs earlier cases runs them too", () => {
  const port = portWith(
    ["enchantoria/draw.js", "const MANA_PER_TURN = 2;", "let gains = 0;"],
    ["enchantoria/draw.js", "add(player.mana, MANA_PER_TURN)", "add(player.mana, ++gains > 40 ? 3 : 2)"],
  );
  const result = exits(1, check(GAME, ["--cases", 0], port));
  assert.ok(result.report.failures[0].needs_earlier_cases);
  exits(1, rerun(result));
});

test("verify writes and reads a list too", () => {
  const header = { format: 1, game: GAME, state: {} };
  const trace = tempFile("game.jsonl", [header, { state: { at: "preparation.recycle", players: [{ mana: 3 }, {}] } }].map((line) => JSON.stringify(line)).join("\n"));
  const file = join(tempFolder(), "known.txt");
  exits(1, turnspec(["verify", trace, "--write-known-failing", file]));
  assert.ok(existsSync(file));
  assert.deepEqual(entriesOf(file), ["en.draw.mana /players/*/mana"]);
  assert.match(exits(0, turnspec(["verify", trace, "--known-failing", file])).stdout, /0 new, 1 still failing/);
});
