import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { djinn } from "../e2e/fixtures/told-games.js";
import { GAMES, ROOT, exits, jsonLines, tempFile, tempFolder, turnspec } from "../e2e/support.js";
import { PHONE, assertFits, currentStep, inBrowser, textOf, textsOf, view } from "./support.js";

const simulated = (game, seed, ...options) => exits(0, turnspec(["simulate", game, "--seed", seed, ...options])).stdout;
const asTrace = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

/** Each living player receives 2 mana at draw.mana. */
const manaScenario = (expected) => ({
  format: 1, game: "enchantoria", title: "Mana für zwei",
  setup: { at: "draw.mana", players: [{ mana: 1 }, {}] },
  script: [{ run_to: "preparation.recycle" }, { expect: { "/players/0/mana": expected } }],
});

const wholeGame = (game) => async (open) => {
  const [trace] = [1, 2, 3, 4].map((seed) => simulated(game, seed)).sort((a, b) => a.length - b.length);
  assert.equal(jsonLines(trace).at(-1).state.at, "over");
  const page = await open(view(tempFile("game.jsonl", trace)));
  // Inside the page, since a round trip for each of these keys would take far longer.
  const shown = await page.evaluate(() => {
    const states = [];
    for (let isLast = false; !isLast; dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }))) {
      if (!document.querySelector(".picture .panel")) throw new Error("a state was not drawn");
      const state = JSON.parse(document.querySelector(".picture pre").textContent);
      if (state.at !== states.at(-1)?.at) states.push(state);
      isLast = /^(\d+) \/ \1$/.test(document.querySelector("#position").textContent);
    }
    return JSON.stringify(states);
  });
  assert.deepEqual(JSON.parse(shown), jsonLines(trace).flatMap(({ state }) => state ?? []));

  const firstStep = await page.locator("#machine .node").first().getAttribute("data-step");
  await page.getByRole("button", { name: "Start" }).click();
  for (const [key, turn, isFirst] of [["Shift+ArrowRight", 2, true], ["Shift+ArrowRight", 3, true], ["ArrowLeft", 2, false], ["Shift+ArrowLeft", 2, true], ["Shift+ArrowLeft", 1, true]]) {
    await page.keyboard.press(key);
    assert.deepEqual([await textOf(page, "#move b"), await currentStep(page) === firstStep], [`Turn ${turn}`, isFirst], key);
  }
};

