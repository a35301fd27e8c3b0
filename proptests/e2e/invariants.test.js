// The invariants as a user meets them, and the faults that show that they bite.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS, planted } from "../../.dev/invariants/faults.mjs";
import { GAMES, ROOT, exits, readJson, tempFolder, turnspec } from "./support.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const stated = GAMES.flatMap((game) => [...read(`spec/${game}/invariants.md`).matchAll(/^### (.*)/gm)].map(([, id]) => id));

test("each invariant of the spec has three planted faults or more, and the evidence names them", () => {
  const rows = read("docs/evidence.md").split("\n");
  for (const id of stated) {
    const faults = FAULTS.filter(({ invariant }) => invariant === id).map(({ fault }) => fault);
    assert.ok(faults.length >= 3, id);
    const row = rows.find((line) => line.startsWith(`| \`${id}\``)) ?? "";
    assert.deepEqual(faults.filter((fault) => !row.includes(fault)), [], id);
  }
  assert.deepEqual(FAULTS.filter(({ invariant }) => !stated.includes(invariant)), []);
});

test("every planted fault still fits its file", () => {
  for (const { file, fault } of FAULTS) assert.ok(planted(file).includes(fault), fault);
});

test("run --invariants passes a scenario in which Legit catches a cheat", () => {
  const setup = { at: "checksum.legit", players: { red: { mana: { will: 1 } } } };
  const script = [{ advance: 1 }, { expect: { "/result": { winner: "blue", by: "cheat" } } }];
  const cwd = tempFolder({ "cheat.json": JSON.stringify({ format: 1, game: "sanctum", setup, script }) });
  assert.match(exits(0, turnspec(["run", "--invariants", "cheat.json"], { cwd })).stdout, /1 passed/);
});

test("a search of replicas that is cut short says so", () => {
  const cwd = tempFolder();
  exits(0, turnspec(["explore", "sanctum", "--replicas", "--max-states", 3000, "--json", "counts.json"], { cwd }));
  const { complete, problems, configurations } = readJson(join(cwd, "counts.json"));
  assert.deepEqual({ complete, problems }, { complete: false, problems: [] });
  assert.match(configurations[0].bounds, /fields changed in one replica/);
  assert.ok(configurations[0].complete && configurations[0].states > 500);
});

test("Enchantoria has no replicas to search", () => {
  assert.match(exits(2, turnspec(["explore", "enchantoria", "--replicas"])).stderr, /--replicas: Enchantoria is not played by replicas/);
});
