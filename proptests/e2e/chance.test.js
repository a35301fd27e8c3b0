// An engine with its own generator is held to what its draws could have led to.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { rerun } from "./fixtures/planted.js";
import { MATH_RANDOM, OTHER_DRAWS, limitedPort } from "./fixtures/ports.js";
import { ROOT, check, exits, readJson, tempFile, turnspec } from "./support.js";

const FIGHTS = ["--scenario", join(ROOT, "spec/sanctum/scenarios/combat")];

test("the draws of a right port that stops at each step are found", () => {
  const { report } = exits(0, check("sanctum", ["--no-scenarios", "--cases", 25], limitedPort({ rng: "own" }, OTHER_DRAWS)));
  assert.ok(report.by_chance > 20 && report.undecided <= report.by_chance / 20, `${report.undecided} of ${report.by_chance}`);
});

// It takes back every fight in which it has drawn a number.
const SKIPS_FIGHTS = ["sanctum/engine.js", '"combat.fight": fightAll,', `"combat.fight": (game) => {
  const before = structuredClone(game.state);
  fightAll(game);
  if (String(before.rng) !== String(game.state.rng)) Object.assign(game.state, before, { at: game.state.at });
},`];

test("a port that skips the fights in which it would draw fails, with the nearest state that is possible", () => {
  const result = exits(1, check("sanctum", FIGHTS, limitedPort({ rng: "own" }, SKIPS_FIGHTS)));
  const [failure] = result.report.failures;
  assert.deepEqual([failure.kind, failure.step, failure.nearest.at], ["impossible", "combat.fight", "garbage.after-combat"]);
  assert.match(result.stdout, /No draws lead to this state/);
  const { players } = readJson(join(result.folder, failure.scenario)).setup;
  assert.equal(Object.values(players).flatMap((side) => side.groups ?? []).flatMap((group) => group.minions).length, 3);
  exits(1, rerun(result));
});

test("a fault that shows only after some draws is found, and its rerun line tries often enough", () => {
  // Of two shuffled cards, one order loses a card.
  const loses = ["random.js", "[items[other], items[index]];", "[items[other], items[other]];"];
  const result = exits(1, check("enchantoria", ["--cases", 0, "--only", "draw", "--repeat", 5], limitedPort({ rng: "own" }, MATH_RANDOM, loses)));
  assert.deepEqual(result.report.failures.map(({ kind, needs_earlier_cases }) => [kind, needs_earlier_cases]), [["impossible", false]]);
  assert.match(result.stdout, /cards are conserved/);
  exits(1, rerun(result));
});

test("a difference that no draw decides stays a plain one", () => {
  const steals = ["sanctum/combat.js", 'state.at = "garbage.after-combat";', 'state.at = "garbage.after-combat"; state.players.red.confirmed = true;'];
  const { report } = exits(1, check("sanctum", ["--scenario", "sanctum/pairing-tie"], limitedPort({ rng: "own" }, OTHER_DRAWS, steals)));
  assert.deepEqual(report.failures.map(({ kind, pointer }) => [kind, pointer]), [["difference", "/players/red/confirmed"]]);
});

// Two swordsmen with 1 hit point against one. Whichever pairs off with him, he kills that one and no other:
// he has precedence, and falls to the survivor in the same round.
const BRAWL = {
  format: 1, game: "sanctum",
  state: { at: "combat.fight", players: {
    red: { groups: [{ id: 0, square: [5, 5], minions: [{ id: 3, hp: 1 }] }] },
    blue: { groups: [{ id: 1, square: [5, 6], minions: [{ id: 4, hp: 1 }, { id: 7, hp: 1 }] }] },
  } },
};
const verifyBrawl = (survivors) => {
  const state = { at: "garbage.after-combat", players: { red: { groups: [] }, blue: { groups: [{ id: 1, minions: survivors.map((id) => ({ id, hp: 1 })) }] } } };
  return turnspec(["verify", "--own-rng", tempFile("brawl.jsonl", `${JSON.stringify(BRAWL)}\n${JSON.stringify({ state })}`)]);
};

test("verify --own-rng takes each possible end of a fight, and no other", () => {
  exits(0, verifyBrawl([4]));
  exits(0, verifyBrawl([7]));
  assert.match(exits(1, verifyBrawl([4, 7])).stdout, /No draws lead to this state/);
});
