// One entry for each fault, with its clause, where many clauses bear on the same fields.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { loggedGame, simulated, textOf } from "./fixtures/logged-games.js";
import { rerun } from "./fixtures/planted.js";
import { OTHER_DRAWS, limitedPort } from "./fixtures/ports.js";
import { check, exits, portWith, readJson, tempFile, tempFolder, turnspec } from "./support.js";

const LASTING_ARMOR = ["sanctum/damage.js", "victim.armorLeft -= soaked;", ""];
const NINE_ROUNDS = ["sanctum/fight.js", "ROUNDS = 10", "ROUNDS = 9"];
const OTHER_DRAWER = ["sanctum/victims.js", "freeLeaders.length <= freeFollowers.length", "freeLeaders.length < freeFollowers.length"];
const FIRST_OF_A_TIE = ["sanctum/victims.js", "return pickAtRandom(state, candidates);", "return candidates[0];"];
const NO_IMMUNITY = ["sanctum/damage.js", "if (isImmune(game, victim, blow)) blow.amount = 0;", ""];
const KEPT_MISSES = ["sanctum/attack.js", "hits ? 0 : attacker.misses + 1", "hits ? attacker.misses : attacker.misses + 1"];
const FIGHTS = ["--only", "combat", "--cases", 10];

const blamed = ({ failures }) => failures.map(({ candidates }) => candidates.join(" or ")).sort();
const blamedInFights = (options, port) => blamed(exits(1, check("sanctum", [...FIGHTS, ...options], port)).report);

function inFolder(words) {
  const cwd = tempFolder();
  exits(1, turnspec([...words, "--json", "report.json"], { cwd }));
  return readJson(join(cwd, "report.json"));
}

for (const [name, edit, clause] of [
  ["armor that is never used up", LASTING_ARMOR, "sa.combat.armor"],
  ["nine rounds", NINE_ROUNDS, "sa.combat.rounds"],
  ["the other side draws the partners on a tie", OTHER_DRAWER, "sa.combat.pairing-order"],
  ["wise ties that fall to the first", FIRST_OF_A_TIE, "sa.combat.wise"],
]) {
  test(`${name}: one entry, and its rerun names the same clause`, () => {
    const result = exits(1, check("sanctum", FIGHTS, portWith(edit)));
    assert.deepEqual(blamed(result.report), [clause]);
    assert.ok(exits(1, rerun(result)).stdout.match(/^FAIL.*/m)[0].includes(`${clause} (`));
  });
}

test("two faults in one fight are two entries", () => {
  assert.deepEqual(blamedInFights(["--no-shrink"], portWith(NO_IMMUNITY, KEPT_MISSES)), ["sa.combat.immunity", "sa.combat.levels"]);
});

test("a wrong production is one entry, although the legit check shares its code", () => {
  const port = portWith(["sanctum/mana.js", "{ ...player.trained_mana }", "emptyPool()"]);
  assert.deepEqual(blamed(exits(1, check("sanctum", ["--cases", 0, "--no-shrink"], port)).report), ["sa.start.mana-trained"]);
});

test("generated games alone put the right clause of a fight first", () => {
  const likeliestFor = (fault) => {
    const options = ["--only", "combat", "--cases", 60, "--no-scenarios", "--no-shrink"];
    return exits(1, check("sanctum", options, portWith(fault))).report.failures.map(({ clause }) => clause);
  };
  assert.deepEqual(likeliestFor(LASTING_ARMOR), ["sa.combat.armor"]);
  assert.deepEqual(likeliestFor(KEPT_MISSES), ["sa.combat.levels"]);
});

for (const limits of [{ stops: "input" }, { rng: "own" }]) {
  test(`the clause is found in a port with ${JSON.stringify(limits)}`, () => {
    const port = limitedPort(limits, KEPT_MISSES, ...(limits.rng ? [OTHER_DRAWS] : []));
    assert.deepEqual(blamedInFights(["--no-shrink"], port), ["sa.combat.levels"]);
  });
}

test("shards are weighed together", () => {
  const port = portWith(LASTING_ARMOR);
  const shards = [1, 2, 3].map((shard) => check("sanctum", [...FIGHTS, "--no-shrink", "--shard", `${shard}/3`], port));
  assert.deepEqual(blamed(inFolder(["merge", ...shards.map(({ folder }) => join(folder, "report.json"))])), ["sa.combat.armor"]);
});

test("clauses that the evidence does not tell apart are shown as several", () => {
  const clauses = ["en.preparation.to-discard", "en.input.card-in-hand"];
  const scenario = tempFile("recycle.json", {
    format: 1, game: "enchantoria", title: "A card goes from the hand to the pile", clauses, cards: { blank: {} },
    setup: { at: "preparation.recycle", players: [{ hand: ["blank"] }, {}] },
    script: [{ input: { player: 0, do: "recycle", card: "blank" } }],
  });
  const keepsTheCard = ["takeFromHand(player, input.card);\n  player.discard.push(input.card);", ""];
  const port = portWith(["enchantoria/preparation.js", ...keepsTheCard]);
  const { report, stdout } = exits(1, check("enchantoria", ["--scenario", scenario], port));
  assert.deepEqual(report.failures.map(({ candidates }) => [...candidates].sort().reverse()), [clauses]);
  assert.match(stdout, /one of 2 clauses/);
});

test("verify weighs a log's states against each other", async () => {
  const { edits, clause } = FAULTS.enchantoria["a free cast"];
  const log = await loggedGame(simulated("enchantoria", "--seed", 3, "--turns", 8), portWith(...edits));
  assert.deepEqual(blamed(inFolder(["verify", tempFile("game.jsonl", textOf(log))])), [clause]);
});
