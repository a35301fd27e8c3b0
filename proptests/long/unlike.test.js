// The port that is unlike the reference in all ways at once: whole runs, and every planted fault.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAULTS } from "../e2e/fixtures/faults.js";
import { UNLIKE, testFaultInUnlikePort, unlikePort } from "../e2e/fixtures/unlike.js";
import { GAMES, TURNSPEC, check, exits } from "../e2e/support.js";

test("the reference's draws and new games in Sanctum are fair, and every case counts", () => {
  const { report } = exits(0, check("sanctum", ["--odds", "--no-scenarios", "--cases", 0], [TURNSPEC, "serve", "sanctum", "--deals"]));
  assert.deepEqual([report.passed, report.skipped], [9, 0]);
});

for (const game of GAMES) {
  test(`unlike in all ways, ${game}: a whole run with --odds passes`, () => {
    const { habits, options } = UNLIKE[game];
    assert.deepEqual(exits(0, check(game, [...options, "--odds"], unlikePort(habits))).report.failures, []);
  });
  for (const name of Object.keys(FAULTS[game])) testFaultInUnlikePort(game, name);
}
