// Reads what a `check` of the right port left: its transcript, and what serve.mjs noted of each request.
import { createReadStream } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Exchange
 * @property {Buffer} request
 * @property {Buffer} reply
 * @property {number} work How many probes the right port passed.
 * @property {Uint16Array} probes Which ones.
 */

/**
 * The exchanges from one `load` to the next.
 * @typedef {{caseName: string, exchanges: Exchange[], probes: Set<number>, bytes: number}} Stretch
 */

/**
 * @typedef {object} Recording
 * @property {Exchange} hello It reaches the code that runs as the port starts.
 * @property {Stretch[]} stretches The shortest first.
 */

/**
 * @param {Buffer} bytes
 * @param {string} text
 */
export const startsWith = (bytes, text) => bytes.toString("latin1", 0, text.length) === text;

/**
 * As bytes, since a transcript is too large for the heap.
 * @param {string} file
 */
async function linesOf(file) {
  const lines = [];
  let rest = Buffer.alloc(0);
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 24 })) {
    rest = Buffer.concat([rest, chunk]);
    for (let end; (end = rest.indexOf("\n")) >= 0; rest = rest.subarray(end + 1)) lines.push(rest.subarray(0, end));
  }
  return lines;
}

/**
 * @param {string} folder
 * @returns {Promise<Recording>}
 */
export async function readRecording(folder) {
  const notes = (await linesOf(join(folder, "reach.jsonl"))).reverse();
  /** @type {Stretch[]} */
  const stretches = [];
  let caseName = "";
  /** @type {Buffer} */
  let request = Buffer.alloc(0);
  for (const line of await linesOf(join(folder, "transcript.jsonl"))) {
    const value = line.subarray(line.indexOf(":") + 1, -1);
    if (startsWith(line, '{"case"')) caseName = JSON.parse(String(value));
    if (startsWith(line, '{"request"')) request = value;
    if (!startsWith(line, '{"reply"')) continue;

    if (stretches.length === 0 || startsWith(request, '{"op":"load"')) stretches.push({ caseName, exchanges: [], probes: new Set(), bytes: 0 });
    const stretch = stretches[stretches.length - 1];
    const { work, probes } = JSON.parse(String(notes.pop()));
    stretch.exchanges.push({ request, reply: value, work, probes: Uint16Array.from(probes) });
    stretch.bytes += request.length + value.length;
    for (const probe of probes) stretch.probes.add(probe);
  }
  if (notes.length > 0) throw new Error("the port had requests that the transcript lacks");
  const [greeting, ...others] = stretches;
  return { hello: greeting.exchanges[0], stretches: others.sort((one, other) => one.bytes - other.bytes) };
}
