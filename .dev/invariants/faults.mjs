// The faults that are planted in the model and the replicas, under the invariant that has to catch each.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Fault
 * @property {string} invariant
 * @property {string} fault What goes wrong.
 * @property {string} file
 * @property {string} text Code that is in the file exactly once.
 * @property {string} replacement In it, `$&` is that code, and `FAULT` is true if this fault is to take effect.
 * @property {"search"} [by] Whether the search of replicas is to catch it, and not RapidCheck.
 */

/** @type {Fault[]} */
export const FAULTS = ["enchantoria", "sanctum"].flatMap((game) => {
  /** @type {Record<string, Fault[]>} */
  const table = JSON.parse(readFileSync(new URL(`${game}.json`, import.meta.url), "utf8"));
  return Object.entries(table).flatMap(([invariant, faults]) => faults.map((fault) => ({ ...fault, invariant })));
});

/** @param {Fault} fault */
export const keyOf = ({ invariant, fault }) => `${invariant}: ${fault}`;

/**
 * @param {string} file From the root of the repository.
 * @returns {string} Its source, with all its faults.
 */
export function planted(file) {
  let source = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  for (const fault of FAULTS.filter((one) => one.file === file)) {
    const times = source.split(fault.text).length - 1;
    if (times !== 1) throw new Error(`${keyOf(fault)}: ${file} should hold this once, not ${times} times: ${fault.text}`);
    source = source.replace(fault.text, fault.replacement.replaceAll("FAULT", `test::is_planted(${JSON.stringify(keyOf(fault))})`));
  }
  return `#include "proptests/invariants/planted.hpp"\n${source}`;
}
