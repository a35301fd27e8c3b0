// What the browser tests share: pages that fail their test on any error, and the checks that every page must pass.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { exits, tempFolder, turnspec } from "../e2e/support.js";
import { CHOSEN_BROWSERS, devPackage, startBrowser } from "./browsers.js";

export const DESKTOP = { width: 1360, height: 900 };
export const PHONE = { width: 375, height: 740 };
/** That window, for a reader whose system asks for a dark theme. */
export const dark = (look) => ({ ...look, isDark: true });

/**
 * Runs each of `cases`, from a name to a function, as a test in each chosen browser. The function gets
 * `open(file, look, ending)` and the browser's name; `ending` is the address's query or fragment.
 * A console error, a dialog, or a request that fails or is not for a file fails the test.
 */
export function inBrowser(name, cases) {
  for (const browserName of CHOSEN_BROWSERS) {
    test(`${name}, in ${browserName}`, async (suite) => {
      const browser = startBrowser(browserName);
      try {
        for (const [title, body] of Object.entries(cases)) await suite.test(title, () => watched(browser, (open) => body(open, browserName)));
      } finally {
        await browser.close();
      }
    });
  }
}

async function watched(browser, body) {
  const pages = new Map();
  const problems = [];
  const newPage = async (theme) => {
    const page = await browser.newPage(theme);
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("requestfailed", (request) => problems.push(`failed: ${request.url()}`));
    page.on("request", (request) => request.url().startsWith("file:") || problems.push(`requested: ${request.url()}`));
    return page;
  };
  try {
    await body(async (file, { width, height, isDark } = DESKTOP, ending = "") => {
      const theme = isDark ? "dark" : "light";
      if (!pages.has(theme)) pages.set(theme, await newPage(theme));
      const page = pages.get(theme);
      await page.setViewportSize({ width, height });
      await page.goto(pathToFileURL(file).href + ending);
      return page;
    });
  } finally {
    for (const page of pages.values()) await page.close();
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

/** What axe-core finds serious or critical in the page as it stands, as "RULE: ELEMENT". `context` is axe's. */
export async function seriousFindings(page, context = "html") {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${devPackage("axe-core").source};undefined`);
  return page.evaluate(async (within) => {
    // To preload is to fetch the style sheets again, which file:// refuses.
    const { violations } = await globalThis.axe.run(within, { preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  }, context);
}

export async function assertAccessible(page, context) {
  const findings = await seriousFindings(page, context);
  assert.ok(findings.length === 0, `axe-core has ${findings.length} serious findings in ${page.url()}:\n${findings.slice(0, 12).join("\n")}`);
}
