// `simulate` and `verify`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, exits, jsonLines, turnspec } from "./support.js";

const simulate = (...words) => jsonLines(exits(0, turnspec(["simulate", ...words])).stdout);
const verify = (lines, ...options) => turnspec(["verify", ...options, "-"], { input: lines.map((line) => JSON.stringify(line)).join("\n") });
const withStates = ([header, ...rest], change) => [header, ...rest.flatMap((line) => (line.state ? change(line.state).map((state) => ({ state })) : [line]))];
const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

for (const game of GAMES) {
  const trace = simulate(game, "--seed", 3);

  test(`${game}: a seed gives one whole game, and another seed another`, () => {
    assert.deepEqual(Object.keys(trace[0]), ["format", "game", "edition", "cards", "state"]);
    assert.equal(trace.at(-1).state.at, "over");
    assert.deepEqual(simulate(game, "--seed", 3, "--turns", 2).slice(0, 20), trace.slice(0, 20));
    assert.notDeepEqual(simulate(game, "--seed", 4, "--turns", 1)[0], trace[0]);
  });

  test(`${game}: verify takes a trace with any steps and fields left out`, () => {
    exits(0, verify(trace, "--strict"));
    exits(0, verify(withStates(trace, (state) => (state.at === "over" ? [state] : []))));
    exits(0, verify(withStates(trace, (state) => (state.turn % 3 === 0 ? [pick(state, ["at", "turn", "rng"])] : []))));
    exits(0, verify(withStates(trace, (state) => [pick(state, ["players"])])));
    exits(0, verify(trace.filter((line) => line.input?.do !== "terse")));
    assert.match(exits(0, verify(withStates(trace, (state) => [{ ...state, frame_counter: 7 }]))).stdout, /not compared: frame_counter/);
  });

  test(`${game}: verify fails a trace that compares nothing, or has a misspelt key`, () => {
    assert.match(exits(2, verify(withStates(trace, () => []))).stderr, /nothing was compared/);
    assert.match(exits(2, verify(withStates(trace, () => [{}]))).stderr, /nothing was compared/);
    assert.match(exits(2, verify([trace[0], { state: { game } }])).stderr, /nothing was compared/);
    assert.match(exits(2, verify([trace[0], { state: { playres: [] } }])).stderr, /stdin:2: \/state\/playres: .*did you mean "players"/);
    assert.match(exits(2, verify([trace[0], { stat: {} }])).stderr, /stdin:2: \/stat: .*did you mean "state"/);
    assert.match(exits(2, verify([trace[1]])).stderr, /stdin:1: \/format: is missing/);
  });
}

const duel = (...lines) => [{ format: 1, game: "enchantoria", state: { players: [{ hand: ["stone-dart"] }, {}] } }, ...lines];
const passes = [0, 1].map((player) => ({ input: { player, do: "pass" } }));
const dart = { player: 0, do: "cast", card: "stone-dart" };

test("verify names the line, the step, the field and the clause", () => {
  const wrong = duel({ state: { at: "draw.mana" } }, { state: { at: "preparation.recycle", players: [{ mana: 3 }, {}] } });
  const { stdout } = exits(1, verify(wrong));
  assert.match(stdout, /draw\.mana, turn 1 +en\.draw\.mana \(stated\)[^]*\/players\/0\/mana {3}expected 2, trace has 3[^]*At stdin:3/);
  exits(0, verify(wrong, "--ignore", "/players/*/mana"));
  assert.match(exits(1, verify(duel(wrong[2]))).stdout, /draw\.cards\.\.draw\.mana/);
  assert.match(exits(1, verify(duel({ state: { at: "discard.decay" } }))).stdout, /\/at {3}expected "preparation.recycle"/);
});

test("verify does not pass on the length of a list alone, nor lose a key that is given twice", () => {
  assert.match(exits(2, verify(duel({ state: { players: [{ life: 77 }, { life: 3 }] } }))).stderr, /nothing was compared/);
  const input = `${JSON.stringify(duel()[0])}\n{"state": {"turn": 9}, "state": {"turn": 1}}`;
  assert.match(exits(2, turnspec(["verify", "-"], { input })).stderr, /stdin:2: .*"state" is given twice/);
});

test("verify holds an engine to what it accepted and refused", () => {
  const end = { state: { turn: 1 } };
  assert.match(exits(1, verify(duel(...passes, { input: dart }))).stdout, /en\.combat\.pay-mana[^]*should be refused as not-enough-mana/);
  exits(0, verify(duel(...passes, { input: dart, refused: "E_MANA" }, end)));
  assert.match(exits(1, verify(duel({ ...passes[0], refused: "E_BUSY" }))).stdout, /is legal, and was refused/);
  exits(0, verify(duel({ ...passes[0], refused: "wrong-step" }, { state: { at: "draw.mana" } })));
});

test("with --own-rng, verify takes any shuffle that keeps the cards", () => {
  const header = { format: 1, game: "enchantoria", state: { players: [{ discard: ["spark", "mend"] }, {}] } };
  const drew = (hand) => [header, { state: { at: "draw.mana", players: [{ hand }, {}] } }];
  // The reference's first draw is 0, which swaps the two.
  exits(1, verify(drew(["spark", "mend"])));
  exits(0, verify(drew(["spark", "mend"]), "--own-rng"));
  assert.match(exits(1, verify(drew(["spark", "spark"]), "--own-rng")).stdout, /cards are conserved/);
});

test("simulate takes every number of players that the game does", () => {
  for (const players of [2, 8]) assert.equal(simulate("enchantoria", "--players", players, "--turns", 1)[0].state.players.length, players);
  assert.match(exits(2, turnspec(["simulate", "enchantoria", "--players", 9])).stderr, /2 to 8 players/);
  assert.match(exits(2, turnspec(["simulate", "sanctum", "--players", 3])).stderr, /2 players/);
});
