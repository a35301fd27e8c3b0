// Sums gcovr's JSON by folder, and holds each figure to its floor.
import { readFileSync } from "node:fs";

/** @typedef {{count: number, "gcovr/noncode"?: boolean, "gcovr/excluded"?: boolean, branches: {count: number}[]}} Line */

/** @type {[folder: string, measure: "lines" | "branches", percent: number][]} */
const FLOORS = [
  ["model/", "lines", 100],
  ["model/", "branches", 95],
  ["impl/", "lines", 90],
];

/** @type {{file: string, lines: Line[]}[]} */
const files = JSON.parse(readFileSync(process.argv[2], "utf8")).files;

for (const [folder, measure, floor] of FLOORS) {
  const lines = files
    .filter(({ file }) => file.startsWith(folder))
    .flatMap((file) => file.lines.filter((line) => !line["gcovr/noncode"] && !line["gcovr/excluded"]));
  const items = measure === "lines" ? lines : lines.flatMap((line) => line.branches);
  const covered = items.filter(({ count }) => count > 0).length;
  // Rounded down, so that a miss never reads as its floor.
  const percent = Math.floor((1000 * covered) / items.length) / 10;
  const holds = percent >= floor;
  console.log(`${folder} ${measure}: ${covered} of ${items.length}, ${percent.toFixed(1)}%${holds ? "" : `, below the floor of ${floor}%`}`);
  if (!holds) process.exitCode = 1;
}
