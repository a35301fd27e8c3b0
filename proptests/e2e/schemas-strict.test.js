// The published JSON Schemas in ajv's strict mode, and the reply schema against the runner itself.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { check, exits, GAMES, jsonLines, readJson, ROOT, tempFile, turnspec } from "./support.js";

const Ajv = createRequire(join(ROOT, ".dev/package.json"))("ajv/dist/2020");
const SCHEMAS = join(ROOT, "spec/schemas");

const ajv = new Ajv({ strict: true });
for (const name of readdirSync(SCHEMAS)) ajv.addSchema(readJson(join(SCHEMAS, name)), name);

test("every schema compiles in strict mode", () => {
  for (const name of readdirSync(SCHEMAS)) assert.equal(ajv.validate(name, "no document of ours is a string"), false, name);
});

for (const game of GAMES) {
  test(`${game}'s schemas take each form of a card file, a trace with keys of its own, and a request to deal`, () => {
    const cards = readJson(join(ROOT, "spec", game, "cards.json"));
    const [first, second] = jsonLines(exits(0, turnspec(["simulate", game, "--turns", 1])).stdout);
    for (const [kind, document, isValid] of [
      ["cards", { $schema: `${game}-cards.json`, ...cards }, true],
      ["cards", { format: 1, game, cards }, true],
      ["cards", { format: 1, game }, false],
      ["trace", { ...first, time: 1, rng: "own", ids: "own", omits: [], omits_empty: true }, true],
      ["trace", { ...first, ids: "mine" }, false],
      ["trace", { ...first, state: { ...first.state, frame: 7 } }, true],
      ["trace", { ...first, state: { ...first.state, at: "nowhere" } }, false],
      ["trace", { chat: "good game", input: null }, true],
      ["trace", { ...second, time: 2 }, true],
      ["trace", { input: { do: "dance" } }, false],
      ["request", { op: "new", players: 2, rng: first.state.rng, cards }, true],
      ["request", { op: "new", cards }, false],
      ["scenario", { format: 1, game, script: [{ refused: "wrong-step" }] }, false],
    ]) assert.equal(ajv.validate(`${game}-${kind}.json`, document), isValid, `${kind} ${JSON.stringify(document).slice(-200)}`);
  });
}

const hellos = (...abilities) => abilities.map((more) => ({ protocol: 1, ...more }));

/** For each op: its definition in the reply schema, replies that are taken, and replies that are not. */
const REPLIES = {
  hello: ["reply_to_hello", [
    ...hellos({}, { name: 7, build: "extra" }, { stops: "phase", loads: ["combat.declare"], cards: ["spark"], rng: "own" }),
    ...hellos({ name: null, stops: null, loads: null, cards: null, rng: null, ids: null, omits: null, deals: null, omits_empty: null, error: null }),
    ...hellos({ ids: "own", omits: ["draw"], deals: false, omits_empty: true }, { ids: "reference", omits: [], error: "" }),
    ...hellos({ edition: 1 }, { edition: 2 }, { edition: null }),
    { unsupported: "another game" },
  ], [
    { protocol: 2 }, { protocol: "1" }, { ok: true }, { name: "no protocol" },
    ...hellos({ edition: 0 }, { edition: 3 }, { edition: "2" }),
    ...hellos({ stops: "turn" }, { loads: ["nowhere"] }, { loads: "draw.mana" }, { cards: [1] }, { rng: "mine" }, { rng: true }),
  ]],
  load: ["reply_to_load", [
    { ok: true }, { ok: true, ms: 3, refused: null, state: null, error: null, unsupported: null },
    { error: "why" }, { error: { code: 7 } }, { ok: false, unsupported: "why" },
    { ok: true, error: "", unsupported: false }, { error: "" }, { ok: false, unsupported: false },
  ], [
    { ok: false }, { ok: 1 }, { ok: "true" }, { refused: "why" }, { error: null }, { unsupported: null }, { ok: 1, error: "" }, {},
  ]],
  input: ["reply_to_input", [
    { ok: true, refused: false }, { refused: "why" }, { refused: true }, { ok: false, refused: 7 }, { refused: "" },
  ], [
    { refused: null }, { refused: false }, { ok: false }, { state: {} }, { refused: "", state: {} },
  ]],
  state: ["reply_with_state", [
    { state: {} }, { state: { turn: "wrong, but a reply", more: 1 }, ok: null }, { state: null, error: "why" },
  ], [
    { state: null }, { state: [] }, { state: "{}" }, { ok: true }, { turn: 1 },
  ]],
};

const scenario = tempFile("ready.json", {
  format: 1, game: "enchantoria", setup: { at: "combat.declare" }, script: [{ input: { player: 0, do: "ready" } }],
});

/** Whether the runner takes this line for the reply to that op, be the reply right or wrong. */
function runnerTakes(op, reply) {
  const port = [process.execPath, join(ROOT, "proptests/e2e/fixtures/one-reply-port.js"), op, JSON.stringify(reply)];
  const { report, folder } = check("enchantoria", ["--scenario", scenario, "--no-shrink", "--transcript", "talk.jsonl"], port);
  const talk = jsonLines(readFileSync(join(folder, "talk.jsonl"), "utf8"));
  const answer = talk[talk.findIndex((line) => line.request?.op === op) + 1];
  assert.deepEqual(answer.reply ?? JSON.parse(answer.log), reply);
  return "reply" in answer && !report.failures.some(({ kind }) => kind === "protocol");
}

for (const [op, [definition, taken, refused]] of Object.entries(REPLIES)) {
  test(`the reply schema and the runner take the same replies to ${op}`, () => {
    const verdicts = (reply) => ({
      reply, runner: runnerTakes(op, reply), schema: ajv.validate(`enchantoria-reply.json#/$defs/${definition}`, reply),
    });
    assert.deepEqual(taken.map(verdicts).filter(({ runner, schema }) => !runner || !schema), []);
    assert.deepEqual(refused.map(verdicts).filter(({ runner, schema }) => runner || schema), []);
    for (const reply of taken) assert.ok(ajv.validate("enchantoria-reply.json", reply));
  });
}

const WRONG_HABITS = hellos({ ids: "mine" }, { omits: ["draw.mana"] }, { omits: ["preparation", "combat"] }, { deals: "yes" }, { omits_empty: 1 });

test("the reply schema refuses a hello with a wrong habit", () => {
  assert.deepEqual(WRONG_HABITS.filter((reply) => ajv.validate("enchantoria-reply.json", reply)), []);
});

test("the runner refuses a hello with a wrong habit", () => {
  assert.deepEqual(WRONG_HABITS.filter((reply) => runnerTakes("hello", reply)), []);
});

test("the whole reply schema refuses what answers no op", () => {
  for (const game of GAMES) {
    for (const reply of [{}, { ok: false }, { refused: null }, { error: null }, { state: [] }, { protocol: 1, stops: "turn" }])
      assert.equal(ajv.validate(`${game}-reply.json`, reply), false, JSON.stringify(reply));
  }
});
