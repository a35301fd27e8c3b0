// What the viewer says happened, and the ways to the moment that one is looking for.
import assert from "node:assert/strict";

import { textOf as traceOf } from "../e2e/fixtures/logged-games.js";
import { DUEL, DUEL_TOLD, ELIMINATION, ELIMINATION_TOLD, djinn, facing, scenarioFile } from "../e2e/fixtures/told-games.js";
import { tempFile } from "../e2e/support.js";
import { DESKTOP, PHONE, assertAccessible, assertFits, currentStep, dark, inBrowser, textOf, textsOf, view } from "./support.js";

const viewTrace = (game, state, lines, header = {}) => view(tempFile("t.jsonl", traceOf([{ format: 1, edition: 2, game, state, ...header }, ...lines])));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click({ force: true });

/** The duel, then a capture by another red group, and then sums that do not agree. */
const eventful = () => viewTrace("sanctum", {
  ...DUEL, at: "combat.before", structures: [{ square: [7, 4] }],
  players: { ...DUEL.players, red: { groups: [...DUEL.players.red.groups, { id: 6, square: [7, 4], minions: [djinn(9)] }] } },
}, [
  { state: { at: "garbage.delete" }, note: "saved <here>" },
  { state: { at: "checksum.terse" } },
  { input: { player: "blue", do: "terse", sums: [1, 1, 1, 1, 1, 1, 1] } },
]);

