// All the scenarios and 100 games, for ports that get one card wrong, or one rule.
import { test } from "node:test";
import { WRONG_CARDS, WRONG_RULES, assertNamesCard, assertNamesNoCard } from "../e2e/fixtures/wrong-cards.js";
import { portWith } from "../e2e/support.js";

const OPTIONS = ["--cases", 100];

for (const [id, edit] of Object.entries(WRONG_CARDS))
  test(`a wrong ${id} is one entry that names it`, () => void assertNamesCard("sanctum", id, OPTIONS, portWith(edit)));

for (const [name, edit] of Object.entries(WRONG_RULES)) test(`no card is named when ${name}`, () => assertNamesNoCard(edit, OPTIONS));
