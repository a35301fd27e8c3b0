// Runs clang-tidy on each CMake target whose sources have changed since it last passed, or with --all on every one.
// linted.json records what has passed. It is committed, so that CI needs no history and misses no change.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

const RECORD = ".dev/linted.json";

/** @type {{file: string, command: string}[]} */
const units = JSON.parse(readFileSync("build-lint/compile_commands.json", "utf8"));
const sources = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"], { encoding: "utf8" })
  .split("\n").filter(existsSync).sort();

/** @type {Map<string, string[]>} The units of each folder that has a target. */
const unitsByFolder = new Map();
for (const { file, command } of units) {
  // The build generates some, and they are not there yet.
  if (!existsSync(file) || /embedded|scripts_/.test(file.split("/").at(-1) ?? "")) continue;
  const folder = /** @type {string[]} */ (/ -o (\S+)\/CMakeFiles\//.exec(command))[1];
  unitsByFolder.set(folder, [...(unitsByFolder.get(folder) ?? []), file]);
}

/**
 * @param {string} source
 * @returns {string} The folder whose target compiles it.
 */
function folderOf(source) {
  const above = [...unitsByFolder.keys()].filter((folder) => source.startsWith(`${folder}/`));
  return above.sort().at(-1) ?? "";
}

/**
 * @param {string} folder
 * @returns {string}
 */
function digestOf(folder) {
  const hash = createHash("sha256");
  for (const file of [".clang-tidy", ...sources.filter((source) => folderOf(source) === folder)]) hash.update(file).update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

/** @type {Record<string, string>} */
const passed = existsSync(RECORD) ? JSON.parse(readFileSync(RECORD, "utf8")) : {};
const folders = [...unitsByFolder.keys()].sort();
const due = folders.filter((folder) => process.argv.includes("--all") || passed[folder] !== digestOf(folder));
const queue = due.flatMap((folder) => (unitsByFolder.get(folder) ?? []).map((file) => ({ folder, file })));
/** @type {Set<string>} */
const failed = new Set();
console.log(`clang-tidy: ${due.length} of ${folders.length} targets`);

/** @returns {Promise<void>} */
async function work() {
  for (let unit = queue.shift(); unit; unit = queue.shift()) {
    try {
      await promisify(execFile)("clang-tidy-16", ["-p", "build-lint", "--quiet", unit.file], { maxBuffer: 1 << 26 });
    } catch (error) {
      const { stdout, stderr } = /** @type {{stdout?: string, stderr?: string}} */ (error);
      console.error(stdout || stderr || error);
      failed.add(unit.folder);
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
const record = Object.fromEntries(folders.filter((folder) => !failed.has(folder)).map((folder) => [folder, digestOf(folder)]));
writeFileSync(RECORD, `${JSON.stringify(record, null, 2)}\n`);
if (failed.size > 0) process.exitCode = 1;
