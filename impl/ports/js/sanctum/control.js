// Who owns and controls a group: `switch-side`, `take`, and `hold` (spec/sanctum/rules/i-control.md).
import { coversGroup, firingOf, newestOf, rulesOf } from "./auras.js";
import { ownerNamed } from "./firing.js";
import { changeBoard } from "./follow.js";
import { goLast } from "./general.js";
import { byPlace, controlOf, opponentOf, ownerOf, usualControl } from "./pieces.js";

/** @import { Allegiance, AuraOf, Control, Game, Group, OwnerName, State } from "./types.js" */

/**
 * @param {State} state
 * @param {Group} group
 * @returns {Allegiance} What it has, or would have without any hold (sa.control.hold-native).
 */
function nativeOf(state, group) {
  return group.native ?? { owner: ownerOf(state, group), control: group.control };
}

/**
 * @param {Group} group
 * @param {OwnerName} owner
 * @param {Control | undefined} control
 * @returns {Allegiance} Without a `control` that is the usual one.
 */
function allegiance(group, owner, control) {
  return { owner, control: control === usualControl(group, owner) ? undefined : control };
}

/**
 * @param {State} state
 * @param {Group} group
 * @param {Allegiance} allegiance
 * @returns {void}
 */
function pledge(state, group, { owner, control }) {
  if (owner !== ownerOf(state, group)) goLast(state, group, owner);
  group.control = control;
  if (controlOf(state, group) === "computer") return;
  group.heading = null;
  delete group.stride;
}

/**
 * sa.effect.switch-side
 * @param {Game} game
 * @param {Group} group
 * @returns {void}
 */
export function switchSide(game, group) {
  const { owner } = nativeOf(game.state, group);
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
  const native = nativeOf(game.state, group);
  const taken = allegiance(group, owner ?? native.owner, control ?? native.control);
  changeBoard(game, [group], () => {
    if (group.native) group.native = taken; // sa.control.hold-native
    else pledge(game.state, group, taken);
  });
}

/**
 * Puts right the first group that is not as the holds say (sa.effect.aftermath, sa.control.hold-native).
 * @param {Game} game
 * @returns {boolean} Whether there was one.
 */
export function putHoldRight(game) {
  const { state } = game;
  // This is asked after every change, so it spares the index where it can.
  game.knowsHold ??= Object.values(game.cards).some(({ effects }) => effects?.some(({ op }) => op === "hold"));
  const all = game.knowsHold ? rulesOf(game, "hold") : [];
  for (const group of byPlace(state, ({ native }) => all.length > 0 || native !== undefined)) {
    const holds = all.filter((aura) => coversGroup(game, aura, group));
    if (holds.length === 0 && !group.native) continue;
    const native = nativeOf(state, group);
    const due = heldAllegiance(game, group, holds, native);
    const hasRightNative = holds.length > 0 && group.native;
    if (hasRightNative && due.owner === ownerOf(state, group) && due.control === group.control) continue;
    changeBoard(game, [group], () => {
      group.native = holds.length > 0 ? native : undefined;
      pledge(state, group, due);
    });
    return true;
  }
  return false;
}

/**
 * sa.control.hold
 * @param {Game} game
 * @param {Group} group
 * @param {AuraOf<"hold">[]} holds Those that cover it.
 * @param {Allegiance} native
 * @returns {Allegiance}
 */
function heldAllegiance(game, group, holds, native) {
  const owning = newestOf(game, holds.filter(({ effect }) => effect.for));
  const controlling = newestOf(game, holds.filter(({ effect }) => effect.control));
  const owner = owning?.effect.for && ownerNamed(game.state, firingOf(game, owning), undefined, owning.effect.for);
  return allegiance(group, owner ?? native.owner, controlling?.effect.control ?? native.control);
}
