// A port that deals: its new games are held to the set-up clauses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { rerun } from "./fixtures/planted.js";
import { unlikePort } from "./fixtures/unlike.js";
import { GAMES, TURNSPEC, check, exits, jsonLines, portWith, tempFile, turnspec } from "./support.js";

const DEALS_ALONE = ["--no-scenarios", "--cases", 0];
const SHOWN = {
  enchantoria: ["players", "shuffle", "opening-hand"],
  sanctum: ["players", "players-first-turn", "decks", "towns", "terrain", "realms", "volgaria", "badlands", "great-frost", "arboria"],
};
const isOfSetup = (clause) => clause.includes(".setup.");

function portWithStoredDeal(game) {
  const [{ state }] = jsonLines(exits(0, turnspec(["simulate", game, "--turns", 1])).stdout);
  return portWith(
    ["port.js", 'name: "turnspec-js"', 'name: "stored", deals: true'],
    ["port.js", 'if (request.op === "load") {', `if (request.op === "new") return ${JSON.stringify({ state })};\nif (request.op === "load") {`],
  );
}

for (const game of GAMES) {
  test(`${game}: the set-up clauses join the total only for a port that deals`, () => {
    const without = exits(0, check(game, ["--no-scenarios", "--cases", 1], [TURNSPEC, "serve", game])).report.clauses;
    const { clauses } = exits(0, check(game, DEALS_ALONE, [TURNSPEC, "serve", game, "--deals"])).report;
    assert.equal(clauses.total, without.total + SHOWN[game].length);
    assert.equal(clauses.exercised, SHOWN[game].length);
    assert.deepEqual([...without.unexercised, ...clauses.unexercised].filter(isOfSetup), []);
  });

  test(`${game}: a set-up of its own passes, also at its first stop and without empty values`, () => {
    for (const habits of [{}, { stops: "input", runsOn: true, omits_empty: true }]) {
      const { report } = exits(0, check(game, DEALS_ALONE, unlikePort({ deals: true, ...habits })));
      assert.equal(report.clauses.exercised, SHOWN[game].length);
    }
  });

  test(`${game}: one stored deal passes, but not --odds`, () => {
    const port = portWithStoredDeal(game);
    // It is on the Veldt, and shows no other realm.
    assert.equal(exits(0, check(game, DEALS_ALONE, port)).report.clauses.exercised, { enchantoria: 3, sanctum: 5 }[game]);
    const result = exits(1, check(game, [...DEALS_ALONE, "--odds", "--only", `${game.slice(0, 2)}.setup`, "--fail-fast"], port));
    assert.ok(result.report.failures.every(({ kind, clause }) => kind === "odds" && isOfSetup(clause)));
  });
}

const RED = "state.players.red";
for (const [game, clause, pointer, spoil] of [
  ["enchantoria", "players", "/players/1/health", "state.players[1].health = 21"],
  ["enchantoria", "players", "/players", "state.players.length = 1"],
  ["enchantoria", "players", "/players/1/team", "state.players[1].team = state.players[0].team"],
  ["enchantoria", "shuffle", "/players/0/deck", "state.players[0].deck = request.decks[0]"],
  ["enchantoria", "opening-hand", "/players/0/hand", "state.players[0].hand = state.players[0].deck.splice(0, 5)"],
  ["sanctum", "players", "/structures/1/novices", "state.structures[1].novices = 5"],
  ["sanctum", "players", "/initiative", 'state.initiative = "blue"'],
  ["sanctum", "players", "/players/red/groups/0/minions", `${RED}.groups[0].minions.reverse()`],
  ["sanctum", "players-first-turn", "/at", 'state.at = "orders.issue"'],
  ["sanctum", "decks", "/players/red/hand", `${RED}.deck.push(${RED}.hand.pop())`],
  ["sanctum", "decks", "/players/red/deck", `${RED}.deck.length = 24`],
  ["sanctum", "decks", "/players/red/deck", `${RED}.deck.push(...Array(4).fill(${RED}.deck[0]))`],
  ["sanctum", "towns", "/structures", "state.structures.pop()"],
  ["sanctum", "towns", "/structures/2/owner", 'state.structures[2].owner = "red"'],
  ["sanctum", "terrain", "/terrain/3,4", 'state.terrain["3,4"] = "forest"'],
  ["sanctum", "terrain", "/terrain/0,4", 'state.terrain["0,4"] = "lava"'],
  ["sanctum", "terrain", "/terrain/5,5", 'state.terrain = { "5,5": "forest", "6,6": "water" }'],
]) {
  test(`${game}: a new game fails after ${spoil}`, () => {
    const { report } = exits(1, check(game, [...DEALS_ALONE, "--fail-fast"], unlikePort({ deals: true, spoil, mishear: "delete request.realm" })));
    assert.deepEqual(report.failures.map((one) => [one.step, one.clause, one.pointer]), [["new", `${game.slice(0, 2)}.setup.${clause}`, pointer]]);
  });
}

test("a flaw of set-up can be rerun, waived, ignored and listed", () => {
  const port = unlikePort({ deals: true, spoil: "state.players[1].mana = 2" });
  const result = exits(1, check("enchantoria", [...DEALS_ALONE, "--write-known-failing", "known.txt", "--html", "report.html"], port));
  assert.match(exits(1, rerun(result)).stdout, /en\.setup\.players/);
  const list = join(result.folder, "known.txt");
  assert.match(readFileSync(list, "utf8"), /^en\.setup\.players \/players\/\*\/mana$/m);
  for (const excuse of [["--known-failing", list], ["--ignore", "/players/*/mana"], ["--waive", "en.setup.players"]]) {
    assert.equal(exits(0, check("enchantoria", [...DEALS_ALONE, ...excuse], port)).report.verdict, "partial");
  }
  exits(1, check("enchantoria", [...DEALS_ALONE, "--known-failing", tempFile("known.txt", "en.setup.players /turn")], port));
});

test("a port that says it deals, and does not, fails at new", () => {
  const { report } = exits(1, check("sanctum", DEALS_ALONE, portWith(["port.js", 'name: "turnspec-js"', "deals: true"])));
  assert.deepEqual(report.failures.map(({ step, kind }) => [step, kind]), [["new", "error"]]);
});

test("serve deals without decks too, and names what is wrong with a request", () => {
  const request = (more) => JSON.stringify({ op: "new", players: 2, rng: [1, 2, 3, 4], cards: {}, ...more });
  const input = [request({ houses: ["war", "life"] }), request({ decks: [[], []] }), request({ players: 3 })].join("\n");
  const [dealt, short, crowded] = jsonLines(exits(0, turnspec(["serve", "sanctum"], { input })).stdout);
  assert.equal(dealt.state.players.blue.groups[0].minions[0].nation, "elf");
  assert.match(short.error, /\/decks: .*30/);
  assert.match(crowded.error, /\/players: .*2 players/);
});
