// The site is written once, and the modules under site/ test it.
import assert from "node:assert/strict";
import { join } from "node:path";

import { exits, tempFile, tempFolder, turnspec } from "../e2e/support.js";
import { ACCESS } from "./site/access.js";
import "./site/files.js";
import { PAGES } from "./site/pages.js";
import { SEARCH } from "./site/search.js";
import { inBrowser, textOf } from "./support.js";

inBrowser("the site", { ...PAGES, ...SEARCH, ...ACCESS });

inBrowser("states of Sanctum's edition 2", {
  async "show a spell's tokens and a group's control"(open) {
    const setup = { at: "movement.before", players: { red: {
      groups: [{ square: [4, 4], control: "computer", minions: [{}] }], spells: [{ card: "fog-of-war", on: {}, turns: 2, tokens: 3 }] } } };
    const file = join(tempFolder(), "page.html");
    const scenario = { format: 1, game: "sanctum", setup, script: [{ advance: 1 }, { expect: { "/turn": 1 } }] };
    exits(0, turnspec(["view", tempFile("later.json", scenario), "--out", file]));
    assert.match(await textOf(await open(file), ".owner.red"), /computer-controlled.*Fog of War on the globe, 2 turns, 3 tokens/s);
  },
});
