// What can be read off the site's files, for every page and with no browser.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { FAULTS } from "../../../.dev/invariants/faults.mjs";
import { exits, tempFile, turnspec } from "../../e2e/support.js";
import {
  CARDS, CLAUSES, INTERRUPTED, INVARIANTS, SITE, contents, followed, htmlOf, idsByFile, lettersIn, lettersOf, pathsUnder, read,
  sectionsOf,
} from "./written.js";

/** The markup of each article that has an id. */
const articlesOf = (page) => new Map([...htmlOf(page).matchAll(/<article [^>]*? id="([^"]*)".*?<\/article>/gs)].map(([html, id]) => [id, html]));
const listIn = (html, name) => new RegExp(`<dd class="${name}-list">(.*?)</dd>`, "s").exec(html)?.[1] ?? "";
const assertHas = (letters, markdown, where) => assert.ok(letters.includes(lettersOf(markdown)), `${where} lacks: ${markdown}`);

test("no link is dead, and every page can be reached from the first", () => {
  const reached = new Set([join(SITE, "index.html")]);
  const tried = new Set();
  for (const file of reached) {
    if (!file.endsWith(".html")) continue;
    for (const [, address] of contents.get(file).matchAll(/<[^<>]* (?:href|src|action)="([^"]*)"/g)) {
      // The pages of a folder share most of their links.
      const key = `${address.startsWith("#") ? file : dirname(file)} ${address}`;
      if (!tried.has(key)) reached.add(followed(address, file));
      tried.add(key);
    }
  }
  const isLinked = (file) => file.endsWith(".html") || file.includes("/schemas/");
  assert.deepEqual([...contents.keys()].filter((file) => isLinked(file) && !reached.has(file)), []);
  for (const path of pathsUnder("spec/schemas", ".json")) assert.equal(contents.get(join(SITE, path.slice("spec/".length))), read(path));
});

test("no result of the search is dead, and no page has an id twice", () => {
  const index = JSON.parse(/<script id="index"[^>]*>(.*?)<\/script>/s.exec(htmlOf("search"))[1]);
  assert.ok(index.length > CLAUSES.length);
  for (const { address } of index) followed(address, join(SITE, "search.html"));
  for (const [file, ids] of idsByFile) assert.equal(new Set(ids).size, ids.length, file);
});

test("a run that is killed leaves no first page, and the next run mends the folder", () => {
  assert.ok(existsSync(join(INTERRUPTED, "cards.html")));
  assert.ok(!existsSync(join(INTERRUPTED, "index.html")));
  assert.doesNotMatch(contents.get(join(SITE, "assets/site.css")), /unfinished/);
  assert.equal(contents.get(join(SITE, "notes.txt")), "Mine");
});

test("a folder that cannot be written is a wrong call", () => {
  assert.match(exits(2, turnspec(["site", "--out", tempFile("taken", "")])).stderr, /taken/);
});

test("the copy of highlight.js begins with its licence notice", () => {
  assert.ok(contents.get(join(SITE, "assets/highlight.js")).startsWith(`/*!\n${read("impl/site/highlight.js.LICENSE")}*/`));
});

test("no paragraph of the spec is missing from the site", () => {
  const pageOf = (path) => path.slice("spec/".length, -".md".length).replace(/^README/, "spec").replace("README", "index")
    .replace(/rules\/.*/, "clauses").replace(/.*\/invariants/, "invariants");
  for (const path of pathsUnder("spec", ".md")) {
    const letters = lettersIn(htmlOf(pageOf(path)));
    for (const { level, body } of sectionsOf(path)) assertHas(letters, level === 3 ? body.replace(/^>.*/, "") : body, path);
  }
});

test("the rulings page has each ruling and each oddity whole, with its tables, and every card's ruling", () => {
  const letters = lettersIn(htmlOf("rulings"));
  for (const { id, provenance, text } of CLAUSES) {
    if (provenance === "ruling" || /^Oddity:/m.test(text)) assertHas(letters, text, id);
  }
  for (const path of pathsUnder("spec", ".md")) {
    for (const [passage] of read(path).matchAll(/^(?:Ruling|Oddity):(?:.+\n)+(?:\n(?:\|.*\n)+)?/gm)) assertHas(letters, passage, path);
  }
  assertHas(letters, "Those from no-attack on came with edition 2. Trait Clause waterwalk", "the table of traits");
  for (const { id, ruling } of CARDS) assertHas(letters, ruling ?? "", id);
});

