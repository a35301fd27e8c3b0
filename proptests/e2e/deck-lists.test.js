// Deck lists as players write them, through `simulate`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, exits, jsonLines, tempFile, tempFolder, turnspec } from "./support.js";

const COUNTS = [[4, "Fireball"], [4, "Forced March"], [4, "Volcano"], [2, "Ngozi's Way"], [3, "Dragon's Teeth"], [4, "Hellion"],
  [4, "Salamander"], [4, "Berserkers"], [1, "Ngozi"]];
const idOf = (name) => name.toLowerCase().replace("'", "").replace(" ", "-");
const IDS = COUNTS.flatMap(([count, name]) => Array(count).fill(idOf(name))).sort();
const listOf = (line) => COUNTS.map(([count, name]) => `${line(count, name)}\n`).join("");
const LIST = listOf((count, name) => `${count} ${name}`);
const BLUE = tempFile("blue.txt", ["Oasis", "Pyx", "Healing Hands", "Cleansing Light", "Fortify", "Citadel", "Trolls", "Void"].map((name) => `4 ${name}\n`).join(""));

const simulate = (content, ...more) =>
  turnspec(["simulate", "sanctum", "--turns", 1, "--deck", "red.txt", "--deck", BLUE, ...more], { cwd: tempFolder({ "red.txt": content }) });
const firstState = (result) => jsonLines(exits(0, result).stdout)[0].state;
const cardsOf = ({ hand, deck }) => [...hand, ...deck].sort();
const PLAIN = firstState(simulate(LIST));

test("the first list is red's and the second blue's, each of the house that most of its cards have", () => {
  const { red, blue } = PLAIN.players;
  assert.deepEqual([red.house, cardsOf(red)], ["war", IDS]);
  assert.deepEqual([blue.house, cardsOf(blue).length], ["life", 32]);
  assert.notDeepEqual([...red.hand, ...red.deck], IDS);
});

for (const [form, content] of Object.entries({
  "4x name": listOf((count, name) => `${count}x ${name.toLowerCase()}`),
  "NAME X4": listOf((count, name) => `${name.toUpperCase()} X${count}`),
  "signs of times, and curly apostrophes": listOf((count, name) => (count > 2 ? `${count}×${name}` : `${name} × ${count}`).replace("'", "’")),
  "4 x Name, with bullets and hard spaces": listOf((count, name) => `• ${count}\u00a0x\u00a0${name}`),
  "Name (4), and x4 Name": listOf((count, name) => (count > 3 ? `${name} (${count})` : `x${count} ${name}`)),
  "tabs and ids": listOf((count, name) => `\t${idOf(name)}\t${count}\t`),
  "a spreadsheet": `My deck,\n,\nCount,Name\n${listOf((count, name) => `${count},"${name}"`)}0,Void\n`,
  "a line for each copy": IDS.map((id) => `${id}\n`).join(""),
  "another order, and no last line ending": LIST.trim().split("\n").reverse().join("\n"),
  "comments and blank lines": `# 4 Void\n\n// 4 Void\n${listOf((count, name) => `${count} ${name} # x2\n`)}`,
  "a title": `War rush\n${LIST}`,
  "a title with a year": `2009 champion's deck\n${LIST}`,
  "a title with a number": `[War] deck 2\n${LIST}`,
  "all forms at once": readFileSync(join(ROOT, "proptests/fuzz/kept/deck-lists/every-form")),
  "a byte-order mark and CRLF": `\ufeff${LIST.replaceAll("\n", "\r\n")}`,
  "UTF-16": Buffer.from(`\ufeffWar\r\n${LIST.replaceAll("'", "’").replaceAll("\n", "\r\n")}`, "utf16le"),
  "a JSON list of ids": IDS,
  "JSON with a comment, counts and a house": `// mine\n${JSON.stringify({ house: "War", cards: LIST.trim().split("\n") }, null, 2)}`,
})) {
  test(`the same game is dealt from ${form}`, () => {
    const result = simulate(content);
    assert.deepEqual(firstState(result), PLAIN);
    assert.equal(result.stderr, "");
  });
}

test("a title that may be a card is said to be taken as the title", () => {
  for (const title of ["Fireball", "Firebal", "four Fireball"]) {
    const result = simulate(`${title}\n${LIST}`);
    assert.deepEqual(firstState(result), PLAIN);
    assert.ok(result.stderr.startsWith(`NOTE  red.txt:1: "${title}" is taken as the title`), result.stderr);
  }
});

test("a list may give its house, and hold a team's own cards", () => {
  const cards = tempFile("cards.json", { "Mk#2": { name: "Mark 2", house: "war", type: "manifestation", target: "globe" } });
  for (const content of [`house: Hope\n${LIST}Mark 2\n2 mark 2\n`, { house: "hope", cards: [...IDS, "Mk#2", "Mark 2 x2"] }]) {
    const { red } = firstState(simulate(content, "--cards", cards)).players;
    assert.deepEqual([red.house, cardsOf(red)], ["hope", ["Mk#2", "Mk#2", "Mk#2", ...IDS]]);
  }
});

