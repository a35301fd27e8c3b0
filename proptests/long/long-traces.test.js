// `view` holds neither a long game's states nor its page twice.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inBrowser, textOf } from "../browser/support.js";
import { textOf as traceOf } from "../e2e/fixtures/logged-games.js";
import { GAMES, ROOT, TURNSPEC, exits, readJson, run, tempFile, tempFolder } from "../e2e/support.js";

const TURNS = 20_000;

/** So that nobody wins, and nothing piles up. @param {Record<string, any>} effect */
function mild(effect) {
  if (effect.op === "summon") return { op: "block", amount: 1 };
  if (effect.op === "essence") return { ...effect, turns: 2 };
  return effect.op === "damage" ? { ...effect, op: "heal" } : effect;
}

/** For each game, a command that prints a trace. */
const TRACES = {
  // Four of the built-in players, with a state after every step.
  enchantoria() {
    const cards = readJson(join(ROOT, "spec/enchantoria/cards.json"));
    for (const card of Object.values(cards)) card.effects = card.effects.map(mild);
    return [TURNSPEC, "simulate", "enchantoria", "--seed", 3, "--players", 4, "--turns", TURNS, "--cards", tempFile("cards.json", cards)];
  },
  // In each turn two archers fight ten rounds, and neither gets through the other's armor.
  sanctum() {
    const archerAt = (square) => ({ groups: [{ square, minions: [{ class: "archer", boosts: { armor: 5 } }] }] });
    const header = { format: 1, edition: 2, game: "sanctum", state: { players: { red: archerAt([5, 5]), blue: archerAt([5, 6]) } } };
    const confirms = ["red", "blue"].map((player) => ({ input: { player, do: "confirm" } }));
    const turns = Array.from({ length: TURNS }, (_, turn) => [...confirms, { state: { at: "start.experience", turn: turn + 2 } }]);
    return ["cat", tempFile("long.jsonl", traceOf([header, ...turns.flat()]))];
  },
};

const PEAK_OF_VIEW = `import os, subprocess, sys
program, page, *source = sys.argv[1:]
trace = subprocess.Popen(source, stdout=subprocess.PIPE)
view = subprocess.Popen([program, "view", "-", "--out", page], stdin=trace.stdout, stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(view.pid, 0)
print(usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))`;

const folder = tempFolder();
const pageOf = (game) => join(folder, `${game}.html`);

for (const game of GAMES) {
  test(`${game}: view takes under 100 MB for ${TURNS} turns`, (context) => {
    const { stdout } = exits(0, run(["python3", "-c", PEAK_OF_VIEW, TURNSPEC, pageOf(game), ...TRACES[game]()]));
    const megabytes = (Number(stdout) * 1024) / 1e6;
    context.diagnostic(`${megabytes.toFixed(0)} MB, for a page of ${(statSync(pageOf(game)).size / 1e6).toFixed(1)} MB`);
    assert.ok(megabytes < 100, `${megabytes} MB`);
  });
}

inBrowser(`a page of ${TURNS} turns`, Object.fromEntries(GAMES.map((game) => [`of ${game} goes to its last turn`, async (open) => {
  const page = await open(pageOf(game));
  await page.getByRole("button", { name: "End" }).click();
  assert.equal(await textOf(page, "#move b"), `Turn ${TURNS}`);
}])));
