// How a group is put on a square without moving there, and the operation `teleport` (spec/sanctum/rules/h-hops.md).
import { structureAt } from "./board.js";
import { isImmobile, isOutsideTerritory } from "./booking.js";
import { changeBoard } from "./follow.js";
import { goLast, pickAny } from "./general.js";
import { canJoin, join } from "./joining.js";
import { groupAt, holdsRecruits, isGone, ownerOf } from "./pieces.js";
import { selectWhere } from "./selection.js";
import { anyoneHas } from "./stats.js";

/** @import { EffectOf, Firing, Game, Group, Square } from "./types.js" */

/**
 * @param {Game} game
 * @param {Square} square
 * @param {boolean} isOfRecruits
 * @returns {boolean}
 */
export function canLand({ state, isMoving }, square, isOfRecruits) {
  return !isMoving && !groupAt(state, square) && (isOfRecruits || !structureAt(state, square));
}

/**
 * sa.movement.new-home, sa.hop.return-moment
 * @param {Game} game
 * @param {Group} group
 * @param {Square} square Where it comes to stand.
 * @returns {void}
 */
export function settleHome(game, group, square) {
  if (isOutsideTerritory(game, group, square)) group.home = square;
}

/**
 * sa.hop.teleport, sa.hop.teleport-joins
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"teleport">} effect
 * @param {Group} group
 * @returns {boolean} Whether it has moved the group.
 */
export function teleport(game, firing, { where }, group) {
  const { state } = game;
  if (game.isMoving || isGone(group) || isImmobile(game, group) || anyoneHas(game, group, "cannot-move")) return false;
  const square = pickAny(state, selectWhere(game, firing, where).filter((one) => {
    const other = groupAt(state, one);
    return other ? other !== group && canJoin(game, group, other) : canLand(game, one, holdsRecruits(group));
  }));
  if (!square) return false;
  const other = groupAt(state, square);
  if (other) {
    join(game, group, other);
  } else {
    changeBoard(game, [group], () => {
      group.square = square;
      settleHome(game, group, square);
      goLast(state, group, ownerOf(state, group));
    });
  }
  return true;
}
