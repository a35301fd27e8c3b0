// Correct ports pass, and the pass is a full one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, PORT, TURNSPEC, check, exits, portWith, tempFile } from "./support.js";

function assertFullPass(result) {
  const { report, stdout } = exits(0, result);
  assert.deepEqual([report.failed, report.skipped, report.excused, report.clauses.unexercised], [0, 0, 0, []]);
  assert.ok(report.clauses.total > 0 && report.clauses.exercised === report.clauses.total);
  assert.match(stdout, /conforms to/);
}

for (const game of GAMES) {
  // --strict plays the default run's cases and compares more, so that run needs no repeating in full.
  test(`the JavaScript port of ${game} passes a default run under --strict`, () => {
    assertFullPass(check(game, ["--strict"], PORT));
  });

  test(`the JavaScript port of ${game} passes without --strict, on another seed`, () => {
    assertFullPass(check(game, ["--seed", 2, "--cases", 10], PORT));
  });

  test(`the reference passes ${game} through its own protocol`, () => {
    assertFullPass(check(game, ["--strict", "--cases", 40], [TURNSPEC, "serve", game]));
  });
}

test("a scenario that only loads passes, and is still no run by itself", () => {
  const scenario = { format: 1, game: "enchantoria", title: "A load", setup: { turn: 7 }, script: [{ expect: { "/turn": 7 } }] };
  const { report, stdout } = exits(2, check("enchantoria", ["--scenario", tempFile("load.json", scenario)], PORT));
  assert.deepEqual([report.passed, report.skipped], [1, 0]);
  assert.match(stdout, /nothing was compared/);
});

test("a port may write the entries of a map that the reference leaves out", () => {
  const port = portWith(
    ["sanctum/terrain.js", 'if (terrain === "plains") delete', "if (false) delete"],
    ["sanctum/pieces.js", "boosts: {}", "boosts: { armor: 0 }"],
  );
  const { report } = exits(0, check("sanctum", ["--strict", "--cases", 0], port));
  assert.deepEqual([report.failed, report.excused], [0, 0]);
});
