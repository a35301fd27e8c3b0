// Marks a replay's moments along its slider, and jumps from one to the next.
import { html, svg } from "./dom.js";
import { neighbour } from "./timeline.js";
/** @import { Timeline } from "./timeline.js" */

/** In the order of their lanes, each with its plural. */
const KINDS = { fight: "Fights", capture: "Captures", death: "Deaths", elimination: "Eliminations", mismatch: "Mismatches", note: "Notes" };
const COLUMNS = 400;
const LANE = 5;

export class Moments {
  /**
   * @param {Timeline} timeline
   * @param {(position: number, kind: string) => void} jump
   */
  constructor(timeline, jump) {
    this.position = 0;
    /** @type {{button: HTMLElement, positions: number[], direction: 1 | -1}[]} */
    this.jumps = [];
    const kinds = Object.entries(KINDS).flatMap(([kind, plural]) => {
      const positions = timeline.moments.get(kind);
      return positions ? [{ kind, plural, positions }] : [];
    });

    // The buttons do for the keyboard what the ticks do for a pointer.
    this.lanes = kinds.length > 0 && svg("svg", { id: "lanes", height: kinds.length * LANE, "aria-hidden": "true" }, kinds.map(({ kind, positions }, lane) => {
      const columnOf = (/** @type {number} */ position) => Math.round((COLUMNS * position) / Math.max(1, timeline.end));
      return positions.filter((position, i) => i === 0 || columnOf(position) !== columnOf(positions[i - 1])).map((position) => {
        const tick = svg("rect", { "data-moment": kind, x: `${(100 * columnOf(position)) / COLUMNS}%`, y: lane * LANE, width: 4, height: LANE - 1 },
          svg("title", {}, `${kind} at move ${position}`));
        tick.addEventListener("click", () => jump(position, kind));
        return tick;
      });
    }));

    this.buttons = kinds.length > 0 && html("div", { id: "moments" }, kinds.map(({ kind, plural, positions }) => {
      /** @type {(direction: 1 | -1, word: string, sign: string) => HTMLElement} */
      const button = (direction, word, sign) => {
        const element = html("button", { "aria-label": `${word} ${kind}`, title: `${word} ${kind}` }, sign);
        element.addEventListener("click", () => {
          const target = neighbour(positions, this.position, direction);
          if (target !== undefined) jump(target, kind);
        });
        this.jumps.push({ button: element, positions, direction });
        return element;
      };
      return html("span", { "data-moment": kind, role: "group", "aria-label": plural },
        button(-1, "Previous", "‹"), html("span", { title: "The moves that have one" }, `${plural} ${positions.length}`), button(1, "Next", "›"));
    }));
  }

  /** @param {number} position */
  show(position) {
    this.position = position;
    for (const { button, positions, direction } of this.jumps) {
      const hasOne = direction > 0 ? positions[positions.length - 1] > position : positions[0] < position;
      button.setAttribute("aria-disabled", String(!hasOne));
    }
  }
}
