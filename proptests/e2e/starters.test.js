// `turnspec init`, and the starters that need no compiler. long/starters.test.js has the others.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES, starter, testStarters } from "./fixtures/starters.js";
import { GAMES, ROOT, TURNSPEC, exits, run, tempFolder, turnspec } from "./support.js";

const init = (language, out, game = "sanctum") => turnspec(["init", game, "--language", language, "--out", out]);
const filesIn = (folder) => exits(0, run(["find", ".", "!", "-type", "d"], { cwd: folder })).stdout.split("\n").filter(Boolean).sort();

for (const language of ["javascript", "python"]) testStarters(language, { cases: 80 });

test("each language has a starter of each game, with no blank left in it", () => {
  assert.deepEqual(Object.keys(LANGUAGES), ["csharp", "cpp", "go", "java", "javascript", "python", "rust"]);
  for (const [language, { engine }] of Object.entries(LANGUAGES)) {
    for (const game of GAMES) {
      const { folder, read, build, checkPhase } = starter(game, language);
      for (const file of filesIn(folder)) assert.doesNotMatch(read(file), /@[A-Z][^@\n]*@/, `${language} ${file}`);
      assert.ok(read(engine).includes(`"${game}"`));
      assert.ok(read("README.md").includes(`${build}\n${checkPhase}\n`));
    }
  }
});

test("the two starters that stand alone in the repository are those that init writes", () => {
  for (const [language, file] of [["python", "port.py"], ["cpp", "port.cpp"]]) {
    assert.equal(starter("enchantoria", language).read(file), readFileSync(join(ROOT, "impl/ports", language, file), "utf8"));
  }
});

test("a language may be spelt in the usual ways", () => {
  const spellings = { "C#": ["csharp", "c#", "C#", "cs", "CSharp", "dotnet"], "C++": ["cpp", "c++", "C++", "cxx"], Go: ["Go", "golang"], Java: ["Java"], JavaScript: ["js", "JavaScript", "node"], Python: ["py", "python3"], Rust: ["rs", "RUST"] };
  for (const [title, names] of Object.entries(spellings)) {
    for (const name of names) assert.ok(exits(0, init(name, tempFolder())).stdout.startsWith(`Wrote a ${title} starter`), name);
  }
});

test("a wrong name gets the nearest, and nothing is written", () => {
  const out = join(tempFolder(), "port");
  for (const [wrong, meant] of [["pyhton", "python"], ["C-Shrap", "csharp"], ["javscript", "javascript"], ["typescript", "javascript"], ["jav", "java"]]) {
    assert.ok(exits(2, init(wrong, out)).stderr.includes(`unknown language "${wrong}"; did you mean "${meant}"? A starter is in csharp, cpp,`), wrong);
  }
  assert.match(exits(2, init("go", out, "sanktum")).stderr, /did you mean "sanctum"/);
  assert.match(exits(2, turnspec(["init", "sanctum", "--out", out])).stderr, /--language is required/);
  assert.ok(!existsSync(out));
});

test("nothing is written if anything is in the way", () => {
  const refused = (folder, message, out = folder) => {
    const before = filesIn(folder);
    assert.match(exits(2, init("rust", out)).stderr, message);
    assert.deepEqual(filesIn(folder), before);
  };
  const mine = tempFolder({ "README.md": "mine", "src/state.rs": "" });
  refused(mine, /already has README\.md, src\/state\.rs\. Nothing was written/);
  refused(mine, /already has README\.md/, `${mine}/new/..`);
  refused(mine, /cannot be written/, join(mine, "README.md"));
  assert.equal(readFileSync(join(mine, "README.md"), "utf8"), "mine");
  refused(tempFolder({ "Cargo.toml/a": "" }), /already has Cargo\.toml/);
  refused(tempFolder({ src: "a file" }), /src\/engine\.rs: cannot be written/);

  const linked = tempFolder();
  symlinkSync("nowhere", join(linked, "known-failing.txt"));
  refused(linked, /already has known-failing\.txt/);
});

test("a folder's other files are left alone", () => {
  const folder = tempFolder({ "src/mine.rs": "mine" });
  exits(0, init("rust", folder));
  assert.deepEqual(readdirSync(join(folder, "src")), ["engine.rs", "main.rs", "mine.rs", "state.rs"]);
});

test("a write that fails half way leaves no file, so that init can be run again", () => {
  const folder = tempFolder();
  // Only the last file, port.py, is over 4 KiB.
  const limited = run(["bash", "-c", 'ulimit -f 4; exec "$@"', "-", TURNSPEC, "init", "sanctum", "--language", "python", "--out", folder]);
  assert.match(exits(2, limited).stderr, /port\.py: cannot be written/);
  assert.deepEqual(filesIn(folder), []);
  exits(0, init("python", folder));
});
