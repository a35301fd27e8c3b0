// `host` and `join` with a port in the seat: right, faulty, limited and broken.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { definitionsOf } from "./fixtures/cards.js";
import { FAULTS } from "./fixtures/faults.js";
import { events, game, mismatches, start, startGuest, startHost } from "./fixtures/lockstep.js";
import { limitedPort, portReplying } from "./fixtures/ports.js";
import { PORT, exits, portWith, tempFile, turnspec } from "./support.js";

const seated = (port) => ["--", ...port];
const planted = (name) => portWith(...FAULTS.sanctum[name].edits);
const saying = (abilities) => portWith(["port.js", 'name: "turnspec-js"', `...${JSON.stringify(abilities)}`]);
const CARDS = tempFile("cards.json", JSON.stringify(definitionsOf("sanctum")));

/** All of a log that does not depend on who ran the rules. */
const course = (side) => side.records.filter(({ event }) => !event?.startsWith("port") && event !== "editions");

/** Plays with these ports as red and blue, null for the reference, and expects the game of two references. */
async function playsAsTheReference([hostOptions, guestOptions = []], ...pairs) {
  const expected = await game(hostOptions, guestOptions);
  let sides;
  for (const ports of pairs) {
    const [red, blue] = ports.map((port) => (port ? seated(port) : []));
    sides = await game([...hostOptions, ...red], [...guestOptions, ...blue]);
    for (const [seat, side] of sides.entries()) {
      assert.deepEqual(course(exits(expected[seat].code, side)), course(expected[seat]));
      assert.equal(events(side, "port").length, ports[seat] ? 1 : 0);
    }
  }
  return sides;
}

test("the JavaScript port plays a whole game as the reference does, in either seat or both", async () => {
  for (const side of await playsAsTheReference([["--seed", 21]], [PORT, null], [null, PORT], [PORT, PORT])) {
    assert.equal(side.records.at(-1).result.by, "capture");
    assert.match(exits(0, side).stdout, /rules are run by turnspec-js\.\n.*Every checksum agreed/);
    assert.match(exits(0, turnspec(["oos", side.log])).stdout, /No mismatch.*run by turnspec-js/s);
  }
});

const BOOKKEEPING = ["swamp_exits", "heroes", "guests", "captured", "next_id", "mana_due", "mana_bonus", "delta",
  "offers_draw", "heading", "home", "foes", "boosts", "granted", "guest", "hand_slot"];

