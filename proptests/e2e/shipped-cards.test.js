// What has to hold of Sanctum's card files as data.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { cardFilesOf } from "./fixtures/cards.js";
import { ROOT, exits, readJson, tempFile, turnspec } from "./support.js";

const SPEC = join(ROOT, "spec/sanctum");
const PUBLISHED_CARDS = 612;
const cards = cardFilesOf("sanctum").flatMap((file) => Object.entries(readJson(file)).map(([id, card]) => ({ id, file: basename(file, ".json"), ...card })));
const real = cards.filter((card) => !card.engine);

test("no id is defined twice, and a house's file holds only its cards", () => {
  assert.equal(new Set(cards.map(({ id }) => id)).size, cards.length);
  assert.deepEqual(cards.filter(({ file, house }) => file !== "cards" && file !== house), []);
});

test("a real card's id follows from its name", () => {
  const idOf = (name) => name.toLowerCase().replaceAll("'", "").replace(/[^a-z0-9]+/g, "-");
  assert.deepEqual(real.filter(({ id, name }) => id !== idOf(name)), []);
});

test("a real card costs something, and only its house's two types of mana", () => {
  const rows = readFileSync(join(SPEC, "pieces.md"), "utf8").matchAll(/^\| `(\w+)` \| (\w+), (\w+) \|/gm);
  const typesOf = Object.fromEntries([...rows].map(([, house, ...types]) => [house, types]));
  const isRight = ({ house, cost = {} }) => Object.keys(cost).length > 0 && Object.keys(cost).every((type) => typesOf[house].includes(type));
  assert.deepEqual(real.filter((card) => !isRight(card)), []);
});

test("each real card has a scenario of its own, and each engine card is named by another card", () => {
  const scenarioOf = ({ id, file }) => join(SPEC, "scenarios/cards", file === "cards" ? "" : file, `card-${id}.json`);
  assert.deepEqual(real.filter((card) => !existsSync(scenarioOf(card))).map(({ id }) => id), []);
  const isNamed = ({ id }) => cards.some((other) => other.id !== id && JSON.stringify(other).includes(`"${id}"`));
  assert.deepEqual(cards.filter((card) => card.engine && !isNamed(card)), []);
});

test("the cards that ship and those that are left out make up the published list", () => {
  const leftOut = [...readFileSync(join(SPEC, "cards-left-out.md"), "utf8").matchAll(/^\| `([^`]+)` \|/gm)].map(([, id]) => id);
  assert.ok(real.length >= 600);
  assert.equal(new Set([...leftOut, ...real.map(({ id }) => id)]).size, PUBLISHED_CARDS);
  assert.equal(leftOut.length + real.length, PUBLISHED_CARDS);
});

const simulate = (definitions) => turnspec(["simulate", "sanctum", "--turns", 1, "--cards", tempFile("cards.json", definitions)]);
const charm = (...effects) => ({ charm: { house: "mind", type: "alteration", target: "minion", effects } });

for (const [effect, message] of [
  [{ when: "is-hitt", op: "heal" }, /\/charm\/effects\/0\/when: .*did you mean "is-hit"/],
  [{ op: "heal", given: [{ count: "rond" }] }, /\/charm\/effects\/0\/given\/0\/count: .*did you mean "round"/],
  [{ op: "heal", only: { enchantd: true } }, /\/charm\/effects\/0\/only\/enchantd: .*did you mean "enchanted"/],
  [{ op: "cast", card: "firebal" }, /\/charm\/effects\/0\/card: .*did you mean "fireball"/],
  [{ when: "dies", op: "revive" }, /\/charm\/effects\/0\/when: revive is only for dying/],
  [{ when: "then", op: "heal" }, /\/charm\/effects\/0\/when: then follows an effect that fires/],
  [{ when: "while", op: "grant", traits: ["flight"], only: { with: ["flight"] } }, /\/charm\/effects\/0\/only.*cannot ask for with/],
  [{ when: "while", op: "modify", stats: { level: 1 }, given: [{ count: "round" }] }, /\/charm\/effects\/0\/stats: .*has no given/],
  [{ when: "while", op: "modify", stats: { hand: 1 }, per: { count: "roll" } }, /\/charm\/effects\/0\/per\/count: nothing is drawn here/],
  [{ op: "set-terrain", terrain: "lava", only: { kind: "monster" } }, /\/charm\/effects\/0\/only: squares are selected here/],
  [{ op: "create", creature: "fireball" }, /\/charm: creates "fireball", which has no creature/],
]) {
  test(`a wrong card is refused with its place: ${JSON.stringify(effect)}`, () => {
    assert.match(exits(2, simulate(charm(effect))).stderr, message);
  });
}

test("a user's card may take an id that a shipped card attaches", () => {
  assert.ok(cards.some((card) => JSON.stringify(card).includes('"op":"attach","card":"legacy"')));
  exits(0, simulate({ legacy: { house: "mind", type: "manifestation", target: "globe" } }));
});
