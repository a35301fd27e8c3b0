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
  const only = ["--cases", 2, "--only", "checksum", "--only", "orders"];
  const { report } = exits(0, check("sanctum", only, unlikePort({ ids: "own" })));
  assert.ok(!report.clauses.unexercised.includes("sa.checksum.terse"));
  const blind = ["sanctum/checksum.js", "peerSums[index] !== checksum.sums[index]", "false"];
  exits(1, check("sanctum", [...only, ...QUICK], unlikePort({ ids: "own" }, blind)));
});

test("a list in another order needs --unordered, and a graveyard does not", () => {
  const port = unlikePort({ reverses: ["structures"] });
  exits(1, check("sanctum", [...FEW, ...QUICK], port));
  exits(0, check("sanctum", [...FEW, "--unordered", "/structures"], port));
  exits(0, check("sanctum", ["--cases", 0, "--only", "combat"], unlikePort({ reverses: ["graveyard"] })));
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
