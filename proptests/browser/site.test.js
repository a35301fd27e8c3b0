import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { GAMES, ROOT, exits, tempFile, tempFolder, turnspec } from "../e2e/support.js";
import { PHONE, assertFits, currentStep, inBrowser, textOf, textsOf } from "./support.js";

const SITE = join(tempFolder(), "a site");
exits(0, turnspec(["site", "--out", SITE]));

const filesUnder = (folder) => readdirSync(folder, { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]));
const textsUnder = (folder, ending) =>
  filesUnder(join(ROOT, folder)).filter((file) => file.endsWith(ending)).sort().map((file) => readFileSync(file, "utf8"));
const specifiedClauses = (game) => textsUnder(`spec/${game}/rules`, ".md")
  .flatMap((text) => [...text.matchAll(/^### (\S+)\n> (\w+)/gm)].map(([, id, provenance]) => ({ id, provenance })));
const visibleClauses = (page) => page.$$eval(".clause", (all) => all.filter((one) => one.offsetParent).map(({ id }) => id));

const contents = new Map(filesUnder(SITE).map((file) => [file, readFileSync(file, "utf8")]));

/** The file that an address leads to, which has to be in the site and to have its anchor. */
function followed(address, from) {
  const url = new URL(address, pathToFileURL(from));
  assert.equal(url.protocol, "file:", `${from} reaches out to ${address}`);
  const file = fileURLToPath(url);
  assert.ok(contents.has(file), `${from} has a dead link: ${address}`);
  assert.ok(!url.hash || contents.get(file).includes(` id="${url.hash.slice(1)}"`), `${from} has a dead anchor: ${address}`);
  return file;
}

test("no link is dead, and every page can be reached from the first", () => {
  const reached = new Set([join(SITE, "index.html")]);
  for (const file of reached) {
    if (!file.endsWith(".html")) continue;
    for (const [, address] of contents.get(file).matchAll(/<[^<>]* (?:href|src)="([^"]*)"/g)) reached.add(followed(address, file));
  }
  assert.deepEqual([...contents.keys()].filter((file) => file.endsWith(".html") && !reached.has(file)), []);
});

test("a folder that cannot be written is a wrong call", () => {
  assert.match(exits(2, turnspec(["site", "--out", tempFile("taken", "")])).stderr, /taken/);
});

test("the copy of highlight.js begins with its licence notice", () => {
  const notice = readFileSync(join(ROOT, "impl/site/highlight.js.LICENSE"), "utf8");
  assert.ok(contents.get(join(SITE, "assets/highlight.js")).startsWith(`/*!\n${notice}*/`));
});

const journey = (game, step, clause) => async (open) => {
  const page = await open(join(SITE, "index.html"));
  await page.click(`.card h2 a[href^="${game}/"]`);
  await page.locator(".diagram a", { hasText: step }).click();
  await page.click(`[id="${clause}"] .code-list a >> nth=0`);
  await page.waitForURL(/#L\d+$/);

  const [, path, number] = page.url().match(/(model\/.*)\.html#L(\d+)$/);
  const line = readFileSync(join(ROOT, path), "utf8").split("\n")[number - 1];
  assert.ok(line.includes(`clause::${clause.replace(/^\w+\./, "").replace(/[.-]/g, "_")}`), line);
  assert.equal(await textOf(page, ":target code"), line);

  await page.click(`:target .watch[href$="=${clause}"]`);
  assert.equal(await currentStep(page), step);
  for (const address of await page.$$eval("a", (links) => links.map(({ href }) => href))) followed(address, SITE);
  await page.click(`#clauses [data-clause="${clause}"] a`);
  assert.equal(await textOf(page, ".clause:target h3"), clause);
};

inBrowser("the site", {
  "Enchantoria: from diagram to clause to code to replay": journey("enchantoria", "discard.decay", "en.discard.decay-skips-fresh"),
  "Sanctum: from diagram to clause to code to replay": journey("sanctum", "start.novices", "sa.start.captured-no-novice"),

  async "the model's code is coloured, and keeps its text and its links"(open) {
    const path = "model/sanctum/checksum.cpp";
    const lines = readFileSync(join(ROOT, path), "utf8").trimEnd().split("\n");
    const page = await open(join(SITE, `${path}.html`));
    assert.deepEqual(await page.$$eval(".listing code", (all) => all.map((line) => line.textContent)), lines);
    assert.deepEqual(await textsOf(page, "#L1 .hljs-comment"), [lines[0]]);
    assert.ok((await textsOf(page, ".hljs-keyword")).includes("namespace"));
    assert.ok((await textsOf(page, ".hljs-string")).includes('"Checksum mismatch in turn "'));
    assert.deepEqual(await textsOf(page, ".listing code a"), lines.join().match(/clause::\w+/g));
    const colourOf = (selector) => page.$eval(selector, (element) => getComputedStyle(element).color);
    const colours = await Promise.all([".listing code", ".hljs-comment", ".hljs-keyword", ".hljs-string"].map(colourOf));
    assert.equal(new Set(colours).size, colours.length);
  },

  async "every clause is there, and the filter goes by provenance and by text"(open) {
    for (const game of GAMES) {
      const page = await open(join(SITE, game, "clauses.html"));
      const clauses = specifiedClauses(game);
      assert.deepEqual(await visibleClauses(page), clauses.map(({ id }) => id));
      await page.selectOption("#kind", "ruling");
      assert.deepEqual(await visibleClauses(page), clauses.filter(({ provenance }) => provenance === "ruling").map(({ id }) => id));
    }
    const page = await open(join(SITE, "sanctum/clauses.html"));
    await page.fill("#words", "finaliser MURMURHASH3");
    assert.deepEqual(await visibleClauses(page), ["sa.checksum.sums"]);
    await page.selectOption("#kind", "stated");
    assert.deepEqual(await visibleClauses(page), []);
    assert.match(await textOf(page, "#matches"), /^0 of /);

    await page.click(".contents a >> text=Terrain");
    await page.locator('[id="8-terrain"]').waitFor();
    assert.equal(await page.inputValue("#words"), "");
  },

  async "a clause has its provenance, source, scenarios and invariants"(open) {
    const page = await open(join(SITE, "sanctum/clauses.html"));
    const card = '[id="sa.checksum.legit"]';
    assert.match(await textOf(page, `${card} header`), /stated.*Turn table, phase 0/);
    assert.deepEqual(await textsOf(page, `${card} .invariants-list li`), ["Fair play is never flagged"]);
    const titles = textsUnder("spec/sanctum/scenarios", ".json").map((text) => JSON.parse(text))
      .filter(({ clauses }) => clauses?.includes("sa.checksum.legit")).map(({ title }) => title);
    assert.ok(titles.length > 0);
    assert.deepEqual((await textsOf(page, `${card} .scenarios-list a`)).sort(), titles.sort());
  },

  async "one page has every ruling and every oddity"(open) {
    const page = await open(join(SITE, "rulings.html"));
    const spec = textsUnder("spec", ".md").join("\n");
    assert.equal(await page.locator(".aside.ruling").count(), spec.match(/^Ruling:/gm).length);
    assert.equal(await page.locator(".aside.oddity").count(), spec.match(/^Oddity:/gm).length);
    const listed = await textsOf(page, 'section[id$="rulings"] h3');
    for (const { id, provenance } of GAMES.flatMap(specifiedClauses)) assert.ok(provenance !== "ruling" || listed.includes(id), id);
    assert.match((await textsOf(page, "article.clause header")).join("\n"), /sa\.combat\.pairing-order.*Decides a detail of sa\.combat\.pairing:/);
    const oddities = (await textsOf(page, ".aside.oddity")).join(" ").replace(/\s+/g, " ");
    for (const words of ["after phase 1", "seven sums", "cannot see", "duel", "nations"]) assert.ok(oddities.includes(words), words);
  },

  async "each kind of page fits a phone"(open) {
    const pages = ["index", "rulings", "spec", "protocol", "model/index", "model/sanctum/machine.cpp", "sanctum/steps/checksum.terse",
      ...GAMES.flatMap((game) => ["index", "clauses", "scenarios", "state", "cards", "game"].map((page) => `${game}/${page}`))];
    for (const page of pages) await assertFits(await open(join(SITE, `${page}.html`), PHONE));
  },
});

inBrowser("states of Sanctum's edition 2", {
  async "show a spell's tokens and a group's control"(open) {
    const setup = { at: "movement.before", players: { red: {
      groups: [{ square: [4, 4], control: "computer", minions: [{}] }], spells: [{ card: "fog-of-war", on: {}, turns: 2, tokens: 3 }] } } };
    const file = join(tempFolder(), "page.html");
    const scenario = { format: 1, game: "sanctum", setup, script: [{ advance: 1 }, { expect: { "/turn": 1 } }] };
    exits(0, turnspec(["view", tempFile("later.json", scenario), "--out", file]));
    assert.match(await textOf(await open(file), ".owner.red"), /computer-controlled.*Fog of War on the globe, 2 turns, 3 tokens/s);
  },
});
