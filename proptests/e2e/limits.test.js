// Generated games go to the limits, as far as a port's abilities let them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { limitedPort } from "./fixtures/ports.js";
import { assertReachesLimits } from "./fixtures/reach.js";
import { testSmallPorts } from "./fixtures/small-ports.js";
import { GAMES, ROOT, check, exits, jsonLines, readJson } from "./support.js";

/** The generated games of a default run, as far as the last that goes to the limits. */
const TO_THE_LIMITS = ["--no-scenarios", "--cases", 180];

// To save time, each port gets only the one game of a default run that is known to show its fault.
testSmallPorts((number) => (number ? ["--cases", number, "--shard", `${number}/${number}`] : ["--only", "combat"]));

for (const game of GAMES) {
  test(`${game}: every number, list and text of a state reaches its limits, and a game is long`, () => {
    assertReachesLimits(game, [...TO_THE_LIMITS, "--strict"]);
  });

  test(`${game}: a port with three cards and one step to load at gets only what it can take`, () => {
    const cards = Object.fromEntries(Object.entries(readJson(join(ROOT, `spec/${game}/cards.json`))).slice(0, 3));
    const loads = [{ sanctum: "start.experience", enchantoria: "preparation.recycle" }[game]];
    const { report } = exits(0, check(game, [...TO_THE_LIMITS, "--shard", "1/3"], limitedPort({ cards, loads, stops: "input" })));
    assert.ok(report.passed > 50, `${report.passed}`);
  });
}

test("a port that loads only at the start of a turn is not given bookkeeping at the limits", () => {
  const port = limitedPort({ loads: ["start.experience"] }, ["sanctum/stats.js", "addChanges(stats, minion.boosts);", ""]);
  const atTheBound = ["--no-scenarios", "--cases", 108, "--shard", "108/108"];
  assert.equal(exits(0, check("sanctum", atTheBound, port)).report.passed, 1);
});

test("a port with its own generator gets few large groups to fight with", () => {
  const shareOfLargeGroups = (limits) => {
    const options = ["--no-scenarios", "--cases", 100, "--only", "combat.fight", "--transcript", "lines.jsonl"];
    const { folder } = exits(0, check("sanctum", options, limitedPort(limits)));
    const groups = jsonLines(readFileSync(join(folder, "lines.jsonl"), "utf8"))
      .flatMap(({ request }) => Object.values(request?.state?.players ?? {})).flatMap((side) => side.groups);
    return groups.filter(({ minions }) => minions.length > 4).length / groups.length;
  };
  assert.ok(shareOfLargeGroups({ rng: "own" }) < shareOfLargeGroups({}) / 2);
});
