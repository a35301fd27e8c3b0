// The options of `check` that CI relies on.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { rerun } from "./fixtures/planted.js";
import { portReplying } from "./fixtures/ports.js";
import { PORT, check, exits, jsonLines, portWith, readJson, run, tempFile, tempFolder } from "./support.js";

const GAME = "enchantoria";
const faulty = (...names) => portWith(...names.flatMap((name) => FAULTS[GAME][name].edits));
const THREE_MANA = faulty("3 mana a turn");
const UNCAPPED = faulty("healing past the cap");
const GENERATED = ["--no-scenarios", "--cases", 10];

const textOf = ({ folder }, file) => readFileSync(join(folder, file), "utf8");
const known = (...entries) => ["--known-failing", tempFile("known.txt", entries.join("\n"))];
const scenarios = (...names) => names.flatMap((name) => ["--scenario", `${GAME}/${name}`]);
const casesIn = (result) => [...textOf(result, "junit.xml").matchAll(/<testcase [^>]* name="([^"]*)"/g)].map(([, name]) => name);

test("a known scenario still runs, and excuses nothing but itself", () => {
  const { report } = exits(0, check(GAME, [...scenarios("two-mana", "decay"), ...known("two-mana")], THREE_MANA));
  assert.deepEqual([report.known, report.passed], [1, 1]);
  exits(1, check(GAME, [...scenarios("two-mana", "mana-carries"), ...known("two-mana")], THREE_MANA));
});

test("a known scenario or clause that passes fails the run, with its line", () => {
  const { stdout } = exits(1, check(GAME, ["--cases", 0, ...known("# mended", "two-mana", "en.draw.mana")], PORT));
  assert.match(stdout, /known\.txt:2: "two-mana" is listed as failing, and now passes/);
  assert.match(stdout, /known\.txt:3: "en\.draw\.mana" is listed as failing, and now passes/);
});

test("a known entry that names nothing fails the run", () => {
  const { stdout } = exits(1, check(GAME, [...GENERATED, ...known("two-manna", "generated-3", "sa.start.mana")], PORT));
  assert.match(stdout, /known\.txt:1: .*"two-manna".*"two-mana"/);
  assert.match(stdout, /known\.txt:2: generated games change/);
  assert.match(stdout, /known\.txt:3: /);
});

test("another shard's known entries do not fail a shard, and a stale one fails exactly one", () => {
  const inShards = (list, port) =>
    [1, 2, 3].map((shard) => check(GAME, ["--cases", 0, "--shard", `${shard}/3`, ...list], port).code);
  const uncappedTurn = portWith(["enchantoria/discard.js", "add(state.turn, 1)", "state.turn + 1"]);
  for (const entry of ["turn-bound", "en.state.bound"]) {
    assert.deepEqual(inShards(known(entry), uncappedTurn), [0, 0, 0]);
    assert.deepEqual(inShards(known(entry), PORT).sort(), [0, 0, 1]);
  }
});

test("shards are disjoint, and together are the whole run", () => {
  const runOf = (...options) => exits(0, check(GAME, ["--cases", 10, "--junit", "junit.xml", ...options], PORT));
  const whole = runOf();
  const shards = [1, 2, 3].map((shard) => runOf("--shard", `${shard}/3`));
  assert.equal(new Set(casesIn(whole)).size, whole.report.passed);
  assert.deepEqual(shards.flatMap(casesIn).sort(), casesIn(whole).sort());
  assert.equal(shards.reduce((sum, { report }) => sum + report.comparisons, 0), whole.report.comparisons);
});

test("every report is the same for any --jobs", () => {
  const port = faulty("healing past the cap", "a shuffle off by one");
  const [one, three] = [1, 3].map((jobs) => {
    const result = exits(1, check(GAME, ["--cases", 20, "--jobs", jobs, "--junit", "junit.xml"], port));
    const files = ["junit.xml", ...result.report.failures.map(({ scenario }) => scenario)];
    return [result.stdout, result.report, ...files.map((file) => textOf(result, file).replace(/ time="[\d.]+"/g, ""))];
  });
  assert.deepEqual(three, one);
});

test("a generated case depends on the seed and its number alone", () => {
  const transcript = (...options) =>
    textOf(exits(0, check(GAME, ["--no-scenarios", "--transcript", "t.jsonl", ...options], PORT)), "t.jsonl");
  const third = (text) => text.split('{"case":').find((part) => part.startsWith('"generated-3"'));
  const usual = third(transcript("--cases", 3));
  assert.ok(usual.includes('"load"'));
  assert.equal(third(transcript("--cases", 5, "--shard", "3/4")), usual);
  assert.notEqual(third(transcript("--cases", 3, "--seed", 99)), usual);
});