for (const [what, limits, notice] of [
  ["stops at each phase, and runs on after an input", { stops: "phase", runsOn: true }, /run by limited\.\n/],
  ["stops only at inputs", { stops: "input", runsOn: true }, /loaded at checksum\.terse.*gives that turn's sums/],
  ["is loaded only at the orders", { stops: "input", loads: ["orders.issue"] }, /loaded at orders\.issue.*gives that turn's sums/],
  ["is loaded where it does not stop", { stops: "input", loads: ["start.mana"] }, /loaded at start\.mana.*up to there\.\n/],
  ["hides its bookkeeping", { drops: BOOKKEEPING }, /run by limited/],
  ["has built-in cards, chatters and writes other JSON", { cards: CARDS, logs: true, habits: true }, /run by limited/],
]) {
  test(`a port that ${what} can take a seat`, async () => {
    const port = limitedPort(limits);
    for (const side of await playsAsTheReference([["--seed", 3, "--turns", 7]], [port, port])) {
      assert.match(exits(0, side).stdout, notice);
    }
  });
}

test("a port may write an empty list as an empty object, and the other way round", async () => {
  const port = portReplying(`return write(text.replace(/\\[\\]|\\{\\}/g, (empty) => (empty === "[]" ? "{}" : "[]")) + "\\n");`);
  await playsAsTheReference([["--turns", 6]], [null, port]);
});

test("a port may leave out what is empty, if it says so, and add keys of its serialiser's", async () => {
  const sparse = (declares) => portReplying(`
    const isEmpty = (value) => !value || value.length === 0;
    function kept(key, value) {
      if (key === "terrain") return { $type: "Dictionary", ...value };
      return Array.isArray(this) || !isEmpty(value) ? value : undefined;
    }
    return write(JSON.stringify({ ...reply, omits_empty: request.op === "hello" && ${declares} }, kept) + "\\n");`);
  await playsAsTheReference([["--turns", 7]], [null, sparse(true)]);
  const [, blue] = await game([], seated(sparse(false)));
  assert.match(exits(1, blue).stderr, /malformed: \/result: is missing/);
});

test("the turn limit holds for a port that would run on to a capture", async () => {
  const [whole] = await game(["--seed", 21]);
  const port = limitedPort({ stops: "input", runsOn: true });
  const [, blue] = await playsAsTheReference([["--seed", 21, "--turns", whole.records.at(-1).turn - 1]], [null, port]);
  assert.match(blue.stdout, /reached its limit/);
});

for (const [what, options] of [
  ["a drill", [["--turns", 5, "--drill", "hit-points@3"]]],
  ["a cheat", [["--drill", "cheat@3"]]],
  ["two cheats", [["--drill", "cheat@1"], ["--drill", "cheat@1"]]],
  ["an accepted draw", [["--offer-draw", 2], ["--accept-draw"]]],
  ["an offer that lapses", [["--turns", 3, "--offer-draw", 1], ["--offer-draw", 2]]],
]) {
  test(`ports go through ${what} as the reference does`, async () => {
    await playsAsTheReference(options, [PORT, limitedPort({ stops: "phase", runsOn: true, drops: BOOKKEEPING })]);
  });
}

test("a port that weakens recruits goes out of sync, and both logs say where", async () => {
  const weak = portReplying(`
    for (const group of reply.state?.players.blue.groups ?? []) {
      for (const minion of group.minions) if (reply.state.at === "checksum.legit" && reply.state.turn === 4) minion.hp = 1;
    }`);
  const [red, blue] = await game(["--turns", 5], seated(weak));
  for (const side of [red, blue]) assert.ok(exits(1, side).stdout.includes("\nChecksum mismatch in turn 4: hit-points\n"));
  const [byRed, byBlue] = [red, blue].map((side) => mismatches(side)[0]);
  assert.deepEqual([byRed.turn, byRed.category, byRed.theirs], [4, "hit-points", 1]);
  assert.match(byRed.piece, /^blue's (archer|swordsman) in slot 0$/);
  assert.deepEqual(byBlue, { ...byRed, ours: 1, theirs: byRed.ours });
});

for (const [name, category] of [
  ["ids that depend on the seat", "roster"],
  ["a random draw on one seat only", "hit-points"],
  ["strikes in the wrong player order", "hit-points"],
]) {
  test(`a port with ${name} goes out of sync`, async () => {
    for (const side of await game(["--seed", 2, "--turns", 15], seated(planted(name)))) {
      assert.match(exits(1, side).stdout, /Checksum mismatch in turn/);
      const found = mismatches(side);
      assert.ok(found.some((one) => one.turn === found[0].turn && one.category === category && one.square), side.stdout);
    }
  });
}

test("the sums are the port's own, and it is told if they are not those of its state", async () => {
  const [red, blue] = await game(["--turns", 2], seated(portWith(["sanctum/sums.js", "0x85ebca6b", "0x85ebca6d"])));
  for (const side of [red, blue]) assert.match(exits(1, turnspec(["oos", side.log])).stdout, /terrain: the sums differ/);
  const note = /In turn 1, this side's sums are not those of its own state: terrain, structures/;
  assert.match(blue.stdout, note);
  assert.match(turnspec(["oos", blue.log]).stdout, note);
  assert.doesNotMatch(red.stdout, note);
});

test("a port's Legit step decides whom it flags", async () => {
  const [red] = await game([], seated(planted("mana carried over")));
  assert.match(exits(1, red).stdout, /The peer flags .* for cheating: a mana pool differs/);

  const [accused] = await game([], seated(portWith(["sanctum/checksum.js", "isFlagged(game, name));", 'name === "red");'])));
  assert.match(exits(1, accused).stdout, /flags red for cheating: its port's Legit step says so, although the rules find nothing/);
});

/** The port, which does this in place of its replies from turn 2 on. */
const fromTurn2 = (code) => portReplying(`if (loaded?.state.turn >= 2) { write("in turn 2 \\x1b[2J\\n", 2); ${code} }`);
const withState = (change) => fromTurn2(`if (reply.state) { const state = structuredClone(reply.state); ${change};
  return write(JSON.stringify({ state }) + "\\n"); }`);

for (const [index, [what, port, cause, options = []]] of [
  ["crashes", fromTurn2("process.exit(3);"), /the port exited with .*3/],
  ["hangs", fromTurn2("for (;;);"), /the port gave no reply within 2 s/, ["--reply-timeout", 2]],
  ["answers nonsense", fromTurn2('return write(\'{"state":7}\\n\');'), /the reply should be/],
  ["answers with an error", fromTurn2('return write(\'{"error":"\\\\u001b oops"}\\n\');'), /an error: \\x1b oops/],
  ["lacks a step", fromTurn2('return write(\'{"unsupported":"not written"}\\n\');'), /does not support .*advance.*: not written/],
  ["never gets anywhere", withState('state.at = "start.draw"'), /still at start\.draw after \d+ advances/],
  ["passes over the sums", withState('if (state.at === "checksum.terse") state.at = "orders.issue"'),
    /came to orders\.issue of turn 2, and the rules lead from its last state to checksum\.terse of turn 2/],
  ["does not count turns", withState("state.turn = 1"), /came to checksum\.terse of turn 1/],
  ["ends the game early", withState('state.at = "over"; state.result = { winner: "red", by: "capture" }'), /came to the end of the game/],
  ["leaves out its sums", withState("delete state.checksum.sums"), /malformed: \/checksum\/sums: is missing/],
  ["gives signed sums", withState("state.checksum.sums[0] = -1"), /malformed: \/checksum\/sums\/0/],
  ["changes seats", withState('state.seat = state.seat === "red" ? "blue" : "red"'), /malformed: \/seat/],
  ["finds a mismatch in equal sums", withState('if (state.at === "orders.issue") state.checksum.mismatch = ["roster"]'), /checksum\.mismatch is not/],
  ["confirms for a player", withState("state.players.red.confirmed = true"), /players\.red\.confirmed should be false/],
  ["refuses a legal input", fromTurn2('if (request.op === "input") return write(\'{"refused":"no"}\\n\');'),
    /refuses .*"terse".* with "no", which the rules allow/],
].entries()) {
  test(`a port that ${what} ends the game with its cause and log, and the peer is told`, async () => {
    const words = [...options, ...seated(port)];
    const [own, peer] = index % 2 ? await game(words, []) : (await game([], words)).reverse();
    assert.match(exits(1, own).stderr, cause);
    assert.match(own.stderr, /The port's log ends:\n {4}in turn 2 \\x1b\[2J\n/);
    assert.match(events(own, "port-log")[0].text, /in turn 2/);
    assert.equal(own.records.at(-1).result, null);
    assert.match(exits(1, peer).stderr, /the peer gave up: /);
    assert.match(peer.stderr, cause);
    assert.match(exits(0, turnspec(["oos", own.log])).stdout, cause);
  });
}

test("a port that drifts where no sum sees it is not cleared by blaming the peer", async () => {
  const port = portWith(["port.js", "const refused = engine.input(", 'const refused = request.input.player === "red" && request.input.do === "train" && !/swordsman|archer/.test(request.input.as) ? null : engine.input(']);
  const [, blue] = await game([], seated(port));
  assert.match(exits(1, blue).stderr, /red sent an illegal order, or the port has drifted where no sum sees it: .*not-enough-mana/);
});

test("a port that cannot take a seat is told why before any game", () => {
  const log = tempFile("log.jsonl", "an earlier game");
  for (const [port, cause, options = []] of [
    [saying({ rng: "own" }), /cannot take a seat: it has its own generator/],
    [saying({ ids: "own" }), /cannot take a seat: it numbers pieces its own way/],
    [saying({ omits: ["checksum"] }), /cannot take a seat: it has no checksum phase .* so it gives no sums/],
    [saying({ loads: ["combat.fight"] }), /cannot take a seat: its "loads" has no step/],
    [saying({ rng: "own", loads: [] }), /own generator.*; its "loads"/],
    [saying({ stops: "input" }), /--drill needs a port that stops at checksum\.legit/, ["--drill", "terrain@2"]],
    [saying({ cards: ["pyx"] }), /its "cards" lacks \d+ of the \d+ in this game's decks: [a-z-]+, /],
    [["./no-such-port"], /no-such-port/],
    [["cat", log], /--log/],
  ]) {
    const result = exits(2, turnspec(["host", "--log", log, ...options, ...seated(port)]));
    assert.match(result.stderr, cause);
    assert.equal(result.stdout, "");
    assert.equal(readFileSync(log, "utf8"), "an earlier game");
  }
});

test("a guest that cannot take a seat leaves the host waiting for one that can", async () => {
  const host = await startHost(["--turns", 1]);
  assert.match(exits(2, await startGuest(host.port, seated(saying({ rng: "own" }))).ended).stderr, /own generator/);
  for (const side of await Promise.all([host.ended, startGuest(host.port).ended])) exits(0, side);
});

test("a guest that lacks a card of the host's game says so to both", async () => {
  const [red, blue] = await game([], seated(saying({ cards: [] })));
  assert.match(exits(2, blue).stderr, /its "cards" lacks/);
  assert.match(exits(1, red).stderr, /the peer gave up: the port cannot take a seat: its "cards" lacks/);
});

test("a port that dies before its hello is shown with its log", async () => {
  const red = exits(1, await start(["host", "--", "sh", "-c", "echo no engine >&2; exit 4"]).ended);
  assert.match(red.stderr, /did not start: the port exited with .*4.*\n {4}no engine/s);
  assert.equal(red.stdout, "");
});

test("a side that is interrupted while it waits for its peer ends its port", async () => {
  const pidFile = tempFile("pid", "");
  const host = await startHost(seated(portReplying(`fs.writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); setInterval(() => {}, 1000);`)));
  host.child.kill("SIGINT");
  await once(host.child, "exit");
  exits(130, await host.ended);
  assert.throws(() => process.kill(Number(readFileSync(pidFile, "utf8")), 0), { code: "ESRCH" });
});

test("a port that plays the whole game and then ends badly fails its own side", async () => {
  const [red, blue] = await game(["--turns", 1], seated(["sh", "-c", '"$@"; echo "##[error]leak" >&2; exit 23', "sh", ...PORT]));
  exits(0, red);
  assert.match(exits(1, blue).stderr, /exited with code 23[^]*#\\x23\[error\]leak/);
});
