// What every archive has to be, and what those for Linux have to be too.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, ROOT, exits, readJson, run, tempFolder } from "../e2e/support.js";
import { PACKAGES, STARTER_PHASE } from "./support.js";

const EXAMPLE_PROJECT = `cmake_minimum_required(VERSION 3.25)
project(example C)
find_package(turnspec 1.0 REQUIRED COMPONENTS c)
add_executable(example example.c)
target_link_libraries(example PRIVATE turnspec::c)
`;
const WAYS_TO_LINK = {
  "pkg-config": "$CC example.c -o example $(pkg-config --cflags --libs turnspec)",
  CMake: "cmake -G Ninja -DCMAKE_SYSTEM_NAME=$SYSTEM . && cmake --build .",
};

/** Checks a port, which has to pass at least a few cases. */
export function passes(build, game, options, port) {
  const cwd = tempFolder();
  exits(0, build.run(["check", game, "--json", "report.json", ...options, "--", ...port], { cwd }));
  assert.ok(readJson(join(cwd, "report.json")).passed >= 5);
}

export function testArchive(archive, libraryPort) {
  test("the archive has its checksum, the manual and the notices", () => {
    assert.ok(exits(0, run(["sha256sum", "--check", "SHA256SUMS"], { cwd: PACKAGES })).stdout.includes(`${archive.name}: OK`));
    const notices = ["md4c", "fmt", "CLI11", "RapidJSON", "gcc", archive.isWindows ? "mingw-w64" : "glibc"];
    for (const file of ["README.md", "CONTRIBUTING.md", "docs/install.md", "spec/protocol.md", "impl/ports/js/port.js", ...notices.map((name) => `notices/${name}.txt`)])
      assert.ok(existsSync(join(archive.folder, "share/doc/turnspec", file)), file);
  });

  test("it checks the starter in C++, built for its platform", () => {
    passes(archive, "enchantoria", [...STARTER_PHASE, "--jobs", 2], archive.port(archive.starter()));
  });

  for (const [way, commands] of Object.entries(WAYS_TO_LINK)) {
    test(`the manual's example in C finds its library through ${way}`, () => {
      const [, example] = /^```c\n([^]*?)^```/m.exec(readFileSync(join(ROOT, "docs/libraries.md"), "utf8"));
      const cwd = tempFolder({ "example.c": example, "CMakeLists.txt": EXAMPLE_PROJECT });
      // A shell would split pkg-config's answer at the folder's spaces.
      const prefix = join(cwd, "turnspec");
      symlinkSync(archive.folder, prefix);
      const env = { ...process.env, ...archive.toolsFor(prefix) };
      exits(0, run(["sh", "-ec", commands], { cwd, env }));
      const { stdout } = exits(0, run([...archive.runner, archive.isWindows ? "./example.exe" : "./example"], { cwd, env }));
      assert.equal(JSON.parse(stdout).state.players[0].mana, 5);
    });
  }

  for (const game of GAMES) {
    test(`${game}: a C program that calls its library is a port that passes`, () => {
      passes(archive, game, ["--strict", "--no-scenarios", "--cases", 10], archive.port(libraryPort, game));
    });
  }
}

export function testStaticProgram(archive) {
  test("the program needs no library, and the library needs only glibc", () => {
    assert.doesNotMatch(exits(0, run(["readelf", "--program-headers", archive.program])).stdout, /INTERP|DYNAMIC/);
    const { stdout } = exits(0, run(["readelf", "--dynamic", join(archive.folder, "lib/libturnspec.so")]));
    const needed = [...stdout.matchAll(/Shared library: \[(.*)\]/g)].map(([, name]) => name);
    assert.ok(needed.includes("libc.so.6"));
    assert.deepEqual(needed.filter((name) => !/^(libc\.so|libm\.so|ld-linux)/.test(name)), []);
  });

  test("in an empty root, it checks a port and writes the site", { skip: archive.runner.length > 0 && "it needs an emulator" }, () => {
    const root = tempFolder();
    cpSync(archive.program, join(root, "turnspec"));
    cpSync(archive.starter(), join(root, "port"));
    assert.deepEqual(readdirSync(root).sort(), ["port", "turnspec"]);
    const enter = ["env", "-i", "unshare", ...(process.getuid() === 0 ? [] : ["--map-root-user"]), `--root=${root}`];
    const inRoot = (...words) => exits(0, run([...enter, "/turnspec", ...words]));

    inRoot("check", "enchantoria", ...STARTER_PHASE, "--json", "starter.json", "--html", "report.html", "--", "/port");
    assert.ok(readJson(join(root, "starter.json")).passed >= 5);
    inRoot("check", "enchantoria", "--json", "whole.json", "--jobs", 2, "--", "/turnspec", "serve", "enchantoria");
    assert.equal(readJson(join(root, "whole.json")).verdict, "conforms");
    inRoot("site", "--out", "site");
    for (const page of ["report.html", "site/index.html", "site/sanctum/clauses.html"]) assert.ok(existsSync(join(root, page)), page);
  });
}
