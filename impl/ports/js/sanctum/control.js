// The operations that change who owns or controls a group: `switch-side` and `take`.
import { changeBoard } from "./follow.js";
import { leaveSequence } from "./general.js";
import { controlOf, opponentOf, ownerOf } from "./pieces.js";

/** @import { Control, Game, Group, OwnerName } from "./types.js" */

/**
 * sa.effect.switch-side
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
export function switchSide(game, group) {
  const owner = ownerOf(game.state, group);
  if (owner === "neutral") return; // sa.effect.switch-side-neutral
  take(game, group, opponentOf(owner), undefined);
}

/**
 * sa.op.take
 * @param {Game} game
 * @param {Group} group
 * @param {OwnerName | undefined} owner
 * @param {Control | undefined} control
 * @returns {void}
 */
export function take(game, group, owner, control) {
  const { state } = game;
  changeBoard(game, [group], () => {
    if (owner && owner !== ownerOf(state, group)) {
      leaveSequence(state, group);
      state.players[owner].groups.push(group);
    }
    const kept = control ?? group.control;
    delete group.control;
    if (kept && kept !== controlOf(state, group)) group.control = kept;
    if (controlOf(state, group) === "player") group.heading = null;
  });
}
