// The site by keyboard, on a phone, in the dark theme, and under axe-core.
import assert from "node:assert/strict";
import { join } from "node:path";

import { DESKTOP, PHONE, assertAccessible, assertFits, currentStep, dark } from "../support.js";
import { SITE } from "./written.js";

/** One of each kind, with the end of its address. Between them, the first have every colour. */
const COLOURFUL = [["search", "?q=armor"], ["sanctum/index"], ["sanctum/clauses"], ["cards"], ["model/sanctum/damage.cpp"]];
const OTHERS = [["index"], ["invariants"], ["rulings"], ["schemas"], ["protocol"], ["model/index"], ["enchantoria/scenarios"],
  ["enchantoria/steps/discard.resolve"], ["enchantoria/replays/four-mana"]];
const FOR_WIDTH_ALONE = ["spec", "sanctum/steps/checksum.terse", "sanctum/scenarios", "sanctum/state", "sanctum/cards", "sanctum/game",
  "enchantoria/index", "enchantoria/clauses", "enchantoria/state", "enchantoria/cards", "enchantoria/game"];

/** axe-core would take minutes over a long list, so this leaves only the entries that have a new kind of element. */
const thinOut = (page) => page.evaluate(() => {
  const seen = new Set();
  for (const entry of document.querySelectorAll("[data-names], .listing > div > div, .page .brief > li, .page tr, .page option")) {
    const kinds = seen.size;
    for (const part of [entry, ...entry.querySelectorAll("*")]) {
      seen.add([part, part.parentElement].map((one) => `${one?.tagName}.${one?.getAttribute("class")}`).join());
    }
    if (seen.size === kinds) entry.remove();
  }
});

const checked = (pages, look) => async (open) => {
  for (const [name, ending] of pages) {
    const page = await open(join(SITE, `${name}.html`), look, ending);
    await assertFits(page);
    const [red] = await page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/));
    assert.equal(red < 128, Boolean(look.isDark), name);
    await thinOut(page);
    await assertAccessible(page);
  }
};

export const ACCESS = {
  "axe-core finds nothing serious in any kind of page, on a phone in the dark theme": checked([...COLOURFUL, ...OTHERS], dark(PHONE)),
  "nor in the light theme's colours, on a desktop": checked(COLOURFUL, DESKTOP),

  async "the other pages fit a phone too"(open) {
    for (const name of FOR_WIDTH_ALONE) await assertFits(await open(join(SITE, `${name}.html`), PHONE));
  },

  async "the first stop of the keyboard skips the navigation, and keeps a replay's place"(open) {
    for (const [name, ending] of [["enchantoria/clauses", ""], ["enchantoria/game", "#move=2"]]) {
      const page = await open(join(SITE, `${name}.html`), DESKTOP, ending);
      await page.keyboard.press("Tab");
      assert.equal(await page.evaluate(() => {
        const { x, y, width, height } = document.activeElement.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).textContent;
      }), "Skip to the content");
      await page.keyboard.press("Enter");
      await page.keyboard.press("Tab");
      assert.ok(await page.evaluate(() => document.querySelector("main").contains(document.activeElement)), name);
      if (ending) assert.equal(await currentStep(page), "draw.mana");
    }
  },

  async "neither the focus nor a cited clause hides under the filter"(open) {
    const page = await open(join(SITE, "enchantoria/clauses.html"), DESKTOP, "#en.discard.decay-skips-fresh");
    const roomAbove = (selector) => page.evaluate(async (wanted) => {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      return document.querySelector(wanted).getBoundingClientRect().top - document.querySelector(".filter").getBoundingClientRect().bottom;
    }, selector);
    const room = await roomAbove(":target");
    assert.ok(room >= 0 && room < 50, String(room));
    await page.focus(":target h3 a");
    for (let stop = 0; stop < 12; stop++) {
      await page.keyboard.press("Shift+Tab");
      assert.ok((await roomAbove(":focus")) >= 0, `stop ${stop}`);
    }
  },
};