inBrowser("the viewer's telling", {
  async "goes through a fight, names the dead, and links each line to its clause"(open) {
    const page = await open(view(scenarioFile("sanctum", DUEL)), DESKTOP, "#move=1");
    assert.deepEqual(await textsOf(page, "#story .words"), DUEL_TOLD);
    assert.equal(await page.locator("#story .line:has(a.clause-link[href])").count(), DUEL_TOLD.length);
    assert.deepEqual(await textsOf(page, "#story .told > li > ol > li:has(ol) > .line .words"), ["Round 1.", "Round 2.", "Round 3."]);
    assert.deepEqual(await textsOf(page, '[data-path^="/players/blue/graveyard"]'), ["archer 4", "the group at [5,6]"]);

    await page.locator("#story a", { hasText: "sa.combat.armor" }).first().click();
    assert.match(await page.getByRole("dialog").innerText(), /Armor soaks up damage point for point/);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Escape");
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.equal(await textOf(page, "#position"), "1 / 1");
  },

  async "adds up an elimination, and jumps to it"(open) {
    const page = await open(view(scenarioFile("enchantoria", ELIMINATION, [{ advance: 3 }])));
    await press(page, "Next elimination");
    assert.deepEqual(await textsOf(page, "#story .words"), ELIMINATION_TOLD);
    assert.deepEqual(await textsOf(page, '#story [data-moment="elimination"] code'), ["en.discard.elimination"]);
  },

  async "marks fights, deaths, captures, mismatches and notes, jumps to each, and keeps the place in the address"(open) {
    const file = eventful();
    const page = await open(file);
    assert.deepEqual(await textsOf(page, "#moments span span"), ["Fights 1", "Captures 1", "Deaths 1", "Mismatches 1", "Notes 1"]);
    assert.equal(await page.locator("#lanes rect").count(), 5);
    for (const [button, step, text] of [
      ["Next fight", "combat.fight", DUEL_TOLD[0]],
      ["Next fight", "combat.fight", DUEL_TOLD[0]],
      ["Next note", "garbage.after-combat", "saved <here>"],
      ["Next mismatch", "checksum.terse", "The two sums of terrain differ."],
      ["Previous death", "combat.fight", "Blue archer 4 is killed by red swordsman 3."],
      ["Next capture", "start.capture", "Red captures the neutral town at [7,4]."],
    ]) {
      await press(page, button);
      assert.equal(await currentStep(page), step, button);
      assert.ok((await page.locator(".telling").innerText()).includes(text), button);
    }
    // Four steps end the turn, and start.capture is the fifth of the next.
    await page.waitForFunction(() => location.hash === "#move=9");
    await page.click('#lanes [data-moment="fight"]');
    assert.equal(await currentStep(page), "combat.fight");
    assert.equal(await currentStep(await open(file, dark(DESKTOP), "#move=9")), "start.capture");
  },

  async "tells the draws that an engine with its own generator made"(open) {
    // Red has precedence, and kills whichever of the two pairs off with it.
    const brawl = facing([djinn(3, { hp: 1 })], [djinn(4, { hp: 1 }), djinn(7, { hp: 1 })]);
    for (const [survivor, victim] of [[4, 7], [7, 4]]) {
      const state = { at: "garbage.after-combat", players: { blue: { groups: [{ id: 1, minions: [{ id: survivor }] }] } } };
      const page = await open(viewTrace("sanctum", brawl, [{ state }], { rng: "own" }), DESKTOP, "#move=1");
      assert.equal(await textOf(page, "#position"), "1 / 1");
      assert.deepEqual(await textsOf(page, '#story [data-moment="death"] .words'),
        [`Blue swordsman ${victim} is killed by red swordsman 3.`, `Red swordsman 3 is killed by blue swordsman ${survivor}.`]);
    }
  },

  async "lists no clause where nobody fights, and every change that it draws"(open) {
    let page = await open(view(scenarioFile("sanctum", { at: "combat.fight" })), DESKTOP, "#move=1");
    assert.match(await textOf(page, "#story"), /Nothing happens in this step/);
    assert.doesNotMatch(await page.locator("#viewer").innerText(), /sa\.combat\.fight/);

    // Where a unit aims is bookkeeping.
    const aim = { input: { player: 0, do: "act", unit: 4, target: { player: 1 } } };
    page = await open(view(scenarioFile("enchantoria", { at: "combat.declare", units: [{ id: 4, card: "ash-hound", controller: 0 }] }, [aim])), DESKTOP, "#move=1");
    assert.match(await textOf(page, ".unit.changed"), /aims at player 1/);
    assert.equal(await textOf(page, "#changes"), "What changed/units/#4/target null → {player: 1} bookkeeping");
  },

  async "follows pieces by their ids when the first is gone"(open) {
    const units = [1, 2, 3].map((id) => ({ id, card: "ash-hound", controller: 0 }));
    const setup = { at: "discard.resolve", units, effects: [{ op: "damage", amount: 3, on: { unit: 1 }, turns: 1 }, { op: "damage", amount: 1, on: { unit: 2 }, turns: 1 }] };
    const page = await open(view(scenarioFile("enchantoria", setup)), DESKTOP, "#move=1");
    assert.deepEqual(await textsOf(page, "#changes code"), ["/units/#1", "/units/#2/health", "/effects"]);
    assert.deepEqual(await textsOf(page, ".unit.changed > small"), ["unit 2, 2 health"]);
  },

  async "leaves a key to what it would scroll or work"(open) {
    const page = await open(eventful(), PHONE, "#move=2");
    // A browser drops a key that would scroll what it has yet to draw, so the key is held down.
    const scrolls = async (key, selector) => {
      const hasScrolled = () => page.locator(selector).evaluate(({ scrollTop, scrollLeft }) => scrollTop + scrollLeft > 0);
      for (let presses = 0; !(await hasScrolled()); presses++) {
        assert.ok(presses < 200, `${key} does not scroll ${selector}`);
        await page.keyboard.press(key, { delay: 30 });
        assert.match(await textOf(page, "#position"), /^2 \//, `${key} in ${selector}`);
      }
    };
    await scrolls("End", "html");

    await page.locator("#story .pane").focus();
    await scrolls("End", "#story .pane");

    await page.getByText("The state as JSON").click();
    await page.locator(".picture pre").evaluate((pre) => pre.append("wide".repeat(100)));
    await page.locator(".picture pre").focus();
    await scrolls("ArrowRight", ".picture pre");

    await page.getByRole("slider").focus();
    await page.keyboard.press("ArrowRight");
    assert.match(await textOf(page, "#position"), /^3 \//);
  },

  async "fits a phone and gives axe-core nothing serious, in both games and themes"(open) {
    const pages = [[eventful(), "#move=2"], [view(scenarioFile("enchantoria", { ...ELIMINATION, players: [{ hand: ["spark"] }, { health: 2 }] })), "#move=1"]];
    for (const [file, ending] of pages) {
      for (const look of [PHONE, dark(DESKTOP)]) {
        const page = await open(file, look, ending);
        await assertFits(page);
        await assertAccessible(page);
      }
    }
  },
});
