// Starts the system's own Chromium or Firefox, headless and offline, under Playwright.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

import { ROOT } from "../e2e/support.js";

/** Loads one of the packages that .dev/package.json locks. */
export const devPackage = createRequire(join(ROOT, ".dev/package.json"));

/** @param {string[]} names */
function programOnPath(...names) {
  const path = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  assert.ok(path, `${names[0]} is not on the PATH`);
  return path;
}

const launchChromium = () => devPackage("playwright-core").chromium.launch({
  executablePath: programOnPath("chromium", "chromium-browser"),
  args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  chromiumSandbox: process.getuid() !== 0,
});

/** @param {"light" | "dark"} theme */
const launchFirefox = (theme) => devPackage("playwright-core").firefox.launch({
  // This channel speaks WebDriver BiDi, and so needs no patched build.
  channel: "moz-firefox",
  executablePath: programOnPath("firefox-esr", "firefox"),
  firefoxUserPrefs: {
    "layout.css.prefers-color-scheme.content-override": theme === "dark" ? 0 : 1,
    // As for a reader. Playwright would let one file read another.
    "security.fileuri.strict_origin_policy": true,
    // Playwright waits for ever for a page that comes back from the cache.
    "browser.sessionhistory.max_total_viewers": 0,
  },
});

// Playwright cannot make Firefox emulate a medium or a theme, so each theme is a process of its own.
const BROWSERS = {
  chromium: { launch: launchChromium, emulates: true },
  firefox: { launch: launchFirefox, emulates: false },
};

/** Those that TURNSPEC_BROWSERS lists, with commas, or else Chromium. */
export const CHOSEN_BROWSERS = (process.env.TURNSPEC_BROWSERS || "chromium").split(",");
for (const name of CHOSEN_BROWSERS) {
  assert.ok(Object.hasOwn(BROWSERS, name), `TURNSPEC_BROWSERS names "${name}"; there are: ${Object.keys(BROWSERS).join(", ")}`);
}

/**
 * A browser, whose processes start when a page first needs them.
 * @param {string} name
 */
export function startBrowser(name) {
  const { launch, emulates } = BROWSERS[name];
  const processes = new Map();
  return {
    /** @param {"light" | "dark"} theme */
    async newPage(theme) {
      const key = emulates ? "any" : theme;
      if (!processes.has(key)) processes.set(key, await launch(theme));
      return processes.get(key).newPage({ offline: true, colorScheme: theme });
    },
    close: () => Promise.all([...processes.values()].map((one) => one.close())),
  };
}
