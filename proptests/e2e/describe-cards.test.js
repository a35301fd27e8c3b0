// `turnspec cards`: the list, and descriptions made from definitions.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { definitionsOf } from "./fixtures/cards.js";
import { GAMES, exits, readJson, tempFile, tempFolder, turnspec } from "./support.js";

const cards = (...words) => turnspec(["cards", ...words]);
const linesOf = (...words) => exits(0, cards(...words)).stdout.trimEnd().split("\n");

function entriesOf(...words) {
  const path = join(tempFolder(), "cards.json");
  exits(0, cards(...words, "--json", path));
  return readJson(path).cards;
}

for (const game of GAMES) {
  const definitions = definitionsOf(game);
  const real = Object.keys(definitions).filter((id) => !definitions[id].engine).sort();

  test(`${game}: the list has each real card, and then their number`, () => {
    const lines = linesOf(game);
    assert.equal(lines.pop(), `${real.length} cards`);
    assert.deepEqual(lines.map((line) => line.split(" ")[0]), real);
  });

  test(`${game}: cards whose definitions differ have different descriptions, even without names and rulings`, () => {
    const entries = entriesOf(game).flatMap((entry) => [entry, ...entry.brings_in]);
    assert.deepEqual([...new Set(entries.map(({ id }) => id))].sort(), Object.keys(definitions).sort());
    const seen = new Map();
    for (const { id, house, cost, type, engine, description } of entries) {
      const words = JSON.stringify([house, cost, type, engine, description]);
      const essence = { ...definitions[id], name: "", ruling: "" };
      assert.deepEqual(essence, seen.get(words) ?? essence, `${id}: ${words}`);
      seen.set(words, essence);
    }
  });
}

test("a card is described whole, with the engine card that it brings in", () => {
  assert.deepEqual(linesOf("sanctum", "wyrmling").filter((line) => !/^(Scenario|Ruling):/.test(line)), [
    "Wyrmling (wyrmling)",
    "House:     war",
    "Cost:      3 strife, 2 clarity",
    "Type:      summoning",
    "Target:    A volcano square.",
    "Duration:  Instant.",
    "Effect:    Summon its creature on the target square.",
    "Creature:  A neutral nomadic monster of level 0, with 6 hit points, 2 armor and 1 hand attack of 2 damage. It has flight.",
    "Ability:   When this creature is killed by another, cast Wyrmling Hide on the group of the killer (if it is a recruit).",
    "Edition:   2",
    "",
    "It brings in the engine card Wyrmling Hide (wyrmling-hide)",
    "  Type:      alteration",
    "  Target:    A group, which may bear several copies.",
    "  Duration:  No time limit.",
    "  Effect:    Each minion in the target group has +2 armor.",
  ]);
});

test("common patterns read naturally", () => {
  const blade = { name: "Blade", house: "war", type: "conjuration", target: "swordsman", turns: 2, ruling: "It is sharp.",
    requires: [{ count: "squares", only: { structures: ["none"] } }],
    effects: [
      { when: "while", op: "modify", stats: { hand: 1 }, given: [{ count: "round", least: 2, most: 2 }] },
      { when: "strikes", op: "adjust", amount: 1, given: [{ of: "other", only: { kind: "monster" } }] },
      { when: "kills", op: "heal", amount: 2, scope: "group", pick: { by: "most-damaged" } },
      { when: "then", op: "dispel", kinds: ["self"] },
      { when: "dies", op: "create", of: "sanctum", scope: "adjacent", for: "occupant" },
      { when: "after-fight", op: "dispel", kinds: ["self"] }] };
  assert.deepEqual(linesOf("sanctum", "blade", "--cards", tempFile("cards.json", { blade })).slice(2), [
    "Cost:      free",
    "Type:      conjuration",
    "Target:    A swordsman.",
    "Requires:  The target's square has no structure.",
    "Duration:  This turn and the next 2.",
    "Effect:    In round 2, the target has +1 hand damage.",
    "           When the target strikes a blow, if the victim is a monster, the blow does 1 more damage.",
    "           When the target has killed, heal the most wounded minion in the target's group by 2. If that takes effect, end this spell.",
    "           When the target dies, create 1 plain swordsman on each square beside the caster's Sanctum for the owner of the group there.",
    "           Ends after the next fight.",
    "Ruling:    This project's own, and not the game's: It is sharp.",
    "Edition:   2",
    "Scenario:  none",
  ]);
});

