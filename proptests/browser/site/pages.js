// What the pages say, and where their links lead.
import assert from "node:assert/strict";
import { join } from "node:path";

import { currentStep, textOf, textsOf } from "../support.js";
import { INTERRUPTED, SCENARIOS, SITE, followed, read } from "./written.js";

const byId = (id) => `[id="${id}"]`;

/** The number of the one line of that file which has this code. */
function lineWith(path, code) {
  const numbers = read(path).split("\n").flatMap((line, at) => (line.includes(code) ? [at + 1] : []));
  assert.equal(numbers.length, 1, `${path} should have this on one line: ${code}`);
  return numbers[0];
}

const journey = (game, step, clause) => async (open) => {
  const page = await open(join(SITE, "index.html"));
  await page.click(`.card h2 a[href^="${game}/"]`);
  await page.locator(".diagram a", { hasText: step }).click();
  await page.click(`${byId(clause)} .code-list li:has(.watch) a >> nth=0`);
  await page.waitForURL(/#L\d+$/);

  const [, path, number] = page.url().match(/(model\/.*)\.html#L(\d+)$/);
  const line = read(path).split("\n")[number - 1];
  assert.ok(line.includes(`clause::${clause.replace(/^\w+\./, "").replace(/[.-]/g, "_")}`), line);
  assert.equal(await textOf(page, ":target code"), line);

  await page.click(`:target .watch[href*="=${clause}#"]`);
  assert.equal(await currentStep(page), step);
  for (const address of await page.$$eval("a", (links) => links.map(({ href }) => href))) followed(address, SITE);
  await page.click(`#clauses [data-clause="${clause}"] a`);
  assert.equal(await textOf(page, ".clause:target h3"), clause);
};

export const PAGES = {
  "Enchantoria: from diagram to clause to code to replay": journey("enchantoria", "discard.decay", "en.discard.decay-skips-fresh"),
  "Sanctum: from diagram to clause to code to replay": journey("sanctum", "start.novices", "sa.start.captured-no-novice"),

  async "two lines of one clause each lead to a move that reaches them"(open) {
    // Only a refusal reaches the first, and only a cast that is accepted the second.
    const path = "model/enchantoria/combat.cpp";
    const watch = async (code) => {
      const page = await open(join(SITE, `${path}.html`));
      await page.click(`#L${lineWith(path, code)} .watch`);
      assert.match(await currentStep(page), /^combat\./);
      return textOf(page, "#move");
    };
    assert.match(await watch("play.refuse(clause::combat_pay_mana"), /casts.*refused.*not-enough-mana/s);
    assert.doesNotMatch(await watch("card.cost.given(cast.x), clause::combat_pay_mana"), /refused/);
  },

  async "the model's code is coloured, and keeps its text and its links"(open) {
    const path = "model/sanctum/checksum.cpp";
    const lines = read(path).trimEnd().split("\n");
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

  async "a clause has its provenance, source, scenarios and invariants"(open) {
    const page = await open(join(SITE, "sanctum/steps/checksum.legit.html"));
    const card = byId("sa.checksum.legit");
    assert.match(await textOf(page, `${card} header`), /stated.*Turn table, phase 0/);
    const titles = SCENARIOS.filter(({ clauses }) => clauses?.includes("sa.checksum.legit")).map(({ title }) => title);
    assert.ok(titles.length > 0);
    assert.deepEqual((await textsOf(page, `${card} .scenarios-list a`)).sort(), titles.sort());
    assert.match(await textOf(page, ".colophon"), /^turnspec \d\S*, edition 2\. Fingerprint of the spec and the model: [0-9a-f]{8}$/);
    await page.getByRole("link", { name: "Fair play is never flagged" }).click();
    assert.equal(await textOf(page, ".invariant:target h3"), "sa.invariant.fair-play");
  },

  async "a card has its description, its ruling, its clauses and its replay"(open) {
    const page = await open(join(SITE, "cards.html"), undefined, "?q=fireball");
    assert.match(await textOf(page, "#house-sanctum-war #sanctum-fireball header"), /Fireball.*published.*Manifestation, 4 strife, 2 clarity/);
    assert.equal(await textOf(page, "#sanctum-fireball .effect-list"), "Deal 5 damage to each minion in the target group.");
    assert.deepEqual(await textsOf(page, "#sanctum-fireball .clauses-list a"), SCENARIOS.find(({ name }) => name === "card-fireball").clauses);
    assert.match(await textOf(page, "#sanctum-berserker-blade .aside"), /^Ruling: Every attack that does not miss counts/);
    assert.equal(await textOf(page, "#enchantoria-spark header .badge"), "ruling");
    await page.click("#sanctum-fireball .scenarios-list a >> nth=0");
    assert.match(await currentStep(page), /^spells\./);
  },

  async "the invariants begin with the three promises, and each leads to its predicate"(open) {
    const page = await open(join(SITE, "invariants.html"));
    assert.deepEqual((await textsOf(page, "h2")).slice(0, 3), ["Elimination only in Discard", "No double-spend of mana", "Identical checksums"]);
    assert.deepEqual((await textsOf(page, ".invariant h3")).slice(0, 4),
      ["en.invariant.elimination", "en.invariant.mana-ledger", "sa.invariant.mana-ledger", "sa.invariant.replicas-agree"]);
    assert.ok((await textsOf(page, `${byId("sa.invariant.replicas-agree")} .tests-list a`)).includes("Replicas.sums_and_digests_agree_in_every_turn_of_whole_games"));
    assert.doesNotMatch(await textOf(page, `${byId("en.invariant.elimination")} .tests-list`), /Replicas|sanctum/);
    await page.click(`${byId("sa.invariant.mana-ledger")} .code-list a >> nth=0`);
    assert.match(await textOf(page, ":target code"), /^bool mana_ledger_balances\(.*\{$/);
    assert.equal(await textOf(page, "h1"), "model/sanctum/invariants/ledger.cpp");
  },

  async "the rulings page says which rule a ruling completes, and has the oddities"(open) {
    const page = await open(join(SITE, "rulings.html"));
    assert.match((await textsOf(page, "article.clause header")).join("\n"), /sa\.combat\.pairing-order.*Decides a detail of sa\.combat\.pairing:/);
    const oddities = (await textsOf(page, 'section[id$="oddities"] .aside.oddity')).join(" ").replace(/\s+/g, " ");
    for (const words of ["after phase 1", "seven sums", "cannot see", "duel", "nations"]) assert.ok(oddities.includes(words), words);
  },

  async "a page of a site that was cut short says so"(open) {
    const notice = async (folder) => (await open(join(folder, "arithmetic.html"))).evaluate(() => getComputedStyle(document.body, "::before").content);
    assert.match(await notice(INTERRUPTED), /This site is unfinished/);
    assert.equal(await notice(SITE), "none");
  },
};
