// Where two states differ. The items of lists are matched by what they are, and not by where they stand.

/**
 * @typedef {object} Difference
 * @property {string} path as a JSON Pointer, with #7 for the item whose id is 7
 * @property {string} left the pointer into the first state: to the list, for an item that it lacks
 * @property {string} right the same for the second
 * @property {unknown} before
 * @property {unknown} after
 * @property {boolean} [isItem] only one of the two lists has it
 */

/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {string} key */
const segment = (key) => key.replaceAll("~", "~0").replaceAll("/", "~1");

/** @type {(a: any, b: any) => boolean} */
function isEqual(a, b) {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], b[key]));
}

/** The same text for values that are equal, whatever the order of their keys. @param {unknown} value */
const textOf = (value) => JSON.stringify(value, (_, part) => (isRecord(part) ? Object.fromEntries(Object.entries(part).sort()) : part));

/** @param {any} item */
const idOf = (item) => (isRecord(item) && item.id !== undefined ? textOf([item.kind, item.id]) : undefined);

/**
 * For each item of `left`, the index of its partner in `right`, if it has one. An item with an id goes by that alone.
 * Of the others, equal ones are partners, and records that are left over pair off in order if both sides have as many.
 * @param {any[]} left
 * @param {any[]} right
 */
function partnersOf(left, right) {
  if (left.length === right.length && [...left, ...right].every((item) => isRecord(item) && idOf(item) === undefined)) {
    return left.map((_, index) => index);
  }
  /** @type {Map<string, number[]>} */
  const waiting = new Map();
  const keyOf = (/** @type {unknown} */ item) => idOf(item) ?? textOf(item);
  right.forEach((item, index) => waiting.get(keyOf(item))?.push(index) ?? waiting.set(keyOf(item), [index]));
  const partners = left.map((item) => waiting.get(keyOf(item))?.shift());

  const isLoose = (/** @type {unknown} */ item) => isRecord(item) && idOf(item) === undefined;
  const spare = [...waiting.values()].flat().filter((index) => isLoose(right[index])).sort((a, b) => a - b);
  const single = left.flatMap((item, index) => (partners[index] === undefined && isLoose(item) ? [index] : []));
  if (single.length === spare.length) single.forEach((index, rank) => (partners[index] = spare[rank]));
  return partners;
}

/**
 * @param {any[]} before
 * @param {any[]} after
 * @param {{path: string, left: string, right: string}} place
 * @returns {Difference[]}
 */
function listDifferences(before, after, place) {
  const { path, left, right } = place;
  const partners = partnersOf(before, after);
  const taken = new Set(partners);
  /** @type {(item: any, index: number) => string} */
  const named = (item, index) => `${path}/${idOf(item) === undefined ? index : `#${item.id}`}`;
  /** @type {(item: any, index: number) => string} */
  const lone = (item, index) => (idOf(item) === undefined ? path : named(item, index));
  const found = [
    ...before.flatMap((item, index) => {
      const partner = partners[index];
      return partner === undefined ? [{ path: lone(item, index), left: `${left}/${index}`, right, before: item, after: undefined, isItem: true }]
        : differences(item, after[partner], { path: named(item, index), left: `${left}/${index}`, right: `${right}/${partner}` });
    }),
    ...after.flatMap((item, index) =>
      (taken.has(index) ? [] : [{ path: lone(item, index), left, right: `${right}/${index}`, before: undefined, after: item, isItem: true }])),
  ];
  // The same items in another order.
  return found.length > 0 ? found : [{ ...place, before, after }];
}

/**
 * @param {any} before
 * @param {any} after
 * @param {{path: string, left: string, right: string}} place
 * @returns {Difference[]}
 */
export function differences(before, after, place = { path: "", left: "", right: "" }) {
  if (isEqual(before, after)) return [];
  if (isRecord(before) && isRecord(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
      const under = (/** @type {string} */ pointer) => `${pointer}/${segment(key)}`;
      const member = (/** @type {any} */ record) => (Object.hasOwn(record, key) ? record[key] : undefined);
      return differences(member(before), member(after), { path: under(place.path), left: under(place.left), right: under(place.right) });
    });
  }
  // A square reads better whole than number by number.
  const isList = (/** @type {unknown} */ value) => Array.isArray(value) && !value.some((item) => typeof item === "number");
  if (isList(before ?? []) && isList(after ?? []) && (before?.length > 0 || after?.length > 0)) return listDifferences(before ?? [], after ?? [], place);
  return [{ ...place, before, after }];
}

/**
 * Whether a pointer is at or under a pattern, in which * is any one segment.
 * @param {string} pointer
 * @param {string} pattern
 */
export function isUnder(pointer, pattern) {
  const segments = pointer.split("/");
  return pattern.split("/").every((one, i) => one === segments[i] || (one === "*" && i < segments.length));
}
