// The steps of Movement (spec/sanctum/rules/5-movement.md).
import { attemptsInSequence, bookAdvances, chooseHeadings } from "./booking.js";
import { fireTrigger } from "./events.js";
import { letStraysLeave } from "./leaving.js";
import { settleAdvances } from "./settling.js";
import { everyoneHas } from "./stats.js";

/** @import { Game } from "./types.js" */

/**
 * The step `movement.before`.
 * @param {Game} game
 * @returns {void}
 */
export function beforeMovement(game) {
  fireTrigger(game, "before-movement"); // sa.movement.before
  game.state.at = "movement.execute";
}

/**
 * The step `movement.execute`.
 * @param {Game} game
 * @returns {void}
 */
export function executeMovement(game) {
  chooseHeadings(game);
  game.isMoving = true;
  const strays = letStraysLeave(game);
  settleAdvances(game, bookAdvances(game, attemptsInSequence(game.state), strays), strays); // sa.movement.execute
  game.state.at = "movement.after";
}

/**
 * The step `movement.after`.
 * @param {Game} game
 * @returns {void}
 */
export function afterMovement(game) {
  fireTrigger(game, "after-movement"); // sa.movement.after
  game.isMoving = true;
  // sa.movement.twice-mixed
  const attempts = attemptsInSequence(game.state).filter(({ group }) => everyoneHas(game, group, "moves-twice"));
  settleAdvances(game, bookAdvances(game, attempts, []), []); // sa.movement.twice
  game.state.at = "combat.before";
}