inBrowser("the viewer", {
  ...Object.fromEntries(GAMES.map((game) => [`steps through a whole game of ${game}, with every state as it was logged`, wholeGame(game)])),

  async "shows the step, the clauses that fired and what changed, forward and back"(open) {
    const page = await open(view("enchantoria/four-mana"));
    assert.deepEqual(await textsOf(page, ".playing-card b"), ["bolt", "bolt"]);
    await page.keyboard.press("ArrowRight");
    assert.equal(await currentStep(page), "combat.declare");
    assert.match(await textOf(page, "#move"), /Player 0 casts bolt at player 1/);
    assert.ok((await textsOf(page, "#clauses code")).includes("en.combat.pay-mana"));
    assert.ok((await textsOf(page, "#changes li")).includes("/players/0/mana 4 → 1"));
    assert.equal(await textOf(page, '.changed[data-path="/players/0/mana"]'), "1 mana");

    await page.getByRole("button", { name: "Forward" }).click();
    assert.match(await textOf(page, "#move"), /refused: not-enough-mana/);
    assert.deepEqual(await textsOf(page, "#changes li"), []);
    await page.waitForFunction(() => location.hash === "#move=2");
    await page.reload();
    await page.getByRole("slider").focus();
    for (const [key, position] of [["ArrowRight", "2 / 2"], ["ArrowLeft", "1 / 2"], ["ArrowLeft", "0 / 2"], ["ArrowLeft", "0 / 2"], ["End", "2 / 2"]]) {
      await page.keyboard.press(key);
      assert.equal(await textOf(page, "#position"), position);
    }
  },

  async "draws Enchantoria's units and effects under their player"(open) {
    const setup = { units: [{ id: 4, card: "ash-hound", controller: 1 }], effects: [{ op: "damage", amount: 2, on: { player: 1 }, turns: 3 }] };
    const page = await open(view(tempFile("s.json", { format: 1, game: "enchantoria", setup, script: [] })));
    const [first, second] = await textsOf(page, ".seat");
    assert.match(second, /damage 2, 3 turns.*ash-hound.*unit 4, 3 health/);
    assert.doesNotMatch(first, /damage|ash-hound/);
  },

  async "draws Sanctum's board, on which red and blue differ in shape and letter"(open) {
    const setup = { at: "orders.issue", terrain: { "5,5": "water" },
      players: { red: { groups: [{ square: [4, 4], minions: [{}, {}] }] }, blue: { groups: [{ square: [7, 7], minions: [{}] }] } } };
    const script = [{ input: { player: "red", do: "move", from: [4, 4], to: [5, 4] } }];
    const page = await open(view(tempFile("s.json", { format: 1, game: "sanctum", setup, script })), PHONE);
    assert.equal(await page.locator(".board .square").count(), 94);
    assert.deepEqual(await textsOf(page, '.board [data-terrain="water"] title'), ["[5,5] water"]);
    assert.deepEqual(await textsOf(page, ".board .structure text"), ["R", "B"]);
    assert.deepEqual(await textsOf(page, ".board .group text"), ["R2", "B1"]);
    const outline = (owner) => page.locator(`.board .group.${owner} .token`).getAttribute("d");
    assert.notEqual(await outline("red"), await outline("blue"));
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await textsOf(page, ".board .order title"), ["red moves [4,4] to [5,4]"]);
    await assertFits(page);
  },

  async "shows what is off Sanctum's board, and the marks of cards"(open) {
    const away = [{ square: [4, 4], minions: [djinn(5), djinn(8, { class: "archer" })], turns: 2 }];
    const setup = { realm: "great-frost", structures: [{ square: [5, 5], owner: "red", away: true }], banned: ["fireball"],
      players: { red: { hand: ["pyx", "pyx"], hand_marks: [{ tokens: 2, house: "war" }] }, neutral: { away } } };
    const page = await open(view(tempFile("s.json", { format: 1, game: "sanctum", setup, script: [] })), PHONE);
    assert.deepEqual(await textsOf(page, ".board .structure.absent title"), ["[5,5] red town, 0 novices, off the board"]);
    assert.equal(await page.locator(".board .group").count(), 0);
    assert.equal(await textOf(page, '[data-path="/players/neutral/away/0"]'), "Back at [4,4] in 2 turnsswordsman 5: 7 hparcher 8: 7 hp");
    assert.deepEqual(await textsOf(page, '[data-path="/players/red/hand"] .chip'), ["Pyx (2 tokens, war)", "Pyx"]);
    assert.equal(await textOf(page, '[data-path="/banned"]'), "Fireball");
    assert.equal(await textOf(page, '[data-path="/realm"]'), "Realm: Great Frost");
    await page.getByText("What these cards do").click();
    assert.deepEqual(await textsOf(page, ".descriptions dt b"), ["Fireball", "Pyx"]);
    assert.ok(await page.getByText("Effect: Deal 5 damage to each minion in the target group.").isVisible());
    await assertFits(page);
  },

  async "shows markup in a title or a card's name as text"(open) {
    const markup = "</script><script>alert(1)</script><!--<script></title><img src=x>";
    const card = { name: markup, house: "mind", type: "manifestation", target: "globe" };
    const scenarios = [
      { game: "sanctum", cards: { odd: card }, setup: { at: "orders.issue", players: { red: { hand: ["odd"] } } },
        script: [{ input: { player: "red", do: "cast", card: "odd" } }] },
      { game: "enchantoria", cards: { [markup]: { element: markup } }, setup: { at: "combat.declare", players: [{ hand: [markup] }, {}] },
        script: [{ input: { player: 0, do: "cast", card: markup } }] },
    ];
    for (const scenario of scenarios) {
      const page = await open(view(tempFile("s.json", { format: 1, title: markup, ...scenario })), PHONE);
      assert.equal(await textOf(page, "h1"), markup);
      assert.ok((await page.title()).startsWith(markup));
      assert.ok((await textOf(page, ".panel >> nth=0")).includes(markup));
      await page.keyboard.press("ArrowRight");
      assert.ok((await textOf(page, "#move")).includes(markup));
      assert.equal(await page.locator("script, img").count(), 2);
      await assertFits(page);
    }
  },

  async "opens a scenario that fails where it fails"(open) {
    const page = await open(view(tempFile("s.json", manaScenario(9)), { code: 1 }));
    assert.equal(await currentStep(page), "draw.mana");
    assert.match(await textOf(page, "#failure"), /\/players\/0\/mana +expected 9, the reference has 3/);
  },

  async "opens a trace that fails beside the reference, unless the field is ignored"(open) {
    const file = tempFile("t.jsonl", asTrace([{ format: 1, game: "enchantoria", state: manaScenario().setup },
      { state: { at: "preparation.recycle", players: [{ mana: 4 }, { mana: 2 }] } }]));
    const page = await open(view(file, { code: 1 }));
    assert.deepEqual(await textsOf(page, "#failure td"), ["/players/0/mana", "3", "4"]);
    assert.deepEqual(await textsOf(page, ".sides .differs"), ["3 mana", "4 mana"]);
    assert.equal(await textOf(page, "#rerun"), `turnspec verify ${file}`);
    view(file, { options: ["--ignore", "/players/*/mana"] });
  },

  async "opens the first release's traces and scenarios, also one that no longer holds"(open) {
    const sample = (name) => join(ROOT, "proptests/compat/format-1", name);
    for (const name of ["enchantoria-trace.jsonl", "sanctum-trace.jsonl", "enchantoria-scenario.json"]) {
      const page = await open(view(sample(name)));
      await page.getByRole("button", { name: "End" }).click();
      assert.match(await textOf(page, "#position"), /^([1-9]\d*) \/ \1$/);
      assert.ok(await page.locator(".picture .panel").count() >= 2, name);
    }
    const page = await open(view(sample("sanctum-scenario.json"), { code: 1 }));
    assert.match(await textOf(page, "#failure"), /\/players\/red\/spells/);
    assert.match(await textOf(page, "#rerun"), /^turnspec run --explain .*sanctum-scenario.json/);
  },

  async "leads back to the step to blame, if a trace was compared only later"(open) {
    const file = tempFile("t.jsonl", asTrace([{ format: 1, game: "enchantoria", state: { players: [{ deck: ["spark"] }, {}] } },
      { state: { at: "preparation.recycle", players: [{ hand: [] }, {}] } }]));
    const page = await open(view(file, { code: 1 }));
    assert.match(await textOf(page, "#failure"), /only after all of draw.cards..draw.mana/);
    await page.click("#failure button");
    assert.equal(await currentStep(page), "draw.cards");
  },
});

