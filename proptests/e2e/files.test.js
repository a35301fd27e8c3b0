// Files as people save them, and files past a limit.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PORT, ROOT, TURNSPEC, exits, portWith, run, tempFile, tempFolder, turnspec } from "./support.js";

const sample = (name) => readFileSync(join(ROOT, "proptests/compat/format-1", name), "utf8");
const crlf = (text) => text.replaceAll("\n", "\r\n");

const SAVED_AS = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  CRLF: crlf,
  "a bare CR": (text) => `// old style\n${text}`.replaceAll("\n", "\r"),
  "UTF-16 from PowerShell": (text) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 without a mark": (text) => Buffer.from(text, "utf16le"),
  "big-endian UTF-16 without a mark": (text) => Buffer.from(`//雷 🎲\n${text}`, "utf16le").swap16(),
  comments: (text) => `// Größe 🎲\n${text.replace("\n", " // why\n")}// the end`,
  "trailing commas": (text) => (text.includes("}") ? text.replace(/(["\d\]])\}/g, "$1,}") : text.replaceAll("\n", ",\n")),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n  \n")}`,
  "whole numbers with a point": (text) => text.replace(/("cost": ?\d+)/g, "$1.0"),
  "no last newline": (text) => text.trimEnd(),
};

const greedy = portWith(["enchantoria/draw.js", "MANA_PER_TURN = 2", "MANA_PER_TURN = 3"]);
const READERS = {
  "enchantoria-scenario.json": (file) => ["run", "--state", file],
  "enchantoria-cards.json": (file) => ["simulate", "enchantoria", "--turns", 2, "--cards", file],
  "enchantoria-trace.jsonl": (file) => ["verify", file],
  "known-failing.txt": (file) => ["check", "enchantoria", "--only", "draw", "--cases", 2, "--known-failing", file, "--", ...greedy],
};

for (const [name, command] of Object.entries(READERS)) {
  test(`${name} gives the same result however it is saved`, () => {
    const path = `mes règles/日本語 ${name}`;
    const result = (content) => exits(0, turnspec(command(path), { cwd: tempFolder({ [path]: content }) })).stdout;
    const plain = result(sample(name));
    for (const [how, save] of Object.entries(SAVED_AS)) assert.equal(result(save(sample(name))), plain, how);
  });
}

test("a seed gives the same game whatever the order of a card file, and with a $schema in it", () => {
  const cards = JSON.parse(sample("enchantoria-cards.json"));
  const reversed = Object.fromEntries(Object.entries(cards).reverse());
  const game = (file) => exits(0, turnspec(READERS["enchantoria-cards.json"](tempFile("cards.json", file)))).stdout;
  for (const file of [reversed, { $schema: "enchantoria-cards.json", ...cards }, { format: 1, game: "enchantoria", cards: reversed }]) {
    assert.equal(game(file), game(cards));
  }
});

test("a card with a non-ASCII name reaches a port and comes back", () => {
  const file = tempFile("s.json", {
    format: 1, game: "enchantoria", cards: { "Éclair/雷 🎲": { cost: 4 } }, setup: { players: [{ deck: ["Éclair/雷 🎲"] }, {}] },
    script: [{ run_to: "draw.mana" }, { expect: { "/players/0/hand": ["Éclair/雷 🎲"] } }],
  });
  exits(0, turnspec(["check", "enchantoria", "--scenario", file, "--", ...PORT]));
});

test("a file past a limit is refused by name", () => {
  const deck = (size) => JSON.stringify({ format: 1, game: "enchantoria", setup: { players: [{ deck: Array(size).fill("mend") }, {}] }, script: [{ count: { "/players/0/deck": size } }] });
  exits(0, turnspec(["run", tempFile("s.json", deck(1000))]));
  for (const [command, content, words] of [
    ["run", deck(1001), "/setup/players/0/deck: has 1001 items, and the limit is 1000"],
    ["run", deck(20_000), "/setup/players/0/deck: has 20000 items"],
    ["run", deck(2_100_000), "limit of 2,000,000 values"],
    ["run", " ".repeat(17 << 20), "limit of 16 MiB"],
    ["verify", "x".repeat(17 << 20), "limit of 16 MiB"],
    ["run", '{"a":'.repeat(1000), "limit of 64"],
    ["run", Buffer.from([0xff, 0xfe, 0x7b, 0, 0, 0xdc, 0x7d, 0]), "not valid UTF-16"],
  ]) {
    const { stderr } = exits(2, turnspec([command, tempFile("big", content)]));
    assert.ok(stderr.includes(words), stderr);
  }
  for (const command of ["run", "verify"]) assert.match(exits(2, run([TURNSPEC, command, "/dev/zero"])).stderr, /limit of 16 MiB/);
});
