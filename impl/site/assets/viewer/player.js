// Plays one replay: its controls, and the scene at each position.
import { html, svg } from "./dom.js";
import { failurePanel } from "./failure.js";
import { commandOf } from "./keys.js";
import { Moments } from "./moments.js";
import { machinePanel, moveWords } from "./panels.js";
import { Scenes } from "./scenes.js";
import { neighbour } from "./timeline.js";
/** @import { Command } from "./keys.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { Artist, Context, Replay } from "./types.js" */

/** Above the line that is looked for, so that what led to it shows too. */
const SCROLL_MARGIN = 120;

/** @param {Element} fold */
const foldName = (fold) => fold.querySelector("summary")?.textContent;

export class Player {
  /**
   * @param {Context} context
   * @param {Artist} artist
   * @param {Replay} replay
   * @param {Timeline} timeline
   * @param {(position: number) => void} moved
   */
  constructor(context, artist, replay, timeline, moved) {
    this.context = context;
    this.failure = replay.failure;
    this.timeline = timeline;
    this.moved = moved;
    this.scenes = new Scenes(context, artist, replay, timeline);
    this.moments = new Moments(timeline, (position, kind) => this.go(position, kind));
    /** How many moves have been made. */
    this.position = 0;

    this.slider = html("input", { type: "range", min: 0, max: timeline.end, "aria-label": "Move" });
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    this.counter = html("output", { id: "position" });
    this.caption = html("div", { id: "move", "aria-live": "polite" });
    this.scene = html("div");
    this.backwards = [
      this.button("Start (Home)", "M4 3v10M13 3L7 8l6 5z", "start"),
      this.button("Previous turn (Shift+Left)", "M8 4L3 8l5 4zM14 4L9 8l5 4z", "previous-turn"),
      this.button("Back (Left)", "M11 3L4 8l7 5z", "back"),
    ];
    this.forwards = [
      this.button("Forward (Right)", "M5 3l7 5-7 5z", "forward"),
      this.button("Next turn (Shift+Right)", "M8 4l5 4-5 4zM2 4l5 4-5 4z", "next-turn"),
      this.button("End (End)", "M12 3v10M3 3l6 5-6 5z", "end"),
    ];
    this.element = html("div", {},
      html("div", { class: "controls" },
        html("div", { class: "transport" }, this.backwards, this.forwards, html("div", { class: "track" }, this.slider, this.moments.lanes), this.counter),
        this.caption),
      this.moments.buttons, this.scene);
  }

  /**
   * @param {string} label
   * @param {string} icon
   * @param {Command} command
   */
  button(label, icon, command) {
    const button = html("button", { title: label, "aria-label": label }, svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d: icon })));
    button.addEventListener("click", () => this.obey(command));
    return button;
  }

  /** @param {Command} command */
  obey(command) {
    const { position, timeline: { end, turnStarts } } = this;
    this.go({
      "start": 0,
      "previous-turn": neighbour(turnStarts, position, -1) ?? 0,
      "back": position - 1,
      "forward": position + 1,
      "next-turn": neighbour(turnStarts, position, 1) ?? end,
      "end": end,
    }[command]);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const command = commandOf(event);
    if (command === undefined) return;
    event.preventDefault();
    this.obey(command);
  }

  /**
   * @param {number} position
   * @param {string} [moment] the kind of line to bring into sight
   */
  go(position, moment) {
    this.moved(Math.max(0, Math.min(this.timeline.end, position)));
    this.show(position, moment);
  }

  /**
   * @param {number} position
   * @param {string} [moment]
   */
  show(position, moment) {
    const { timeline, context } = this;
    this.position = Math.max(0, Math.min(timeline.end, position));
    const isLast = this.position === timeline.end;
    this.slider.valueAsNumber = this.position;
    this.counter.textContent = `${this.position} / ${timeline.end}`;
    // Not `disabled`, which would take the keyboard's focus away.
    for (const button of this.backwards) button.setAttribute("aria-disabled", String(this.position === 0));
    for (const button of this.forwards) button.setAttribute("aria-disabled", String(isLast));
    this.moments.show(this.position);

    const { at } = timeline.stateAt(this.position);
    const { turn } = timeline.stateAt(Math.max(0, this.position - 1));
    const move = this.position > 0 ? timeline.moves[this.position - 1] : undefined;
    const step = move?.step ?? at;
    this.caption.replaceChildren(html("div", {}, html("b", {}, `Turn ${turn}`), html("code", { class: "current" }, step),
      move ? moveWords(context.game, move, at) : html("span", { class: "faint" }, "The start. Step with the ← and → keys.")));

    const failure = isLast ? this.failure : undefined;
    const unfolded = new Set([...this.scene.querySelectorAll("details[open]")].map(foldName));
    this.scene.replaceChildren(html("div", {}, machinePanel(context, step, at),
      failure && failurePanel(context, failure, this.wayTo(failure.step)),
      failure?.state ? this.scenes.ofFailure({ ...failure, state: failure.state }) : this.scenes.ofMove(this.position)));
    for (const fold of this.scene.querySelectorAll("details")) fold.open = unfolded.has(foldName(fold));
    const sought = this.scene.querySelector(moment ? `.line[data-moment="${moment}"]` : ".line.singled-out");
    if (sought instanceof HTMLElement) sought.closest(".pane")?.scrollTo(0, sought.offsetTop - SCROLL_MARGIN);
  }

  /**
   * A button that goes back to the last move in this step, unless that is the last move of all.
   * @param {string | undefined} step
   */
  wayTo(step) {
    const position = this.timeline.moves.map((move) => move.step).lastIndexOf(step ?? "") + 1;
    if (position === 0 || position === this.timeline.end) return undefined;
    const button = html("button", {}, `Go back to ${step}`);
    button.addEventListener("click", () => this.go(position));
    return button;
  }
}
