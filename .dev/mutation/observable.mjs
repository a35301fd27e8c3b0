// Guesses whether `check` would mind that two replies differ ("What is compared" in spec/protocol.md).
// It only chooses the cases that `check` is asked about, so a wrong guess can lose a kill, and never make one.

/**
 * @typedef {object} Schema
 * @property {Schema[]} [anyOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {Schema} [additionalProperties]
 * @property {string} [$comment]
 */

const UNORDERED = new Set(["effects", "graveyard", "mismatch", "heroes", "foes", "granted"]);
/** @type {unknown[]} */
const LIKE_NO_KEY = [null, 0, "plains"];

/** @param {unknown[]} items */
const sorted = (items) => items.map((item) => JSON.stringify(item, (_, part) => (part?.constructor === Object ? Object.entries(part).sort() : part))).sort();

/**
 * @param {Schema} either
 * @param {any} right
 * @param {any} given
 * @param {string} [name]
 * @returns {boolean}
 */
function valuesDiffer(either, right, given, name = "") {
  if (right === undefined) return given !== undefined && !LIKE_NO_KEY.includes(given);
  if (!(right instanceof Object && given instanceof Object)) return right !== given;
  const schema = either.anyOf?.[0] ?? either;
  if (Array.isArray(right) && Array.isArray(given)) {
    if (right.length !== given.length) return true;
    const differInOrder = right.some((item, index) => valuesDiffer(schema.items ?? {}, item, given[index]));
    return differInOrder && (!UNORDERED.has(name) || String(sorted(right)) !== String(sorted(given)));
  }
  return Object.keys(schema.properties ?? { ...right, ...given }).some((key) => {
    const part = schema.properties?.[key] ?? schema.additionalProperties ?? {};
    return part.$comment !== "bookkeeping" && valuesDiffer(part, right[key], given[key], key);
  });
}

/**
 * @param {Schema} stateSchema
 * @param {string} rightReply
 * @param {string} givenReply
 */
export function repliesDiffer(stateSchema, rightReply, givenReply) {
  const [right, given] = [JSON.parse(rightReply), JSON.parse(givenReply)];
  return "error" in given || "refused" in right !== "refused" in given || valuesDiffer(stateSchema, right.state, given.state);
}
