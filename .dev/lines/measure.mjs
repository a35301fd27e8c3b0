// measure.mjs PROGRAM MARKS [--check] finds, for each line of the model that names a clause, a move of a built-in
// scenario in which that line notes it, and writes the table that the site links by.
// With --check it writes nothing, and fails if the table names a move that does not reach its line.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/**
 * @typedef {{ scenario: string, move: number, moves: number, listed: string[], marks: number[] }} Played
 * @typedef {{ clause: string, line: string, scenario?: string, move?: number }} Row
 * @typedef {{ clause: string, line: string, reachedBy: Played[] }} Line
 */

const TABLE = "impl/site/lines.json";
const [program, marksFile, option] = process.argv.slice(2);

/** @type {import("./marks.mjs").Mark[]} */
const marks = JSON.parse(readFileSync(marksFile, "utf8"));
/** @type {[string[], ...Played[]]} */
const [clauses, ...moves] = JSON.parse(`[${execFileSync(program, { encoding: "utf8", maxBuffer: 1 << 28 }).trim().split("\n")}]`);

/** @type {Map<string, Map<string, Line>>} By file, and then by the line's number and the clause. */
const files = new Map();
const lineOfMark = marks.map(({ file, number, line }, mark) => {
  const lines = files.get(file) ?? new Map();
  const key = `${number} ${clauses[mark]}`;
  files.set(file, lines.set(key, lines.get(key) ?? { clause: clauses[mark], line, reachedBy: [] }));
  return /** @type {Line} */ (lines.get(key));
});
for (const move of moves) for (const mark of move.marks) lineOfMark[mark].reachedBy.push(move);

/**
 * The plainest: a scenario that is there to show the clause, and then a short one.
 * @param {Line} line
 * @returns {Row}
 */
function rowOf({ clause, line, reachedBy }) {
  const place = (/** @type {Played} */ { listed }) => (listed.includes(clause) ? listed.indexOf(clause) : 1000);
  const best = reachedBy.sort((one, other) => place(one) - place(other) || one.moves - other.moves).at(0);
  return { clause, line, scenario: best?.scenario, move: best?.move };
}

/** The rows that the site would take for a line that they do not reach. Lines that read the same go by their order. */
function wrongRows() {
  /** @type {Record<string, Row[]>} */
  const table = JSON.parse(readFileSync(TABLE, "utf8"));
  return Object.entries(table).flatMap(([file, rows]) => {
    const left = [...(files.get(file)?.values() ?? [])];
    return rows.flatMap((row) => {
      const at = left.findIndex(({ clause, line }) => clause === row.clause && line === row.line);
      const line = at < 0 ? undefined : left.splice(at, 1)[0];
      const holds = !line || !row.scenario || line.reachedBy.some(({ scenario, move }) => scenario === row.scenario && move === row.move);
      return holds ? [] : [`${file}: move ${row.move} of ${row.scenario} does not reach: ${row.line}`];
    });
  });
}

if (option === "--check") {
  const wrong = wrongRows();
  console.log(wrong.length > 0 ? `${wrong.join("\n")}\nRun ./dev lines` : `Each move in ${TABLE} reaches its line.`);
  process.exitCode = wrong.length > 0 ? 1 : 0;
} else {
  const parts = [...files].map(([file, lines]) => `"${file}": [\n${[...lines.values()].map((line) => ` ${JSON.stringify(rowOf(line))}`).join(",\n")}]`);
  writeFileSync(TABLE, `{${parts.join(",\n")}}\n`);
  const lines = [...new Set(lineOfMark)];
  console.log(`A built-in scenario reaches ${lines.filter(({ reachedBy }) => reachedBy.length > 0).length} of ${lines.length} lines. Wrote ${TABLE}`);
}
