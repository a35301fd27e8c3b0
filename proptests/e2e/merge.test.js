// Shards, `merge`, and the JUnit report that a pipeline publishes.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { portReplying } from "./fixtures/ports.js";
import { PORT, check, exits, portWith, readJson, run, tempFile, tempFolder, turnspec } from "./support.js";

const GAME = "enchantoria";
const faulty = (...names) => portWith(...names.flatMap((name) => FAULTS[GAME][name].edits));
const OPTIONS = ["--cases", 9];
const reportOf = ({ folder }) => join(folder, "report.json");
const inShards = (options, port) => [1, 2, 3].map((shard) => check(GAME, [...OPTIONS, ...options, "--shard", `${shard}/3`], port));

function merge(reports, ...options) {
  const folder = tempFolder();
  const result = turnspec(["merge", ...reports, "--json", "report.json", ...options], { cwd: folder });
  return { ...result, folder, report: result.code < 2 && readJson(join(folder, "report.json")) };
}

const junitOf = ({ folder }) => readFileSync(join(folder, "junit.xml"), "utf8");
const withoutTimes = (xml) => xml.replace(/ time="[\d.]+"/g, "");
const RIGHT = inShards([], PORT).map((shard) => reportOf(exits(0, shard)));

test("partial shards merge into the run that conforms", () => {
  assert.equal(readJson(RIGHT[0]).verdict, "partial");
  const whole = exits(0, check(GAME, [...OPTIONS, "--junit", "junit.xml", "--complete"], PORT));
  const merged = exits(0, merge([...RIGHT].reverse(), "--junit", "junit.xml", "--complete"));
  assert.equal(merged.report.verdict, "conforms");
  assert.deepEqual(merged.report, whole.report);
  assert.equal(merged.stdout, whole.stdout);
  assert.equal(withoutTimes(junitOf(merged)), withoutTimes(junitOf(whole)));
  assert.deepEqual(exits(0, merge([reportOf(whole)])).report, whole.report);
});

test("a fault that several shards find is one entry", () => {
  const port = faulty("3 mana a turn", "healing past the cap");
  const whole = exits(1, check(GAME, OPTIONS, port));
  const merged = exits(1, merge(inShards([], port).map(reportOf), "--html", "report.html", "--out", "all"));
  const outline = ({ report }) => [report.passed, report.failed, report.comparisons, report.clauses,
    report.failures.map((failure) => [failure.clause, failure.case, failure.cases])];
  assert.deepEqual(outline(merged), outline(whole));
  assert.match(readFileSync(join(merged.folder, "report.html"), "utf8"), /en\.discard\.healing-cap at discard\.resolve/);
  const [program, ...words] = merged.report.failures[0].rerun;
  assert.equal(program, "turnspec");
  exits(1, turnspec(words, { cwd: merged.folder }));
});

test("a missing, repeated or mismatched shard is refused by name", () => {
  assert.match(exits(2, merge([RIGHT[0], RIGHT[2]])).stderr, /shard 2\/3 is missing/);
  const copy = tempFile("copy.json", readJson(RIGHT[1]));
  assert.match(exits(2, merge([...RIGHT, copy])).stderr, /is shard 2\/3 again/);
  exits(2, merge([...RIGHT, RIGHT[1]]));
  const OTHERS = { seed: ["--seed", 2], "--strict": ["--strict"], "--waive": ["--waive", "en.draw.mana"], "number of shards": ["--shard", "3/4"] };
  for (const [what, options] of Object.entries(OTHERS)) {
    const other = check(GAME, [...OPTIONS, ...options, ...(options[0] === "--shard" ? [] : ["--shard", "3/3"])], PORT);
    assert.match(exits(2, merge([RIGHT[0], RIGHT[1], reportOf(other)])).stderr, new RegExp(`not of the same run.*its ${what} is`));
  }
  assert.match(exits(2, merge([tempFile("old.json", { format: 1, game: GAME })])).stderr, /old\.json: \/for_merge: is missing/);
  const damaged = readJson(RIGHT[2]);
  damaged.for_merge.results.push({ index: 2, status: "failed", skip_reason: 0, hits: [{ fault: 9, heading: "", detail: "" }] });
  writeFileSync(copy, JSON.stringify(damaged));
  assert.match(exits(2, merge([RIGHT[0], RIGHT[1], copy])).stderr, /copy\.json: \/for_merge\/results/);
});

test("a shard whose port never answered fails the merged run", () => {
  const dead = exits(1, check(GAME, [...OPTIONS, "--shard", "3/3"], portReplying("process.exit(3);")));
  const { report } = exits(1, merge([RIGHT[0], RIGHT[1], reportOf(dead)]));
  assert.deepEqual([report.failures[0].step, report.skipped > 0], ["hello", true]);
});

test("--min-clauses is held against the merged run, and not against a shard", () => {
  const { total } = readJson(RIGHT[0]).clauses;
  const shards = inShards(["--min-clauses", total + 1], PORT);
  for (const shard of shards) assert.match(exits(0, shard).stdout, /--min-clauses .*`turnspec merge`/);
  assert.match(exits(1, merge(shards.map(reportOf))).stdout, /--min-clauses asks for/);
  exits(0, merge(RIGHT, "--min-clauses", total));
  exits(1, merge(RIGHT, "--min-clauses", total + 1));
});

test("merge finds the stale entries that no shard can", () => {
  const list = ["--known-failing", tempFile("known.txt", "en.discard.healing-cap /players/*/health\nen.discard.healing-cap /units/*/health\nen.draw.mana /players/*/mana")];
  const shards = inShards(list, faulty("healing past the cap")).map((shard) => reportOf(exits(0, shard)));
  const { report, stdout } = exits(1, merge(shards));
  assert.deepEqual(report.known_failing.fixed, ["en.draw.mana /players/*/mana"]);
  assert.match(stdout, /known\.txt:3: .* now passes/);
});

test("JUnit has times, only the attributes that Jenkins allows, and each case's own text", () => {
  const scenario = (mana) => ({ format: 1, game: GAME, setup: { at: "draw.mana", players: [{ mana }, {}] }, script: [{ advance: 1 }] });
  const folder = tempFolder({ "first.json": scenario(100), "second.json": scenario(700) });
  const result = exits(1, check(GAME, ["--scenario", folder, "--no-shrink", "--junit", "junit.xml"], faulty("3 mana a turn")));
  const query = (path) => exits(0, run(["xmllint", "--xpath", path, join(result.folder, "junit.xml")])).stdout;
  const attributes = (element) => [...query(`//${element}[1]/@*`).matchAll(/^ (\w+)=/gm)].map(([, name]) => name);
  assert.deepEqual(attributes("testsuites"), ["tests", "failures", "errors", "time"]);
  assert.deepEqual(attributes("testsuite"), ["name", "tests", "failures", "errors", "skipped", "time"]);
  assert.deepEqual(attributes("testcase"), ["classname", "name", "time"]);
  assert.match(query('string(//testcase[@name="first"])'), /expected 102, port has 103/);
  assert.match(query('string(//testcase[@name="second"])'), /expected 702, port has 703/);
  assert.doesNotMatch(query('string(//testcase[@name="second"])'), /expected 102|such as first/);
});
