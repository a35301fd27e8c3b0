// What the end-to-end tests share: running the program, temporary folders and faulty copies of the port.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TURNSPEC = resolve(process.env.TURNSPEC ?? join(ROOT, "build/turnspec"));
/** Whether it was built with POSIX alone, and so cannot find orphans or see what a port waits for. */
export const IS_PORTABLE = Boolean(process.env.TURNSPEC_IS_PORTABLE);
export const GAMES = ["enchantoria", "sanctum"];

/** The command of the port of the first release, which knows edition 1. */
export const RELEASED_PORT = [process.execPath, join(ROOT, "proptests/compat/format-1/port/port.js")];

const PORT_FOLDER = join(ROOT, "impl/ports/js");
/** The command of the JavaScript port. */
export const PORT = [process.execPath, join(PORT_FOLDER, "port.js")];

const scratch = mkdtempSync(join(tmpdir(), "turnspec-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder with these files, by relative path, which goes when the tests end. An object is saved as JSON. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(scratch, "t"));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export const tempFile = (name, content) => join(tempFolder({ [name]: content }), name);
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const jsonLines = (text) => text.trimEnd().split("\n").map((line) => JSON.parse(line));

/** Runs a command to its end. The options are spawnSync's, such as `cwd` and `input`. */
export function run([program, ...words], options = {}) {
  const defaults = { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 28 };
  const { status, signal, stdout, stderr, error } = spawnSync(program, words.map(String), { ...defaults, ...options });
  if (error && error.code !== "EPIPE") throw error;
  return { code: status ?? signal, stdout, stderr };
}

export const turnspec = (words, options) => run([TURNSPEC, ...words], options);

let portEdition;
/** That of the JavaScript port, for an adapter around its engines to pass on. */
export function editionOfPort() {
  portEdition ??= JSON.parse(run(PORT, { input: '{"op":"hello","protocol":1,"game":"sanctum"}\n' }).stdout).edition ?? 1;
  return portEdition;
}

/** Asserts a result's exit code, with its output as the message, and returns the result. */
export function exits(code, result) {
  assert.equal(result.code, code, `exit code ${result.code}, not ${code}\n${result.stdout}${result.stderr}`.slice(0, 6000));
  return result;
}

/** Runs `turnspec check` in a new `folder`, and adds the `report` of --json to the result. */
export function check(game, options, command) {
  const folder = tempFolder();
  const result = turnspec(["check", game, "--json", "report.json", ...options, "--", ...command], { cwd: folder });
  const path = join(folder, "report.json");
  return { ...result, folder, report: existsSync(path) ? readJson(path) : undefined };
}

/**
 * The command of a temporary copy of the JavaScript port. Each edit is [file, text, replacement], and
 * the text has to be in that file exactly once.
 */
export function portWith(...edits) {
  const folder = tempFolder();
  cpSync(PORT_FOLDER, folder, { recursive: true });
  for (const [file, text, replacement] of edits) {
    const parts = readFileSync(join(folder, file), "utf8").split(text);
    assert.equal(parts.length - 1, 1, `impl/ports/js/${file} should hold this exactly once: ${text}`);
    writeFileSync(join(folder, file), parts.join(replacement));
  }
  return [process.execPath, join(folder, "port.js")];
}
