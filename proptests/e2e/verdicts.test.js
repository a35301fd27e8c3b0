// A verdict claims no more than was checked, and an excuse covers no more than it has to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { limitedPort, portReplying } from "./fixtures/ports.js";
import { GAMES, PORT, check, exits, portWith, tempFile } from "./support.js";

const SCENARIOS = ["--cases", 0];
const lastLines = ({ stdout }) => stdout.trimEnd().split("\n").slice(-2).join("\n");

const NO_RULES = tempFile("no-rules.mjs", `
  import { createInterface } from "node:readline";
  let state;
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    if (request.op === "load") state = request.state;
    const replies = { hello: { protocol: 1, loads: ["over"] }, load: { ok: true }, input: { refused: "no" } };
    console.log(JSON.stringify(replies[request.op] ?? { state }));
  }`);

for (const game of GAMES) {
  test(`${game}: a port with no rules is partial, and the report says why in each phase`, () => {
    const result = exits(0, check(game, SCENARIOS, [process.execPath, NO_RULES]));
    const { verdict, unchecked, clauses } = result.report;
    assert.equal(verdict, "partial");
    assert.match(lastLines(result), /partial/);
    assert.doesNotMatch(result.stdout, /conforms/);
    assert.match(unchecked.find(({ phase }) => phase === "combat").why, /cannot be loaded/);
    assert.deepEqual(unchecked.flatMap((part) => part.clauses).sort(), [...clauses.unexercised].sort());
    assert.equal(exits(1, check(game, [...SCENARIOS, "--complete"], [process.execPath, NO_RULES])).report.verdict, "partial");
  });

  test(`${game}: a port with no cards is partial`, () => {
    assert.equal(exits(0, check(game, SCENARIOS, limitedPort({ cards: {} }))).report.verdict, "partial");
  });
}

test("only a whole run with nothing let off conforms", () => {
  const result = exits(0, check("enchantoria", [...SCENARIOS, "--complete"], PORT));
  assert.deepEqual([result.report.verdict, result.report.unchecked, result.report.shortfalls], ["conforms", [], []]);
  assert.match(lastLines(result), /conforms to enchantoria/);

  const LESS = [["--waive", "en.draw.mana"], ["--no-rulings"], ["--ignore", "/countdown"], ["--unordered", "/players/*/hand"],
    ["--only", "draw"], ["--shard", "1/2"], ["--scenario", "enchantoria/two-mana"]];
  for (const options of LESS) assert.equal(exits(0, check("enchantoria", [...SCENARIOS, ...options], PORT)).report.verdict, "partial", options[0]);
});

test("a fault is the verdict `fails`", () => {
  const result = exits(1, check("enchantoria", ["--scenario", "enchantoria/two-mana"], portWith(...FAULTS.enchantoria["3 mana a turn"].edits)));
  assert.equal(result.report.verdict, "fails");
  assert.match(lastLines(result), /fails/);
});

const EXCUSES = { waiver: (clause) => ["--waive", clause], "known clause": (clause) => ["--known-failing", tempFile("known.txt", clause)] };
const pointersIn = ({ report }) => report.failures.map(({ pointer }) => pointer.replace(/\d+/g, "*"));

for (const [name, excuse] of Object.entries(EXCUSES)) {
  test(`a ${name} does not excuse another field of the same step`, () => {
    const mana = "player.mana = add(player.mana, MANA_PER_TURN);";
    const options = ["--no-scenarios", "--cases", 2, "--no-shrink", ...excuse("en.draw.mana")];
    exits(0, check("enchantoria", options, portWith(["enchantoria/draw.js", mana, "player.mana += 3;"])));
    const both = ["enchantoria/draw.js", mana, "player.mana += 3; player.health = 1;"];
    for (const stops of ["step", "input"]) {
      assert.deepEqual(pointersIn(exits(1, check("enchantoria", options, limitedPort({ stops }, both)))), ["/players/*/health"]);
    }
  });

  test(`a ${name} excuses what follows from its difference`, () => {
    // Without the block, the player falls, the essence leaves with them, and the game ends.
    const scenario = tempFile("saved.json", {
      format: 1, game: "enchantoria",
      cards: { hit: { cost: 0, effects: [{ op: "damage", amount: 3 }] }, wall: { cost: 0, effects: [{ op: "block", amount: 3 }] } },
      setup: {
        at: "discard.resolve",
        players: [{}, { health: 2, essence: [{ element: "fire", amount: 1 }] }],
        casts: [{ player: 0, card: "hit", target: { player: 1 } }, { player: 1, card: "wall", target: { player: 1 } }],
      },
      script: [{ run_to: "preparation.recycle" }],
    });
    const { edits } = FAULTS.enchantoria["block that absorbs nothing"];
    for (const stops of ["step", "phase"]) {
      const port = limitedPort({ stops }, ...edits);
      exits(1, check("enchantoria", ["--scenario", scenario], port));
      exits(0, check("enchantoria", ["--scenario", scenario, ...excuse("en.discard.block")], port));
    }
  });
}

