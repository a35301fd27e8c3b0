// Reads back what impl/site/move_packer.cpp has written.
/** @import { Move } from "./types.js" */

/**
 * The moves, and the trace's notes by the position at which they stand. Parts that repeat are shared.
 * @param {any[]} entries they are changed in place
 */
export function unpack(entries) {
  /** @type {any[]} */
  const parts = [];
  /** @type {(part: any, unpackInside?: (part: any) => void) => any} */
  const shared = (part, unpackInside) => {
    if (typeof part === "number") return parts[part];
    unpackInside?.(part);
    parts.push(part);
    return part;
  };
  /** @param {any} line */
  const unpackLine = (line) => {
    line.clauses = shared(line.clauses);
  };
  /** @param {any} move */
  const unpackMove = (move) => {
    if (!("step" in move)) return;
    move.clauses = shared(move.clauses);
    move.changes = move.changes.map((/** @type {unknown} */ change) => shared(change));
    move.told = move.told.map((/** @type {unknown} */ line) => shared(line, unpackLine));
  };

  /** @type {Move[]} */
  const moves = [];
  /** @type {Map<number, string[]>} */
  const notes = new Map();
  for (const packed of entries) {
    const entry = shared(packed, unpackMove);
    if ("step" in entry) moves.push(entry);
    else if (!notes.get(moves.length)?.push(entry.note)) notes.set(moves.length, [entry.note]);
  }
  return { moves, notes };
}
