// The published JSON Schemas, against real output.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, PORT, ROOT, check, exits, jsonLines, readJson, run, tempFolder, turnspec } from "./support.js";

const SCHEMAS = join(ROOT, "spec/schemas");

/** For each [kind, document], null or what is wrong with it. Debian's jsonschema is for Debian's Python. */
function violations(game, documents) {
  const input = documents.map(([kind, document]) => JSON.stringify([join(SCHEMAS, `${game}-${kind}.json`), document])).join("\n");
  return jsonLines(exits(0, run(["/usr/bin/python3", join(ROOT, "proptests/e2e/validate.py")], { input })).stdout);
}

const everyNth = (items, n) => items.filter((_, index) => index % n === 0);

test("spec/schemas is what `turnspec schemas --out spec/schemas` writes", () => {
  const out = tempFolder();
  exits(0, turnspec(["schemas", "--out", out]));
  assert.deepEqual(readdirSync(SCHEMAS), readdirSync(out));
  for (const name of readdirSync(out)) assert.deepEqual(readJson(join(SCHEMAS, name)), readJson(join(out, name)), name);
});

const jsonFilesUnder = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? jsonFilesUnder(join(folder, entry.name)) : [join(folder, entry.name)].filter((file) => file.endsWith(".json")));

for (const game of GAMES) {
  const trace = jsonLines(exits(0, turnspec(["simulate", game, "--turns", 3])).stdout);

  test(`${game}'s cards, scenarios, traces, requests and replies are valid`, () => {
    const folder = join(ROOT, "spec", game, "scenarios");
    const scenarios = everyNth(jsonFilesUnder(folder), 3).map(readJson);
    const result = exits(0, check(game, ["--no-scenarios", "--cases", 12, "--transcript", "talk.jsonl"], PORT));
    const talk = jsonLines(readFileSync(join(result.folder, "talk.jsonl"), "utf8"));
    const documents = [
      ...jsonFilesUnder(join(ROOT, "spec", game)).filter((file) => !file.startsWith(folder)).map((file) => ["cards", readJson(file)]),
      ["state", trace[0].state],
      ...scenarios.map((scenario) => ["scenario", scenario]),
      ...trace.map((line) => ["trace", line]),
      ...talk.filter((line) => line.request).map((line) => ["request", line.request]),
      ...everyNth(talk.filter((line) => line.reply), 11).map((line) => ["reply", line.reply]),
    ];
    assert.deepEqual(violations(game, documents).filter(Boolean), []);
  });

  test(`${game}'s schemas reject what is wrong, and mark every key of a state`, () => {
    const { state } = trace[0];
    const wrong = [
      ["state", { ...state, at: "nowhere" }],
      ["state", { ...state, players: undefined }],
      ["input", { do: "dance" }],
      ["cards", { x: { cots: 1 } }],
      ["scenario", { format: 1, game, script: [{ run_to: "nowhere" }] }],
      ["trace", { format: 2, game, state }],
      ["request", { op: "load", state }],
      ["reply", { ok: false }],
    ];
    assert.ok(violations(game, wrong).every(Boolean));

    const { properties } = readJson(join(SCHEMAS, `${game}-state.json`)).$defs.state;
    const isWritten = (key) => key in state || !["realm", "ages", "card_pool", "banned", "cast_first"].includes(key);
    assert.deepEqual(Object.keys(properties).filter(isWritten), Object.keys(state));
    assert.deepEqual(new Set(Object.values(properties).map((key) => key.$comment)), new Set(["observable", "bookkeeping"]));
  });
}
