// The labelled faults of `./dev mutate --blame` still fit the port and the spec, and its scoring is strict.
import assert from "node:assert/strict";
import { appendFileSync, chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Script } from "node:vm";
import { HALVES, clausesOf, patched, portSource, readFaults } from "../../.dev/blame/faults.mjs";
import { choosePairs } from "../../.dev/blame/pairs.mjs";
import { chancesOf, fit } from "../../.dev/blame/regression.mjs";
import { outcomeOf, score } from "../../.dev/blame/score.mjs";
import { weightsOfSigns, weightsOfTies } from "../../.dev/blame/weights.mjs";
import { GAMES, ROOT, exits, run, tempFolder } from "./support.js";

const FAULTS = readFaults();

test("each fault applies exactly once, and leaves a file that parses", () => {
  for (const fault of FAULTS) {
    assert.notEqual(fault.replacement, fault.text, fault.name);
    // Node parses a module only under a flag, and a module without its imports and exports is a script.
    const script = patched(portSource(fault.file), fault).replace(/^import [^;]*;|^export /gm, "");
    assert.doesNotThrow(() => new Script(`"use strict";${script}`), fault.name);
  }
  assert.equal(new Set(FAULTS.map(({ name }) => name)).size, FAULTS.length);
});

for (const game of GAMES) {
  test(`${game}: each label is a clause, and at least 90% of the clauses have a fault`, (t) => {
    const ids = clausesOf(game).map(({ id }) => id);
    const labels = FAULTS.filter((fault) => fault.game === game).map(({ label }) => label);
    assert.deepEqual(labels.filter((label) => !ids.includes(label)), []);
    for (const half of HALVES) {
      const places = FAULTS.filter((fault) => fault.game === game && fault.half === half).map(({ label }) => ids.indexOf(label));
      assert.deepEqual(places, [...places].sort((one, other) => one - other), `${half} is not in the spec's order`);
    }

    const covered = new Set(labels).size;
    t.diagnostic(`${labels.length} faults on ${covered} of ${ids.length} clauses, ${(100 * covered / ids.length).toFixed(1)}%`);
    assert.ok(covered >= 0.9 * ids.length, `no fault for ${ids.filter((id) => !labels.includes(id)).join(", ")}`);
  });
}

for (const half of HALVES) {
  test(`the ${half} half has at least 75 faults, and 30 pairs that can be planted together`, () => {
    const faults = FAULTS.filter((fault) => fault.half === half);
    assert.ok(faults.length >= 75);
    const pairs = choosePairs(faults);
    assert.equal(new Set(pairs.flat()).size, 60);
    for (const [one, other] of pairs) {
      assert.equal(one.game, other.game);
      assert.notEqual(one.label, other.label);
      if (one.file === other.file) patched(patched(portSource(one.file), one), other);
    }
  });
}

const trial = (labels, ...failures) => ({ faults: labels.map((label) => ({ name: `fault-${label}`, label })), report: { failures } });

test("a single fault is right only with one entry that names its label alone", () => {
  assert.equal(outcomeOf(trial(["a"], { clause: "a" })), "right");
  assert.equal(outcomeOf(trial(["a"], { clause: "a", candidates: [] })), "right");
  assert.equal(outcomeOf(trial(["a"], { clause: "a", candidates: ["a", "b"] })), "among several");
  assert.equal(outcomeOf(trial(["a"], { clause: null, candidates: ["b", "a"] })), "among several");
  assert.equal(outcomeOf(trial(["a"], { clause: "a" }, { clause: "a" })), "extra entries");
  assert.equal(outcomeOf(trial(["a"], { clause: "b", related: ["a", "b"] })), "wrong clause");
  assert.equal(outcomeOf(trial(["a"])), "not caught");
});

test("a pair is right if each label is named by an entry", () => {
  assert.equal(outcomeOf(trial(["a", "b"], { clause: "b" }, { clause: "c" }, { clause: "a" })), "right");
  assert.equal(outcomeOf(trial(["a", "b"], { clause: "a", candidates: ["a", "b"] })), "among several");
  assert.equal(outcomeOf(trial(["a", "b"], { clause: "a" }, { clause: "c" })), "one of the two");
});

