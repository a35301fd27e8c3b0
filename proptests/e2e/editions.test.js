// A port or a trace of an earlier edition stays green, is given nothing that it cannot know, and is told so.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { game as playLockstep } from "./fixtures/lockstep.js";
import { simulated, textOf } from "./fixtures/logged-games.js";
import { GAMES, RELEASED_PORT, TURNSPEC, check, exits, jsonLines, readJson, tempFile, tempFolder, turnspec } from "./support.js";

/** What a default run exercised in the first release. */
const RELEASED_CLAUSES = { enchantoria: 68, sanctum: 154 };

function spec(...words) {
  const file = join(tempFolder(), "spec.json");
  return { ...exits(0, turnspec(["spec", ...words, "--json", file])), ...readJson(file) };
}

const hasKey = (value, [key, ...rest]) =>
  key === undefined || Object.entries(value ?? {}).some(([name, part]) => (key === "*" || key === name) && hasKey(part, rest));

for (const game of GAMES) {
  test(`${game}: the released port passes, with the figure for --min-clauses that it had`, () => {
    const later = spec(game, "--since", 1);
    const { report, stdout } = exits(0, check(game, ["--strict", "--cases", 20, "--min-clauses", RELEASED_CLAUSES[game]], RELEASED_PORT));
    const hasChanged = later.clauses.length > 0;
    assert.deepEqual([report.edition, report.verdict], [1, hasChanged ? "partial" : "conforms"]);
    assert.equal(stdout.split("\n").filter((line) => line.includes("edition")).length, hasChanged ? 1 : 0);
    assert.deepEqual([report.later_editions?.clauses ?? 0, report.later_editions?.excused ?? 0], [later.clauses.length, report.excused]);
    for (const { id } of later.clauses) assert.ok(!report.clauses.unexercised.includes(id), id);
  });

  test(`${game}: it is loaded with no later key or card, and its shards merge`, () => {
    const { state_keys: keys, cards } = spec(game, "--since", 1);
    const options = ["--no-scenarios", "--cases", 6];
    const whole = exits(0, check(game, [...options, "--transcript", "talk.jsonl"], RELEASED_PORT));
    const loads = jsonLines(readFileSync(join(whole.folder, "talk.jsonl"), "utf8")).filter(({ request }) => request?.op === "load");
    assert.ok(loads.length >= 6);
    for (const { request } of loads) {
      assert.deepEqual(keys[game].filter((key) => hasKey(request.state, key.split("/").slice(1))), []);
      assert.deepEqual(cards[game].filter((card) => card in request.cards), []);
    }

    const shards = ["1/2", "2/2"].map((shard) => join(exits(0, check(game, [...options, "--shard", shard], RELEASED_PORT)).folder, "report.json"));
    const file = join(whole.folder, "merged.json");
    exits(0, turnspec(["merge", ...shards, "--json", file]));
    for (const key of ["edition", "later_editions", "shortfalls", "clauses"]) assert.deepEqual(readJson(file)[key], whole.report[key], key);
  });

  test(`${game}: serve and simulate are of the latest edition`, () => {
    assert.equal(exits(0, check(game, ["--no-scenarios", "--cases", 1], [TURNSPEC, "serve", game])).report.edition, 2);
    assert.equal(simulated(game, "--turns", 1)[0].edition, 2);
  });
}

test("spec --since lists just the clauses that are later", () => {
  const { clauses } = spec();
  assert.deepEqual(spec("--since", 1).clauses, clauses.filter(({ edition }) => edition > 1));
  assert.match(spec("--since", 2).stdout, /Nothing here is later than edition 2/);
  assert.match(spec("en.draw.mana").stdout, /Since: +edition 1/);
  exits(2, turnspec(["spec", "--since", 3]));
});

test("an edition that is too late, or no number, is refused by name", () => {
  const [header, ...lines] = simulated("enchantoria", "--turns", 1);
  for (const [edition, words] of [[3, /edition: is 3, and this release knows the rules up to edition 2/], ["2", /edition: is "2", and should be a number from 1 to 2/]]) {
    const hello = JSON.stringify({ protocol: 1, edition });
    assert.match(exits(1, check("enchantoria", [], ["sh", "-c", `read -r line; echo '${hello}'`])).stdout, words);
    assert.match(exits(2, turnspec(["verify", tempFile("game.jsonl", textOf([{ ...header, edition }, ...lines]))])).stderr, words);
  }
});

test("both sides hear that the released port has taken a seat, and two references say nothing", async () => {
  const [red, blue] = await playLockstep(["--turns", 1], ["--", ...RELEASED_PORT]);
  assert.match(exits(0, red).stdout, /of edition 2, and the peer's of edition 1/);
  assert.match(exits(0, blue).stdout, /of edition 1, and the peer's of edition 2/);
  for (const side of await playLockstep(["--turns", 1], [])) {
    assert.doesNotMatch(exits(0, side).stdout, /edition/);
    assert.equal(side.records[0].edition, 2);
  }
});
