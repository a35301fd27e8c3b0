// `verify` on logs as engines write them: many, with keys and cards of their own, and more than one fault.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTS } from "./fixtures/faults.js";
import { loggedGame, simulated, textOf } from "./fixtures/logged-games.js";
import { OTHER_DRAWS } from "./fixtures/ports.js";
import { GAMES, PORT, check, exits, portWith, readJson, tempFile, tempFolder, turnspec } from "./support.js";

function verify(traces, ...options) {
  const folder = tempFolder(Object.fromEntries(Object.entries(traces).map(([name, lines]) => [`logs/${name}`, textOf(lines)])));
  const result = turnspec(["verify", "logs", "--json", "report.json", ...options], { cwd: folder });
  return { ...result, folder, report: readJson(join(folder, "report.json")) };
}

const clausesIn = ({ report }) => report.failures.map(({ clause }) => clause).sort();
const editsOf = (game, ...names) => names.flatMap((name) => FAULTS[game][name].edits);
const onlyStates = ([header, ...rest], keeps) => [header, ...rest.filter(({ state }) => !state || keeps(state))];
const WAITS_FOR_PLAYERS = ["orders.issue", "preparation.recycle", "over"];
const BOOKKEEPING = ["casts", "next_unit", "fresh", "effect", "swamp_exits", "heroes", "guests", "captured", "next_id", "mana_due",
  "mana_bonus", "delta", "offers_draw", "heading", "home", "foes", "boosts", "granted", "guest", "hand_slot", "rng"];
const without = ([header, ...rest], keys) =>
  [header, ...rest.map((line) => (line.state ? JSON.parse(JSON.stringify(line, (key, value) => (keys.includes(key) ? undefined : value))) : line))];

for (const game of GAMES) {
  const trace = simulated(game, "--seed", 3, "--turns", 14);

  test(`${game}: a log may have keys and lines of its own`, () => {
    const [header, ...rest] = trace.map((line, index) => ({ ts: index, t: "x", ...line, ...(line.input && { input: { ...line.input, sent: index } }) }));
    const { report, stdout } = exits(0, verify({ "a.jsonl": [header, { event: "chat", ts: 0 }, ...rest], "b/a.JSONL": trace }));
    assert.deepEqual([report.passed, report.verdict, report.log.other_lines], [2, "partial", 1]);
    assert.equal(report.log.states_judged, 2 * (trace.filter((line) => line.state).length - 1));
    assert.match(stdout, /Of the log, (\d+) of \1 states and (\d+) of \2 inputs were judged; 1 line had neither\n$/);
  });

  test(`${game}: a game with the engine's own draws holds, however seldom its states are logged`, async () => {
    const own = await loggedGame(trace, portWith(OTHER_DRAWS));
    exits(1, verify({ "own.jsonl": own }));
    const sparse = onlyStates(own, (state) => WAITS_FOR_PLAYERS.includes(state.at));
    const declared = [{ ...own[0], rng: "own" }, ...own.slice(1)];
    assert.ok(exits(0, verify({ "own.jsonl": declared })).report.by_chance > 0);
    const { report } = exits(0, verify({ "sparse.jsonl": sparse, "bare.jsonl": without(own, BOOKKEEPING), "both.jsonl": without(sparse, BOOKKEEPING) }, "--own-rng"));
    assert.equal(report.log.states_judged, report.log.states);
  });

  test(`${game}: a card with no definition stops the trace, unless it is carried along`, () => {
    const standsAlone = (card) => !JSON.stringify(Object.values(trace[0].cards)).includes(`"${card}"`);
    const cast = trace.find(({ input, refused }, index) => index > trace.length / 3 && input?.do === "cast" && !refused && standsAlone(input.card)).input.card;
    const { [cast]: definition, ...cards } = trace[0].cards;
    const secret = JSON.parse(JSON.stringify([{ ...trace[0], cards }, ...trace.slice(1)]).replaceAll(`"${cast}"`, '"secret"'))
      .filter((line) => line.input?.do !== "terse");
    const ignored = game === "sanctum" ? ["--ignore", "/checksum"] : [];
    assert.match(exits(2, turnspec(["verify", tempFile("game.jsonl", textOf(secret))])).stderr, /unknown card "secret"/);
    const defined = exits(0, verify({ "game.jsonl": secret }, ...ignored, "--cards", tempFile("cards.json", { secret: definition })));
    assert.equal(defined.report.log.states_judged, defined.report.log.states);

    for (const lines of [secret, without(secret, BOOKKEEPING)]) {
      const { report, stdout } = exits(0, verify({ "game.jsonl": lines }, "--opaque-cards", ...ignored));
      const { states, states_judged, skipped_for_opaque_cards } = report.log;
      assert.ok(skipped_for_opaque_cards > 0 && states_judged > states / 3, JSON.stringify(report.log));
      assert.match(stdout, /without a definition: secret/);
    }

    // A fault in a step that no card can bear on is still seen. In Sanctum, a card can forbid the draw.
    const last = secret.findLast((line) => ["draw.mana", "start.mana"].includes(line.state?.at));
    Object.values(last.state.players)[0].hand.push("secret");
    exits(1, verify({ "game.jsonl": secret }, "--opaque-cards", ...ignored));
  });
}

test("a card that is only held costs no comparison", () => {
  const header = { format: 1, game: "enchantoria", state: { players: [{ deck: ["secret"] }, {}] } };
  const { report } = exits(0, verify({ "game.jsonl": [header, { state: { at: "draw.mana", players: [{ hand: ["secret"] }, {}] } }] }, "--opaque-cards"));
  assert.deepEqual([report.log.states_judged, report.log.skipped_for_opaque_cards], [1, 0]);
});