test("a fault in every turn does not hide a later one", () => {
  const port = portWith(...["3 mana a turn", "a free cast"].flatMap((fault) => FAULTS.enchantoria[fault].edits));
  const scenario = tempFile("both.json", {
    format: 1, game: "enchantoria", cards: { dart: { cost: 1, effects: [{ op: "damage", amount: 1 }] } },
    setup: { at: "draw.mana", players: [{ hand: ["dart"] }, {}] },
    script: [{ advance: 1 }, ...[0, 1].map((player) => ({ input: { player, do: "pass" } })), { input: { player: 0, do: "cast", card: "dart" } }],
  });
  const { report } = exits(1, check("enchantoria", ["--scenario", scenario], port));
  assert.deepEqual(report.failures.map(({ clause }) => clause), ["en.draw.mana", "en.combat.pay-mana"]);
  assert.equal(report.failed, 1);
});

test("a failure at load is headed by the load, and by no step", () => {
  const ports = [
    portReplying(`if (request.op === "load") return write('{"error":"no"}\\n');`),
    portWith(...FAULTS.enchantoria["a load that loses the generator"].edits),
  ];
  for (const port of ports) {
    const { report, stdout } = exits(1, check("enchantoria", ["--no-scenarios", "--cases", 1, "--fail-fast"], port));
    assert.deepEqual([report.failures[0].step, report.failures[0].steps], ["load", ["load"]]);
    assert.match(stdout, /^FAIL {2}load\b/);
  }
});

/** The port, with each state of its replies changed by these statements. */
const restating = (change) =>
  portReplying(`if (reply.state) { const state = JSON.parse(text).state; ${change}; return write(JSON.stringify({ state }) + "\\n"); }`);

test("a serialiser's own key in a map is no difference, but a square off the board is", () => {
  const options = ["--scenario", "sanctum/heat", "--strict"];
  exits(0, check("sanctum", options, restating('state.terrain.$type = state.swamp_exits.$id = "Dictionary"')));
  exits(1, check("sanctum", options, restating('state.terrain["12,0"] = "forest"')));
});

test("the order of a graveyard is not compared, but what lies in it is", () => {
  const options = ["--cases", 0, "--only", "combat.fight", "--fail-fast", "--no-shrink"];
  const graveyards = (change) => restating(`for (const side of Object.values(state.players)) side.graveyard.${change}`);
  exits(0, check("sanctum", options, graveyards("reverse()")));
  exits(1, check("sanctum", options, graveyards("splice(1)")));
});

test("--unordered compares a list as a multiset", () => {
  const options = ["--cases", 0, "--only", "draw", "--fail-fast", "--no-shrink"];
  const hands = (change) => restating(`for (const player of state.players) player.hand = ${change}`);
  const unordered = [...options, "--unordered", "/players/*/hand"];
  exits(1, check("enchantoria", options, hands("player.hand.sort()")));
  exits(0, check("enchantoria", unordered, hands("player.hand.sort()")));
  exits(1, check("enchantoria", unordered, hands("player.hand.map(() => player.hand[0])")));
  assert.match(exits(2, check("enchantoria", ["--unordered", "/turn"], PORT)).stderr, /--unordered \/turn: is not a list/);
});
