// The search, on its own page and as the filter of each list.
import assert from "node:assert/strict";
import { join } from "node:path";

import { GAMES } from "../../e2e/support.js";
import { DESKTOP, PHONE, textOf, textsOf } from "../support.js";
import { CARDS, CLAUSES, SCENARIOS, SITE } from "./written.js";

const shownIds = (page) => page.$$eval("[data-names]:not([hidden])", (all) => all.map(({ id }) => id));
const results = (page) => textsOf(page, "#results li > a");
const choose = (page, facet, value) => page.selectOption(`select[name="${facet}"]`, value);
const queryOf = (page) => page.evaluate(() => Object.fromEntries(new URLSearchParams(location.search)));
const idsOf = (things) => things.map(({ id }) => id);

export const SEARCH = {
  async "one search finds clauses, rulings, cards, invariants and scenarios, however they are typed"(open) {
    const page = await open(join(SITE, "index.html"));
    await page.fill(".ask input", "fireball");
    await page.keyboard.press("Enter");
    await page.locator("#results li").first().waitFor();
    assert.match(await textOf(page, "#results li >> nth=0"), /^Fireball card published Sanctum.*Deal 5 damage/);

    const { title } = SCENARIOS.find(({ name }) => name === "four-mana");
    for (const [typed, first] of [
      ["Will o’ the Wisp", "Will o' the Wisp"], ["will-o'-the-wisp", "Will o' the Wisp"], ["FÍREBALL!", "Fireball"],
      ["“An effect keeps its full duration in the phase that applied it.”", "en.discard.decay-skips-fresh"], ["(`sa.combat.pairing`),", "sa.combat.pairing"],
      ["finaliser,MURMURHASH3", "sa.checksum.sums"], ["en.invariant.elimination", "en.invariant.elimination"],
      ["four-mana", title], ["enchantoria/four-mana", title], ["four-mana.json", title],
      ["attacks stop at 16", "Sanctum: pieces and terms: Minions"], ["also a magical one or one that armor stops", "Berserker Blade"],
    ]) {
      await page.fill("#words", typed);
      assert.equal((await results(page))[0], first, typed);
    }

    await page.fill("#words", "<img src=x> [zzz");
    assert.deepEqual(await results(page), []);
    assert.equal(await textOf(page, "#nothing:visible"), "Nothing here fits the words “<img src=x> [zzz”.");
  },

  async "the search narrows by game, phase and provenance, and its address brings all that back"(open) {
    const page = await open(join(SITE, "search.html"));
    const facets = { kind: "clause", game: "enchantoria", phase: "combat", provenance: "ruling" };
    for (const [facet, value] of Object.entries(facets)) await choose(page, facet, value);
    assert.deepEqual(await results(page), idsOf(CLAUSES.filter(({ game, provenance, steps }) =>
      game === "enchantoria" && provenance === "ruling" && steps.some((step) => step.startsWith("combat.")))));

    await page.fill("#words", "countdown & tick");
    const found = await results(page);
    assert.ok(found.includes("en.combat.tick"));
    assert.deepEqual(await queryOf(page), { q: "countdown & tick", ...facets });
    await page.click("#results a >> nth=0");
    assert.equal(await textOf(page, ".clause:target h3"), found[0]);
    await page.goBack();
    await page.locator("#results li").first().waitFor();
    assert.deepEqual(await results(page), found);
    assert.equal(await page.inputValue('select[name="phase"]'), "combat");

    await page.click("#clear");
    assert.deepEqual(await queryOf(page), {});
    await choose(page, "kind", "clause");
    await page.click("#more");
    assert.deepEqual(await results(page), idsOf(CLAUSES));
  },

  async "every clause is on its game's list, which is filtered in the same way"(open) {
    for (const game of GAMES) {
      const page = await open(join(SITE, game, "clauses.html"));
      const clauses = CLAUSES.filter((clause) => clause.game === game);
      assert.deepEqual(await shownIds(page), idsOf(clauses));
      await choose(page, "provenance", "ruling");
      assert.deepEqual(await shownIds(page), idsOf(clauses.filter(({ provenance }) => provenance === "ruling")));
    }
    const page = await open(join(SITE, "enchantoria/clauses.html"), DESKTOP, "?q=four-mana.json");
    assert.deepEqual((await shownIds(page)).sort(), SCENARIOS.find(({ name }) => name === "four-mana").clauses.sort());

    await page.fill("#words", "Fireball");
    assert.match(await textOf(page, "#count"), /^0 of \d+ clauses$/);
    assert.match(await page.getAttribute("#everywhere", "href"), /search\.html\?q=Fireball$/);
    await open(join(SITE, "enchantoria/clauses.html"), DESKTOP, "?phase=nowhere");
    assert.equal(await textOf(page, "#nothing:visible"), "Nothing here fits phase: nowhere.");
    // What an address points at is shown, whatever its filter says.
    await open(join(SITE, "enchantoria/clauses.html"), DESKTOP, "?q=countdown#en.draw.mana");
    assert.ok(await page.isVisible(".clause:target"));
    assert.deepEqual(await queryOf(page), {});
  },

  async "the cards go by house and by mechanic, and the scenarios by name"(open) {
    const page = await open(join(SITE, "cards.html"), DESKTOP, "?house=war");
    const ids = (cards) => cards.map(({ game, id }) => `${game}-${id}`).sort();
    assert.deepEqual((await shownIds(page)).sort(), ids(CARDS.filter(({ house, engine }) => house === "war" && !engine)));
    await page.click("nav summary >> nth=0");
    await page.click('nav a[href*="game=enchantoria&mechanic=countering"]');
    await page.locator('select[name="mechanic"].chosen').waitFor();
    assert.deepEqual((await shownIds(page)).sort(),
      ids(CARDS.filter(({ game, effects }) => game === "enchantoria" && effects.some(({ op }) => op === "counter"))));

    await open(join(SITE, "enchantoria/scenarios.html"), DESKTOP, "?q=enchantoria/four-mana");
    assert.deepEqual(await shownIds(page), ["four-mana"]);
  },

  async "the first result comes into view, from far down the page and on a phone"(open) {
    for (const [look, scrolled] of [[DESKTOP, 9000], [PHONE, 0]]) {
      const page = await open(join(SITE, "enchantoria/clauses.html"), look);
      await page.focus("#words");
      await page.evaluate((top) => scrollTo(0, top), scrolled);
      await page.keyboard.type("mana");
      const [bar, first] = await page.evaluate(() =>
        [".filter", ".clause:not([hidden])"].map((selector) => document.querySelector(selector).getBoundingClientRect().toJSON()));
      assert.ok(bar.top >= -1 && first.top >= bar.bottom && first.top < look.height - 200, JSON.stringify({ bar, first }));
    }
  },

  async "a filtered page says so in print, and another does not"(open, browser) {
    const page = await open(join(SITE, "rulings.html"), DESKTOP, "?q=duel&kind=oddity&game=enchantoria");
    assert.match(await textOf(page, "#filtered"),
      /^This page is filtered\. It has 1 of \d+ rulings and oddities, by the words “duel”; kind: Oddity; game: Enchantoria\.$/);
    // Firefox cannot be made to lay a page out for paper.
    if (browser === "firefox") return;
    await page.emulateMedia({ media: "print" });
    assert.deepEqual([await page.isVisible("#filtered"), await page.isVisible(".filter")], [true, false]);
    await open(join(SITE, "rulings.html"));
    assert.equal(await page.isVisible("#filtered"), false);
  },
};
