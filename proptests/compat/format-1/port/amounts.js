// Bounded arithmetic (spec/arithmetic.md).

const BOUND = 1_000_000_000;

/**
 * Stops the result of one operation at the bound. A product too large to be exact is far past it.
 * @param {number} amount
 * @returns {number}
 */
export function bounded(amount) {
  return Math.max(-BOUND, Math.min(BOUND, amount));
}

/**
 * @param {number} left
 * @param {number} right
 * @returns {number}
 */
export function add(left, right) {
  return bounded(left + right);
}

/**
 * @param {number} left
 * @param {number} right
 * @returns {number}
 */
export function subtract(left, right) {
  return bounded(left - right);
}
