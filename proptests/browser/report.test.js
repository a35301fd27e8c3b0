import assert from "node:assert/strict";
import { join } from "node:path";

import { portReplying } from "../e2e/fixtures/ports.js";
import { djinn } from "../e2e/fixtures/told-games.js";
import { WRONG_CARDS } from "../e2e/fixtures/wrong-cards.js";
import { PORT, TURNSPEC, check, exits, portWith, tempFile } from "../e2e/support.js";
import { DESKTOP, PHONE, assertAccessible, assertFits, currentStep, dark, inBrowser, shownState, textOf, textsOf } from "./support.js";

/** The reference as a port, with a function run on each of its replies. */
const alteredPort = (game, alter) => [process.execPath, tempFile("port.mjs", `
  import { spawn } from "node:child_process";
  import { createInterface } from "node:readline";
  const { stdout } = spawn(${JSON.stringify(TURNSPEC)}, ["serve", "${game}"], { stdio: ["inherit", "pipe", "inherit"] });
  for await (const line of createInterface({ input: stdout })) {
    const reply = JSON.parse(line);
    console.log(JSON.stringify((${alter})(reply) ?? reply));
  }`)];

function reportOf(code, game, scenarios, command, more = []) {
  const options = scenarios.flatMap((scenario, i) => ["--scenario", tempFile(`s${i}.json`, { format: 1, game, ...scenario })]);
  const { folder } = exits(code, check(game, ["--html", "report.html", "--no-shrink", ...options, ...more], command));
  return join(folder, "report.html");
}

const MANA = { setup: { players: [{ deck: ["spark"] }, {}] }, script: [{ run_to: "preparation.recycle" }, { expect: { "/players/0/mana": 2 } }] };
const REFUSAL = { setup: { at: "combat.declare", players: [{ hand: ["spark"] }, {}] },
  script: [{ input: { player: 0, do: "cast", card: "spark", target: { player: 1 } }, refused: "not-enough-mana" }] };
const MARCH = { setup: { at: "orders.issue", players: { red: { groups: [{ square: [4, 4], minions: [{}] }] } } },
  script: [{ input: { player: "red", do: "move", from: [4, 4], to: [5, 4] } }, { input: { player: "red", do: "confirm" } },
    { input: { player: "blue", do: "confirm" } }, { run_to: "movement.after" }, { expect: { "/players/red/groups/0/square": [5, 4] } }] };

