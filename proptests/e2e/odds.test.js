// check --odds: a fair port passes, and an unfair choice fails under its clause.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rerun } from "./fixtures/planted.js";
import { UNLIKE, unlikePort } from "./fixtures/unlike.js";
import { TURNSPEC, check, exits, readJson, tempFile, turnspec } from "./support.js";

const ODDS_ALONE = ["--odds", "--no-scenarios", "--cases", 0];
const OWN = { rng: "own" };
const ONE_TOO_SMALL = ["random.js", "below(rng, index + 1)", "below(rng, index)"];
const PICK = "candidates.length === 1 ? 0 : below(state.rng, candidates.length)";
const kindsAndClauses = ({ report }) => report.failures.map(({ kind, clause }) => [kind, clause]);

test("the reference is fair", () => {
  const { report } = exits(0, check("enchantoria", [...ODDS_ALONE, "--jobs", 2], [TURNSPEC, "serve", "enchantoria"]));
  assert.deepEqual([report.passed, report.skipped], [3, 0]);
});

test("a shuffle with its bound one too small fails, with a table, a reproduction and a rerun", () => {
  const result = exits(1, check("enchantoria", ODDS_ALONE, unlikePort(OWN, ONE_TOO_SMALL)));
  assert.deepEqual(kindsAndClauses(result), [["odds", "en.draw.shuffle"]]);
  // Two cards are always swapped, where half of the loads should leave them.
  const [{ message, scenario }] = result.report.failures;
  const loads = Number(message.match(/In (\d+) loads/)[1]);
  const rows = [...message.matchAll(/^ +([\d.]+) +(\d+) /gm)].map((row) => row.slice(1).map(Number));
  assert.deepEqual(rows.sort(), [[loads / 2, 0], [loads / 2, loads]]);
  exits(0, turnspec(["run", join(result.folder, scenario)]));
  assert.match(exits(1, rerun(result)).stdout, /en\.draw\.shuffle[^]*too far from their odds/);
});

test("it needs no generator of the port's own", () => {
  assert.deepEqual(kindsAndClauses(exits(1, check("enchantoria", ODDS_ALONE, unlikePort({}, ONE_TOO_SMALL)))), [["odds", "en.draw.shuffle"]]);
});

test("a shuffle that swaps each card with any fails", () => {
  const loop = ["random.js", "let index = items.length - 1; index >= 1; index--", "let index = 0; index < items.length; index++"];
  const port = unlikePort(OWN, loop, ["random.js", "below(rng, index + 1)", "below(rng, items.length)"]);
  assert.deepEqual(kindsAndClauses(exits(1, check("enchantoria", ODDS_ALONE, port))), [["odds", "en.draw.shuffle"]]);
});

test("choices that always fall to the first fail under each clause, however unlike the port is", () => {
  const { habits, options } = UNLIKE.sanctum;
  const only = ["--only", "movement", "--only", "combat.fight"];
  const result = exits(1, check("sanctum", [...ODDS_ALONE, ...options, ...only], unlikePort(habits, ["sanctum/general.js", PICK, "0"])));
  const clauses = ["sa.movement.monsters-choose", "sa.combat.pairing", "sa.combat.wise", "sa.combat.extra-attacks"];
  assert.deepEqual(kindsAndClauses(result), clauses.map((clause) => ["odds", clause]));
});

test("a coin of 60:40 fails, as a choice and as a percentage", () => {
  const coin = ["random.js", "  const output = nextOutput(rng);", `const output = nextOutput(rng);
    if (limit === 2 || limit === 100) return output < 0.6 * 2 ** 32 ? 0 : limit - 1;`];
  for (const clause of ["sa.combat.wise", "sa.effect.filter"]) {
    assert.deepEqual(kindsAndClauses(exits(1, check("sanctum", [...ODDS_ALONE, "--only", clause], unlikePort(OWN, coin)))), [["odds", clause]]);
  }
});

test("an outcome that no draws lead to is a broken rule, and no matter of odds", () => {
  const loses = ["random.js", "[items[index], items[other]] = [items[other], items[index]];", "items[index] = items[other];"];
  const { report } = exits(1, check("enchantoria", [...ODDS_ALONE, "--no-shrink"], unlikePort(OWN, loses)));
  assert.deepEqual([...new Set(report.failures.map(({ kind }) => kind))], ["impossible"]);
});

test("odds can be waived and listed, and only a run that counts calls them fixed", () => {
  const port = unlikePort(OWN, ONE_TOO_SMALL);
  const options = ["--odds", "--no-scenarios", "--cases", 2];
  const { folder } = check("enchantoria", [...options, "--write-known-failing", "known.txt"], port);
  assert.match(readFileSync(join(folder, "known.txt"), "utf8"), /^en\.draw\.shuffle odds$/m);
  const listed = ["--known-failing", tempFile("known.txt", "en.draw.shuffle odds")];
  assert.equal(exits(0, check("enchantoria", [...options, ...listed], port)).report.known, 3);
  assert.equal(exits(0, check("enchantoria", [...options, "--waive", "en.draw.shuffle"], port)).report.excused, 3);
  exits(0, check("enchantoria", ["--cases", 0, ...listed], port));
  const mended = exits(1, check("enchantoria", ["--odds", "--cases", 0, ...listed], [TURNSPEC, "serve", "enchantoria"]));
  assert.deepEqual(mended.report.known_failing.fixed, ["en.draw.shuffle odds"]);
});

test("shards of --odds merge into the whole run", () => {
  const port = unlikePort(OWN, ONE_TOO_SMALL);
  const shards = [1, 2].map((shard) => join(check("enchantoria", [...ODDS_ALONE, "--shard", `${shard}/2`], port).folder, "report.json"));
  const merged = tempFile("merged.json", "");
  exits(1, turnspec(["merge", ...shards, "--json", merged]));
  assert.deepEqual(readJson(merged).failures, exits(1, check("enchantoria", ODDS_ALONE, port)).report.failures);
});
