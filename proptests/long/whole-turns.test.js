// A port with its own generator that stops only at inputs leaves a whole turn's draws to be found at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { OTHER_DRAWS, limitedPort } from "../e2e/fixtures/ports.js";
import { check, exits } from "../e2e/support.js";

test("a right port that stops at each input conforms", async (t) => {
  const port = limitedPort({ rng: "own", stops: "input" }, OTHER_DRAWS);
  const { report } = exits(0, check("sanctum", ["--no-scenarios", "--cases", 25], port));
  assert.ok(report.by_chance > 20);

  await t.test("and its draws are found", { todo: "missed, as docs/evidence.md says under Decided steps" }, () => {
    assert.ok(report.undecided <= report.by_chance / 20, `${report.undecided} of ${report.by_chance}`);
  });
});
