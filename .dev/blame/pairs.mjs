// Chooses pairs of unrelated faults, by a fixed seed alone.
import { createHash } from "node:crypto";
import { GAMES, clausesOf, portSource } from "./faults.mjs";

/** @import { Clause, Fault } from "./faults.mjs" */

/** @type {Record<string, {sameStep: number, otherSteps: number}>} How many pairs a half has. */
const QUOTAS = { enchantoria: { sameStep: 4, otherSteps: 6 }, sanctum: { sameStep: 8, otherSteps: 12 } };

/**
 * @param {Fault[]} faults Those of one half.
 * @param {number} [seed] A measurement has the default.
 * @returns {Fault[][]} No fault is in two pairs.
 */
export function choosePairs(faults, seed = 1) {
  return GAMES.flatMap((game) => pairsOfGame(game, faults.filter((fault) => fault.game === game), seed));
}

/**
 * @param {string} game
 * @param {Fault[]} faults
 * @param {number} seed
 * @returns {Fault[][]}
 */
function pairsOfGame(game, faults, seed) {
  const clauses = new Map(clausesOf(game).map((clause) => [clause.id, clause]));
  const wanted = { ...QUOTAS[game] };
  /** @type {Fault[][]} */
  const pairs = [];
  for (const pair of shuffledPairs(faults, seed)) {
    const [one, other] = pair.map(({ label }) => /** @type {Clause} */ (clauses.get(label)));
    const kind = shareAStep(one, other) ? "sameStep" : "otherSteps";
    if (wanted[kind] === 0 || pairs.flat().some((fault) => pair.includes(fault))) continue;
    if (areKin(one, other) || overlap(pair[0], pair[1])) continue;
    wanted[kind] -= 1;
    pairs.push(pair);
  }
  return pairs;
}

/**
 * @param {Fault[]} faults
 * @param {number} seed
 * @returns {Fault[][]} Every pair, in the order of a hash of its names.
 */
function shuffledPairs(faults, seed) {
  return faults
    .flatMap((one, index) => faults.slice(index + 1).map((other) => ({
      pair: [one, other],
      key: createHash("sha256").update(`${seed} ${one.name} ${other.name}`).digest(),
    })))
    .sort((one, other) => one.key.compare(other.key))
    .map(({ pair }) => pair);
}

/**
 * Whether both name one step. `any` does not say where a fault shows, so it matches nothing.
 * @param {Clause} one
 * @param {Clause} other
 */
function shareAStep(one, other) {
  return one.steps.some((step) => step !== "any" && other.steps.includes(step));
}

/**
 * Whether they are one clause, parent and child, or children of one parent.
 * @param {Clause} one
 * @param {Clause} other
 */
function areKin(one, other) {
  return (one.parent ?? one.id) === (other.parent ?? other.id);
}

/**
 * Whether the patches touch, or the first puts in what the second looks for.
 * @param {Fault} one
 * @param {Fault} other
 */
function overlap(one, other) {
  if (one.file !== other.file) return false;
  const [start, otherStart] = [one, other].map(({ file, text }) => portSource(file).indexOf(text));
  const touch = start < otherStart + other.text.length && otherStart < start + one.text.length;
  return touch || one.replacement.includes(other.text);
}