test("--transcript has every request and reply, under its case", () => {
  const port = portReplying('if (request.op === "load") write("loading\\n");');
  const result = exits(0, check(GAME, [...scenarios("two-mana"), "--transcript", "t.jsonl"], port));
  const lines = jsonLines(textOf(result, "t.jsonl"));
  const outline = lines.map((line) => line.request?.op ?? line.case ?? line.log ?? "reply");
  assert.deepEqual(outline.slice(0, 8), ["hello", "reply", "two-mana", "load", "loading", "reply", "state", "reply"]);
  assert.equal(lines.at(-1).reply.state.at, "preparation.recycle");
});

test("--fail-fast stops at the first failure, and counts the rest as skipped", () => {
  const { report } = exits(1, check(GAME, [...GENERATED, "--fail-fast"], THREE_MANA));
  assert.deepEqual([report.failed, report.passed + report.skipped], [1, 9]);
  assert.equal(report.skip_reasons["not run: --fail-fast"], report.skipped);
});

test("--no-shrink writes the case as it was played", () => {
  const options = ["--no-scenarios", "--cases", 30, "--fail-fast"];
  const [shrunk, whole] = [options, [...options, "--no-shrink"]].map((given) => exits(1, check(GAME, given, UNCAPPED)));
  const lengthOf = (result) => textOf(result, result.report.failures[0].scenario).length;
  assert.ok(lengthOf(whole) > 2 * lengthOf(shrunk));
  assert.match(whole.stdout, /Not shrunk/);
  exits(1, rerun(whole));
});

test("--json and the terminal name the step, the clause, the field and both values", () => {
  const { report, stdout } = exits(1, check(GAME, [...scenarios("two-mana", "decay"), "--seed", 5, "--out", "found"], THREE_MANA));
  const pick = (object, wanted) => assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, object[key]])), wanted);
  pick(report, { format: 1, game: GAME, seed: 5, passed: 1, failed: 1, skipped: 0 });
  assert.ok(report.clauses.exercised > 0 && report.clauses.exercised < report.clauses.total);
  pick(report.failures[0], {
    case: "two-mana", step: "draw.mana", clause: "en.draw.mana", related: ["en.draw.mana"], provenance: "stated",
    pointer: "/players/0/mana", expected: 2, actual: 3, scenario: "found/en-draw-mana.json",
  });
  assert.match(stdout, /^FAIL {2}draw\.mana, turn 1 +en\.draw\.mana \(stated\)\n +Every living player receives 2 mana\.\n/);
  assert.match(stdout, /\/players\/0\/mana +expected 2, port has 3\n/);
});

const NASTY = 'Buffer.concat([Buffer.from("]]><a b=\\"&\\uffff"), Buffer.from([0x1b, 0x7f, 0xff, 0xed, 0xa0, 0x80, 0xc3])])';
const replyWith = (before, after) => `return write(Buffer.concat([Buffer.from('${before}'), bytes, Buffer.from('${after}\\n')]));`;
const IN_A_STRING = `const bytes = Buffer.from(${NASTY}.toString("latin1").replace('"', "").replace("\\x1b", "\\\\u001b\\\\u0000"), "latin1");`;
const EMITTERS = {
  "its log": [1, `if (loads > 0) { write(${NASTY}); write("\\0\\n"); write(${NASTY}, 2); process.exit(1); }`],
  "its log before hello": [1, `write(${NASTY}, 2); process.exit(1);`],
  "an error": [1, `${IN_A_STRING} if (loads > 0) ${replyWith('{"error":"', '"}')}`],
  "a state": [1, `${IN_A_STRING} if (request.op === "state") ${replyWith('{"state":{"game":"', '"}}')}`],
  "a reason to skip": [2, `${IN_A_STRING} if (loads > 0) ${replyWith('{"unsupported":"', '"}')}`],
  "its name": [0, `${IN_A_STRING} if (loads === 0) ${replyWith('{"protocol":1,"name":"', '"}')}`],
};
for (const [where, [code, emitter]] of Object.entries(EMITTERS)) {
  test(`the reports stay well formed whatever bytes a port has in ${where}`, () => {
    const options = [...scenarios("two-mana"), "--no-shrink", "--junit", "junit.xml", "--transcript", "t.jsonl"];
    const result = exits(code, check(GAME, options, portReplying(emitter)));
    const failures = exits(0, run(["xmllint", "--xpath", "count(//failure)", join(result.folder, "junit.xml")])).stdout;
    assert.equal(Number(failures), Math.min(code, 1));
    assert.ok(result.stdout.includes("]]>") && !result.stdout.includes("\x1b"), result.stdout);
    const strictly = (file) => new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(result.folder, file)));
    assert.ok(JSON.parse(strictly("report.json")) && jsonLines(strictly("t.jsonl")));
  });
}

