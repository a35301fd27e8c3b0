// The rows of the table of ratios.

/** @typedef {{least?: number, most?: number}} Target */

/** @param {string[]} cells */
export function printCells(...cells) {
  console.log(`| ${cells.map((cell, index) => cell.padEnd([66, 7, 16, 0][index])).join(" | ")} |`);
}

/** @param {number} value */
export const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** @param {number} nanoseconds */
export function duration(nanoseconds) {
  const scale = Math.max(0, Math.min(3, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${rounded(nanoseconds / 1000 ** scale)} ${["ns", "µs", "ms", "s"][scale]}`;
}

/**
 * @param {string} what
 * @param {number} ratio
 * @param {string} from The figures behind the ratio.
 * @param {Target} target
 * @param {string} unit
 */
export function row(what, ratio, from, { least, most } = {}, unit = "×") {
  const aim = least ? `≥ ${least}` : most ? `≤ ${most}` : "";
  const met = ratio >= (least ?? 0) && ratio <= (most ?? Infinity);
  printCells(what, `${rounded(ratio)}${unit}`, aim && `${aim}${unit}${met ? "" : ", **missed**"}`, from);
}

/**
 * @param {string} what
 * @param {number} first Nanoseconds.
 * @param {number} second
 * @param {Target} [target]
 */
export function timeRow(what, first, second, target) {
  row(what, first / second, `${duration(first)} / ${duration(second)}`, target);
}
