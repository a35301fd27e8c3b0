// `run` and `vectors`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, PORT, check, exits, jsonLines, readJson, tempFile, tempFolder, turnspec } from "./support.js";

const cast = { player: 0, do: "cast", card: "spark", target: { player: 1 } };
const scenario = (script, more = {}) =>
  tempFile("case.json", {
    format: 1, game: "enchantoria", setup: { at: "combat.declare", players: [{ mana: 1, hand: ["spark"] }, {}] }, script, ...more,
  });

test("a scenario that does not hold exits 1, and says where and why", () => {
  for (const [script, words] of [
    [[{ input: cast }, { expect: { "/players/0/mana": 1 } }], "/script/1: /players/0/mana   expected 1, the reference has 0"],
    [[{ count: { "/players/0/hand": 2 } }], "expected 2 items, the reference has 1"],
    [[{ expect: { "/players/2/mana": 0 } }], "the state has nothing there"],
    [[{ expect: { "/players/0": { mana: 1 } } }], "/players/0/team"],
    [[{ input: cast, refused: "not-enough-mana" }], "to be refused as not-enough-mana, and it was accepted"],
    [[{ input: cast }, { input: cast, refused: "bad-x" }], "it was refused as not-in-hand"],
    [[{ run_to: "discard.decay" }, { count: { "/units": 0 } }], "combat.declare waits for a player"],
  ]) {
    const { stdout } = exits(1, turnspec(["run", scenario(script)]));
    assert.ok(stdout.includes(words), stdout);
  }
});

test("a scenario that is malformed exits 2, with its file, the pointer and the nearest name", () => {
  const ok = { expect: { "/turn": 1 } };
  for (const [file, words] of [
    [scenario([{ expct: {} }]), '/script/0/expct: unknown key "expct"; did you mean "expect"?'],
    [scenario([{ run_to: "discard.decai" }, ok]), '/script/0/run_to: unknown step "discard.decai"; did you mean "discard.decay"?'],
    [scenario([{ input: { ...cast, card: "sprak" } }, ok]), '/script/0/input/card: unknown card "sprak"; did you mean "spark"?'],
    [scenario([{ input: cast, refused: "no-mana" }]), "/script/0/refused: unknown refusal"],
    [scenario([{ expect: { "/players/0/helth": 20 } }]), 'did you mean "health"?'],
    [scenario([{ count: { "/turn": 1 } }]), "is not a list"],
    [scenario([ok], { setup: { players: [{ manna: 1 }, {}] } }), '/setup/players/0/manna: unknown key "manna"; did you mean "mana"?'],
    [scenario([ok], { game: "sanctun" }), 'did you mean "sanctum"?'],
    [scenario([ok], { format: 2 }), "/format: is 2, and this release reads format 1"],
    [scenario([ok], { clauses: ["en.draw.manna"] }), '/clauses/0: unknown clause "en.draw.manna"; did you mean "en.draw.mana"?'],
    [scenario([]), "checks nothing"],
    [scenario([{ input: cast }, { expect: {} }]), "checks nothing"],
    [tempFile("twice.json", '{"format": 1,\n "format": 1}'), 'line 2, column 2: the key "format" is given twice'],
    [join(tempFolder(), "absent.json"), "cannot be read: No such file"],
  ]) {
    const { stderr } = exits(2, turnspec(["run", file]));
    assert.ok(stderr.includes(`${file}: `) && stderr.includes(words), stderr);
  }
});

test("run goes on after a bad file, and takes folders and built-in names", () => {
  const folder = tempFolder({ "a.json": "{", "more/b.json": readJson(scenario([{ expect: { "/turn": 1 } }])) });
  assert.match(exits(2, turnspec(["run", folder, "enchantoria/four-mana"])).stdout, /^2 passed, 1 failed$/m);
  assert.match(exits(2, turnspec(["run", "enchantoria/for-mana"])).stderr, /did you mean "four-mana"/);
});

