// How one source fires (spec/sanctum/rules/9-effects.md), and where a chain of them is stopped (b-events.md).
import { beginFiring } from "./firing.js";
import { say } from "./general.js";
import { isDue } from "./measures.js";
import { operate } from "./operations.js";

/** @import { Chain, Effect, Event, Firing, Game, Source, State } from "./types.js" */

const MAX_CHAIN_DEPTH = 32;
const MAX_CHAIN_LENGTH = 10_000;

/**
 * Runs all of a source's effects, even if it ends on the way (sa.effect.firing).
 * @param {Game} game
 * @param {Source} source
 * @param {Event} [event]
 * @returns {void}
 */
export function fire(game, source, event) {
  const chain = (game.chain ??= { cards: [], length: 0, isStopped: false });
  if (chain.cards.length === MAX_CHAIN_DEPTH || chain.length === MAX_CHAIN_LENGTH) stop(game.state, chain);
  if (chain.isStopped) return; // sa.event.limit
  chain.length += 1;
  chain.cards.push(source.card);
  const firing = beginFiring(game, source, { event });
  for (const effect of source.effects) run(game, firing, effect);
  chain.cards.pop();
  if (chain.cards.length === 0) game.chain = undefined;
}

/**
 * One effect, and the `then` effects that follow it (sa.select.then).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {void}
 */
function run(game, firing, effect) {
  if (!isDue(game, firing, effect)) return;
  const earlier = operate(game, firing, effect);
  if (earlier.acted === 0) return;
  for (const next of effect.thens ?? []) run(game, { ...firing, earlier }, next);
}

/**
 * sa.event.limit
 * @param {State} state
 * @param {Chain} chain
 * @returns {void}
 */
function stop(state, chain) {
  if (chain.isStopped) return;
  chain.isStopped = true;
  say(state, `Chain of effects stopped in turn ${state.turn}: ${[...new Set(chain.cards)].join(", ")}`);
}