const MANY = Object.fromEntries(Array.from({ length: 251 }, (_, i) => [`own-${i}-a`, { house: "war", type: "manifestation", target: "globe" }]));
for (const [fault, content, message, ...more] of [
  ["a slip", LIST.replace("Volcano", "Vulcano"), 'red.txt:3: unknown card "Vulcano"; did you mean "Volcano"?'],
  ["a slip in the first line", LIST.replace("4 Fireball", "Firebal x4"), 'red.txt:1: unknown card "Firebal"; did you mean "Fireball"?'],
  ["a slip in the first of bare names", ["Firebal", ...IDS].join("\n"), 'red.txt:1: unknown card "Firebal"'],
  ["no card at all in the first line", `3 Zzyzx\n${LIST}`, 'red.txt:1: unknown card "Zzyzx"'],
  ["a slip in JSON", [...IDS, "ngozi-way"], 'red.txt: /30: unknown card "ngozi-way"; did you mean "Ngozi\'s Way"?'],
  ["29 cards", LIST.replace("1 Ngozi\n", ""), "red.txt: has 29 cards, and a deck has at least 30 (sa.setup.decks)"],
  ["no cards", "", "red.txt: has 0 cards"],
  ["a fifth copy", `${LIST}\nfireball x1`, "red.txt:11: this makes 5 copies of Fireball, and a deck has at most 4 of each card (sa.setup.decks)"],
  ["five versions of one card", `3 Apocalypse\n2 Apocalypse II\n${LIST}`, "red.txt:2: this makes 5 copies of Apocalypse II and the cards that count as the same"],
  ["a huge count", `${"9".repeat(30)} Void\n${LIST}`, "red.txt:1: this makes over 1,000 copies of Void"],
  ["a negative count", `-1 Void\n${LIST}`, 'red.txt:1: "-1 Void" has no whole number of copies'],
  ["a fraction", `${LIST}1.5 Void`, 'red.txt:10: "1.5 Void" has no whole number of copies'],
  ["a first cell that is no count", `Count,Name\nn/a,Void\n${LIST}`, 'red.txt:2: "n/a,Void" has no whole number of copies'],
  ["a count alone", `${LIST}4x`, "red.txt:10: has no name of a card"],
  ["a numbered list", `1. Void\n${LIST}`, 'red.txt:1: "1. Void" has no whole number of copies'],
  ["an engine card", `${LIST}1 Man-Catcher Hold`, 'red.txt:10: "man-catcher-hold" is an engine card, which no deck may hold (sa.setup.decks)'],
  ["an unknown house", `House: Wart\n${LIST}`, 'red.txt:1: unknown house "Wart"; did you mean "war"?'],
  ["two houses", `House: War\nHouse: Life\n${LIST}`, "red.txt:2: the house is given already, as war"],
  ["a sideboard", `${LIST}Sideboard:\n1 Void`, "red.txt:10: Sanctum has no sideboard"],
  ["another encoding", Buffer.from(LIST.replace("'", "\x92"), "latin1"), "red.txt:4: is not UTF-8"],
  ["a control code", `${LIST}1 \x1b[2Jzz`, 'red.txt:10: unknown card "\\x1b[2Jzz"'],
  ["a long line", `${LIST}${"a".repeat(1001)}`, "red.txt:10: is longer than the limit of 1,000 bytes"],
  ["a large file", LIST + "\n".repeat(1 << 20), "red.txt: is larger than the limit of 1 MiB"],
  ["1,004 cards", Object.keys(MANY).map((id) => `4 ${id}\n`).join(""), "red.txt:251: this makes more than the limit of 1,000 cards",
    "--cards", tempFile("many.json", MANY)],
]) {
  test(`a list is refused for ${fault}`, () => {
    const { stdout, stderr } = exits(2, simulate(content, ...more));
    assert.ok(stderr.includes(message), stderr);
    assert.equal(stdout, "");
  });
}

test("--deck is given twice, and for Sanctum", () => {
  assert.match(exits(2, turnspec(["simulate", "sanctum", "--deck", BLUE])).stderr, /--deck is given once; give it twice/);
  assert.match(exits(2, turnspec(["simulate", "sanctum", "--deck", "-", "--deck", "-"], { input: LIST })).stderr, /only one of the decks/);
  assert.match(exits(2, turnspec(["simulate", "enchantoria", "--deck", BLUE, "--deck", BLUE])).stderr, /--deck is not for enchantoria/);
  assert.deepEqual(firstState(turnspec(["simulate", "sanctum", "--turns", 1, "--deck", "-", "--deck", BLUE], { input: LIST })), PLAIN);
});

test("the list in the docs is legal", () => {
  const [, list] = /^## Deck lists\n[^]*?```text\n([^]*?)```/m.exec(readFileSync(join(ROOT, "docs/formats.md"), "utf8"));
  assert.deepEqual(firstState(simulate(list)), PLAIN);
});