test("the floor is 90%, and a miss is listed with the report's clauses", () => {
  const trials = [trial(["a"], { clause: "b" }, { kind: "crash", clause: null }), ...Array(9).fill(trial(["a"], { clause: "a" }))];
  const { markdown, meetsFloor } = score("Singles", trials);
  assert.equal(meetsFloor, true);
  assert.match(markdown, /^Singles: 9 of 10 right, 90\.0%/);
  assert.ok(markdown.includes("| fault-a | `a` | `b`; no clause (crash) | wrong clause |"));
  assert.equal(score("Singles", trials.slice(0, 9)).meetsFloor, false);
});

test("the regression finds the odds of a sign, and gives no weight to one that tells nothing", () => {
  const options = [[1, 1], [0, 1]];
  const weights = fit(Array.from({ length: 200 }, (_, i) => ({ options, right: i % 4 === 0 ? 1 : 0 })));
  assert.ok(Math.abs(chancesOf(weights, options)[0] - 0.75) < 0.01);
  assert.ok(Math.abs(weights[1]) < 0.01);
});

test("signs are fitted to single faults, and ties to singles against pairs", () => {
  const lineup = [{ clause: "a", measures: { for: 1, against: 0 } }, { clause: "b", measures: { for: 0, against: 1 } }];
  const rounds = (measures) => [{ causes: ["a"], suspects: [{ clause: "b", measures }] }];
  const weighed = (labels, measures) => ({ ...trial(labels), report: { for_merge: { weighings: { lineup, rounds: rounds(measures) } } } });
  const trials = [weighed(["a"], { echo: 1, apart: 0 }), weighed(["b", "a"], { echo: 0, apart: 1 })];
  const signsOf = (weights) => Object.entries(weights).map(([name, weight]) => [name, Math.sign(weight)]);
  assert.deepEqual(signsOf(weightsOfSigns(trials)), [["for", 1], ["against", -1]]);
  assert.deepEqual(signsOf(weightsOfTies(trials)), [["echo", -1], ["apart", 1]]);
  assert.throws(() => weightsOfSigns([weighed(["c"], {})]), /no report has/);
});

test("the tool plants the fault, keeps its report, and starts afresh for another program", () => {
  // It stands in for turnspec: it blames the rounds whatever the fault, and notes the port's number of them.
  const folder = tempFolder({
    stub: `#!/bin/sh
grep -o 'ROUNDS = [0-9]*' port/sanctum/fight.js >>"$CALLS"
echo '{"failures":[{"clause":"sa.combat.rounds"}]}' >report.json
exit "$CODE"
`,
  });
  const env = { ...process.env, TURNSPEC: join(folder, "stub"), BLAME_REPORTS: join(folder, "reports"), CALLS: join(folder, "calls") };
  chmodSync(env.TURNSPEC, 0o755);
  const measure = (name, CODE = "1") => run([process.execPath, join(ROOT, ".dev/blame/measure.mjs"), "--only", name], { env: { ...env, CODE } });

  assert.match(exits(2, measure("sa-nine-rounds", "2")).stderr, /no verdict on sa-nine-rounds/);
  assert.match(exits(0, measure("sa-nine-rounds")).stdout, /1 of 1 right/);
  exits(0, measure("sa-nine-rounds"));
  assert.match(exits(1, measure("sa-armor-is-never-used-up")).stdout, /`sa.combat.armor` \| `sa.combat.rounds`/);
  appendFileSync(env.TURNSPEC, "# another build\n");
  exits(0, measure("sa-nine-rounds"));
  assert.deepEqual(readFileSync(env.CALLS, "utf8").match(/\d+/g), ["9", "9", "10", "9"]);
  assert.match(exits(2, measure("sa-ten-rounds")).stderr, /no fault is named "sa-ten-rounds"/);
});
