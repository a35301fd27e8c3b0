// The steps of Movement (spec/sanctum/rules/5-movement.md).
import { attemptsInSequence, bookAdvances, chooseHeadings } from "./booking.js";
import { fireTrigger } from "./events.js";
import { membersOf } from "./pieces.js";
import { settleAdvances } from "./settling.js";
import { hasAnyTrait } from "./stats.js";

/** @import { Game, Group } from "./types.js" */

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
  settleAdvances(game, bookAdvances(game, attemptsInSequence(game.state))); // sa.movement.execute
  game.state.at = "movement.after";
}

/**
 * The step `movement.after`.
 * @param {Game} game
 * @returns {void}
 */
export function afterMovement(game) {
  fireTrigger(game, "after-movement"); // sa.movement.after
  const attempts = attemptsInSequence(game.state).filter(({ group }) => movesTwice(game, group));
  settleAdvances(game, bookAdvances(game, attempts)); // sa.movement.twice
  game.state.at = "combat.before";
}

/**
 * @param {Game} game
 * @param {Group} group
 * @returns {boolean}
 */
function movesTwice(game, group) {
  return membersOf(group).every((member) => hasAnyTrait(game, member, ["moves-twice"])); // sa.movement.twice-mixed
}
