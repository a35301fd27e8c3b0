// What other programs rely on, in all that the release of edition 2 added: the protocol, the wire, options, outputs
// and the C header. Each later release must keep it. The samples under proptests/compat are never edited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { LOOPBACK, listening, startGuest, startHost } from "./fixtures/lockstep.js";
import { OUTPUTS } from "./fixtures/outputs.js";
import { assertContains, assertHasAll, samplesIn, typedKeys } from "./fixtures/samples.js";
import { GAMES, ROOT, check, exits, jsonLines, tempFolder, turnspec } from "./support.js";

const sample = samplesIn("edition-2");
const replaying = (transcript) => [process.execPath, join(ROOT, "proptests/e2e/fixtures/replaying-port.js"), transcript];
const all = (key, talk) => talk.flatMap((line) => line[key] ?? []);

for (const game of GAMES) {
  const name = `${game}-new-game.jsonl`;

  test(`${game}: serve answers a request for a new game as it did`, () => {
    const talk = sample.records(name);
    const input = all("request", talk).map((request) => JSON.stringify(request)).join("\n");
    const [hello, dealt] = jsonLines(exits(0, turnspec(["serve", game, "--deals"], { input })).stdout);
    // A later release has an edition of its own.
    assertContains([{ ...hello, edition: 2 }, dealt], all("reply", talk));
  });

  test(`${game}: a port that deals is asked in the same keys, and its new game passes`, () => {
    const options = ["--no-scenarios", "--cases", 0, "--transcript", "talk.jsonl"];
    const { folder, report } = exits(0, check(game, options, replaying(sample.path(name))));
    assert.equal(report.passed, 1);
    const asked = all("request", jsonLines(readFileSync(join(folder, "talk.jsonl"), "utf8")));
    assertHasAll(typedKeys(asked), typedKeys(all("request", sample.records(name))));
  });
}

test("a port with each new key in its hello is asked the same, and passes", () => {
  const options = ["--scenario", sample.path("sanctum-port-scenario.json"), "--transcript", "talk.jsonl"];
  const { folder, report } = exits(0, check("sanctum", options, replaying(sample.path("sanctum-port.jsonl"))));
  assertContains(report, { edition: 2, passed: 1, excused: 0 });
  assertContains(jsonLines(readFileSync(join(folder, "talk.jsonl"), "utf8")), sample.records("sanctum-port.jsonl"));
});

// All that the two sides said in a game that was drawn in turn 4. The coin made the host blue.
const HOST_OPTIONS = [
  "--seed", 57, "--turns", 5, "--realm", "random", "--coin", "--offer-draw", 4,
  "--deck", sample.path("decks/revolvers.json"), "--deck", sample.path("decks/object.json"),
];

for (const [side, peer] of [["host", "guest"], ["guest", "host"]]) {
  test(`as the ${side}, a peer with a realm, decks, a coin, marks and an offer hears what it did from its own kind`, async () => {
    const said = (who) => sample.records("wire.jsonl").filter(({ from }) => from === who).map(({ message }) => message);
    const heard = [];
    let hangUp;
    const hungUp = new Promise((resolve) => (hangUp = resolve));
    const replay = (socket) => {
      createInterface(socket).on("line", (line) => heard.push(JSON.parse(line))).on("error", () => {});
      socket.on("close", hangUp).write(said(peer).map((message) => `${JSON.stringify(message)}\n`).join(""));
    };
    const server = await listening(replay);
    const ours = side === "host" ? await startHost(HOST_OPTIONS) : startGuest(server.address().port, ["--accept-draw"]);
    if (side === "host") replay(connect(ours.port, LOOPBACK));
    const result = await ours.ended;
    server.close();
    assert.match(exits(0, result).stdout, /The realm is great-frost.*ended in turn 4: a draw, as both agreed/s);
    await hungUp;
    const [hello, ...rest] = heard;
    assertContains([{ ...hello, edition: 2 }, ...rest], said(side));
  });
}

test("every command still has its options", () => {
  for (const [command, ...options] of sample.lines("options.txt").map((line) => line.split(" ")))
    assertHasAll(exits(0, turnspec([command, "--help"])).stdout.match(/--[a-z-]+/g), options);
});

test("each name of a language still gives a starter in it", () => {
  for (const [extension, ...names] of sample.lines("languages.txt").map((line) => line.split(" "))) {
    for (const name of names) {
      const { stdout } = exits(0, turnspec(["init", "enchantoria", "--language", name, "--out", tempFolder()]));
      assert.match(stdout, new RegExp(`\\${extension}\\b`), name);
    }
  }
});

for (const [name, write] of Object.entries(OUTPUTS)) {
  test(`the output of ${name} keeps its keys and their types`, () => assertHasAll(typedKeys(write()), sample.lines(`outputs/${name}.txt`)));
}

test("the C header still declares each function as it did", () => {
  const declarations = (text) => text.replace(/\/\*.*?\*\//gs, "").match(/^(TURNSPEC_API|typedef) [^;]*/gm)
    .map((declaration) => declaration.replace(/\s+/g, " ").replace(/ \w+(?=[,)])/g, ""));
  const header = readFileSync(join(ROOT, "impl/capi/include/turnspec/turnspec.h"), "utf8");
  assertHasAll(declarations(header), declarations(sample.text("turnspec.h")));
});
