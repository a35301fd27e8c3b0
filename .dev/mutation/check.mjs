// The runs of the real `turnspec check`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { TOO_MUCH_WORK, scriptIn, startPort } from "./script.mjs";

/** @import { AddressInfo } from "node:net" */

/** @typedef {{turnspec: string, game: string, seed: string, folder: string}} Run */

const SERVE = fileURLToPath(new URL("serve.mjs", import.meta.url));
/** More than a run has, so that a shard is one case. */
const SHARDS = 1_000_000;
const MOST_WORK_FOR_A_REQUEST = 20_000_000;

/** @param {string} caseName */
export const isGenerated = (caseName) => /^generated-\d+$/.test(caseName);

/**
 * @param {Run} run
 * @param {string[]} options
 */
async function check({ turnspec, game, seed, folder }, options) {
  const child = spawn(turnspec, ["check", game, "--seed", seed, "--out", join(folder, "out"), "--no-shrink", ...options]);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [status] = await once(child, "close");
  return { status, output };
}

/**
 * Serves the mutant from this process, which saves the start of another.
 * @param {Run} run
 * @param {string[]} options
 * @param {number} mutant
 * @returns {Promise<Awaited<ReturnType<typeof check>> | undefined>} Nothing if it fails to start or to end, which only a process can show.
 */
async function checkInThisProcess(run, options, mutant) {
  let needsProcess = false;
  let loads = 0;
  const server = createServer({ noDelay: true }, (socket) => {
    /** @type {ReturnType<typeof startPort> | undefined} */
    let ask;
    createInterface({ input: socket }).on("error", () => socket.destroy()).on("line", (request) => {
      // A further load is for finding more faults, and one is enough.
      if (request.startsWith('{"op":"load"') && ++loads > 1) {
        socket.write('{"unsupported":"only one load is served"}\n');
        return;
      }
      let reply = JSON.stringify({ error: "it does not start" });
      try {
        ask ??= startPort(scriptIn(run.folder), [mutant]);
        reply = ask(request, MOST_WORK_FOR_A_REQUEST);
      } catch {
        needsProcess = true;
      }
      needsProcess ||= reply.includes(TOO_MUCH_WORK);
      socket.write(`${reply}\n`);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const result = await check(run, [...options, "--connect", `127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`]);
  server.close();
  return needsProcess ? undefined : result;
}

/**
 * A default check of the right port, which leaves what recording.mjs reads.
 * @param {Run} run
 */
export async function record(run) {
  const transcript = join(run.folder, "transcript.jsonl");
  const { status, output } = await check(run, ["--transcript", transcript, "--", process.execPath, SERVE, run.folder]);
  if (status !== 0) throw new Error(`the port fails without any mutant:\n${output}`);
  process.stdout.write(output);
}

/**
 * Checks a mutant on one case of the recorded run.
 * @param {Run} run
 * @param {number} mutant
 * @param {string} caseName
 * @returns {Promise<string | undefined>} The kind of the failure, if there is one.
 */
export async function failureIn(run, mutant, caseName) {
  const report = join(run.folder, "report.json");
  const onlyThisCase = isGenerated(caseName)
    ? ["--no-scenarios", "--shard", `${caseName.replace("generated-", "")}/${SHARDS}`]
    : ["--scenario", `${run.game}/${caseName}`];
  const options = [...onlyThisCase, "--fail-fast", "--json", report];
  const { status, output } = await checkInThisProcess(run, options, mutant)
    ?? await check(run, [...options, "--", process.execPath, SERVE, run.folder, String(mutant)]);
  if (status === 0) return undefined;
  if (status !== 1) throw new Error(`check gave no verdict on mutant ${mutant} in ${caseName}:\n${output}`);
  return JSON.parse(readFileSync(report, "utf8")).failures[0].kind;
}
