// The limits are reached whatever the seed.
import { test } from "node:test";
import { assertReachesLimits } from "../e2e/fixtures/reach.js";
import { testSmallPorts } from "../e2e/fixtures/small-ports.js";
import { GAMES } from "../e2e/support.js";

testSmallPorts(() => ["--seed", 2]);

for (const game of GAMES) {
  for (const seed of [2, 3, 4]) {
    test(`${game}: a default run with seed ${seed} reaches every limit`, () => {
      assertReachesLimits(game, ["--seed", seed, "--strict"]);
    });
  }
}