test("a scenario or a trace gives the same page however it is saved", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const savings = [(text) => `\ufeff${text}`, (text) => `// saved by hand\n${text}`.replaceAll("\n", "\r\n"), utf16, (text) => utf16(text).swap16()];
  const pageOf = (content) => readFileSync(view(tempFile("saved.txt", content)), "utf8");
  for (const text of [JSON.stringify(manaScenario(3)), JSON.stringify(manaScenario(3), null, 2), simulated("sanctum", 1, "--turns", 1)]) {
    const plain = pageOf(text);
    for (const save of savings) assert.equal(pageOf(save(text)), plain);
  }
});

test("a trace can come from stdin, and its page is far smaller than its states", () => {
  const trace = simulated("sanctum", 1);
  assert.ok(readFileSync(view("-", { input: trace })).length < trace.length / 4);
});

test("bad input is named with its place, and no page is written", () => {
  const header = simulated("enchantoria", 1, "--turns", 1).split("\n")[0];
  const folder = tempFolder({
    "empty.json": "", "cut.json": '{"format": 1,\n"game": ', "cut.jsonl": `${header}\n{"input": `,
    "step.json": { ...manaScenario(3), setup: { at: "draw.man" } }, "good.json": manaScenario(3),
  });
  const refused = (file, out) => exits(2, turnspec(["view", file, "--out", out], { cwd: folder })).stderr;
  const messages = { "none.json": /none.json: cannot be read/, "empty.json": /is empty/, "cut.json": /ends too soon/,
    "cut.jsonl": /cut.jsonl:2/, "step.json": /\/setup\/at/ };
  for (const [file, message] of Object.entries(messages)) assert.match(refused(file, "page.html"), message);
  assert.ok(!existsSync(join(folder, "page.html")));
  assert.match(refused("good.json", "./good.json"), /would replace/);
});
