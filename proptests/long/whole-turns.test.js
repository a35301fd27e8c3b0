// A port with its own generator that stops only at inputs leaves a whole turn's draws to be found at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { OTHER_DRAWS, limitedPort } from "../e2e/fixtures/ports.js";
import { check, exits } from "../e2e/support.js";

for (const stops of ["step", "input"]) {
  test(`a right port that stops at each ${stops} conforms in a default run, and 99% of its draws are found`, () => {
    const { report } = exits(0, check("sanctum", [], limitedPort({ rng: "own", stops }, OTHER_DRAWS)));
    assert.ok(report.by_chance > 1000);
    assert.ok(report.undecided <= report.by_chance / 100, `${report.undecided} of ${report.by_chance}`);
  });
}
