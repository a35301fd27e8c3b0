// Finds the mutants that reply to recorded requests otherwise than the right port did.
import { repliesDiffer } from "./observable.mjs";
import { startsWith } from "./recording.mjs";
import { startPort } from "./script.mjs";

/** @import { Mutant } from "./instrument.mjs" */
/** @import { Schema } from "./observable.mjs" */
/** @import { Exchange, Recording, Stretch } from "./recording.mjs" */
/** @import { Script } from "./script.mjs" */

/** @typedef {{script: Script, recording: Recording, stateSchema: Schema}} Bench */

/** @param {Exchange} exchange */
const mostWorkFor = (exchange) => 20 * exchange.work + 1_000_000;

/** @param {Exchange} exchange */
const hasState = (exchange) => startsWith(exchange.reply, '{"state"');

/** @type {WeakMap<Stretch, string>} */
const CARDS = new WeakMap();

/**
 * The request that loads the state with which the right port replied.
 * @param {Stretch} stretch
 * @param {Exchange} exchange
 */
function loadAfter(stretch, exchange) {
  if (!CARDS.has(stretch)) CARDS.set(stretch, JSON.stringify(JSON.parse(String(stretch.exchanges[0].request)).cards));
  return `{"op":"load","cards":${CARDS.get(stretch)},${exchange.reply.subarray(1)}`;
}

/**
 * While its state is the right port's, a mutant can go astray only in a request that reaches it. So the others
 * are passed over, where a `load` is cheaper than they are.
 * @param {ReturnType<typeof startPort>} ask
 * @param {Stretch} stretch
 * @param {(exchange: Exchange) => boolean} reaches
 * @param {Schema} stateSchema
 */
function differsIn(ask, stretch, reaches, stateSchema) {
  const { exchanges } = stretch;
  let isOnTrack = true;
  for (let next = 0; next < exchanges.length; next++) {
    if (isOnTrack) {
      let target = next;
      let bytesBefore = 0;
      for (; target < exchanges.length && !reaches(exchanges[target]); target++) bytesBefore += exchanges[target].reply.length;
      if (target === exchanges.length) return false;
      if (bytesBefore > exchanges[0].request.length && hasState(exchanges[target - 1])) {
        ask(loadAfter(stretch, exchanges[target - 1]), Infinity);
        next = target;
      }
    }
    const exchange = exchanges[next];
    const [right, given] = [String(exchange.reply), ask(String(exchange.request), mostWorkFor(exchange))];
    if (given !== right && repliesDiffer(stateSchema, right, given)) return true;
    isOnTrack = given === right && hasState(exchange);
  }
  return false;
}

/**
 * What runs as the port starts, such as a table, may bear on any request.
 * @param {Recording} recording
 * @param {Mutant} mutant
 */
const runsAtStart = ({ hello }, { probe }) => hello.probes.includes(probe);

/**
 * @param {Recording} recording
 * @param {Mutant} mutant
 * @returns {(stretch: Stretch) => boolean}
 */
export function reachOf(recording, mutant) {
  return runsAtStart(recording, mutant) ? () => true : ({ probes }) => probes.has(mutant.probe);
}

/**
 * @param {Bench} bench
 * @param {Mutant[]} mutants
 * @param {Stretch} stretch
 */
function differTogether({ script, recording, stateSchema }, mutants, stretch) {
  let ask;
  try {
    ask = startPort(script, mutants.map(({ id }) => id));
  } catch {
    return true;
  }
  ask(String(recording.hello.request), Infinity);
  const isAtStart = mutants.some((mutant) => runsAtStart(recording, mutant));
  const reaches = (/** @type {Exchange} */ { probes }) => isAtStart || mutants.some(({ probe }) => probes.includes(probe));
  return differsIn(ask, stretch, reaches, stateSchema);
}

/**
 * Those that differ in this stretch, each on its own. One replay clears them all, and else they are halved.
 * @param {Bench} bench
 * @param {Mutant[]} mutants
 * @param {Stretch} stretch
 * @returns {Mutant[]}
 */
export function thoseThatDiffer(bench, mutants, stretch) {
  if (mutants.length === 0 || !differTogether(bench, mutants, stretch)) return [];
  if (mutants.length === 1) return mutants;
  const middle = mutants.length >> 1;
  return [mutants.slice(0, middle), mutants.slice(middle)].flatMap((half) => thoseThatDiffer(bench, half, stretch));
}
