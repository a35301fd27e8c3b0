// A folder of scenarios is run whole, or the run says what it left out.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exits, jsonLines, tempFolder, TURNSPEC, turnspec } from "./support.js";

const HOLDS = { format: 1, game: "enchantoria", script: [{ advance: 1 }, { expect: { "/turn": 1 } }] };

function folderWith(files, links = {}) {
  const folder = tempFolder(Array.isArray(files) ? Object.fromEntries(files.map((name) => [name, HOLDS])) : files);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  return folder;
}

/** Checks the reference on these paths, and adds the `names` of the cases to the result. */
function checked(cwd, ...paths) {
  const transcript = join(tempFolder(), "talk.jsonl");
  const result = exits(0, turnspec(["check", "enchantoria", "--scenario", ...paths, "--transcript", transcript, "--", TURNSPEC, "serve", "enchantoria"], { cwd }));
  return { ...result, names: jsonLines(readFileSync(transcript, "utf8")).flatMap((line) => line.case ?? []) };
}

test("an extension in capitals, .jsonc and a linked folder are run", () => {
  const cwd = folderWith({ "s/a.json": HOLDS, "s/B.JSON": HOLDS, "s/c.jsonc": `// why\n${JSON.stringify(HOLDS)}`, "far/d.json": HOLDS }, { "s/linked": "../far" });
  const { names, stdout } = checked(cwd, "s");
  assert.deepEqual(names, ["B", "a", "c", "d"]);
  assert.doesNotMatch(stdout, /Left out/);
  assert.match(exits(0, turnspec(["run", "s"], { cwd })).stdout, /^4 passed, 0 failed$/m);
});

test("links that go round are followed once, and never out to the folder above", () => {
  const cwd = folderWith(["s/real/a.json", "far/b.json", "package.json"], { "s/alias": "real", "s/far": "../far", "far/back": "../s", "s/self": ".", "s/up": ".." });
  const { stdout } = exits(0, turnspec(["run", "s"], { cwd }));
  assert.deepEqual(stdout.match(/(?<=^ok +)\S+/gm), ["s/far/b.json", "s/real/a.json"]);
  assert.match(stdout, /taken once: s\/alias, s\/far\/back, s\/self\n/);
  assert.match(stdout, /a folder above it: s\/up\n/);
});

test("all else in the folder is named", () => {
  const cwd = folderWith({ "a.json": HOLDS, "._a.json": Buffer.from([0, 5, 22, 7, 0, 2, 0, 0]), "b.json.txt": HOLDS, "\u001b[2J.md": "" }, { ".#a.json": "someone@host.1", gone: "nowhere" });
  for (const { stdout } of [checked(cwd, "."), exits(0, turnspec(["run", "."], { cwd }))]) {
    for (const words of ["macOS: ./._a.json", "not .json or .jsonc: ./\\x1b[2J.md, ./b.json.txt", "lock: ./.#a.json", "a broken link: ./gone"]) assert.ok(stdout.includes(words), stdout);
  }
  const { stdout, stderr } = exits(0, turnspec(["run", "--state", "."], { cwd }));
  assert.equal(JSON.parse(stdout).turn, 1);
  assert.match(stderr, /Left out/);
});

test("a link to a scenario that is gone, or a folder without any, is an error", () => {
  assert.match(exits(2, turnspec(["run", folderWith(["a.json"], { "b.json": "nowhere" })])).stderr, /b\.json: cannot be read/);
  assert.match(exits(2, turnspec(["run", folderWith(["._a.json"])])).stderr, /has no \.json file/);
});

test("files with one stem get names of their own, however the call spells their paths", () => {
  const cwd = folderWith(["s/a/basic.json", "s/a/other.json", "s/b/basic.json", "s/basic.json"]);
  const names = ["a/basic", "other", "b/basic", "basic.json"];
  assert.deepEqual(checked(cwd, "s").names, names);
  assert.deepEqual(checked(join(cwd, "s/a"), "..").names, names);
  assert.deepEqual(checked(cwd, "s/a", join(cwd, "s/b"), "./s/basic.json").names, names);
});

test("a .json file keeps its name beside a namesake with another extension or in a linked folder", () => {
  const cwd = folderWith(["s/basic.json", "s/basic.jsonc", "far/basic.json"], { "s/a": "../far" });
  assert.deepEqual(checked(cwd, "s").names, ["a/basic", "basic", "basic.jsonc"]);
});
