// An engine that has not said how it is unlike the reference is told what to say.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OTHER_DRAWS, limitedPort } from "./fixtures/ports.js";
import { check, exits, portWith, tempFolder, turnspec } from "./support.js";

const QUICK = ["--cases", 0, "--no-shrink"];
const hintsIn = ({ stdout }) => [...stdout.matchAll(/^NOTE {2}If the engine .*, put (.*) in (.*)\.$/gm)].map(([, words, place]) => `${words} in ${place}`);
const helloWith = (keys) => ["port.js", 'name: "turnspec-js"', `name: "turnspec-js", ${keys}`];
const OWN_IDS = ["enchantoria/discard.js", "const id = state.next_unit;", "const id = 5000 + state.next_unit;"];

test("a generator of its own", () => {
  const port = portWith(["random.js", "const output = nextOutput(rng);", "nextOutput(rng); const output = nextOutput(rng);"]);
  assert.deepEqual(hintsIn(exits(1, check("enchantoria", QUICK, port))), ['"rng":"own" in its hello']);
  assert.deepEqual(hintsIn(exits(0, check("enchantoria", QUICK, limitedPort({ rng: "own" }, OTHER_DRAWS)))), []);
});

test("ids of its own", () => {
  assert.deepEqual(hintsIn(exits(1, check("enchantoria", QUICK, portWith(OWN_IDS)))), ['"ids":"own" in its hello']);
  exits(0, check("enchantoria", QUICK, portWith(OWN_IDS, helloWith('ids: "own"'))));
});

test("fewer pauses", () => {
  const runsOn = 'engine.advance(state, cards); if (state.at === "draw.mana") engine.advance(state, cards);';
  const port = portWith(["port.js", "engine.advance(state, cards);", runsOn]);
  assert.deepEqual(hintsIn(exits(1, check("enchantoria", QUICK, port))), ['"stops":"phase" or "stops":"input" in its hello']);
});

test("a plain fault gets no such hint", () => {
  const port = portWith(["enchantoria/draw.js", "MANA_PER_TURN = 2", "MANA_PER_TURN = 3"]);
  assert.deepEqual(hintsIn(exits(1, check("enchantoria", QUICK, port))), []);
});

test("a misspelt key of the hello is named, and a key of the port's own is not", () => {
  const { stdout } = exits(0, check("enchantoria", QUICK, portWith(helloWith('id: "own", stop: "input", build: 7'))));
  assert.deepEqual(stdout.match(/(?<=The hello has an ).*/g), ['unknown key "id"; did you mean "ids"?', 'unknown key "stop"; did you mean "stops"?']);
});

const traceOf = (...lines) => lines.map((line) => JSON.stringify(line)).join("\n");
const first = (state) => ({ format: 1, game: "enchantoria", edition: 2, state });

test("a trace with a generator of its own", () => {
  const trace = traceOf(first({ at: "draw.mana", players: [{}, {}], rng: [1, 2, 3, 4] }), { state: { at: "preparation.recycle", rng: [4, 3, 2, 1] } });
  const cwd = tempFolder({ "game.jsonl": trace });
  assert.deepEqual(hintsIn(exits(1, turnspec(["verify", "game.jsonl"], { cwd }))), ['"rng":"own" in each trace\'s first line']);
});

test("a trace with a card of the team's is verified and viewed with --cards, which `verify` suggests", () => {
  const cwd = tempFolder({
    "game.jsonl": traceOf(first({ at: "draw.mana", players: [{ hand: ["frost-bite"] }, {}] }), { state: { at: "preparation.recycle", players: [{ mana: 2 }, { mana: 3 }] } }),
    "mine.json": JSON.stringify({ "frost-bite": { cost: 1 } }),
  });
  assert.match(exits(2, turnspec(["verify", "game.jsonl"], { cwd })).stderr, /unknown card "frost-bite".*--cards FILE.*--opaque-cards/);
  assert.match(exits(1, turnspec(["view", "game.jsonl", "--cards", "mine.json", "--out", "page.html"], { cwd })).stdout, /en\.draw\.mana/);
  assert.ok(readFileSync(join(cwd, "page.html"), "utf8").includes("turnspec verify game.jsonl --cards mine.json"));
  assert.match(exits(2, turnspec(["view", "game.jsonl", "--cards", "mine.json", "--out", "mine.json"], { cwd })).stderr, /would replace mine.json/);
});
