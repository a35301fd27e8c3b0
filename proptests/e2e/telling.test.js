// Moves in words, as `run --explain` and a failure's report give them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { textOf } from "./fixtures/logged-games.js";
import { DUEL, DUEL_TOLD, ELIMINATION, ELIMINATION_TOLD, djinn, facing, scenarioFile } from "./fixtures/told-games.js";
import { ROOT, TURNSPEC, check, exits, jsonLines, portWith, tempFile, tempFolder, turnspec } from "./support.js";

const TOLD_LINE = /^( +)(.*\.) {2}\[((?:sa|en)\.[a-z. -]+)\]$/;

/** Each move of the output, with its heading, its told lines and the places that it changed. @param {string} file */
function explained(file) {
  const { stdout } = exits(0, turnspec(["run", "--explain", file]));
  return stdout.split(/^(?=[a-z]+\.[a-z-]+, turn \d|On the reference|ok {4})/m).filter((text) => /^\S+, turn \d/.test(text)).map((text) => ({
    text,
    lines: text.split("\n").flatMap((line) => {
      const [, indent, words, clauses] = TOLD_LINE.exec(line) ?? [];
      return words ? [{ depth: indent.length / 2 - 1, words, clauses: clauses.split(" ") }] : [];
    }),
    changed: [...text.matchAll(/^ {4}(\/\S+) {2}/gm)].map(([, pointer]) => pointer),
  }));
}
const linesOf = (file) => explained(file).flatMap(({ lines }) => lines);
const wordsOf = (lines) => lines.map(({ words }) => words);
const having = (lines, part) => lines.filter(({ words }) => words.includes(part));

test("a fight is told round by round and blow by blow, each line with its clauses", () => {
  const lines = linesOf(scenarioFile("sanctum", DUEL));
  assert.deepEqual(wordsOf(lines), DUEL_TOLD);
  assert.deepEqual(lines.slice(0, 6).map(({ depth }) => depth), [0, 1, 1, 1, 2, 2]);
  assert.deepEqual(lines[5].clauses, ["sa.combat.levels", "sa.combat.missile-round", "sa.combat.armor", "sa.damage.bounces"]);
  assert.deepEqual(having(lines, "is killed")[0].clauses, ["sa.minion.dies"]);
});

test("a lower level hits first, and then misses until its misses make up the difference", () => {
  const lines = linesOf(scenarioFile("sanctum", facing([djinn(3)], [djinn(4, { level: 3 })])));
  assert.deepEqual(wordsOf(lines).filter((words) => /^Red swordsman 3 (hits|misses)/.test(words)).slice(0, 4).map((words) => words.split(";")[0]), [
    "Red swordsman 3 hits blue swordsman 4 by hand (a first attack always hits) for 2",
    "Red swordsman 3 misses blue swordsman 4 by hand: level 1 and 0 earlier misses against level 3.",
    "Red swordsman 3 misses blue swordsman 4 by hand: level 1 and 1 earlier miss against level 3.",
    "Red swordsman 3 hits blue swordsman 4 by hand (level 1 and 2 earlier misses against level 3) for 2",
  ]);
  assert.deepEqual(wordsOf(having(lines, "pairs off")), ["Red swordsman 3 pairs off with blue swordsman 4."]);
});

test("a wise choice names the preference that settled it", () => {
  const archer = (id, hp) => djinn(id, { class: "archer", hp });
  // In round 1 a missile deals 1.
  for (const [enemies, choice] of [
    [[archer(4, 7), archer(7, 1)], "blue archer 7, which can be killed in this round"],
    [[archer(4, 5), djinn(7)], "blue swordsman 7, for its higher armor"],
    [[archer(4, 7), archer(7, 5)], "blue archer 7, for its lower hit points"],
  ]) {
    assert.equal(having(linesOf(scenarioFile("sanctum", facing([archer(3, 7)], enemies))), "chooses")[0].words, `Red archer 3 chooses ${choice}.`);
  }
});

test("a spell is told with its effect, and with what that does to each minion", () => {
  const setup = { at: "orders.issue", players: { red: { hand: ["fireball"], mana: { strife: 4, clarity: 2 } },
    blue: { groups: [{ id: 1, square: [5, 5], minions: [djinn(4), djinn(7, { hp: 5 })] }] } } };
  const inputs = [{ player: "red", do: "cast", card: "fireball", target: { square: [5, 5] } }, { player: "red", do: "confirm" }, { player: "blue", do: "confirm" }];
  const { lines } = explained(scenarioFile("sanctum", setup, [...inputs.map((input) => ({ input })), { run_to: "spells.non-initiative" }])).at(-1);
  assert.deepEqual(lines.map(({ depth, words, clauses }) => [depth, words, clauses[0]]), [
    [0, "Red's Fireball on the blue group at [5,5] executes.", "sa.spells.initiative"],
    [0, "Red's Fireball on the blue group at [5,5] fires: deal 5 damage to each minion in the target group.", "sa.effect.damage"],
    [1, "Blue swordsman 4 takes 5 damage; hit points go from 7 to 2.", "sa.damage.by-effect"],
    [1, "Blue swordsman 7 takes 5 damage; hit points go from 5 to 0.", "sa.damage.by-effect"],
    [1, "Blue swordsman 7 dies.", "sa.minion.dies"],
  ]);
});

