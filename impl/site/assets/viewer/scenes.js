// All that is shown at one position: a move of the reference, or the two sides of a failure.
import { differences, isUnder } from "./differences.js";
import { capitalised, html, scrolling } from "./dom.js";
import { departureOf } from "./failure.js";
import { changesPanel, clausesPanel, isBookkeeping } from "./panels.js";
import { Painter } from "./picture.js";
import { storyOf } from "./story.js";
/** @import { Difference } from "./differences.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { Artist, Context, Failure, Replay, State } from "./types.js" */

/** Of the moves since the two sides last agreed. */
const MOST_MOVES_TOLD = 40;

/** @type {(found: Difference[], side: "left" | "right") => import("./picture.js").Mark[]} */
const marksOf = (found, side) => found.map((difference) =>
  ({ pointer: difference[side], isWhole: (side === "left" ? difference.before : difference.after) !== undefined }));

export class Scenes {
  /**
   * @param {Context} context
   * @param {Artist} artist
   * @param {Replay} replay
   * @param {Timeline} timeline
   */
  constructor(context, artist, replay, timeline) {
    this.context = context;
    this.timeline = timeline;
    this.painter = new Painter(artist, replay);
    this.shows = replay.shows ?? [];
    const { failure } = replay;
    this.blamed = failure?.candidates ?? (failure?.clause ? [failure.clause] : []);
  }

  /** @param {number} position */
  notesPanel(position) {
    const notes = this.timeline.notes.get(position);
    return notes !== undefined && html("section", { class: "card", id: "trace-notes" }, html("h2", {}, "The trace's notes"),
      notes.map((note) => html("p", {}, note)));
  }

  /** @param {number} position */
  ofMove(position) {
    const { context, timeline } = this;
    const state = timeline.stateAt(position);
    const move = position > 0 ? timeline.moves[position - 1] : undefined;
    const changes = move ? differences(timeline.stateAt(position - 1), state) : [];
    const picture = this.painter.paint(state, { earlier: () => timeline.statesBefore(position), marks: marksOf(changes, "right"), markClass: "changed" });
    return html("div", { class: "scene" },
      html("div", { class: "notes telling" }, this.notesPanel(position),
        move ? html("section", { class: "card", id: "story" }, html("h2", {}, "What happened"),
          scrolling("The move in words", storyOf(context, move, this.blamed)))
          : clausesPanel(context, "This scenario shows", this.shows, [])),
      picture,
      html("div", { class: "notes" }, move && changesPanel(context, changes, "changes")),
      html("div", { class: "notes wide" }, move && clausesPanel(context, "Clauses that fired", move.clauses, [...this.blamed, ...this.shows])));
  }

  /**
   * Each side's changes are its own, from the last state on which the two agreed.
   * @param {Failure & {state: State}} failure
   */
  ofFailure(failure) {
    const { context, timeline } = this;
    const { since = timeline.end, other } = failure;
    const [agreed, reference] = [timeline.stateAt(since), timeline.stateAt(timeline.end)];
    const isReported = (/** @type {Difference} */ { path }) => failure.differences.some((reported) => isUnder(path, reported.path));
    const apart = differences(reference, failure.state).filter((one) => isReported(one) || !isBookkeeping(context.game, one));
    const earlier = () => timeline.statesBefore(timeline.end);
    const moves = timeline.moves.slice(since).filter((move, index, all) => move.told.length > 0 || index === all.length - 1);

    return html("div", { class: "scene compared" }, this.notesPanel(timeline.end),
      html("div", { class: "sides" },
        html("section", { id: "reference" }, html("h2", {}, "Reference"),
          html("section", { class: "card", id: "story" }, html("h2", {}, "What happened"), scrolling("The reference's moves in words",
            moves.length > MOST_MOVES_TOLD && html("p", { class: "faint" }, `These are the last ${MOST_MOVES_TOLD} moves. Step back for the others.`),
            moves.length === 0 && html("p", { class: "faint" }, "No move was made since the two sides agreed."),
            moves.slice(-MOST_MOVES_TOLD).map((move) => [moves.length > 1 && html("h3", {}, move.step), storyOf(context, move, this.blamed)]))),
          this.painter.paint(reference, { earlier, marks: marksOf(apart, "left"), markClass: "differs" }),
          changesPanel(context, differences(agreed, reference))),
        html("section", { id: "other" }, html("h2", {}, capitalised(other)),
          html("section", { class: "card", id: "departure" }, html("h2", {}, `What the ${other} did instead`),
            scrolling(`The ${other}'s changes in words`, departureOf(failure))),
          this.painter.paint(failure.state, { earlier, marks: marksOf(apart, "right"), markClass: "differs", given: failure.given }),
          changesPanel(context, differences(agreed, failure.state)))),
      html("div", { class: "notes wide" },
        clausesPanel(context, "Clauses that fired in the reference", [...new Set(timeline.moves.slice(since).flatMap(({ clauses }) => clauses))], this.blamed)));
  }
}
