// Whole runs of the port of the first release.
import { test } from "node:test";
import { GAMES, RELEASED_PORT, check, exits } from "../e2e/support.js";

for (const game of GAMES) {
  for (const options of [["--odds"], ["--strict"]])
    test(`${game}: the released port passes a whole run with ${options}`, () => void exits(0, check(game, options, RELEASED_PORT)));
}
