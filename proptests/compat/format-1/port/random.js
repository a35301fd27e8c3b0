// The generator, xoshiro128** 1.1, and the shuffle (spec/arithmetic.md).

/** @typedef {[number, number, number, number]} Rng Four unsigned 32-bit words. */

/**
 * @param {number} word
 * @param {number} bits
 * @returns {number}
 */
function rotateLeft(word, bits) {
  return (word << bits) | (word >>> (32 - bits));
}

/**
 * Takes one output, and moves `rng` on in place.
 * @param {Rng} rng
 * @returns {number}
 */
function nextOutput(rng) {
  let [s0, s1, s2, s3] = rng;
  const output = Math.imul(rotateLeft(Math.imul(s1, 5), 7), 9);
  const shifted = s1 << 9;
  s2 ^= s0;
  s3 ^= s1;
  s1 ^= s2;
  s0 ^= s3;
  s2 ^= shifted;
  s3 = rotateLeft(s3, 11);
  // Bit operators give signed words, and the state holds unsigned ones.
  rng[0] = s0 >>> 0;
  rng[1] = s1 >>> 0;
  rng[2] = s2 >>> 0;
  rng[3] = s3 >>> 0;
  return output >>> 0;
}

/**
 * The high 32 bits of output × limit.
 * @param {Rng} rng
 * @param {number} limit
 * @returns {number} From 0 to limit − 1.
 */
export function below(rng, limit) {
  const output = nextOutput(rng);
  // The whole product can pass 2^53, so each half of the output is multiplied alone.
  const high = (output >>> 16) * limit;
  const low = (output & 0xffff) * limit;
  return Math.floor((high + Math.floor(low / 0x10000)) / 0x10000);
}

/**
 * Shuffles in place.
 * @param {Rng} rng
 * @param {unknown[]} items
 * @returns {void}
 */
export function shuffle(rng, items) {
  for (let index = items.length - 1; index >= 1; index--) {
    const other = below(rng, index + 1);
    [items[index], items[other]] = [items[other], items[index]];
  }
}
