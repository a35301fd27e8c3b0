// What the browser tests share: one headless Chromium, and pages that fail their test on any error.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, exits, tempFolder, turnspec } from "../e2e/support.js";

export const DESKTOP = { width: 1360, height: 900 };
export const PHONE = { width: 375, height: 740 };

export function launch() {
  const { chromium } = createRequire(join(ROOT, ".dev/package.json"))("playwright-core");
  const executablePath = process.env.PATH.split(delimiter).flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")]).find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH");
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath, args, chromiumSandbox: process.getuid() !== 0 });
}

/**
 * Runs each of `cases`, from a name to a function, as a test. The function gets `open(file, viewport)`.
 * A console error, a dialog, or a request that fails or is not for a file fails the test.
 */
export function inBrowser(name, cases) {
  test(name, async (suite) => {
    const browser = await launch();
    try {
      for (const [title, body] of Object.entries(cases)) await suite.test(title, () => watched(browser, body));
    } finally {
      await browser.close();
    }
  });
}

async function watched(browser, body) {
  const page = await browser.newPage({ offline: true });
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("requestfailed", (request) => problems.push(`failed: ${request.url()}`));
  page.on("request", (request) => request.url().startsWith("file:") || problems.push(`requested: ${request.url()}`));
  try {
    await body(async (file, viewport = DESKTOP) => {
      await page.setViewportSize(viewport);
      await page.goto(pathToFileURL(file).href);
      return page;
    });
  } finally {
    await page.close();
    assert.deepEqual(problems, []);
  }
}

/** Runs `turnspec view`, and returns the page's path. It is alone in its folder. */
export function view(file, { code = 0, options = [], input } = {}) {
  const page = join(tempFolder(), "page.html");
  exits(code, turnspec(["view", file, "--out", page, ...options], { input }));
  return page;
}

export const textOf = (page, selector) => page.locator(selector).textContent();
export const textsOf = (page, selector) => page.locator(selector).allTextContents();
export const currentStep = (page) => page.locator("#machine [aria-current]").getAttribute("data-step");
export const shownState = async (page, within = "") => JSON.parse(await textOf(page, `${within} .picture pre`));

export async function assertFits(page) {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(excess <= 0, `${page.url()} is ${excess} pixels wider than the window`);
}
