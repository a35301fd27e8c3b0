// What impl/site/recording.cpp and viewer.cpp hand to the viewer, and what a game's drawing script provides.

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {{name: string, steps: {id: string, waits: boolean}[]}[]} phases
 * @property {{from: string, to: string, guard: string}[]} edges
 * @property {Record<string, {provenance: string, source: string, summary: string}>} clauses
 * @property {string[]} bookkeeping JSON Pointers, with * for any one segment
 *
 * @typedef {Record<string, any>} State its keys are the game's own
 * @typedef {(string | number)[]} Path
 * @typedef {[Path] | [Path, unknown] | [Path, number, number, unknown[]]} Change see changes.hpp
 *
 * @typedef {object} Move
 * @property {string} step
 * @property {any} [input] none for an advance
 * @property {string} [refused]
 * @property {string[]} clauses
 * @property {Change[]} changes
 *
 * @typedef {object} Failure it shows after the last move
 * @property {"port" | "trace" | "scenario"} other what the reference disagrees with
 * @property {string} message
 * @property {{pointer: string, expected?: unknown, actual?: unknown}[]} differences
 * @property {string} [step]
 * @property {string} [range] the steps since the last comparison, if there are several
 * @property {string} [clause]
 * @property {{name: string, lines: string[]}} [card] the one to blame in place of a clause, and what it should do
 * @property {string[]} [related]
 * @property {string} [report] as a terminal shows it
 * @property {unknown} [given] the other side's state, as it came
 * @property {State} [state] the same, filled in from the reference's
 * @property {boolean} [ownRng]
 *
 * @typedef {object} Replay
 * @property {string} title
 * @property {string} origin
 * @property {State} [start] none if a port failed before any case began
 * @property {Record<string, any>} [cards]
 * @property {Move[]} [moves]
 * @property {string[]} [shows] the clauses that a scenario is there to show
 * @property {unknown[]} [script]
 * @property {Failure} [failure]
 *
 * @typedef {{total: number, offered: number, exercised: number, failing: number}} CardCounts
 * @typedef {object} ProgressParts
 * @property {(CardCounts & {house: string})[]} houses
 * @property {(CardCounts & {mechanic: string})[]} mechanics
 * @property {"offered" | "exercised"} going_by
 * @property {string[]} ready
 * @property {{mechanic: string, unlocks: string[]}[]} next
 * @typedef {CardCounts & ProgressParts} Progress as in the JSON report
 *
 * @typedef {object} Show
 * @property {Replay[]} replays
 * @property {string} [site] the way to the game's folder, if the page is part of the site
 * @property {{verdict: string, holds: boolean, counts: string, notes: string[]}} [check]
 * @property {Progress} [progress]
 *
 * @typedef {Map<string, any>} Cards definitions, by id
 *
 * @typedef {object} Artist Either function may throw for what is malformed, which is then shown as JSON.
 * @property {(state: State, cards: Cards) => Element} draw An element with `data-path` lights up when
 *   something at or under that JSON Pointer changes.
 * @property {(input: any, cards: Cards) => string} tell an input, in words
 */

export {};