test("a group that does not move is told why", () => {
  const setup = { at: "orders.issue", terrain: { "5,4": "mountain" }, players: {
    red: { groups: [{ square: [4, 4], minions: [djinn(3)] }, { square: [4, 6], minions: [djinn(6)] }, { square: [6, 6], minions: [djinn(9)] }] },
    blue: { groups: [{ square: [4, 7], minions: [djinn(4)] }] } } };
  const moves = [[[4, 4], [5, 4]], [[4, 6], [4, 7]], [[6, 6], [7, 6]]].map(([from, to]) => ({ player: "red", do: "move", from, to }));
  const inputs = [...moves, { player: "red", do: "confirm" }, { player: "blue", do: "confirm" }];
  const { lines } = explained(scenarioFile("sanctum", setup, [...inputs.map((input) => ({ input })), { run_to: "movement.after" }])).at(-1);
  assert.deepEqual(lines.map(({ words, clauses }) => [words, ...clauses]), [
    ["The red group at [4,4] cannot step to [5,4]: not all of it can cross heights.", "sa.terrain.mountain"],
    ["The red group at [4,6] stays, as a hostile group holds or has booked [4,7].", "sa.movement.hostile-blocks"],
    ["The red group at [6,6] moves to [7,6].", "sa.movement.advance"],
  ]);
});

test("a flag for cheating is told with what fair play cannot produce", () => {
  const setup = { at: "checksum.legit", players: { blue: { mana: { will: 1 }, deck: Array(5).fill("fireball"), groups: [{ square: [5, 5], minions: [djinn(4, { hp: 8, level: 2 })] }] } } };
  assert.deepEqual(wordsOf(linesOf(scenarioFile("sanctum", setup))), [
    "Blue is flagged for cheating.",
    "Blue swordsman 4 has 8 hit points, above its maximum of 7.",
    "Blue swordsman 4 has level 2, where 1 is fair.",
    "The pool has 1 will, where no mana is fair.",
    "Hand and deck have 5 copies of Fireball.",
    "Red wins, by a flag for cheating.",
  ]);
});

test("the clause of fights is not listed where nobody fights", () => {
  const [{ text }] = explained(scenarioFile("sanctum", { at: "combat.fight" }));
  assert.match(text, /Nothing happens\./);
  assert.doesNotMatch(text, /sa\.combat\.fight/);
});

test("the numbers of an elimination add up to it", () => {
  const lines = linesOf(scenarioFile("enchantoria", ELIMINATION));
  assert.deepEqual(wordsOf(lines), ELIMINATION_TOLD);
  assert.deepEqual(lines.slice(1, 7).map(({ clauses }) => clauses.join().replace("en.discard.", "")),
    ["damage", "block", "lasting-damage", "lasting-healing", "health", "elimination"]);
});

test("a refusal is told with the clause that refuses", () => {
  const script = [{ input: { player: 0, do: "cast", card: "spark", target: { player: 1 } }, refused: "not-enough-mana" }];
  assert.deepEqual(linesOf(scenarioFile("enchantoria", { at: "combat.declare", players: [{ hand: ["spark"] }, {}] }, script)),
    [{ depth: 0, words: "Player 0 casts spark at player 1, which is refused as not-enough-mana.", clauses: ["en.combat.pay-mana"] }]);
});

