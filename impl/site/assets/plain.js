// For a game that has no folder here yet.
import { preformatted } from "./viewer/dom.js";

export { startViewer } from "./viewer/viewer.js";

/** @type {import("./viewer/types.js").Artist} */
export const artist = {
  draw: (state) => preformatted(JSON.stringify(state, null, 2)),
};
