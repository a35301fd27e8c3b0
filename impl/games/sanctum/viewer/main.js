// The viewer of Sanctum, as the build bundles it.
export { startViewer } from "../../../site/assets/viewer/viewer.js";
export { artist } from "./players.js";
