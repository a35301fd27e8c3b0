// Files and a conversation of every released version, which each later release must still take. The
// samples under proptests/compat are never edited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertContains } from "./fixtures/samples.js";
import { GAMES, RELEASED_PORT, ROOT, check, exits, jsonLines, portWith, turnspec } from "./support.js";

const sample = (name) => join(ROOT, "proptests/compat/format-1", name);

for (const game of GAMES) {
  test(`${game}: format 1 scenarios, cards and traces`, () => {
    exits(0, check(game, ["--scenario", sample(`${game}-scenario.json`)], RELEASED_PORT));
    exits(0, turnspec(["verify", "--strict", sample(`${game}-trace.jsonl`)]));
    exits(0, turnspec(["simulate", game, "--turns", 1, "--cards", sample(`${game}-cards.json`)]));
  });

  test(`${game}: a protocol 1 conversation`, () => {
    const talk = jsonLines(readFileSync(sample(`${game}-transcript.jsonl`), "utf8"));
    const input = talk.filter((line) => line.request).map((line) => JSON.stringify(line.request)).join("\n");
    const replies = talk.filter((line) => line.reply).map((line) => line.reply);
    assert.ok(replies.length > 10);
    assertContains(jsonLines(exits(0, turnspec(["serve", game], { input })).stdout), replies, "");
  });
}

test("a format 1 scenario passes, or names the correction that has outdated it", () => {
  exits(0, turnspec(["run", sample("enchantoria-scenario.json")]));
  // It expects the copies that Olotus attaches to be red's, and they are neutral's.
  const outdated = /\/players\/red\/spells .*edition 1, sa\.effect\.engine-owner may have outdated it/;
  const olotus = sample("sanctum-scenario.json");
  assert.match(exits(1, turnspec(["run", olotus])).stdout, outdated);
  assert.match(exits(0, check("sanctum", ["--scenario", olotus], RELEASED_PORT)).stdout, outdated);
  assert.match(exits(2, check("sanctum", ["--scenario", olotus], portWith())).stderr, outdated);
});

test("a format 1 known-failing list", () => {
  const greedy = portWith(["enchantoria/draw.js", "MANA_PER_TURN = 2", "MANA_PER_TURN = 3"]);
  assert.ok(exits(0, check("enchantoria", ["--cases", 2, "--known-failing", sample("known-failing.txt")], greedy)).report.known > 0);
});

test("every released clause id and scenario name is still there", () => {
  for (const game of GAMES) {
    const { report } = check(game, ["--scenario", sample(`${game}-scenario.json`), "--known-failing", sample(`${game}-names.txt`)], RELEASED_PORT);
    assert.deepEqual(report.problems, []);
  }
});
