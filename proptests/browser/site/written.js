// The site that the tests read, and what the spec says that it should hold.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { GAMES, ROOT, TURNSPEC, exits, run, tempFolder, turnspec } from "../../e2e/support.js";

export const filesUnder = (folder) => readdirSync(folder, { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)]));
export const read = (path) => readFileSync(join(ROOT, path), "utf8");
export const pathsUnder = (folder, ending) =>
  filesUnder(join(ROOT, folder)).filter((file) => file.endsWith(ending)).map((file) => relative(ROOT, file)).sort();

export const SITE = join(tempFolder({ "a site/index.html": "An earlier site", "a site/notes.txt": "Mine" }), "a site");
/** A copy of the folder as it was when a first run was killed. */
export const INTERRUPTED = tempFolder();

// Nobody reads this pipe, so the first run cannot get past it.
const pipe = join(SITE, "invariants.html");
exits(0, run(["mkfifo", pipe]));
const firstRun = spawn(TURNSPEC, ["site", "--out", SITE], { stdio: "inherit" });
const ended = once(firstRun, "exit");
while (firstRun.exitCode === null && firstRun.signalCode === null && !existsSync(join(SITE, "cards.html"))) await sleep(50);
firstRun.kill("SIGKILL");
await ended;
rmSync(pipe);
cpSync(SITE, INTERRUPTED, { recursive: true });
exits(0, turnspec(["site", "--out", SITE]));

export const contents = new Map(filesUnder(SITE).map((file) => [file, readFileSync(file, "utf8")]));
export const htmlOf = (page) => contents.get(join(SITE, `${page}.html`));

/** Those of each page's elements. */
export const idsByFile = new Map([...contents].filter(([file]) => file.endsWith(".html"))
  .map(([file, text]) => [file, [...text.matchAll(/ id="([^"]*)"/g)].map(([, id]) => id)]));

/** The file that an address leads to, which has to be in the site and to have its anchor. */
export function followed(address, from) {
  const url = new URL(address.replaceAll("&amp;", "&"), pathToFileURL(from));
  assert.equal(url.protocol, "file:", `${from} reaches out to ${address}`);
  const file = fileURLToPath(url);
  assert.ok(contents.has(file), `${from} has a dead link: ${address}`);
  const id = url.hash.startsWith("#move=") ? "viewer" : url.hash.slice(1);
  assert.ok(!id || idsByFile.get(file).includes(id), `${from} has a dead anchor: ${address}`);
  return file;
}

/** The letters and digits of Markdown, to be found in those of a page. */
export const lettersOf = (markdown) =>
  markdown.replace(/\]\([^)]*\)|^```.*|^ *\d+\. /gm, "").replace(/[^\p{L}\p{N}]/gu, "");
export const lettersIn = (html) => html.replace(/<[^>]*>|&#?\w+;/g, "").replace(/[^\p{L}\p{N}]/gu, "");

/** Each heading of a file of the spec, with the text under it. */
export const sectionsOf = (path) => read(path).split(/^(?=#+ )/m).map((text) => {
  const [, marks, title, body] = /^(#+) (.*)\n([^]*)/.exec(text);
  return { path, level: marks.length, title, body };
});

export const CLAUSES = GAMES.flatMap((game) => pathsUnder(`spec/${game}/rules`, ".md").flatMap(sectionsOf)
  .filter(({ level }) => level === 3).map(({ path, title, body }) => {
    const [, provenance, steps, text] = /^> (\w+);.*steps: ([^;\n]*).*\n([^]*)/.exec(body);
    return { game, path, id: title, provenance, steps: steps.split(" "), text };
  }));

export const INVARIANTS = GAMES.flatMap((game) => sectionsOf(`spec/${game}/invariants.md`))
  .filter(({ level }) => level === 3).map(({ title, body }) => ({ id: title, text: body }));

/** With the engine cards. */
export const CARDS = GAMES.flatMap((game) => pathsUnder(`spec/${game}`, ".json").filter((path) => /^spec\/\w+\/cards/.test(path))
  .flatMap((path) => Object.entries(JSON.parse(read(path))).map(([id, card]) => ({ ...card, game, id }))));

export const SCENARIOS = GAMES.flatMap((game) => pathsUnder(`spec/${game}/scenarios`, ".json")
  .map((path) => ({ ...JSON.parse(read(path)), name: /([^/]*)\.json$/.exec(path)[1] })));
