// Engines as they are: each habit alone, and all of them at once. proptests/long has every planted fault.
import assert from "node:assert/strict";
import { test } from "node:test";
import { UNLIKE, testFaultInUnlikePort, unlikePort } from "./fixtures/unlike.js";
import { GAMES, check, exits, jsonLines, tempFile, turnspec } from "./support.js";

const FEW = ["--no-scenarios", "--cases", 6];
const QUICK = ["--fail-fast", "--no-shrink"];

for (const game of GAMES) {
  test(`unlike in all ways, ${game}: it passes`, () => {
    const { habits, options } = UNLIKE[game];
    const { report } = exits(0, check(game, [...options, "--cases", 4], unlikePort(habits)));
    assert.ok(report.by_chance > 0);
    assert.ok(report.clauses.exercised > report.clauses.total / 2);
  });
}

testFaultInUnlikePort("enchantoria", "a free cast");
testFaultInUnlikePort("enchantoria", "a guard that absorbs nothing");
testFaultInUnlikePort("sanctum", "strikes in the wrong player order");
testFaultInUnlikePort("sanctum", "mana carried over");

/** The same port, with a hello that does not own up to a habit. */
function undeclared([node, adapter, ...words], key) {
  const hide = `data:text/javascript,const write = JSON.stringify;
    JSON.stringify = (reply) => write(reply.protocol ? { ...reply, ${key}: null } : reply);`;
  return [node, "--import", hide, adapter, ...words];
}

for (const [game, key, value] of [
  ["enchantoria", "ids", "own"],
  ["sanctum", "ids", "own"],
  ["sanctum", "omits", ["checksum"]],
  ["enchantoria", "omits_empty", true],
  ["sanctum", "omits_empty", true],
]) {
  test(`${game}: ${key} alone passes, but only if the hello says so`, () => {
    const port = unlikePort({ [key]: value });
    exits(0, check(game, FEW, port));
    exits(1, check(game, [...FEW, ...QUICK], undeclared(port, key)));
  });
}

test("an omitted phase is reported as not checked", () => {
  const { report } = exits(0, check("sanctum", FEW, unlikePort({ omits: ["checksum"] })));
  assert.equal(report.verdict, "partial");
  const { clauses } = report.unchecked.find(({ why }) => why === "the engine omits this phase");
  assert.ok(clauses.includes("sa.checksum.sums"));
});

test("with own ids, the checksum phase is still checked", () => {
  const some = ["--cases", 2, "--only", "checksum", "--only", "orders"];
  const { report } = exits(0, check("sanctum", some, unlikePort({ ids: "own" })));
  assert.ok(!report.clauses.unexercised.includes("sa.checksum.terse"));
  const blind = ["sanctum/checksum.js", "peerSums[index] !== checksum.sums[index]", "false"];
  exits(1, check("sanctum", [...some, ...QUICK], unlikePort({ ids: "own" }, blind)));
});

test("a list in another order needs --unordered, and a graveyard does not", () => {
  const port = unlikePort({ reverses: ["structures"] });
  exits(1, check("sanctum", [...FEW, ...QUICK], port));
  exits(0, check("sanctum", [...FEW, "--unordered", "/structures"], port));
  exits(0, check("sanctum", ["--cases", 0, "--only", "combat"], unlikePort({ reverses: ["graveyard"] })));
});

const only = (scenario) => ["--scenario", tempFile("case.json", { format: 1, ...scenario })];

test("a target that is left empty is seat 0, wherever its effect stands in the list", () => {
  const effect = (on) => ({ op: "heal", amount: 1, on, turns: 3 });
  const scenario = only({
    game: "enchantoria", script: [{ advance: 1 }],
    setup: { at: "draw.mana", units: [{ id: 4, card: "clay-warden" }], effects: [{ player: 0 }, { player: 1 }, { unit: 4 }, { unit: 4 }].map(effect) },
  });
  for (const ids of ["own", undefined]) exits(0, check("enchantoria", scenario, unlikePort({ ids, omits_empty: true, reverses: ["effects"] })));
});

