// The checks that the other browser tests lean on can fail.
import assert from "node:assert/strict";

import { tempFile } from "../e2e/support.js";
import { DESKTOP, PHONE, assertAccessible, assertFits, dark, inBrowser } from "./support.js";

const pageWith = (markup) => tempFile("page.html", `<!doctype html><html lang="en"><title>A page</title><main>${markup}</main>`);

inBrowser("the checks of a page", {
  async "find text that is too faint in one theme alone"(open) {
    const file = pageWith("<style>body { background: #fff } @media (prefers-color-scheme: dark) { p { color: #ddd } }</style><p>Faint</p>");
    await assertAccessible(await open(file));
    await assert.rejects(assertAccessible(await open(file, dark(DESKTOP))), /color-contrast: <p>Faint/);
  },

  async "find a page that is wider than a phone"(open) {
    const file = pageWith('<p style="width: 500px">Wide</p>');
    await assertFits(await open(file));
    await assert.rejects(assertFits(await open(file, PHONE)), /pixels wider/);
  },
});
