// Installs the build, and uses the C library and the shipped cards from outside it.
import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { definitionsOf } from "./fixtures/cards.js";
import { GAMES, ROOT, TURNSPEC, check, exits, jsonLines, run, tempFile, tempFolder, turnspec } from "./support.js";

const BUILD = dirname(TURNSPEC);
const EXAMPLES = join(ROOT, "proptests/library");
const cached = (name) => new RegExp(`^${name}:\\w+=(.*)$`, "m").exec(readFileSync(join(BUILD, "CMakeCache.txt"), "utf8"))[1];

// It is moved afterwards, as an unpacked archive is.
const installed = tempFolder();
exits(0, run(["cmake", "--install", BUILD, "--prefix", join(installed, "first")]));
const prefix = join(installed, "moved");
renameSync(join(installed, "first"), prefix);
const libdir = join(prefix, cached("CMAKE_INSTALL_LIBDIR"));
const env = { ...process.env, PKG_CONFIG_PATH: join(libdir, "pkgconfig") };

/** The command of a C program that is built as pkg-config says. */
function compiled(source) {
  const flags = exits(0, run(["pkg-config", "--cflags", "--libs", "turnspec"], { env })).stdout.trim().split(" ");
  const program = join(tempFolder(), "program");
  exits(0, run(["cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-pthread", source, "-o", program, ...flags, `-Wl,-rpath,${libdir}`]));
  return [program];
}

const configure = (source, build, options = []) => run(["cmake", "-S", source, "-B", build, "-G", "Ninja", `-DCMAKE_PREFIX_PATH=${prefix}`, ...options]);

function builtByCMake(project, target, options) {
  const build = tempFolder();
  exits(0, configure(join(EXAMPLES, project), build, options));
  exits(0, run(["cmake", "--build", build]));
  return [join(build, target)];
}

test("the C library has a soname, and exports its three functions alone", () => {
  const library = join(libdir, "libturnspec.so");
  assert.match(exits(0, run(["readelf", "--dynamic", library])).stdout, /SONAME.*\[libturnspec\.so\.1\]/);
  const symbols = exits(0, run(["nm", "--dynamic", "--defined-only", "--format=just-symbols", library])).stdout;
  assert.equal(symbols, "turnspec_close\nturnspec_open\nturnspec_request\n");
});

test("a C program that is built through pkg-config finds the header's promises kept", () => {
  assert.equal(exits(0, run(compiled(join(EXAMPLES, "c/contract.c")))).stdout, "all hold\n");
});

test("so does one that is built through CMake, with no C++ compiler and no Boost", () => {
  assert.equal(exits(0, run(builtByCMake("c", "contract", ["-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON"]))).stdout, "all hold\n");
});

test("the model is found without the cards' libraries, and an unknown component is named", () => {
  const project = (components) =>
    tempFolder({ "CMakeLists.txt": `cmake_minimum_required(VERSION 3.25)\nproject(p C)\nfind_package(turnspec REQUIRED ${components})\nget_target_property(kind turnspec::model TYPE)\n` });
  exits(0, configure(project(""), tempFolder(), ["-DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_boost_json=ON"]));
  assert.match(exits(1, configure(project("COMPONENTS card"), tempFolder())).stderr, /no component "card"/);
});

test("the C library passes check, and replies as serve does", () => {
  const port = compiled(join(EXAMPLES, "c/port.c"));
  for (const game of GAMES) {
    exits(0, check(game, ["--strict", "--no-scenarios", "--cases", 5], [...port, game]));
    const requests = [{ op: "hello", protocol: 1, game }, { op: "new", players: 2, rng: [1, 2, 3, 4] }, { op: "advance" }, { op: "input", input: { do: "x" } }];
    const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
    const served = exits(0, turnspec(["serve", game], { input })).stdout;
    assert.equal(jsonLines(served)[2].state.turn, 1);
    assert.equal(run([...port, game], { input }).stdout, served.replace(/(?<="error":")[^ ]+:4: /, ""));
  }
});

test("the manual's examples in C and Python run", () => {
  const example = (language) => new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "m").exec(readFileSync(join(ROOT, "docs/libraries.md"), "utf8"))[1];
  for (const command of [compiled(tempFile("example.c", example("c"))), ["python3", "-c", example("python")]]) {
    assert.equal(JSON.parse(exits(0, run(command, { env: { ...env, LD_LIBRARY_PATH: libdir } })).stdout).state.players[0].mana, 5);
  }
});

test("the C++ library has every card of the spec, and plays with them", () => {
  const options = /^(ON|TRUE)$/.test(cached("TURNSPEC_COVERAGE")) ? ["-DCMAKE_EXE_LINKER_FLAGS=--coverage"] : [];
  const printed = exits(0, run(builtByCMake("cards", "cards_test", options))).stdout.trimEnd().split("\n");
  const ids = GAMES.flatMap((game) => Object.keys(definitionsOf(game)).map((id) => `${game} ${id}`));
  assert.deepEqual(new Set(printed), new Set(ids));
});
