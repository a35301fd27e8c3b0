// Logistic regression for a choice of one among several.

/**
 * @typedef {object} Choice
 * @property {number[][]} options The signs of each.
 * @property {number} right The index of the one to choose.
 */

/** Keeps a weight that few choices speak for near 0. */
const RIDGE = 1;
const STEP = 0.003;
const MOMENTUM = 0.95;
const ROUNDS = 3000;

/**
 * @param {number[]} weights
 * @param {number[][]} options
 * @returns {number[]}
 */
export function chancesOf(weights, options) {
  const scores = options.map((signs) => signs.reduce((sum, sign, i) => sum + sign * weights[i], 0));
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}

/**
 * @param {Choice[]} choices At least one.
 * @returns {number[]} The weights under which the right options are likeliest.
 */
export function fit(choices) {
  let weights = choices[0].options[0].map(() => 0);
  let speeds = weights;
  for (let round = 0; round < ROUNDS; ++round) {
    const slopes = weights.map((weight) => -RIDGE * weight);
    for (const { options, right } of choices) {
      chancesOf(weights, options).forEach((chance, option) => {
        options[option].forEach((sign, i) => { slopes[i] += (Number(option === right) - chance) * sign; });
      });
    }
    const next = speeds.map((speed, i) => MOMENTUM * speed + STEP * slopes[i]);
    weights = weights.map((weight, i) => weight + next[i]);
    speeds = next;
  }
  return weights;
}
