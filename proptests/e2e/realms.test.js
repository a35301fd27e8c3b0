// The realms, the coin and chosen decks: in `simulate`, in lockstep, and in a port that deals.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { LOOPBACK, events, game, start, startHost } from "./fixtures/lockstep.js";
import { limitedPort } from "./fixtures/ports.js";
import { unlikePort } from "./fixtures/unlike.js";
import { RELEASED_PORT, ROOT, TURNSPEC, check, exits, jsonLines, readJson, tempFile, turnspec } from "./support.js";

const OTHER_REALMS = ["volgaria", "badlands", "great-frost", "arboria"];
const STARTERS = readJson(join(ROOT, "spec/sanctum/cards.json"));
const deckOf = (house, ids) => ["--deck", tempFile("deck.json", { house, cards: ids.map((id) => `4 ${id}`) })];
const IDS = Object.keys(STARTERS);
const DECKS = [...deckOf("war", IDS.slice(-8)), ...deckOf("body", IDS.slice(0, 8))];

const traceOf = (...options) => exits(0, turnspec(["simulate", "sanctum", ...options])).stdout;
const dealOf = (...options) => jsonLines(traceOf("--turns", 1, ...options))[0].state;

test("a game in each realm names it to the end, has its terrain, and verifies", () => {
  const commonest = { volgaria: "barren", badlands: "barren", "great-frost": "ice", arboria: "forest" };
  for (const realm of OTHER_REALMS) {
    const trace = traceOf("--realm", realm, "--turns", 8);
    const states = jsonLines(trace).flatMap(({ state }) => state ?? []);
    assert.deepEqual([...new Set(states.map((state) => state.realm))], [realm]);
    assert.ok(Object.values(states[0].terrain).filter((terrain) => terrain === commonest[realm]).length > 12);
    exits(0, turnspec(["verify", "--strict", "-"], { input: trace }));
  }
});

test("the Veldt is the default, and no state names it", () => {
  assert.deepEqual(dealOf("--realm", "veldt"), dealOf());
  assert.ok(!("realm" in dealOf()));
  const scenario = tempFile("s.json", { format: 1, game: "sanctum", setup: { realm: "veldt" }, script: [] });
  assert.ok(!("realm" in JSON.parse(exits(0, turnspec(["run", "--state", scenario])).stdout)));
});

test("a realm is named as players write it, and an unknown one gets the nearest", () => {
  assert.equal(dealOf("--realm", "The Great Frost").realm, "great-frost");
  assert.match(exits(2, turnspec(["simulate", "sanctum", "--realm", "badland"])).stderr, /--realm: unknown realm "badland"; did you mean "badlands"\?/);
  assert.match(exits(2, turnspec(["simulate", "enchantoria", "--realm", "veldt"])).stderr, /--realm is not for enchantoria/);
});

test("Random and the coin follow the seed, and the first deck keeps the seat", () => {
  const deals = Array.from({ length: 12 }, (_, seed) => dealOf("--realm", "random", "--coin", "--seed", seed, ...DECKS));
  assert.ok(new Set(deals.map(({ realm }) => realm)).size >= 3);
  assert.deepEqual([...new Set(deals.map(({ seat }) => seat))].sort(), ["blue", "red"]);
  for (const { players, seat } of deals) assert.equal(players[seat].house, "war");
});

test("generated games are in every realm", () => {
  const { folder } = exits(0, check("sanctum", ["--no-scenarios", "--cases", 30, "--only", "start.mana", "--transcript", "t.jsonl"], [TURNSPEC, "serve", "sanctum"]));
  const loads = jsonLines(readFileSync(join(folder, "t.jsonl"), "utf8")).filter(({ request }) => request?.op === "load");
  assert.deepEqual(new Set(loads.map(({ request }) => request.state.realm)), new Set([undefined, ...OTHER_REALMS]));
});

test("the host's realm, decks and coin reach the guest, and both play the game that simulate deals", async () => {
  const seats = new Set();
  for (let seed = 1; seats.size < 2; seed++) {
    const table = ["--seed", seed, "--realm", "random", "--coin", ...DECKS];
    const { seat, realm = "veldt", players } = dealOf(...table);
    if (seats.has(seat)) continue;
    seats.add(seat);
    const [host, guest] = await game([...table, "--turns", 10]);
    assert.deepEqual([host.records[0].seat, guest.records[0].seat], [seat, seat === "red" ? "blue" : "red"]);
    for (const side of [host, guest]) {
      assert.ok(exits(0, side).stdout.includes(`The realm is ${realm}. Red's house is ${players.red.house}, and blue's is ${players.blue.house}.`));
      assert.deepEqual(events(side, "setup")[0].decks.map(({ house, cards }) => [house, cards.length]), [["war", 32], ["body", 32]]);
      exits(0, turnspec(["oos", side.log]));
    }
  }
});