/** Effects of a lasting group spell, each with what it says. */
const EFFECTS_IN_WORDS = [
  [{ when: "while", op: "cost", scope: "opponent", amount: -2, primary: 1, mana: { will: 2 }, spells: { one_type: true } },
    "The caster's opponent pays 4 will and 2 primary mana less for each spell whose base cost is of exactly one type, going by that spell's house."],
  [{ when: "at-start", op: "add", scope: "caster", from: "pool", amount: 2, at: "bottom", spells: { houses: ["war"] }, altered: true },
    "At the start of each turn, put 2 random cards of the house of war at the bottom of the caster's deck, altered to that player's house."],
  [{ when: "ends", op: "reveal", scope: "opponent", shows: "top", amount: 3, for: "both" },
    "When it has ended, in any way, both players learn the top 3 cards of the deck of the caster's opponent."],
  [{ when: "casting", op: "cancel", given: [{ count: "cast", spells: { by: "enemy" } }] },
    "When a spell from a hand is about to execute on the target group or one of its minions, if that spell is an enemy spell, squander that spell."],
  [{ when: "approach", op: "raze", of: "other" },
    "When the target group is about to step on a square, destroy any town or colony on the square ahead."],
  [{ when: "cast", op: "hop", amount: 1, up_to: 3, held: true, where: { scope: "board", only: { edge: true } } },
    "When it is cast, take the target group off the board for a random 1 to 3 turns, to return on a random edge square on the board, held by this spell and lost if it ends."],
  [{ when: "while", op: "hold", for: "neutral", control: "computer" }, "The target group belongs to the neutral player and is under computer control."],
  [{ when: "while", op: "steer", to: "away", where: { of: "marked" } }, "The target group, while computer-controlled, flees from the marked square."],
  [{ when: "bereaved", op: "transform", creature: "trolls", amount: 1, each: true },
    "When its bound group has left play, transform the target group into a group of 1 Trolls for each of its minions."],
];

test("decks, casts, structures, hops, control and forms are put into words", () => {
  const sampler = { house: "war", type: "conjuration", target: "group", effects: EFFECTS_IN_WORDS.map(([effect]) => effect) };
  const [{ description }] = entriesOf("sanctum", "sampler", "--cards", tempFile("cards.json", { sampler }));
  assert.deepEqual(description.filter(({ label }) => label === "Effect").map(({ text }) => text), EFFECTS_IN_WORDS.map(([, text]) => text));
});

test("Enchantoria's cards are described too", () => {
  const [{ cost, description }] = entriesOf("enchantoria", "Deep Well");
  assert.equal(cost, "X mana, 1 water essence");
  assert.deepEqual(description.map(({ text }) => text),
    ["A player or a unit.", "Heal the target by X.", "Block 1 damage to the target in this turn."]);
});

test("a card is found by its name, in any case and with either apostrophe, and its scenario runs", () => {
  for (const name of ["drachas-decree", "DRACHA'S DECREE", "dracha’s decree"])
    assert.equal(linesOf("sanctum", name)[0], "Dracha's Decree (drachas-decree)");
  // An engine card has this name too.
  assert.equal(linesOf("sanctum", "Law of the Land")[0], "Law of the Land (law-of-the-land)");
  assert.match(exits(2, cards("sanctum", "Fire Bal")).stderr, /unknown card "Fire Bal"; did you mean "fireball"\?/);
  for (const [game, id] of [["sanctum", "boggart"], ["enchantoria", "spark"]]) exits(0, turnspec(["run", entriesOf(game, id)[0].scenario]));
});

test("a user's names stay text", () => {
  const file = tempFile("cards.json", { odd: { name: "\x1b[2J\n::error::x", element: "\x07", effects: [{ op: "essence", element: "\x1b", amount: 1 }] } });
  for (const name of [[], ["odd"]]) {
    const { stdout } = exits(0, cards("enchantoria", ...name, "--cards", file));
    assert.ok(stdout.includes("\\x1b[2J") && !["\x1b", "\x07", "::error::"].some((code) => stdout.includes(code)), stdout);
  }
});
