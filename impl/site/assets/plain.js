// For a game that has no folder here yet.
import { html, spelt } from "./viewer/dom.js";

export { startViewer } from "./viewer/viewer.js";

/** @type {import("./viewer/types.js").Artist} */
export const artist = {
  draw: (state) => html("pre", {}, JSON.stringify(state, null, 2)),
  tell: spelt,
};
