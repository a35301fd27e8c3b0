// An engine with some of the cards: it is checked on those, and the report says what to build next.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { portReplying } from "./fixtures/ports.js";
import { WRONG_CARDS } from "./fixtures/wrong-cards.js";
import { GAMES, ROOT, TURNSPEC, check, exits, portWith, readJson, tempFile, tempFolder, turnspec } from "./support.js";

const STARTERS = readJson(join(ROOT, "spec/sanctum/cards.json"));
const FEW = ["--no-scenarios", "--cases", 6];
const named = (rows, name) => rows.find((row) => (row.house ?? row.mechanic) === name);
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);

/** The reference, with a hello that lists these cards. */
const referenceWith = (game, cards) => [process.execPath, tempFile("port.mjs", `
  import { spawn } from "node:child_process";
  const { stdout } = spawn(${JSON.stringify(TURNSPEC)}, ["serve", "${game}"], { stdio: ["inherit", "pipe", "inherit"] });
  stdout.once("data", (hello) => {
    console.log(JSON.stringify({ ...JSON.parse(hello), cards: ${JSON.stringify(cards)} }));
    stdout.pipe(process.stdout);
  });`)];

test("a port with one house's starter cards sees its progress by house and by mechanic", () => {
  const cards = Object.keys(STARTERS).filter((id) => STARTERS[id].house === "war");
  const { report, stdout } = exits(0, check("sanctum", FEW, referenceWith("sanctum", cards)));
  const { total, offered, exercised, houses, mechanics, ready, next } = report.progress;
  assert.deepEqual([report.skipped, offered, exercised], [0, 6, report.cards.exercised]);
  assert.equal(total, Number(/(\d+) cards\n$/.exec(turnspec(["cards", "sanctum"]).stdout)[1]));
  assert.deepEqual([houses.length, sum(houses, "total"), sum(houses, "offered"), named(houses, "war").offered], [12, total, 6, 6]);
  // Hellion, Ngozi and Salamander.
  assert.deepEqual([named(mechanics, "Summoning").offered, named(mechanics, "Fight triggers").offered], [3, 0]);

  const planned = [...ready, ...next.flatMap(({ unlocks }) => unlocks)];
  assert.deepEqual([planned.length, new Set([...planned, ...cards]).size], [total - 6, total]);
  assert.ok(ready.includes("lightning-bolt") && !ready.includes("nullify"));
  assert.deepEqual(next.map(({ mechanic }) => mechanic).sort(), mechanics.filter((row) => row.offered === 0).map(({ mechanic }) => mechanic).sort());
  assert.match(stdout, new RegExp(`^ +war +${named(houses, "war").total} +6 +${exercised}$`, "m"));
  assert.ok(stdout.includes(`1. ${next[0].mechanic} unlocks ${next[0].unlocks.length} cards, such as ${next[0].unlocks[0]}`), stdout);
});

test("the mechanic that unlocks most comes first, in a run and in its merged shards", () => {
  const shipped = Object.keys(readJson(join(ROOT, "spec/enchantoria/cards.json")));
  const damage = { op: "damage", amount: 1 };
  // Every shipped card is replaced, so that these are all that there is.
  const cards = { ...Object.fromEntries(shipped.map((id) => [id, { element: "air", effects: [damage] }])),
    a: { effects: [{ op: "heal", amount: 1 }] },
    b: { effects: [{ op: "block", amount: 1 }] },
    c: { effects: [{ op: "block", amount: 2 }, damage] },
    d: { effects: [{ op: "counter" }, { op: "heal", amount: 1 }] },
    e: { element: "air", effects: [damage, damage] } };
  const options = [...FEW, "--cards", tempFile("cards.json", cards)];
  const port = referenceWith("enchantoria", shipped);
  const { progress } = exits(0, check("enchantoria", options, port)).report;
  assert.deepEqual(progress.ready, ["e"]);
  assert.deepEqual(progress.next, [{ mechanic: "Blocking", unlocks: ["b", "c"] }, { mechanic: "Healing", unlocks: ["a"] }, { mechanic: "Countering", unlocks: ["d"] }]);
  assert.deepEqual(progress.houses.map(({ house, total, offered }) => [house, total, offered]), [["air", shipped.length + 1, shipped.length], ["none", 4, 0]]);

  const shards = [1, 2].map((shard) => join(check("enchantoria", [...options, "--shard", `${shard}/2`], port).folder, "report.json"));
  const folder = tempFolder();
  assert.match(exits(0, turnspec(["merge", ...shards, "--json", "all.json"], { cwd: folder })).stdout, /1\. Blocking unlocks 2 cards: b, c\n/);
  assert.deepEqual(readJson(join(folder, "all.json")).progress, progress);
});

