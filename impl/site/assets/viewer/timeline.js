// A replay's positions: the state at each, its turn, and the moments worth jumping to.
import { unpack } from "./unpack.js";
/** @import { Change, Replay, State } from "./types.js" */

/** A long game keeps only one state in so many, and rebuilds the others from their changes. */
const KEPT_EVERY = 256;

/**
 * A copy of the value with one change made. All that did not change is shared.
 * @param {any} value
 * @param {Change} change
 * @param {number} depth
 * @returns {any}
 */
function changed(value, change, depth = 0) {
  const [path] = change;
  if (depth === path.length) {
    if (change.length !== 4) return change[1];
    return [...value.slice(0, change[1]), ...change[3], ...value.slice(change[1] + change[2])];
  }
  const key = path[depth];
  const inner = changed(value[key], change, depth + 1);
  if (Array.isArray(value)) return value.map((item, index) => (index === key ? inner : item));
  const copy = { ...value, [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}

/** A position is how many moves have been made. */
export class Timeline {
  /** @param {Replay & {start: State}} replay */
  constructor({ start, moves: entries = [], failure }) {
    const { moves, notes } = unpack(entries);
    this.moves = moves;
    this.notes = notes;
    this.end = moves.length;
    this.kept = [start];
    /** The first position of each turn, which for all but the first is just after that turn's first move. */
    this.turnStarts = [0];
    /** The positions of each kind of moment, in order. @type {Map<string, number[]>} */
    this.moments = new Map();

    moves.forEach(({ changes, told }, index) => {
      const beginsTurn = changes.some(([path]) => path.length === 1 && path[0] === "turn");
      if (beginsTurn && index + 2 <= this.end) this.turnStarts.push(index + 2);
      for (const { moment } of told) if (moment) this.mark(moment, index + 1);
    });
    if (failure) this.mark("mismatch", this.end);
    for (const position of notes.keys()) this.mark("note", position);
  }

  /**
   * @param {string} kind
   * @param {number} position
   */
  mark(kind, position) {
    const positions = this.moments.get(kind) ?? [];
    if (positions.at(-1) !== position) positions.push(position);
    this.moments.set(kind, positions);
  }

  /** @param {number} position */
  stateAt(position) {
    const nearest = Math.min(this.kept.length - 1, Math.floor(position / KEPT_EVERY));
    let state = this.kept[nearest];
    for (let at = nearest * KEPT_EVERY; at < position; at++) {
      state = this.moves[at].changes.reduce((value, change) => changed(value, change), state);
      if (at + 1 === this.kept.length * KEPT_EVERY) this.kept.push(state);
    }
    return state;
  }

  /**
   * The states before a position, latest first, as far back as its turn goes.
   * @param {number} position
   */
  *statesBefore(position) {
    const first = (neighbour(this.turnStarts, position + 1, -1) ?? 0) - 1;
    for (let at = position - 1; at >= Math.max(0, first, position - KEPT_EVERY); at--) yield this.stateAt(at);
  }
}

/**
 * The nearest of these positions after, or before, this one.
 * @param {number[]} positions in order
 * @param {number} position
 * @param {1 | -1} direction
 */
export const neighbour = (positions, position, direction) =>
  (direction > 0 ? positions.find((one) => one > position) : positions.filter((one) => one < position).at(-1));