test("a fault that shows only after earlier cases is said to", () => {
  const port = portWith(
    ["enchantoria/draw.js", "const MANA_PER_TURN = 2;", "let gains = 0;"],
    ["enchantoria/draw.js", "add(player.mana, MANA_PER_TURN)", "add(player.mana, ++gains > 40 ? 3 : 2)"],
  );
  const { report, stdout } = exits(1, check(GAME, ["--cases", 0], port));
  assert.deepEqual(report.failures.map((failure) => [failure.step, failure.needs_earlier_cases]), [["draw.mana", true]]);
  assert.match(stdout, /only after earlier cases/);
});

test("no title or name decides a path, and the rerun command survives any folder name", () => {
  const scenario = { format: 1, game: GAME, title: "../../escaped", setup: { at: "draw.mana" },
    script: [{ run_to: "preparation.recycle" }, { expect: { "/players/0/mana": 2 } }] };
  const given = tempFolder({ "...json": scenario, "<a> & $(b).json": scenario });
  const out = "it's é $(here)";
  const result = exits(1, check(GAME, ["--scenario", given, "--out", out, "--junit", "junit.xml"], THREE_MANA));
  assert.deepEqual(readdirSync(result.folder).sort(), [out, "junit.xml", "report.json"]);
  assert.deepEqual(readdirSync(join(result.folder, out)), ["en-draw-mana.json"]);
  exits(0, run(["xmllint", "--noout", join(result.folder, "junit.xml")]));

  const file = join(result.folder, out, "en-draw-mana.json");
  const before = readJson(file);
  exits(1, rerun(result));
  assert.deepEqual(readJson(file), before);
});

test("no report replaces a file that the call reads, or another report", () => {
  const list = tempFile("known.txt", "two-mana");
  const scenario = tempFile("mine.json", { format: 1, game: GAME, script: [{ advance: 1 }] });
  for (const [file, options] of [[list, ["--known-failing", list, "--junit", list]], [scenario, ["--scenario", scenario, "--transcript", scenario]]]) {
    const before = readFileSync(file, "utf8");
    assert.match(exits(2, check(GAME, options, PORT)).stderr, /would replace/);
    assert.equal(readFileSync(file, "utf8"), before);
  }
  assert.match(exits(2, check(GAME, ["--html", "./report.json"], PORT)).stderr, /--html .*would replace report\.json/);
  exits(0, check(GAME, [...scenarios("two-mana"), "--junit", "/dev/null", "--html", "/dev/null"], PORT));
});

test("the rerun command keeps the timeouts", () => {
  const { stdout } = exits(1, check(GAME, [...scenarios("two-mana"), "--timeout", 30, "--start-timeout", 300], THREE_MANA));
  assert.match(stdout, /--timeout 30 --start-timeout 300 -- /);
});

const WRONG_CALLS = [
  [["--ignore", "/players/discard"], /--ignore.*"discard" is not an index/],
  [["--scenario", tempFile("any.json", { format: 1, game: GAME, script: [{ expect: { "/players/*/mana": 0 } }] })], /has no \*/],
  [["--scenario", tempFile("wrong.json", { format: 1, game: GAME, script: [{ expect: { "/turn": 9 } }] })], /wrong\.json: fails on the reference itself/],
  [["--shard", "0/2"], /--shard 0\/2/],
  [["--shard", "3/2"], /--shard 3\/2/],
  [["--only", "drow"], /--only.*"drow"/],
  [["--waive", "en.draw.manna"], /--waive.*"en\.draw\.mana"/],
  [["--ignore", "/players/*/manna"], /--ignore.*"mana"/],
  [["--known-failing", "missing.txt"], /missing\.txt/],
  [["--scenario", "sanctum/twice-monster"], /is not enchantoria/],
];
for (const [options, message] of WRONG_CALLS) {
  test(`${options.join(" ")} is a wrong call, before the port is started`, () => {
    assert.match(exits(2, check(GAME, options, ["./no-such-port"])).stderr, message);
  });
}