test("a port with every card gets no table on the terminal, and has nothing to build", () => {
  for (const game of GAMES) {
    const { report: { progress }, stdout } = exits(0, check(game, ["--no-scenarios", "--cases", 1], [TURNSPEC, "serve", game]));
    assert.deepEqual([progress.offered, progress.ready, progress.next], [progress.total, [], []]);
    assert.ok(!stdout.includes("Progress"));
  }
});

test("a port that declines the cards which it cannot read is taken to have those that were exercised", () => {
  const port = portReplying(`if (JSON.stringify(request.cards ?? {}).includes('"heal"')) return write('{"unsupported":"heal"}\\n');`);
  const { report: { progress }, stdout } = exits(0, check("enchantoria", ["--cases", 60], port));
  assert.deepEqual([progress.going_by, named(progress.mechanics, "Healing").exercised], ["exercised", 0]);
  assert.ok(progress.next.find(({ mechanic }) => mechanic === "Healing").unlocks.includes("mend"));
  assert.match(stdout, /goes by the cards that were exercised/);
});

test("a wrong card counts against its house and its mechanics", () => {
  const { progress } = exits(1, check("sanctum", ["--scenario", "sanctum/card-fireball"], portWith(WRONG_CARDS.fireball))).report;
  assert.deepEqual([...progress.houses, ...progress.mechanics].filter((row) => row.failing > 0).map((row) => row.house ?? row.mechanic),
    ["war", "Casting", "Damage, healing and destruction"]);
});

test("a card that names one which the port lacks costs no generated game, and is reported", () => {
  const { report, stdout } = exits(0, check("sanctum", FEW, referenceWith("sanctum", ["fireball", "man-catcher"])));
  assert.deepEqual([report.passed, report.skipped, report.cards.unexercised], [6, 0, ["man-catcher"]]);
  assert.match(stdout, /cannot be checked until its hello lists the cards that they name: man-catcher names man-catcher-hold/);
});

for (const game of GAMES) {
  test(`${game}: the table of mechanics has every op and trigger, and only words of the card format`, () => {
    const keys = new Map();
    JSON.parse(readFileSync(join(ROOT, `spec/schemas/${game}-cards.json`), "utf8"), (name, value) => {
      for (const [key, schema] of Object.entries(name === "properties" ? value : {})) keys.set(key, (keys.get(key) ?? "") + JSON.stringify(schema));
      return value;
    });
    const rows = readFileSync(join(ROOT, `spec/${game}/mechanics.md`), "utf8").split("\n").filter((line) => line.startsWith("|"));
    const words = [...rows.join().matchAll(/`(?:\w+\.)?(\w+)(?:: ([\w-]+))?`/g)].map(([, key, value]) => [key, value]);
    assert.deepEqual(words.filter(([key, value]) => !keys.has(key) || (value && value !== "true" && !keys.get(key).includes(`"${value}"`))), []);
    for (const key of ["op", "when"]) {
      const values = [...(keys.get(key) ?? "").matchAll(/"enum":(\[.*?\])/g)].flatMap(([, list]) => JSON.parse(list));
      assert.ok(key === "when" || values.length > 0);
      assert.deepEqual(values.filter((value) => !words.some((word) => word[0] === key && word[1] === value)), []);
    }
  });
}