const onGlobe = (effect) => ({ house: "mind", type: "conjuration", target: "globe", effects: [{ when: "at-start", ...effect }] });

test("a known card that looks into a deck is not judged by the stand-in of an opaque one", () => {
  const cards = { sift: onGlobe({ op: "surface", scope: "caster", spells: { houses: ["war"] } }) };
  const logOf = (card) => [
    { format: 1, game: "sanctum", edition: 2, cards, state: { at: "start.at-start", players: { red: { deck: ["sift", card], spells: [{ card: "sift" }] } } } },
    { state: { at: "start.after-start", players: { red: { deck: [card, "sift"] } } } }];
  const { report } = verify({ "game.jsonl": logOf("secret") }, "--opaque-cards");
  assert.deepEqual([report.failed, report.log.skipped_for_opaque_cards], [0, 1]);
  exits(1, verify({ "game.jsonl": logOf("sift-2") }, "--opaque-cards", "--cards", tempFile("cards.json", { "sift-2": cards.sift })));
});

test("how long the engine's own draw keeps a group away is read from the log", () => {
  const cards = { trip: onGlobe({ op: "hop", scope: "board", amount: 3, up_to: 4, given: [{ count: "turn", most: 1 }] }) };
  const group = { id: 0, square: [5, 5], minions: [{ id: 3 }] };
  const logOf = (turns, back) => [
    { format: 1, game: "sanctum", edition: 2, rng: "own", cards, state: { at: "start.at-start", players: { red: { groups: [group], spells: [{ card: "trip" }] } } } },
    { state: { at: "start.after-start", players: { red: { groups: [], away: [{ ...group, turns }] } } } },
    ...[2, 3, 4, 5].flatMap((turn) => [
      ...["red", "blue"].map((player) => ({ input: { player, do: "confirm" } })),
      { state: { turn, at: "start.after-start", players: { red: { groups: turn >= back ? [group] : [] } } } }])];
  for (const turns of [3, 4]) exits(0, verify({ "game.jsonl": logOf(turns, 1 + turns) }));
  exits(1, verify({ "game.jsonl": logOf(3, 5) }));
});

const SEEDS = [3, 4, 5];
const FAULTY = portWith(...editsOf("enchantoria", "3 mana a turn", "a free cast"));
const faultyGames = async () => Object.fromEntries(await Promise.all(SEEDS.map(async (seed) =>
  [`${seed}.jsonl`, await loggedGame(simulated("enchantoria", "--seed", seed, "--turns", 8), FAULTY)])));

test("verify goes on after a difference, and gives one entry for each fault of many games", async () => {
  const games = await faultyGames();
  const result = exits(1, verify(games, "--out", "found", "--junit", "junit.xml", "--html", "report.html"));
  assert.deepEqual(clausesIn(result), ["en.combat.pay-mana", "en.draw.mana"]);
  assert.deepEqual([result.report.verdict, result.report.failed], ["fails", SEEDS.length]);
  const [first] = result.report.failures;
  assert.match(first.line, /3\.jsonl:\d+$/);
  exits(1, turnspec(first.rerun.slice(1), { cwd: result.folder }));
  exits(1, check("enchantoria", ["--scenario", join(result.folder, first.scenario)], FAULTY));
  exits(0, check("enchantoria", ["--scenario", join(result.folder, first.scenario)], PORT));
  assert.equal(readFileSync(join(result.folder, "junit.xml"), "utf8").match(/<failure /g).length, SEEDS.length);
  assert.match(readFileSync(join(result.folder, "report.html"), "utf8"), /en\.combat\.pay-mana at combat/);

  const hidden = Object.fromEntries(Object.entries(games).map(([name, lines]) => [name, without(lines, BOOKKEEPING)]));
  assert.deepEqual(clausesIn(exits(1, verify(hidden))), ["en.combat.pay-mana", "en.draw.mana"]);
  assert.deepEqual(clausesIn(exits(1, verify(games, "--waive", "en.draw.mana"))), ["en.combat.pay-mana"]);
  const { report } = exits(1, verify(games, "--fail-fast"));
  assert.deepEqual([report.failures.length, report.failed, report.skipped], [1, 1, SEEDS.length - 1]);
});

test("after an illegal input, verify takes up the next whole state", () => {
  const [header, ...rest] = simulated("enchantoria", "--seed", 3, "--turns", 4);
  const at = rest.findIndex((line) => line.input);
  const illegal = { input: { player: 0, do: "recycle", card: Object.keys(header.cards).find((card) => !rest[at - 1].state.players[0].hand.includes(card)) } };
  rest.splice(at, 0, illegal);
  rest.at(-1).state.players[0].max_health += 1;
  const { report } = exits(1, verify({ "game.jsonl": [header, ...rest] }));
  assert.deepEqual(report.failures.map(({ kind }) => kind), ["verdict", "difference"]);
  assert.equal(report.log.states - report.log.states_judged, 1);
});

test("a file that cannot be read is named, and the others are still judged", () => {
  const good = simulated("enchantoria", "--turns", 1);
  const result = exits(2, verify({ "a.jsonl": [{ hello: 1 }], "b.jsonl": good, "c.jsonl": simulated("sanctum", "--turns", 1), "d.jsonl": [...good, { state: 7 }] }));
  assert.match(result.stderr, /a\.jsonl:1: \/format[^]*c\.jsonl:1: \/game: is not enchantoria[^]*d\.jsonl:\d+: \/state/);
  assert.deepEqual([result.report.passed, result.report.skipped, result.report.verdict], [1, 3, "partial"]);
});
