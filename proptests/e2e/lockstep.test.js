// `host` and `join` as two processes, and `host` against peers that misbehave. All stay on 127.0.0.1.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { LOOPBACK, events, game, listening, mismatches, startGuest, startHost } from "./fixtures/lockstep.js";
import { ROOT, exits, jsonLines, tempFolder, turnspec } from "./support.js";

const CATEGORIES = ["terrain", "square-spells", "structures", "groups", "roster", "hit-points", "minion-spells"];
const HELLO = { do: "hello", protocol: 1, game: "sanctum" };

test("whole games end alike on both sides, with every checksum agreeing", async () => {
  for (const seed of [1, 2, 3, "18446744073709551615"]) {
    const [red, blue] = await game(["--seed", seed, "--turns", 1000]);
    for (const side of [red, blue]) {
      exits(0, side);
      const end = side.records.at(-1);
      assert.equal(end.result.by, "capture");
      assert.equal(events(side, "checksum").length, end.turn - 1);
      assert.equal(events(side, "setup")[0].seed, String(seed));
      exits(0, turnspec(["oos", side.log]));
    }
    assert.deepEqual(events(red, "checksum"), events(blue, "checksum"));
    assert.deepEqual(red.records.at(-1), blue.records.at(-1));
  }
});

test("only the set-up, the sums and the confirmed orders cross the wire, up to the turn limit", async () => {
  const host = await startHost(["--seed", 5, "--turns", 3]);
  const wire = { red: "", blue: "" };
  const tap = await listening((guest) => {
    const toHost = connect(host.port, LOOPBACK);
    guest.on("data", (text) => (wire.blue += text)).pipe(toHost);
    toHost.on("data", (text) => (wire.red += text)).pipe(guest);
  });
  const sides = await Promise.all([host.ended, startGuest(tap.address().port).ended]);
  tap.close();
  for (const side of sides) assert.match(exits(0, side).stdout, /limit of 3 turns/);

  const turn = ["player do sums turn", "player do mana turn orders"];
  for (const [text, hello] of [[wire.red, { ...HELLO, seed: "5", turns: 3 }], [wire.blue, HELLO]]) {
    const [first, ...rest] = jsonLines(text);
    assert.deepEqual(first, { ...hello, draws: true, edition: 2 });
    assert.deepEqual(rest.map((message) => Object.keys(message).join(" ")), [...turn, ...turn, ...turn]);
  }
});

for (const [index, category] of CATEGORIES.entries()) {
  test(`a ${category} drill reaches both chats and both logs, and play goes on`, async () => {
    const drill = ["--drill", `${category}@3`];
    // With many seeds, replicas that have drifted soon disagree on whether an order is legal, and stop.
    const [red, blue] = await game(["--seed", 2, "--turns", 6, ...(index % 2 ? drill : [])], index % 2 ? [] : drill);
    for (const side of [red, blue]) {
      assert.ok(exits(1, side).stdout.includes(`\nChecksum mismatch in turn 3: ${category}\n`), side.stdout);
      assert.equal(events(side, "checksum").length, 6);
    }
    const [ofRed, ofBlue] = [red, blue].map((side) => events(side, "entries")[0]);
    assert.deepEqual([ofRed.ours, ofRed.theirs], [ofBlue.theirs, ofBlue.ours]);

    const [byRed, byBlue] = [red, blue].map((side) => mismatches(side).filter(({ turn }) => turn <= 3));
    assert.deepEqual(byRed.map((found) => [found.turn, found.category]), [[3, category]]);
    assert.notEqual(byRed[0].ours, byRed[0].theirs);
    assert.deepEqual(
      byBlue.map(({ square, ours, theirs }) => [square, ours, theirs]),
      [[byRed[0].square, byRed[0].theirs, byRed[0].ours]],
    );
  });
}

test("drifted replicas that disagree on an order both say so, and point to the first mismatch", async () => {
  // Not every game that drifts comes to such an order before it ends.
  let sides = [];
  for (let seed = 1; seed <= 30 && !sides.some(({ stderr }) => stderr.includes("legal")); seed++) {
    sides = await game(["--seed", seed, "--drill", "groups@2"]);
  }
  for (const side of sides) {
    assert.match(exits(1, side).stderr, /disagree on whether an order is legal.*first mismatch was in turn 2: groups/);
  }
});

test("a cheat loses at once, and the other side is told why", async () => {
  const [red, blue] = await game([], ["--drill", "cheat@4"]);
  for (const side of [red, blue]) {
    const { turn, result } = exits(1, side).records.at(-1);
    assert.deepEqual([turn, result], [4, { winner: "red", by: "cheat" }]);
  }
  assert.match(red.stdout, /flags blue for cheating: a mana pool differs/);
});