test("a card's name reaches the terminal as text", () => {
  const name = "a\u001b[2J\n::error::b";
  const file = tempFile("s.json", { format: 1, game: "sanctum", cards: { odd: { name, house: "mind", type: "manifestation", target: "globe" } },
    setup: { at: "orders.issue", players: { red: { hand: ["odd"] } } }, script: [{ input: { player: "red", do: "cast", card: "odd" } }, { expect: { "/turn": 1 } }] });
  const [{ words }] = linesOf(file);
  assert.match(words, /^Red: cast a\\x1b\[2J/);
  assert.doesNotMatch(words, /::error::/);
});

/** A folder with the games that `check` generates, which have crowded boards and invented cards. @param {string} game */
function generatedScenarios(game) {
  const port = ["sh", "-c", 'tee -a requests.jsonl | "$0" serve "$1"', TURNSPEC, game];
  const { folder } = exits(0, check(game, ["--no-scenarios", "--cases", process.env.TURNSPEC_TOLD_CASES ?? 10, "--jobs", 1], port));
  const scenarios = [];
  let cards = {};
  for (const request of jsonLines(readFileSync(join(folder, "requests.jsonl"), "utf8"))) {
    if (request.op === "load") {
      cards = request.cards ?? cards;
      scenarios.push({ format: 1, game, cards, setup: request.state, script: [{ expect: { "/game": game } }], requests: [request] });
    } else if (request.op === "advance" || request.op === "input") {
      scenarios.at(-1).requests.push(request, { op: "state" });
    }
  }
  // A scenario has to know which inputs are refused, and cannot advance a step that waits.
  const replies = jsonLines(exits(0, turnspec(["serve", game], { input: textOf(scenarios.flatMap(({ requests }) => requests)) })).stdout).values();
  return tempFolder(Object.fromEntries(scenarios.map(({ requests, ...scenario }, index) => {
    let { at } = scenario.setup;
    for (const { op, input } of requests) {
      const { refused, state } = replies.next().value;
      if (op === "input") scenario.script.push({ input, refused });
      if (op === "advance" && state.at !== at) scenario.script.push({ advance: 1 });
      at = state?.at ?? at;
    }
    return [`${index}.json`, scenario];
  })));
}

/** What any telling of a move has to keep true. */
function assertTellsAll({ text, lines, changed }) {
  assert.ok(lines.length > 0 || changed.every((pointer) => pointer === "/at"), text);
  lines.forEach(({ depth }, index) => assert.ok(depth <= (lines[index - 1]?.depth ?? -1) + 1, text));
}

test("in Enchantoria's scenarios and generated games, each change is told, and each health is the sum of its lines", () => {
  let sums = 0;
  for (const move of [join(ROOT, "spec/enchantoria/scenarios"), generatedScenarios("enchantoria")].flatMap(explained)) {
    assertTellsAll(move);
    let totals;
    for (const { words, clauses } of move.lines) {
      const [, health] = / has (-?\d+) health\.$/.exec(words) ?? [];
      if (health) totals = { health: Number(health), damage: 0, healing: 0, block: 0, guard: 0, protection: 0 };
      const [, amount, kind] = /^(\d+) (\w+) from /.exec(words) ?? [];
      if (amount) totals[kind] += Number(amount);
      const [, result] = /^Health is .* = (-?\d+)/.exec(words) ?? [];
      if (!result || clauses.includes("en.state.bound")) continue;
      assert.equal(Number(result), totals.health - Math.max(0, totals.damage - totals.block - totals.guard - totals.protection) + totals.healing, move.text);
      sums += 1;
    }
  }
  assert.ok(sums > 50, `${sums} sums`);
});

test("in Sanctum's scenarios and generated games, each change is told, and a minion's hit points go on from where they were", () => {
  let blows = 0;
  for (const move of [join(ROOT, "spec/sanctum/scenarios"), generatedScenarios("sanctum")].flatMap(explained)) {
    assertTellsAll(move);
    const hitPoints = new Map();
    for (const { words } of move.lines) {
      for (const [, id, hp] of words.matchAll(/ (\d+)(?: \(|, with )(\d+) hit point/g)) {
        if (words.startsWith("The fight ends")) assert.equal(hp, hitPoints.get(id) ?? hp, move.text);
        hitPoints.set(id, hp);
      }
      const [, id, from, to] = /(\d+) (?:by hand|with a missile|takes \d+ damage|goes on:).*hit points go from (\d+) to (\d+)/.exec(words)
        ?? /^The hit points of .* (\d+) go from (\d+) to (\d+)/.exec(words) ?? [];
      if (!id) continue;
      assert.equal(from, hitPoints.get(id) ?? from, move.text);
      hitPoints.set(id, to);
      blows += 1;
    }
  }
  assert.ok(blows > 1000, `${blows} blows`);
});

test("a failure's report tells what the reference did, and what the port did instead", () => {
  const setup = { at: "discard.resolve", players: [{}, { health: 2 }], casts: [...ELIMINATION.casts] };
  const port = portWith(["enchantoria/discard.js", 'case "block": // en.discard.block', 'case "block": return [];']);
  const { stdout } = exits(1, check("enchantoria", ["--no-shrink", "--scenario", scenarioFile("enchantoria", setup)], port));
  assert.ok(stdout.includes(`
      The reference:
        Player 1 has 2 health.  [en.discard.resolve]
          4 damage from player 0's stone-dart.  [en.discard.damage]
          3 block from player 1's buckler.  [en.discard.block]
          Health is 2 - (4 damage - 3 absorbed) = 1.  [en.discard.health]
      Only in the port's state:
        Player 1's health goes from 2 to -2.
        Player 1 is eliminated, with -2 health.
      Not in the port's state:
        Player 1's health goes from 2 to 1.
`), stdout);
});

test("of a long fight, a report tells a part and counts the rest", () => {
  const port = portWith(["sanctum/combat.js", "fight(game, group, other);", "fight(game, other, group);"]);
  const { stdout } = exits(1, check("sanctum", ["--no-shrink", "--scenario", scenarioFile("sanctum", DUEL)], port));
  assert.ok(stdout.includes(DUEL_TOLD[0]) && stdout.includes(`... and ${DUEL_TOLD.length - 12} more lines`), stdout);
  // The archer shoots once more if it strikes first in round 3.
  assert.match(stdout, /Only in the port's state:\n +The hit points of red swordsman 3 go from 7 to 5\./);
});
