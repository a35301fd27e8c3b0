// When effects fire (sa.effect.sequence in spec/sanctum/rules/9-effects.md).
import { isSameSquare } from "./board.js";
import { isActive } from "./changes.js";
import { beginFiring, dueEffects, sourcesOf } from "./firing.js";
import { operate } from "./operations.js";
import { isMember, locate } from "./pieces.js";

/** @import { Game, Group, Source, Square, State, Trigger } from "./types.js" */

/**
 * Fires one of the turn's triggers.
 * @param {Game} game
 * @param {Trigger} trigger
 * @returns {void}
 */
export function fireTrigger(game, trigger) {
  fireInTurn(game, sourcesOf(game, trigger));
}

/**
 * Fires the `move` effects of a group and of its minions.
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
export function fireMove(game, group) {
  const sources = sourcesOf(game, "move").filter(({ host }) => locate(game.state, host).group === group);
  fireInTurn(game, sources);
}

/**
 * Fires the `enter` effects of a square, whose hosts are all squares.
 * @param {Game} game
 * @param {Square} square
 * @returns {void}
 */
export function fireEnter(game, square) {
  const sources = sourcesOf(game, "enter")
    .filter(({ host }) => isSameSquare(/** @type {Square} */ (host.square), square));
  fireInTurn(game, sources);
}

/**
 * Fires spells and creatures one by one, and passes over any that is gone when its turn comes.
 * @param {Game} game
 * @param {Source[]} sources
 * @returns {void}
 */
function fireInTurn(game, sources) {
  for (const source of sources) {
    if (isInPlay(game.state, source)) fire(game, source);
  }
}

/**
 * Runs all of a source's effects, even if it ends on the way (sa.effect.firing).
 * @param {Game} game
 * @param {Source} source
 * @returns {void}
 */
export function fire(game, source) {
  const firing = beginFiring(game, source);
  for (const effect of dueEffects(firing)) operate(game, firing, effect);
}

/**
 * @param {State} state
 * @param {Source} source A spell or a creature.
 * @returns {boolean}
 */
function isInPlay(state, { spell, host }) {
  return spell ? isActive(state, spell) : isMember(locate(state, host));
}