test("a port with only the cards of the two decks takes a seat", async () => {
  const cards = Object.fromEntries([...IDS.slice(-8), ...IDS.slice(0, 8)].map((id) => [id, STARTERS[id]]));
  for (const side of await game([...DECKS, "--turns", 4], ["--", ...limitedPort({ cards })])) exits(0, side);
});

test("a port of edition 1 takes no seat in another realm, nor with a later card", async () => {
  assert.match(exits(2, await start(["host", "--realm", "arboria", "--", ...RELEASED_PORT]).ended).stderr, /edition 1, which does not have the realm arboria/);
  const [host, guest] = await game([...deckOf("war", ["amok", ...IDS.slice(-7)]), ...DECKS.slice(2)], ["--", ...RELEASED_PORT]);
  assert.match(exits(1, host).stderr, /the guest is of edition 1, which does not have the card amok/);
  assert.match(exits(2, guest).stderr, /does not have the card amok/);
});

test("a guest of the first release is told that it cannot play with chosen decks", async () => {
  const host = await startHost(DECKS);
  const socket = connect(host.port, LOOPBACK);
  let heard = "";
  socket.on("data", (text) => (heard += text)).write('{"do":"hello","protocol":1,"game":"sanctum"}\n');
  await once(socket, "close");
  assert.deepEqual(jsonLines(heard).map((message) => message.do), ["hello", "stop"]);
  assert.match(exits(1, await host.ended).stderr, /takes no --realm, --deck or --coin/);
});

const DEALS_ALONE = ["--no-scenarios", "--cases", 0];
const unexercisedOfSetup = ({ report }) => report.clauses.unexercised.filter((id) => id.startsWith("sa.setup."));

test("a port that deals only some realms passes, and exercises just those", () => {
  const port = unlikePort({ deals: true, mishear: 'if (request.realm !== "arboria") delete request.realm' });
  assert.deepEqual(unexercisedOfSetup(exits(0, check("sanctum", DEALS_ALONE, port))), ["sa.setup.volgaria", "sa.setup.badlands", "sa.setup.great-frost"]);
});

test("a port of edition 1 is asked for no realm", () => {
  const port = unlikePort({ deals: true, edition: 1, mishear: 'if ("realm" in request) throw new Error("a realm")' });
  assert.deepEqual(unexercisedOfSetup(exits(0, check("sanctum", DEALS_ALONE, port))), []);
});

for (const [realm, clause, pointer, spoil] of [
  ["badlands", "realms", "/realm", "delete state.realm"],
  ["arboria", "realms", "/realm", 'state.realm = "Arboria"'],
  ["volgaria", "realms", "/terrain/3,4", 'delete state.terrain["3,4"]'],
  ["volgaria", "realms", "/terrain/3,3", 'state.terrain["3,3"] = "barren"'],
  ["volgaria", "volgaria", "/terrain/0,4", 'delete state.terrain["0,4"]'],
  ["volgaria", "volgaria", "/structures", "delete state.terrain[state.structures[2].square]; state.structures.push({ ...state.structures[2] })"],
  ["great-frost", "great-frost", "/terrain/0,4", 'state.terrain["0,4"] = "water"'],
  ["great-frost", "great-frost", "/terrain", "state.terrain = {}"],
  ["great-frost", "realms", "/structures", "if (state.structures.length === 8) state.structures.pop()"],
  ["badlands", "realms", /^\/terrain\//, 'const [x, y] = state.structures.at(-1).square; state.terrain[[x, y - 1]] = "void"; state.terrain[[x, y + 1]] = "lava"'],
]) {
  test(`a new game in ${realm} fails after ${spoil}`, () => {
    const port = unlikePort({ deals: true, spoil: `if (state.realm === "${realm}") { ${spoil} }` });
    const { failures } = exits(1, check("sanctum", [...DEALS_ALONE, "--fail-fast"], port)).report;
    assert.deepEqual(failures.map((one) => [one.step, one.clause]), [["new", `sa.setup.${clause}`]]);
    assert.match(failures[0].pointer, pointer instanceof RegExp ? pointer : new RegExp(`^${pointer}$`));
  });
}