inBrowser("check --html", {
  async "opens each failure at the step that differs, with the reference and the port side by side"(open) {
    const port = alteredPort("enchantoria", ({ state, refused }) => {
      if (state?.at === "preparation.recycle") state.players[0].mana += 1;
      return refused && { ok: true };
    });
    const page = await open(reportOf(1, "enchantoria", [MANA, REFUSAL], port));
    assert.match(await textOf(page, "h1"), /does not conform to Enchantoria/);
    assert.equal(await currentStep(page), "draw.mana");
    assert.equal(await textOf(page, "#failure [data-clause] code"), "en.draw.mana");
    assert.deepEqual(await textsOf(page, "#failure td"), ["/players/0/mana", "2", "3"]);
    assert.deepEqual(await textsOf(page, ".sides .differs"), ["2 mana", "3 mana"]);
    const [left, right] = [await page.locator("#reference").boundingBox(), await page.locator("#other").boundingBox()];
    assert.ok(left.y === right.y && left.x + left.width <= right.x);

    await page.keyboard.press("ArrowLeft");
    assert.equal(await currentStep(page), "draw.cards");
    assert.equal(await page.locator("#failure").count(), 0);

    await page.click("#failures a >> nth=1");
    await page.locator("#failures a[aria-current]", { hasText: "2." }).waitFor();
    assert.match(await textOf(page, "#failure"), /should be refused as not-enough-mana/);
    assert.equal(await currentStep(page), "combat.declare");
  },

  async "starts with what to do, and names the verdict and the waived clauses"(open) {
    // From its second load on, it keeps one mana too many.
    const port = portReplying(`if (loads > 1 && reply.state?.at === "preparation.recycle") {
      write("mana was kept\\n", 2);
      reply.state.players[0].mana += 1;
      return write(JSON.stringify(reply) + "\\n");
    }`);
    const page = await open(reportOf(1, "enchantoria", [REFUSAL, MANA], port, ["--jobs", 1, "--waive", "en.discard.guard"]));
    // Only what is unfolded has an inner text.
    const toDo = await page.locator("#to-do").innerText();
    assert.match(toDo, /only after earlier cases.*turnspec check enchantoria .* -- .*port\.js.*mana was kept/s);
    assert.ok((await page.locator("#to-do").boundingBox()).y < (await page.locator(".controls").boundingBox()).y);
    assert.equal(await textOf(page, "#verdict"), "Verdict: fails");
    assert.equal(await page.locator("#waived").innerText(), "Waived: en.discard.guard");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.locator("#to-do").innerText(), toDo);
  },

  async "gives each side its own changes, and marks only the piece that one side lacks"(open) {
    const setup = { at: "start.mana", players: { red: { trained_mana: { will: 2 }, groups: [{ id: 0, square: [4, 4], minions: [3, 6, 9].map((id) => djinn(id)) }] } } };
    const port = alteredPort("sanctum", ({ state }) => {
      if (state?.at !== "start.end-check") return;
      state.players.red.groups[0].minions.shift();
      state.players.red.mana.will = 0;
    });
    const report = reportOf(1, "sanctum", [{ setup, script: [{ advance: 1 }, { expect: { "/turn": 1 } }] }], port);
    const page = await open(report);
    assert.deepEqual(await textsOf(page, "#reference .changes li"), ["/players/red/mana/will 0 → 2"]);
    assert.deepEqual(await textsOf(page, "#other .changes li code"), ["/players/red/groups/#0/minions/#3"]);
    assert.deepEqual(await textsOf(page, "#reference .troop .differs"), ["swordsman 3: 7 hp"]);
    assert.deepEqual(await textsOf(page, "#other .troop .differs"), []);
    assert.deepEqual(await textsOf(page, "#instead .line"), ["Red swordsman 3 is gone."]);
    assert.deepEqual(await textsOf(page, "#left-out .line"), ["Red's pool goes from no mana to 2 will."]);
    assert.ok((await textsOf(page, "#reference .words")).includes("Red has 2 will for this turn."));
    for (const look of [DESKTOP, dark(PHONE)]) {
      const shown = await open(report, look);
      await assertFits(shown);
      await assertAccessible(shown);
    }
  },

  async "shows a port's progress by house and by mechanic, and what to build next"(open) {
    const port = alteredPort("sanctum", (reply) => reply.protocol && { ...reply, cards: ["fireball"] });
    const { folder, report: { progress } } = exits(0, check("sanctum", ["--scenario", "sanctum/card-fireball", "--html", "report.html"], port));
    const page = await open(join(folder, "report.html"));
    const { total } = progress.houses.find(({ house }) => house === "war");
    assert.deepEqual(await textsOf(page, '#progress tr:has(th:text-is("war")) td'), [String(total), "1", "1", "", ""]);
    assert.equal(await page.locator("#progress th[scope=row]:visible").count(), progress.houses.length + progress.mechanics.length);
    const [{ mechanic, unlocks }] = progress.next;
    assert.equal(await textOf(page, "#progress li:first-child summary"), `${mechanic} unlocks ${unlocks.length} cards`);
  },

  async "names a wrong card, and says what it should do"(open) {
    const options = ["--scenario", "sanctum/card-fireball", "--html", "report.html"];
    const page = await open(join(exits(1, check("sanctum", options, portWith(WRONG_CARDS.fireball))).folder, "report.html"));
    assert.match(await textOf(page, "#failure h2"), /^The port gets the card Fireball wrong at spells/);
    assert.ok((await textsOf(page, "#failure li")).includes("Effect: Deal 5 damage to each minion in the target group."));
  },

  async "shows a group on two different squares of two boards, on a phone too"(open) {
    const port = alteredPort("sanctum", ({ state }) => {
      if (state?.at === "movement.after") state.players.red.groups[0].square = [4, 5];
    });
    const page = await open(reportOf(1, "sanctum", [MARCH], port), PHONE);
    assert.equal(await currentStep(page), "movement.execute");
    assert.deepEqual(await page.$$eval(".board .group.differs", (groups) => groups.map(({ dataset }) => dataset.square)), ["5,4", "4,5"]);
    await assertFits(page);
  },

  async "shows a state that cannot be drawn as JSON"(open) {
    const port = alteredPort("sanctum", ({ state }) => {
      if (state?.at === "movement.after") state.players.red.groups[0].square = "</script>";
    });
    const page = await open(reportOf(1, "sanctum", [MARCH], port));
    assert.match(await textOf(page, "#other"), /cannot be drawn/);
    assert.equal((await shownState(page, "#other")).players.red.groups[0].square, "</script>");
  },

  async "shows a port that dies before its hello, with its log as text"(open) {
    const page = await open(reportOf(1, "enchantoria", [MANA], ["sh", "-c", "read request; echo '<script>oops' >&2; exit 3"]));
    assert.match(await textOf(page, "#failure h2"), /The port fails/);
    assert.match(await page.locator("#log").innerText(), /<script>oops/);
  },

  async "says so when nothing fails"(open) {
    const page = await open(reportOf(0, "enchantoria", [MANA, REFUSAL], PORT));
    assert.match(await textOf(page, "header"), /partial result: nothing failed.*2 passed, 0 failed/);
  },

  async "claims no more than was checked"(open) {
    const page = await open(reportOf(0, "enchantoria", [MANA], PORT, ["--only", "draw"]));
    assert.match(await textOf(page, "#verdict"), /partial/);
    assert.match(await textOf(page, "#limits"), /Only: draw.*Not checked in combat/);
  },
});