test("a step's page has its clauses, and all that their chapters define", () => {
  for (const place of new Set(CLAUSES.flatMap(({ game, steps }) => steps.filter((step) => step.includes(".")).map((step) => `${game}/steps/${step}`)))) {
    const letters = lettersIn(htmlOf(place));
    const own = CLAUSES.filter(({ game, steps }) => steps.some((step) => place === `${game}/steps/${step}`));
    for (const { text } of own) assertHas(letters, text, place);
    for (const { level, body } of [...new Set(own.map(({ path }) => path))].flatMap(sectionsOf)) assertHas(letters, level === 3 ? "" : body, place);
  }
});

test("every card has its description, its ruling, a clause and a scenario", () => {
  const articles = articlesOf("cards");
  const real = CARDS.filter(({ engine }) => !engine);
  assert.deepEqual([...articles.keys()].sort(), real.map(({ game, id }) => `${game}-${id}`).sort());
  for (const { game, id, name, ruling } of real) {
    const html = articles.get(`${game}-${id}`);
    for (const words of [name ?? id, "Target", ruling ?? ""]) assertHas(lettersIn(html), words, id);
    assert.match(listIn(html, "clauses"), new RegExp(`href="${game}/clauses.html#`), id);
    assert.match(listIn(html, "scenarios"), new RegExp(`href="${game}/replays/`), id);
  }
});

test("every invariant has its code, its tests, its planted faults and the bounds that the evidence gives", () => {
  const articles = articlesOf("invariants");
  assert.deepEqual([...articles.keys()].sort(), INVARIANTS.map(({ id }) => id).sort());
  const rows = sectionsOf("docs/evidence.md").find(({ title }) => title === "Invariants").body.split("\n")
    .map((row) => row.split("|").slice(1, -1).map((cell) => cell.trim()));
  const rowOf = (key) => rows.find(([first]) => first?.toLowerCase() === key.toLowerCase());
  for (const { id } of INVARIANTS) {
    const html = articles.get(id);
    assert.match(listIn(html, "code"), /\.html#L\d+"/, id);
    assert.match(listIn(html, "tests"), /href="proptests\/.*\.html#L\d+"/, id);
    const [, checks, further, caught] = rowOf(`\`${id}\``);
    const faults = lettersIn(listIn(html, "planted-faults")).toLowerCase();
    for (const { fault } of FAULTS.filter(({ invariant }) => invariant === id)) assertHas(faults, fault.toLowerCase(), id);
    for (const fault of caught.split("; ")) assertHas(faults, fault.toLowerCase(), id);
    const bounds = checks.split(", ").map((check) => `${check} ${rowOf(check).at(-1)}`).join("") + (further && `Further ${further}`);
    assert.equal(lettersIn(listIn(html, "bounds")).toLowerCase(), lettersOf(bounds).toLowerCase(), id);
  }
});

test("each test that an invariant cites is on the line that it links to", () => {
  const cited = [...htmlOf("invariants").matchAll(/<dd class="tests-list">(.*?)<\/dd>/gs)]
    .flatMap(([, list]) => [...list.matchAll(/href="(.*?)\.html#L(\d+)">(.*?)<\/a>/g)]);
  assert.ok(cited.length > INVARIANTS.length);
  for (const [, path, number, name] of cited) assert.ok(lettersOf(read(path).split("\n")[number - 1]).includes(lettersIn(name)), name);
});

test("a scenario is marked under a clause that it lists just if the clause does not fire in it", () => {
  const items = [...articlesOf("enchantoria/clauses")].flatMap(([clause, html]) =>
    [...listIn(html, "scenarios").matchAll(/<li><a href="replays\/([^".]*).*?<\/li>/g)]
      .map(([item, scenario]) => ({ clause, scenario, isMarked: item.includes("does not fire") })));
  // No rule notes this clause: it holds wherever a state loads.
  const noted = items.filter(({ clause }) => clause !== "en.state.load");
  const sample = [true, false].map((wanted) => noted.filter(({ isMarked }) => isMarked === wanted).slice(0, 12));
  assert.ok(sample.every(({ length }) => length > 0));
  for (const { clause, scenario, isMarked } of sample.flat()) {
    const told = exits(0, turnspec(["run", "--explain", `enchantoria/${scenario}`])).stdout;
    assert.equal(told.split(/[^\w.-]+/).includes(clause), !isMarked, `${clause} in ${scenario}`);
  }
});
