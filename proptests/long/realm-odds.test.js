// check --odds on the maps of every realm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unlikePort } from "../e2e/fixtures/unlike.js";
import { TURNSPEC, check, exits } from "../e2e/support.js";

const ODDS_OF_SETUP = ["--odds", "--no-scenarios", "--cases", 0, "--only", "sa.setup"];

test("the reference is fair, and so are a set-up of its own and one that knows only the Veldt", () => {
  for (const port of [[TURNSPEC, "serve", "sanctum", "--deals"], unlikePort({ deals: true }), unlikePort({ deals: true, mishear: "delete request.realm" })]) {
    assert.equal(exits(0, check("sanctum", ODDS_OF_SETUP, port)).report.passed, 2);
  }
});

test("an unfair Random, number of towns or terrain fails under its own clause", () => {
  const mishear = 'if (request.realm === "random") request.realm = random() < 0.5 ? "arboria" : "volgaria"';
  const spoil = `
    if (state.realm === "great-frost" && state.structures.length === 8) state.structures.length = 6;
    for (const square in state.terrain) if (state.terrain[square] === "lava" && random() < 0.2) state.terrain[square] = "barren";`;
  const { failures } = exits(1, check("sanctum", ODDS_OF_SETUP, unlikePort({ deals: true, mishear, spoil }))).report;
  assert.deepEqual(failures.map(({ kind, clause }) => `${kind} ${clause}`).sort(),
    ["odds sa.setup.badlands", "odds sa.setup.random-odds", "odds sa.setup.realms-towns"]);
});
