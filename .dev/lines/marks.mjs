// A copy of the model in which each place that names a clause passes on a number of its own, its mark.
// The copy's journal turns a mark back into the clause, and so learns which line a note came from.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Mark
 * @property {string} file
 * @property {number} number Of its line.
 * @property {string} line Without its indent.
 * @property {string} enumerator In the enum `Clause`.
 */

/** No clause has so high a number. proptests/lines/marks.hpp has the same. */
const FIRST_MARK = 10_000;
const JOURNAL = "model/core/journal.cpp";
/** Where a clause leaves the rules: each is a file, its code, and what takes the code's place. */
const UNMARKINGS = [
  [JOURNAL, "notes_.push_back(note);", "notes_.push_back({test::unmarked(note.clause), note.place});"],
  [JOURNAL, "record(const Happening& happening) {", "record(const Happening& marked) { Happening happening = marked; happening.clause = test::unmarked(marked.clause);"],
  ["model/core/play.hpp", "if (Audience* audience", "clause = static_cast<decltype(clause)>(test::unmarked(as_clause(clause))); $&"],
];
// A clause that is compared with has to stay itself.
const NAMING = /(?<![=!]= (?:as_clause\()?)clause::(\w+)/g;

/**
 * @param {string[]} files The model's sources, from the root of the repository.
 * @returns {{ marks: Mark[], copies: Map<string, string> }}
 */
export function marked(files) {
  /** @type {Mark[]} */
  const marks = [];
  const copies = new Map();
  for (const file of files) {
    const source = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
    const prefix = /^model\/(enchantoria|sanctum)\/(?!invariants)/.exec(file)?.[1].slice(0, 2);
    const markLine = (/** @type {string} */ line, /** @type {number} */ at) => line.replace(NAMING, (name, word) => {
      marks.push({ file, number: at + 1, line: line.trim(), enumerator: `${prefix}_${word}` });
      return `static_cast<decltype(${name})>(${FIRST_MARK + marks.length - 1})`;
    });
    copies.set(file, prefix ? source.split("\n").map((line, at) => (line.trim().startsWith("//") ? line : markLine(line, at))).join("\n") : source);
  }

  for (const [file, text, replacement] of UNMARKINGS) {
    if (!copies.get(file).includes(text)) throw new Error(`${file} should hold this: ${text}`);
    copies.set(file, `#include "proptests/lines/marks.hpp"\n${copies.get(file).replace(text, replacement)}`);
  }
  const clauses = marks.map(({ enumerator }) => `\n    Clause::${enumerator}`);
  copies.set(JOURNAL, `${copies.get(JOURNAL)}const std::vector<turnspec::Clause> turnspec::test::marked_clauses{${clauses}};\n`);
  return { marks, copies };
}
