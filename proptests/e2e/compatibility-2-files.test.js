// The files that users keep, in all that the release of edition 2 added to them. Each later release must still
// read them whole. The samples under proptests/compat are never edited.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reportOf } from "./fixtures/outputs.js";
import { portReplying } from "./fixtures/ports.js";
import { assertContains, assertHasAll, samplesIn } from "./fixtures/samples.js";
import { GAMES, ROOT, TURNSPEC, check, exits, jsonLines, portWith, tempFile, tempFolder, turnspec } from "./support.js";

const sample = samplesIn("edition-2");
const reference = (game) => [TURNSPEC, "serve", game];

test("a state keeps every key that it was given", () => {
  const { stdout } = exits(0, turnspec(["run", "--state", sample.path("sanctum-state.json")]));
  assertContains(JSON.parse(stdout), sample.json("sanctum-state.json").setup);
});

test("scenarios with each new operation, trigger and key of an input pass", () => {
  const folder = sample.path("sanctum-scenarios");
  assert.match(exits(0, turnspec(["run", folder])).stdout, new RegExp(`^${readdirSync(folder).length} passed, 0 failed`, "m"));
});

test("cards with each new word reach a port as they were written", () => {
  const cards = sample.json("sanctum-cards.json");
  delete cards.$schema;
  const [described] = reportOf(0, ["cards", "sanctum", "--cards", sample.path("sanctum-cards.json"), "our-rare-words"]).cards;
  assert.equal(described.ruling, cards["our-rare-words"].ruling);
  const setup = { players: { red: { deck: Object.keys(cards) } } };
  const scenario = tempFile("all.json", { format: 1, game: "sanctum", cards, setup, script: [{ advance: 1 }] });
  const { folder } = exits(0, check("sanctum", ["--scenario", scenario, "--transcript", "talk.jsonl"], reference("sanctum")));
  const load = jsonLines(readFileSync(join(folder, "talk.jsonl"), "utf8")).find(({ request }) => request?.op === "load");
  assertContains(load.request.cards, cards);
});

test("a card file may name its schema, and null is no turns", () => {
  const script = [
    { input: { player: 0, do: "cast", card: "our-bolt", target: { player: 1 } } },
    { input: { player: 0, do: "ready" } },
    { input: { player: 1, do: "ready" } },
  ];
  const state = { at: "combat.declare", players: [{ mana: 4, hand: ["our-bolt"] }, {}] };
  const after = { at: "discard.decay", effects: [], players: [{ mana: 1 }, { health: 16 }] };
  const input = [{ format: 1, game: "enchantoria", edition: 2, state }, ...script, { state: after }].map((line) => JSON.stringify(line)).join("\n");
  exits(0, turnspec(["verify", "--cards", sample.path("enchantoria-cards.json"), "-"], { input }));
});

const COPIES = {
  fireball: 4, "forced-march": 4, volcano: 4, "ngozis-way": 2, "dragons-teeth": 3, hellion: 4, salamander: 4, berserkers: 4, ngozi: 1,
};

// The list that names no house has the one with most cards.
for (const [name, house] of [["lines.txt", "nature"], ["list.json", "war"], ["object.json", "nature"]]) {
  test(`the deck list ${name} gives its cards and its house`, () => {
    const deck = ["--deck", sample.path(`decks/${name}`)];
    const { red } = jsonLines(exits(0, turnspec(["simulate", "sanctum", "--turns", 1, ...deck, ...deck])).stdout)[0].state.players;
    assert.deepEqual([...red.deck, ...red.hand].sort(), Object.entries(COPIES).flatMap(([id, count]) => Array(count).fill(id)).sort());
    assert.equal(red.house, house);
  });
}

test("a trace of edition 2, in a realm, is judged whole", () => {
  const inputs = sample.records("sanctum-trace.jsonl").filter((line) => line.input).length;
  const report = reportOf(0, ["verify", "--strict", sample.path("sanctum-trace.jsonl")]);
  assertContains(report, { edition: 2, excused: 0, log: { states: 1, states_judged: 1, inputs, inputs_judged: inputs } });
});

test("an engine's log may declare rng, ids and omits, and have keys and lines of its own", () => {
  const report = reportOf(0, ["verify", sample.path("sanctum-engine-log.jsonl")]);
  assertContains(report, { edition: 2, excused: 0, log: { states_judged: 2, inputs_judged: 1, other_lines: 1 } });
});

test("an engine's log may leave out what is empty, and name a card that has no definition", () => {
  const report = reportOf(0, ["verify", "--opaque-cards", sample.path("enchantoria-engine-log.jsonl")]);
  assertContains(report.log, { states_judged: 1, skipped_for_opaque_cards: 0 });
});

test("a log's title and notes reach the viewer", () => {
  const page = join(tempFolder(), "page.html");
  exits(0, turnspec(["view", sample.path("sanctum-engine-log.jsonl"), "--out", page]));
  for (const text of ["An engine unlike the reference", "The first line's note", "Red trains an archer"])
    assert.ok(readFileSync(page, "utf8").includes(text), text);
});