test("a drill that never ran is not passed over in silence", async () => {
  const [red] = await game(["--turns", 1, "--drill", "terrain@2"]);
  assert.match(exits(0, red).stdout, /terrain@2 never ran/);
});

for (const [how, hostOptions, guestOptions, offers] of [
  ["the guest accepts", ["--offer-draw", 3], ["--accept-draw"], ["red", "blue"]],
  ["the host accepts", ["--accept-draw"], ["--offer-draw", 3], ["blue", "red"]],
  ["both offer", ["--offer-draw", 3], ["--offer-draw", 3], ["red", "blue"]],
]) {
  test(`a draw is agreed when ${how}`, async () => {
    for (const side of await game(hostOptions, guestOptions)) {
      assert.match(exits(0, side).stdout, /ended in turn 3: a draw, as both agreed/);
      assert.deepEqual(side.records.at(-1).result, { winner: null, by: "agreement" });
      for (const player of offers) assert.ok(side.stdout.includes(`In turn 3, ${player} offers a draw.`));
      assert.deepEqual([events(side, "offer").length, events(side, "checksum").length], [2, 3]);
    }
  });
}

test("an offer that is not accepted lapses with its turn", async () => {
  const [red, blue] = await game(["--turns", 4, "--offer-draw", 1, "--offer-draw", 9], ["--offer-draw", 2]);
  for (const side of [red, blue]) {
    assert.match(exits(0, side).stdout, /turn 1, red offers.*turn 2, blue offers.*limit of 4 turns/s);
  }
  assert.match(red.stdout, /No draw was offered in turn 9/);
});

// All that the two sides of the first release said in a game, in which blue had the drill hit-points@3.
const RELEASED = jsonLines(readFileSync(join(ROOT, "proptests/compat/format-1/wire.jsonl"), "utf8"));

