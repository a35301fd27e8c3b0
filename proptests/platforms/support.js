// The archives of `./dev package`, unpacked, and how this machine runs each platform's programs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { ROOT, TURNSPEC, exits, run, tempFolder } from "../e2e/support.js";

export const PACKAGES = join(ROOT, "build-package");
/** A name that only careful quoting and encoding get through. No one code page has all its letters. */
export const AWKWARD = "Zoë & 雷 (α) 🎲";

const emulated = (arch, name) => (process.arch === arch ? [] : [`qemu-${name}`, "-L", `/usr/${name}-linux-gnu`]);
const PLATFORMS = {
  "linux-x86_64": { runner: emulated("x64", "x86_64"), cc: "x86_64-linux-gnu-gcc", cxx: "x86_64-linux-gnu-g++" },
  "linux-arm64": { runner: emulated("arm64", "aarch64"), cc: "aarch64-linux-gnu-gcc", cxx: "aarch64-linux-gnu-g++" },
  "windows-x86_64": { runner: ["wine"], cc: "x86_64-w64-mingw32-gcc-posix", cxx: "x86_64-w64-mingw32-g++-posix" },
};

export const fixture = (name) => fileURLToPath(new URL(name, import.meta.url));

/** One build of the program. */
export class Build {
  constructor(program, runner = []) {
    this.program = program;
    this.runner = runner;
    this.isWindows = program.endsWith(".exe");
  }

  /** A path of this machine, as the program spells it. */
  path(path) {
    return this.isWindows ? `Z:${path.replaceAll("/", "\\")}` : path;
  }

  /** The command by which it starts another program of its platform. */
  port(program, ...words) {
    return [...(this.isWindows ? [] : this.runner), this.path(program), ...words];
  }

  run(words, options) {
    return run([...this.runner, this.program, ...words], options);
  }

  /** Runs it, or another `program`, beside the test. `firstLine` and `ended` are promises. */
  start(words, { program = this.program, cwd = tempFolder() } = {}) {
    const [first, ...rest] = [...this.runner, program, ...words].map(String);
    const child = spawn(first, rest, { cwd });
    const output = { stdout: "", stderr: "" };
    for (const name of Object.keys(output)) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    const ended = once(child, "close").then(([code, signal]) => ({ code: code ?? signal, ...output }));
    const firstLine = Promise.race([once(createInterface(child.stdout), "line").then(([line]) => line), ended.then(({ stderr }) => stderr)]);
    return { child, firstLine, ended };
  }
}

/** The ordinary build, with which the others are compared. */
export const USUAL = new Build(TURNSPEC);

/** A platform's archive, unpacked into a `folder` of an awkward name. */
export class Archive extends Build {
  constructor(platform) {
    const names = readdirSync(PACKAGES).filter((name) => name.includes(`-${platform}.`));
    assert.equal(names.length, 1, `./dev package ${platform} makes one archive`);
    const parent = join(tempFolder(), AWKWARD);
    mkdirSync(parent);
    const isZip = names[0].endsWith(".zip");
    exits(0, run([...(isZip ? ["unzip", "-q"] : ["tar", "-xf"]), join(PACKAGES, names[0])], { cwd: parent }));

    const folder = join(parent, names[0].replace(/\.(zip|tar\.gz)$/, ""));
    super(join(folder, isZip ? "bin/turnspec.exe" : "bin/turnspec"), PLATFORMS[platform].runner);
    Object.assign(this, { platform, folder, name: names[0] });
  }

  /** The variables by which this platform's compiler, build tools and loader find the archive at `prefix`. */
  toolsFor(prefix) {
    return {
      CC: PLATFORMS[this.platform].cc,
      SYSTEM: this.isWindows ? "Windows" : "Linux",
      CMAKE_PREFIX_PATH: prefix,
      PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig"),
      ...(this.isWindows ? { WINEPATH: this.path(join(prefix, "bin")) } : { LD_LIBRARY_PATH: join(prefix, "lib") }),
    };
  }

  /** Compiles a source for this platform into the archive's bin, where Windows finds the DLL. */
  #compile(compiler, source, name, flags) {
    const program = join(this.folder, "bin", this.isWindows ? `${name}.exe` : name);
    exits(0, run([PLATFORMS[this.platform][compiler], "-Wall", "-Werror", source, "-o", program, ...flags]));
    return program;
  }

  /** A C program that uses the archive's library. */
  withLibrary(name) {
    const flags = this.isWindows ? ["-municode", "-lws2_32"] : ["-Wl,-rpath,$ORIGIN/../lib"];
    const library = [`-I${join(this.folder, "include")}`, `-L${join(this.folder, "lib")}`, "-lturnspec"];
    return this.#compile("cc", fixture(`${name}.c`), name, [...library, ...flags]);
  }

  /** The starter in C++, which shares no code with the reference. It passes `STARTER_PHASE`. */
  starter() {
    const headers = tempFolder();
    exits(0, run(["ln", "-s", "/usr/include/nlohmann", headers]));
    const flags = ["-std=c++20", "-static", "-isystem", headers];
    return (this.starterProgram ??= this.#compile("cxx", join(ROOT, "impl/ports/cpp/port.cpp"), "starter", flags));
  }
}

export const STARTER_PHASE = ["--only", "draw", "--cases", 10];