const KNOWN = ["--known-failing", sample.path("known-failing.txt")];
const THREE_MANA = ["enchantoria/draw.js", "MANA_PER_TURN = 2", "MANA_PER_TURN = 3"];
const FREE_CASTS = ["enchantoria/combat.js", "player.mana < mana", "false"];
const NO_DISCARD = ["enchantoria/preparation.js", "player.discard.push(", "void ("];
const OWN_RNG = ["port.js", "protocol: PROTOCOL,", 'protocol: PROTOCOL, rng: "own",'];
const SHUFFLE = "shuffle(state.rng, player.deck);";
const scenarios = (...names) => ["--scenario", ...names.map((name) => `enchantoria/${name}`)];

for (const [entry, options, port] of [
  ["en.draw.mana /players/*/mana", scenarios("two-mana"), () => portWith(THREE_MANA)],
  ["enchantoria/recycle /players/*/discard", scenarios("recycle"), () => portWith(NO_DISCARD)],
  ["en.combat.pay-mana verdict", scenarios("four-mana"), () => portWith(FREE_CASTS)],
  ["eight-players crash", scenarios("eight-players"), () => portReplying("if (loads > 0) process.exit(3);")],
  [
    "en.draw.reshuffle by-chance",
    scenarios("reshuffle"),
    () => portWith(OWN_RNG, ["enchantoria/draw.js", SHUFFLE, `${SHUFFLE} player.deck.pop();`]),
  ],
  [
    "en.draw.shuffle odds",
    ["--odds", ...scenarios("reshuffle-two-cards")],
    () => portWith(OWN_RNG, ["enchantoria/draw.js", SHUFFLE, ""]),
  ],
]) {
  test(`the known-failing entry "${entry}" covers its fault`, () => {
    const { report } = exits(0, check("enchantoria", [...options, ...KNOWN], port()));
    assert.deepEqual(report.known_failing.still_failing.map((text) => text.replace(/\s+/g, " ")), [entry]);
  });
}

test("a known-failing entry may name a trace", () => {
  const log = tempFile("our-log.jsonl", sample.text("enchantoria-engine-log.jsonl").replaceAll('"mana":2', '"mana":3'));
  const report = reportOf(0, ["verify", "--opaque-cards", log, "--known-failing", sample.path("known-failing-logs.txt")]);
  assert.deepEqual(report.known_failing.still_failing, ["our-log /players/*/mana"]);
});

test("the reports of two shards merge, with their fault and its reproduction", () => {
  const folder = tempFolder();
  const report = reportOf(1, ["merge", sample.path("shards"), "--out", folder]);
  const fault = { clause: "en.draw.mana", pointer: "/players/0/mana", expected: 2, actual: 3, cases: 2 };
  assertContains(report, { verdict: "fails", passed: 1, failed: 2, comparisons: 5, failures: [fault] });
  exits(0, turnspec(["run", join(folder, "en-draw-mana.json")]));
});

test("a lockstep log with a realm, decks, a coin, a port and an offer gives its mismatch", () => {
  const { mismatches } = reportOf(1, ["oos", sample.path("log.jsonl")]);
  assertContains(mismatches, [{ turn: 3, category: "hit-points", square: [8, 9], slot: 0, ours: 7, theirs: 6 }]);
  assert.match(turnspec(["oos", sample.path("log.jsonl")]).stdout, /run by turnspec-js/);
});

test("a lockstep log tells of two editions, and of sums that are not the state's", () => {
  assert.match(exits(0, turnspec(["oos", sample.path("log-of-two-editions.jsonl")])).stdout, /of edition 1, and the peer's of edition 2/);
  assert.match(exits(1, turnspec(["oos", sample.path("log-with-a-note.jsonl")])).stdout, /In turn 3, this side's sums are not those of its own state: terrain/);
});

for (const game of GAMES) {
  test(`${game}: every clause id and scenario name is still there`, () => {
    const scenario = tempFile("any.json", { format: 1, game, setup: {}, script: [{ advance: 1 }] });
    const { report } = check(game, ["--scenario", scenario, "--known-failing", sample.path(`${game}-names.txt`)], reference(game));
    assert.deepEqual(report.problems, []);
    assert.equal(report.known_failing.not_judged.length, sample.lines(`${game}-names.txt`).length);
  });

  test(`${game}: every card id is still there`, () => {
    const real = reportOf(0, ["cards", game]).cards.map(({ id }) => id);
    // `cards` lists no engine card.
    const added = reportOf(0, ["spec", game, "--since", 1]).cards[game];
    assertHasAll([...real, ...added], sample.lines(`${game}-card-ids.txt`));
  });
}

test("every invariant id is still there", () => {
  const pages = GAMES.map((game) => readFileSync(join(ROOT, "spec", game, "invariants.md"), "utf8"));
  assertHasAll(pages.join("").match(/(?<=^### ).*/gm), sample.lines("invariant-ids.txt"));
});
