// How many cards a run has exercised, and blame for a card that is wrong.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { limitedPort } from "./fixtures/ports.js";
import { WRONG_CARDS, WRONG_RULES, assertNamesCard, assertNamesNoCard, namedCards, withWrongCard } from "./fixtures/wrong-cards.js";
import { PORT, RELEASED_PORT, ROOT, check, exits, portWith, readJson, tempFile, tempFolder, turnspec } from "./support.js";

const STARTERS = readJson(join(ROOT, "spec/enchantoria/cards.json"));
const scenarios = (...files) => files.flatMap((file, i) => ["--scenario", tempFile(`s${i}.json`, { format: 1, ...file })]);

/** Red casts a card at a group of two. */
const casting = (card, more) => ({ game: "sanctum", ...more,
  setup: { at: "orders.issue", players: { red: { hand: [card, "plains"], mana: { strife: 9, clarity: 9 } }, blue: { groups: [{ square: [7, 5], minions: [{}, {}] }] } } },
  script: [{ input: { player: "red", do: "cast", card, target: { square: [7, 5] } } }, { input: { player: "red", do: "confirm" } },
    { input: { player: "blue", do: "confirm" } }, { run_to: "movement.before" }, { expect: { "/players/red/hand": ["plains"] } }] });

function reportOf(code, words) {
  const folder = tempFolder();
  const result = exits(code, turnspec([...words, "--json", "report.json"], { cwd: folder }));
  return { ...result, report: readJson(join(folder, "report.json")) };
}

const merged = (code, game, options, port) =>
  reportOf(code, ["merge", ...[1, 2].map((shard) => join(check(game, [...options, "--shard", `${shard}/2`], port).folder, "report.json"))]);

test("a card is exercised when it has a say, and not when it is only held", () => {
  const { report: { cards }, stdout } = exits(0, check("sanctum", scenarios(casting("fireball")), PORT));
  const total = Number(/(\d+) cards\n$/.exec(turnspec(["cards", "sanctum"]).stdout)[1]);
  assert.deepEqual([cards.exercised, cards.total, cards.unexercised.length], [1, total, total - 1]);
  assert.ok(cards.unexercised.includes("plains") && !cards.unexercised.includes("fireball"));
  assert.ok(stdout.includes(`; 1 of ${total} cards exercised`), stdout);
});

test("a case's own card does not count for the shipped one of its id", () => {
  const cards = { fireball: { house: "war", type: "manifestation", target: "group" } };
  assert.equal(exits(0, check("sanctum", scenarios(casting("fireball", { cards })), PORT)).report.cards.exercised, 0);
});

test("only the cards that a port can be given are on offer", () => {
  assert.equal(exits(0, check("sanctum", ["--no-scenarios", "--cases", 1], RELEASED_PORT)).report.cards.total, 48);
  const port = limitedPort({ cards: { spark: STARTERS.spark, mend: STARTERS.mend } });
  assert.deepEqual(exits(0, check("enchantoria", ["--cases", 10], port)).report.cards, { exercised: 2, total: 2, unexercised: [] });
});

test("shards add up to the cards of the whole run", () => {
  const options = ["--no-scenarios", "--cases", 4];
  const { cards } = exits(0, check("enchantoria", options, PORT)).report;
  assert.ok(cards.exercised > 0);
  assert.deepEqual(merged(0, "enchantoria", options, PORT).report.cards, cards);
});

test("a wrong card is named in every report, and its reproduction names it again", () => {
  const port = portWith(WRONG_CARDS.fireball);
  const options = [...scenarios(casting("fireball")), "--junit", "junit.xml", "--html", "page.html"];
  const { stdout, folder, report } = assertNamesCard("sanctum", "fireball", options, port);
  assert.match(stdout, /^FAIL .* card fireball$/m);
  assert.match(readFileSync(join(folder, "junit.xml"), "utf8"), /message="[a-z.-]+: card fireball"/);
  assert.ok(readFileSync(join(folder, "page.html"), "utf8").includes("Deal 5 damage to each minion in the target group."));
  assert.equal(report.failures[0].scenario, "out/card-fireball.json");
  assertNamesCard("sanctum", "fireball", ["--scenario", join(folder, report.failures[0].scenario)], port);
});

test("a wrong rule that only one card shows is not put down to that card", () =>
  assertNamesNoCard(WRONG_RULES["an effect's damage is 1 less"], scenarios(casting("fireball"), casting("fireball"))));

test("a card that is wrong under several clauses is one entry, in a run and in its merged shards", () => {
  const port = portWith(withWrongCard("cinder-brand", "card.cost = 3; card.effects[0].amount = 1; card.effects[1].turns = 1"));
  const options = ["--cases", 30];
  const { report } = assertNamesCard("enchantoria", "cinder-brand", options, port);
  assert.equal(report.failures[0].cases, report.failed);
  assert.deepEqual(namedCards(merged(1, "enchantoria", options, port)), ["cinder-brand"]);
});

test("a wrong card is named in a port that has its cards built in", () => {
  const spark = { ...STARTERS.spark, effects: [{ op: "damage", amount: 3 }] };
  assertNamesCard("enchantoria", "spark", ["--cases", 20], limitedPort({ cards: { ...STARTERS, spark } }));
});

test("a wrong rule in such a port is not put down to a card that is in every deck", () => {
  const { edits } = FAULTS.enchantoria["casts kept in the order of arrival"];
  assert.deepEqual(namedCards(exits(1, check("enchantoria", ["--cases", 12], limitedPort({ cards: STARTERS }, ...edits)))), [null]);
});

test("verify counts the cards of its traces, and names one that is always wrong", () => {
  const traceWith = (changed) => {
    const file = tempFile("cards.json", changed);
    const lines = exits(0, turnspec(["simulate", "enchantoria", "--seed", 3, "--players", 4, "--cards", file])).stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
    delete lines[0].cards;
    return { lines, path: tempFile("game.jsonl", lines.map((line) => `${JSON.stringify(line)}\n`).join("")) };
  };
  const { lines, path } = traceWith({});
  const casts = lines.flatMap(({ state }) => (state?.at === "discard.resolve" ? state.casts.map(({ card }) => card) : []));
  const { cards } = reportOf(0, ["verify", path]).report;
  assert.equal(cards.total, Object.keys(STARTERS).length);
  assert.ok(cards.exercised > 0 && cards.exercised <= new Set(casts).size);
  assert.deepEqual(Object.keys(STARTERS).filter((id) => !casts.includes(id) && !cards.unexercised.includes(id)), []);

  const wrong = traceWith({ "stone-dart": { ...STARTERS["stone-dart"], effects: [{ op: "damage", amount: 1 }] } });
  assert.deepEqual(namedCards(reportOf(1, ["verify", wrong.path])), ["stone-dart"]);
});
