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
 * @typedef {object} Line
 * @property {string} text
 * @property {string[]} clauses
 * @property {number} [depth]
 * @property {string} [moment] such as "death"
 *
 * @typedef {object} Move
 * @property {string} step
 * @property {any} [input] none for an advance
 * @property {string} [refused]
 * @property {string[]} clauses
 * @property {Change[]} changes
 * @property {Line[]} told
 * @property {boolean} [fromStates] its draws are not known, so only its outcome is told
 *
 * @typedef {object} Failure it shows after the last move
 * @property {"port" | "trace" | "scenario"} other what the reference disagrees with
 * @property {string} message
 * @property {{pointer: string, path: string, expected?: unknown, actual?: unknown}[]} differences
 * @property {string} [step]
 * @property {string} [range] the steps since the last comparison, if there are several
 * @property {string} [clause]
 * @property {{name: string, lines: string[]}} [card] the one to blame in place of a clause, and what it should do
 * @property {string[]} [related]
 * @property {string} [report] as a terminal shows it
 * @property {unknown} [given] the other side's state, as it came
 * @property {State} [state] the same, filled in from the reference's
 * @property {boolean} [ownRng] the replay's draws are not the other side's
 * @property {string[]} [candidates] the clauses that the evidence does not tell apart
 * @property {number} [since] the position at which the two sides last agreed
 * @property {string[]} [instead] the changes that only the other side made, in words
 * @property {string[]} [leftOut] and those that only the reference made
 * @property {string} [rerun] a command
 * @property {boolean} [needsEarlierCases]
 * @property {string} [place] a trace's file and line
 * @property {string} [request]
 * @property {string} [log]
 *
 * @typedef {{name: string, kind: string, lines: string[]}} Description of a card
 *
 * @typedef {object} Replay
 * @property {string} title
 * @property {string} origin
 * @property {State} [start] none if a port failed before any case began
 * @property {Record<string, any>} [cards]
 * @property {Record<string, Description>} [descriptions]
 * @property {unknown[]} [moves] packed. A trace has them in the script element "moves".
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
 * @typedef {{verdict: string, word: string, holds: boolean, counts: string, notes: string[], waived: string[]}} Check
 *
 * @typedef {object} Show
 * @property {Replay[]} replays
 * @property {string} [site] the way to the game's folder, if the page is part of the site
 * @property {Check} [check]
 * @property {Progress} [progress]
 *
 * @typedef {{game: Game, site?: string, addressWith: (keys: Record<string, string>) => string}} Context
 *
 * @typedef {Map<string, any>} Cards definitions, by id
 *
 * @typedef {object} Artist It may throw for what is malformed, which is then shown as JSON.
 * @property {(state: State, cards: Cards, earlier: () => Iterable<State>) => Element} draw An element with `data-path`
 *   lights up when something at or under that JSON Pointer changes, and one with `data-card` gets that card's
 *   description. `earlier` gives the turn's states so far, latest first.
 */

export {};