for (const [seat, peer] of [["red", "blue"], ["blue", "red"]]) {
  test(`as ${seat}, a peer of the first release hears what it did from its own kind, and no offer`, async () => {
    const said = (side) => RELEASED.filter(({ from }) => from === side).map(({ message }) => message);
    const heard = [];
    const replay = (socket) => {
      createInterface(socket).on("line", (line) => heard.push(JSON.parse(line)));
      for (const message of said(peer)) socket.write(`${JSON.stringify(message)}\n`);
    };
    const options = ["--offer-draw", 2, "--accept-draw"];
    const server = await listening(replay);
    const side = seat === "red"
      ? await startHost(["--seed", 7, "--turns", 4, ...options])
      : startGuest(server.address().port, ["--drill", "hit-points@3", ...options]);
    if (seat === "red") replay(connect(side.port, LOOPBACK));
    const { stdout, log } = exits(1, await side.ended);
    server.close();
    for (const text of [stdout, exits(1, turnspec(["oos", log])).stdout]) assert.match(text, /of edition 2, and the peer's of edition 1/);
    assert.match(stdout, /takes offers of a draw, so none will be made.*limit of 4 turns/s);
    const [hello, ...rest] = said(seat);
    assert.deepEqual(heard, [{ ...hello, draws: true, edition: 2 }, ...rest]);
  });
}

/** Plays blue honestly, with no orders, up to the sums of turn 2. Then `misbehave` gets the socket. */
async function hostAgainst(misbehave, options) {
  const host = await startHost(options);
  const socket = connect(host.port, LOOPBACK).on("error", () => {});
  const lines = createInterface(socket).on("error", () => {});
  lines.on("line", (line) => {
    const message = JSON.parse(line);
    const answer = message.do === "hello" ? HELLO : { ...message, player: "blue", orders: message.orders && [] };
    if (message.do === "confirm" && message.turn === 2) misbehave(socket);
    else if (message.do !== "stop") socket.write(`${JSON.stringify(answer)}\n`);
  });
  const result = await host.ended;
  socket.destroy();
  return result;
}

const says = (message) => (socket) => socket.write(`${JSON.stringify(message)}\n`);
const CODES = "\x1b[2J\x07\r\u009b";
const ILLEGAL = { player: "blue", do: "move", from: [8, 9], to: [3, 2] };
const FAULTS = [
  ["closes the connection", (socket) => socket.end(), /closed the connection\./],
  ["goes silent", () => {}, /went silent, past the timeout of 2 s/, ["--timeout", 2]],
  ["sends half a line and closes", (socket) => socket.end('{"do":"con'), /closed the connection in the middle of a line/],
  ["sends half a line and waits", (socket) => socket.write('{"do":"con'), /silent in the middle of a line/, ["--timeout", 2]],
  ["sends nonsense", (socket) => socket.write(Buffer.from(`\xff${CODES}\n`, "latin1")), /malformed message/],
  ["sends control codes as a key", says({ do: "concede", [CODES]: 1 }), /malformed message.*\\x1b/],
  ["sends control codes as its reason", says({ do: "stop", why: CODES }), /gave up: \\x1b\[2J\\x07/],
  ["sends an oversized message", says({ do: "x".repeat(2 << 20) }), /larger than the limit of 1 MiB/],
  [
    "sends an illegal order",
    says({ player: "blue", do: "confirm", turn: 2, mana: "will", orders: [ILLEGAL] }),
    /blue sent an illegal order.*"move".*bad-target/,
  ],
];

for (const [what, misbehave, cause, options] of FAULTS) {
  test(`a peer that ${what} ends the game with its cause, and a whole log`, async () => {
    const red = exits(1, await hostAgainst(misbehave, options));
    assert.match(red.stderr, cause);
    assert.deepEqual(events(red, "checksum").map(({ turn }) => turn), [1, 2]);
    const told = exits(0, turnspec(["oos", red.log])).stdout;
    assert.match(told, cause);
    assert.doesNotMatch((red.stdout + red.stderr + told).replaceAll("\n", ""), /\p{Cc}/u);
  });
}

test("a peer that is killed ends the game, and its own log is whole", async () => {
  const host = await startHost();
  const tap = await listening((socket) => {
    const toHost = connect(host.port, LOOPBACK).on("error", () => {});
    socket.on("error", () => {}).on("close", () => toHost.end()).pipe(toHost);
    createInterface(toHost).on("line", (line) => {
      const message = JSON.parse(line);
      // Without the host's sums, the guest cannot get past turn 3 before the signal lands.
      if (message.do === "terse" && message.turn === 3) guest.child.kill("SIGKILL");
      else if (!guest.child.killed) socket.write(`${line}\n`);
    });
  });
  const guest = startGuest(tap.address().port);
  const [red, blue] = await Promise.all([host.ended, guest.ended]);
  tap.close();
  assert.match(exits(1, red).stderr, /stopped in turn 3: the peer closed the connection/);
  assert.match(exits(0, turnspec(["oos", exits("SIGKILL", blue).log])).stdout, /ends before the game does/);
});

test("each side refuses another protocol version", async () => {
  const greet = (socket) => says({ ...HELLO, protocol: 2 })(socket.resume());
  const host = await startHost();
  greet(connect(host.port, LOOPBACK));
  const server = await listening(greet);
  const sides = await Promise.all([host.ended, startGuest(server.address().port).ended]);
  server.close();
  for (const side of sides) {
    assert.match(exits(1, side).stderr, /protocol version 2, and this release speaks version 1/);
    assert.match(exits(2, turnspec(["oos", side.log])).stderr, /no checksum/);
  }
});

test("a host that nobody joins gives up", () => {
  assert.match(exits(1, turnspec(["host", "--timeout", 0.05])).stderr, /nobody joined/);
});

/** A port on which nobody listens any more. */
async function freedPort() {
  const server = await listening();
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("a guest that comes first tries until the host listens", async () => {
  const port = await freedPort();
  const guest = startGuest(port);
  await setTimeout(500);
  const host = await startHost(["--listen", port, "--turns", 2]);
  for (const side of await Promise.all([host.ended, guest.ended])) exits(0, side);
});

test("a guest that finds no host gives up at its timeout, with the cause", async () => {
  const blue = exits(1, await startGuest(await freedPort(), ["--timeout", 0.3]).ended);
  assert.match(blue.stderr, /cannot connect to 127\.0\.0\.1:\d+: .*refused.*timeout of 0\.3 s/);
});

test("a host plays on when nobody reads past its first line", async () => {
  const host = await startHost(["--turns", 2]);
  host.child.stdout.destroy();
  for (const side of await Promise.all([host.ended, startGuest(host.port).ended])) exits(0, side);
});

test("a wrong call is refused before any game", async (t) => {
  const taken = await listening();
  t.after(() => taken.close());
  for (const [words, cause] of [
    [["host", "--listen", `${LOOPBACK}:${taken.address().port}`], /cannot listen on 127\.0\.0\.1/],
    [["host", "--listen", LOOPBACK], /--listen: .* is not ADDRESS:PORT/],
    [["host", "--drill", "hitpoints@3"], /did you mean "hit-points"/],
    [["host", "--drill", "terrain@0"], /is not CATEGORY@TURN/],
    [["host", "--offer-draw", "0"], /--offer-draw: "0" is not the number of a turn/],
    [["join"], /ADDRESS is required/],
    [["join", "--", `${LOOPBACK}:0`], /port 0 cannot be joined/],
    [["host", "--log", tempFolder()], /cannot be written/],
    [["join", `${LOOPBACK}:0`], /port 0 cannot be joined/],
  ]) {
    const result = exits(2, turnspec(words));
    assert.match(result.stderr, cause);
    assert.equal(result.stdout, "");
  }
});
