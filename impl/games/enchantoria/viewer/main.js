// The viewer of Enchantoria, as the build bundles it.
export { startViewer } from "../../../site/assets/viewer/viewer.js";
export { artist } from "./table.js";
