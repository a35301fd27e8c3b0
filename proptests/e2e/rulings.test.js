// A port that decides an open point differently breaks a ruling, and none of the games' own rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rerun } from "./fixtures/planted.js";
import { check, exits, portWith, tempFile, turnspec } from "./support.js";

const known = (entry) => ["--known-failing", tempFile("known.txt", entry)];
const CHILD = "en.discard.cards-order";
const PARENT = "en.discard.cards";
const LAST_CAST_FIRST = ["enchantoria/discard.js", "for (const cast of state.casts) state.players", "for (const cast of state.casts.reverse()) state.players"];
const NOTHING_DISCARDED = ["enchantoria/discard.js", "state.players[cast.player].discard.push(cast.card)", "void cast"];
const DISCARD = ["--cases", 0, "--only", "discard.cards"];

test("another reading of an open point is reported as a ruling", () => {
  const { report } = exits(1, check("enchantoria", DISCARD, portWith(LAST_CAST_FIRST)));
  assert.deepEqual(report.failures.map(({ clause, provenance }) => [clause, provenance]), [[CHILD, "ruling"]]);
});

test("the ruling, its parent and --no-rulings each excuse that reading", () => {
  const port = portWith(LAST_CAST_FIRST);
  for (const excuse of [["--waive", CHILD], ["--waive", PARENT], ["--no-rulings"], known(CHILD), known(PARENT)]) {
    const { report } = exits(0, check("enchantoria", [...DISCARD, ...excuse], port));
    assert.ok(report.excused + report.known > 0, excuse.join(" "));
  }
});

test("a parent covers a difference on which only its ruling bears", () => {
  const port = portWith(["sanctum/issue.js", 'if (player.confirmed) return "already-done";', ""]);
  const scenario = ["--scenario", "sanctum/confirm-is-final"];
  assert.deepEqual(exits(1, check("sanctum", scenario, port)).report.failures[0].related, ["sa.orders.confirm-final"]);
  exits(0, check("sanctum", [...scenario, "--waive", "sa.orders.confirm"], port));
  exits(0, check("sanctum", ["--cases", 0, "--only", "sa.orders.confirm", ...known("sa.orders.confirm")], port));
});

test("neither a waived ruling nor --no-rulings excuses a fault in the game's own rule", () => {
  const port = portWith(NOTHING_DISCARDED);
  exits(1, check("enchantoria", [...DISCARD, "--waive", CHILD], port));
  const result = exits(1, check("enchantoria", [...DISCARD, "--no-rulings"], port));
  assert.deepEqual(result.report.failures.map(({ clause }) => clause), [PARENT]);
  assert.match(result.stdout, /turnspec check .* --no-rulings /);
  exits(1, rerun(result));
});

test("spec shows a ruling's parent, and a parent's rulings", () => {
  assert.match(exits(0, turnspec(["spec", CHILD])).stdout, /decides a detail of en\.discard\.cards\./);
  assert.match(exits(0, turnspec(["spec", PARENT])).stdout, /rulings on its details:\n {2}en\.discard\.cards-order\n/);
});
