// Which entries a query finds, and in what order.

/**
 * @typedef {object} Query
 * @property {string} words As they were typed.
 * @property {[string, string][]} facets Each that is chosen, with its value.
 *
 * @typedef {object} Entry
 * @property {string[]} names Its title and ids, each `folded`.
 * @property {string} text All of it, `folded`.
 * @property {Record<string, string | undefined>} facets From each to its values, with spaces between them.
 */

export const APOSTROPHES = "'’‘ʼ`´";
const APOSTROPHE = new RegExp(`[${APOSTROPHES}]`, "g");

/**
 * In lower case, without accents and apostrophes, and with one space for all else between letters and digits.
 * @param {string} text
 */
export const folded = (text) =>
  text.replace(APOSTROPHE, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** @param {string} words */
export const termsOf = (words) => folded(words).split(" ").filter(Boolean);

/**
 * Those with every word and every facet. What is typed without a space, such as an id, has to stand together,
 * unless it does so in no entry.
 * @template {Entry} T
 * @param {T[]} entries
 * @param {Query} query
 */
export function matching(entries, { words, facets }) {
  const having = (/** @type {string[]} */ terms) => entries.filter(({ text }) => terms.every((term) => text.includes(term)));
  const together = having(words.split(/\s+/).map(folded).filter(Boolean));
  return (together.length > 0 ? together : having(termsOf(words)))
    .filter((entry) => facets.every(([facet, value]) => entry.facets[facet]?.split(" ").includes(value)));
}

/**
 * The best first: by name before by text, and a whole phrase before scattered words. Equals keep their order.
 * @template {Entry} T
 * @param {T[]} entries
 * @param {string} words
 */
export function ranked(entries, words) {
  const phrase = folded(words);
  const terms = termsOf(words);
  /** @type {((entry: Entry) => boolean)[]} */
  const grades = [
    ({ names }) => names.includes(phrase),
    ({ names }) => ` ${names[0]} `.includes(` ${phrase} `),
    ({ text }) => ` ${text} `.includes(` ${phrase} `),
    ({ names }) => terms.every((term) => names[0].includes(term)),
    ({ text }) => terms.every((term) => ` ${text}`.includes(` ${term}`)),
    () => true,
  ];
  if (!phrase) return entries;
  return entries.map((entry) => ({ entry, grade: grades.findIndex((fits) => fits(entry)) }))
    .sort((one, other) => one.grade - other.grade).map(({ entry }) => entry);
}
