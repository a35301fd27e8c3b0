// Writes each fuzz target's first inputs, and a dictionary of the formats' words, into a folder.
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder] = process.argv.slice(2);
const words = new Set(["1000000000", "999999999", "-1000000000", "4294967295", "899999999", "299999999", "null"]);
let written = 0;

function seed(target, ...documents) {
  const text = documents.map((document) => JSON.stringify(document)).join("\n");
  mkdirSync(join(folder, target), { recursive: true });
  writeFileSync(join(folder, target, `seed-${written++}`), text);
  for (const [word] of text.matchAll(/"[a-z_.-]+":?/g)) words.add(word);
}

const read = (path) => readFileSync(path, "utf8");
const lines = (path) => read(path).trimEnd().split("\n").map((line) => JSON.parse(line));

for (const game of ["enchantoria", "sanctum"]) {
  const later = game === "sanctum" ? readdirSync(`spec/${game}/cards`).map((name) => `cards/${name}`) : [];
  for (const file of ["cards.json", ...later]) {
    for (const [id, card] of Object.entries(JSON.parse(read(`spec/${game}/${file}`)))) seed("cards", { [id]: card });
  }
  for (const name of readdirSync(`spec/${game}/scenarios`, { recursive: true }).filter((path) => path.endsWith(".json"))) {
    const scenario = JSON.parse(read(`spec/${game}/scenarios/${name}`));
    const { cards, setup: state = {}, script } = scenario;
    const moves = script.filter((step) => step.input);
    seed("scenarios", scenario);
    seed("states", state);
    seed("inputs", { op: "load", state, cards }, ...moves.map(({ input }) => ({ op: "input", input })), ...Array(9).fill({ op: "advance" }));
    seed("traces", { format: 1, game, cards, state }, ...moves, { state: { turn: 2 } });
    if (cards) seed("cards", cards);
  }
  for (const { state } of lines(`proptests/compat/format-1/${game}-trace.jsonl`)) if (state) seed("states", state);
}
seed("logs", ...lines("proptests/compat/format-1/log.jsonl"));
seed("peer-messages", ...lines("proptests/fuzz/kept/peer-messages/a-turn"));
cpSync("proptests/fuzz/kept/deck-lists", join(folder, "deck-lists"), { recursive: true });
const starters = JSON.parse(read("spec/sanctum/cards.json"));
seed("deck-lists", Object.keys(starters));
seed("deck-lists", { house: "war", cards: Object.values(starters).map(({ name }) => `2 ${name}`) });
for (const word of ["4x ", " x4", "House: ", "# ", "// "]) words.add(word);
// The schemas have the words that no shipped card or scenario uses.
for (const name of readdirSync("spec/schemas")) {
  for (const [word] of read(`spec/schemas/${name}`).matchAll(/"[a-z_.-]+":?/g)) words.add(word);
}
writeFileSync(join(folder, "words.dict"), [...words].map((word) => JSON.stringify(word)).join("\n"));