test("with own ids, which of two neutral groups has the lower id is judged only where both sides agree on it", () => {
  const creature = { hp: 7, attack: "hand", damage: 7, moves: "immobile", neutral: true };
  const cards = { wild: { house: "mind", type: "summoning", target: "square", effects: [{ op: "summon" }], creature } };
  const group = (id, square) => ({ id, square, minions: [{ card: "wild" }] });
  const game = "sanctum";
  // The summoned group is 2 in the reference, and 950,000,000 in the port.
  const summoned = only({
    game, cards,
    setup: { at: "orders.issue", players: { red: { hand: ["wild"] }, neutral: { next_id: 0, groups: [group(500, [6, 5])] } } },
    script: [
      { input: { player: "red", do: "cast", card: "wild", target: { square: [5, 5] } } },
      ...["red", "blue"].map((player) => ({ input: { player, do: "confirm" } })), { run_to: "garbage.after-combat" }],
  });
  for (const stops of ["step", "input"]) assert.equal(exits(0, check(game, summoned, unlikePort({ ids: "own", stops }))).report.failed, 0);

  const loaded = only({ game, cards, setup: { at: "combat.fight", players: { neutral: { groups: [group(8, [5, 5]), group(2, [5, 6])] } } }, script: [{ advance: 1 }] });
  const youngerFirst = ["sanctum/combat.js", "group.id < other.id", "group.id > other.id"];
  exits(0, check(game, loaded, unlikePort({ ids: "own" })));
  exits(1, check(game, [...loaded, ...QUICK], unlikePort({ ids: "own" }, youngerFirst)));
});

test("a trace's first state may leave out a host whose id is 0", () => {
  const cards = { ward: { house: "mind", type: "alteration", target: "group" } };
  const state = jsonLines(exits(0, turnspec(["simulate", "sanctum", "--turns", 1])).stdout)[0].state;
  assert.equal(state.players.red.groups[0].id, 0);
  state.players.red.spells = [{ id: 900, card: "ward", on: {} }];
  const lines = [{ format: 1, game: "sanctum", edition: 2, omits_empty: true, cards, state }, { state }];
  exits(0, turnspec(["verify", tempFile("game.jsonl", lines.map((line) => JSON.stringify(line)).join("\n"))]));
});

/** A simulated game as an engine with all those habits would have logged it. */
function traceOfUnlikeEngine() {
  const isId = (key) => ["id", "group", "minion"].includes(key);
  const isDropped = (key, value) =>
    ["checksum", "chat", "next_id", "rng"].includes(key) || value === null || value === 0 || value === false || value.length === 0;
  const restate = (value) => {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(restate);
    const entries = Object.entries(value).map(([key, part]) => [key, isId(key) ? 5000 + 7 * part : restate(part)]);
    return Object.fromEntries(entries.filter(([key, part]) => !isDropped(key, part)));
  };
  return jsonLines(exits(0, turnspec(["simulate", "sanctum", "--turns", 8])).stdout)
    .filter(({ state, input }) => !state?.at.startsWith("checksum") && !["terse", "verbose"].includes(input?.do))
    .map((line) => (line.state ? { ...line, state: restate(line.state) } : line));
}

test("verify reads the same habits from a trace's first line", () => {
  const habits = { rng: "own", ids: "own", omits: ["checksum"], omits_empty: true };
  const [first, ...rest] = traceOfUnlikeEngine();
  const verify = (declared) =>
    turnspec(["verify", tempFile("game.jsonl", [{ ...first, ...declared }, ...rest].map((line) => JSON.stringify(line)).join("\n"))]);
  assert.match(exits(0, verify(habits)).stdout, /(\d+) of \1 states and (\d+) of \2 inputs were judged/);
  exits(1, verify({ ...habits, ids: null }));

  // A key that is left out stands for 0, and is compared as that.
  const { state } = rest.findLast((line) => line.state?.structures[0].novice_in);
  delete state.structures[0].novice_in;
  assert.match(exits(1, verify(habits)).stdout, /novice_in/);
});
