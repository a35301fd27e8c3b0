// The whole search of two replicas.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { exits, readJson, tempFolder, turnspec } from "../e2e/support.js";

// Invariants: sa.invariant.replicas-agree sa.invariant.both-orders sa.invariant.turns-end sa.invariant.drift-shows
test("explore sanctum --replicas is complete, beyond 100,000 states, and finds nothing", () => {
  const cwd = tempFolder();
  exits(0, turnspec(["explore", "sanctum", "--replicas", "--json", "counts.json"], { cwd }));
  const { complete, problems, states, transitions } = readJson(join(cwd, "counts.json"));
  assert.deepEqual({ complete, problems }, { complete: true, problems: [] });
  assert.ok(states >= 100_000 && transitions > states);
});