test("--state prints only the final state, and --explain tells the clauses and the changes", () => {
  const file = scenario([{ input: cast }, { count: { "/casts": 1 } }]);
  const state = JSON.parse(exits(0, turnspec(["run", "--state", file])).stdout);
  assert.deepEqual([state.game, state.players[0].mana, state.players[1].team], ["enchantoria", 0, 1]);

  const { stdout } = exits(0, turnspec(["run", "--explain", file]));
  assert.match(stdout, /en\.combat\.pay-mana \(stated\)/);
  assert.match(stdout, /\/players\/0\/mana {2}1 -> 0/);
});

test("a title reaches the terminal as text", () => {
  const { stdout } = exits(0, turnspec(["run", scenario([{ expect: { "/turn": 1 } }], { title: "é\u001b[2J\u009b" })]));
  assert.ok(stdout.includes("é\\x1b[2J\\xc2\\x9b"), stdout);
});

const indexOf = (folder) => jsonLines(readFileSync(join(folder, "index.jsonl"), "utf8"));

test("the index of vectors has their clauses and steps, and --only selects by either", () => {
  const written = (...only) => {
    const out = tempFolder();
    exits(0, turnspec(["vectors", "enchantoria", "--out", out, ...only.flatMap((prefix) => ["--only", prefix])]));
    assert.equal(readdirSync(out).length, indexOf(out).length + 1);
    return { out, index: indexOf(out) };
  };
  const all = written();
  for (const { file, clauses, steps, exercises } of all.index) {
    const vector = readJson(join(all.out, file));
    const states = [vector.setup, ...vector.script.filter((step) => step.expect).map((step) => step.expect[""])];
    assert.deepEqual(clauses, vector.clauses);
    if (file === "two-mana.json") assert.ok(exercises.includes("en.draw.mana") && !exercises.includes("en.combat.pay-mana"));
    if (vector.script.length > 1) assert.deepEqual(steps, [...new Set(states.slice(0, -1).map(({ at }) => at))], file);
  }

  const wanted = all.index.filter(({ steps, clauses, exercises }) => steps.some((step) => step.startsWith("draw.")) || [...clauses, ...exercises].includes("en.discard.decay-skips-fresh"));
  assert.ok(["two-mana.json", "fresh-effect.json"].every((name) => wanted.some(({ file }) => file === name)) && wanted.length < all.index.length / 2);
  assert.deepEqual(written("draw.", "en.discard.decay-skips-fresh").index, wanted);
  assert.ok(written("en.combat.act").index.some(({ file }) => file === "action-unused.json"), "it shows the clause by where it does not act");

  assert.match(exits(0, turnspec(["vectors", "enchantoria", "--out", all.out, "--only", "draw"])).stdout, /also holds \d+ \.json files from before/);
  assert.match(exits(2, turnspec(["vectors", "enchantoria", "--out", all.out, "--only", "draw.manna"])).stderr, /did you mean "draw\.mana"/);
});

// The others are left out while they are empty.
const keysAlwaysWritten = (state) => Object.keys(state).filter((key) => !["ages", "card_pool", "banned", "cast_first"].includes(key));

for (const game of GAMES) {
  test(`${game}'s vectors are scenarios with every state in full, which need no starter card`, () => {
    const out = tempFolder();
    exits(0, turnspec(["vectors", game, "--out", out]));
    const names = readdirSync(out).filter((name) => name.endsWith(".json"));
    assert.deepEqual(indexOf(out).map(({ file }) => file).sort(), names.sort());
    assert.ok(names.length > 100);
    for (const name of names) {
      const { setup, script, cards } = readJson(join(out, name));
      const states = script.filter((step) => step.expect).map((step) => step.expect[""]);
      assert.equal(states.length, Math.ceil(script.length / 2));
      for (const state of states) assert.deepEqual(keysAlwaysWritten(state), keysAlwaysWritten(setup));
      for (const player of Object.values(setup.players)) assert.ok((player.hand ?? []).every((card) => card in cards));
    }
    exits(0, turnspec(["run", out]));
    assert.equal(exits(0, check(game, ["--scenario", out], PORT)).report.failed, 0);
  });
}
