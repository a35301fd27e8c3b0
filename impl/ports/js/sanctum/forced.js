// The operations that overwrite a movement order: `order` and `attract` (spec/sanctum/rules/5-movement.md).
import { SHORT_STRIDES, beyond, isSameSquare, strideOf } from "./board.js";
import { mayStep } from "./booking.js";
import { appliesTo } from "./filters.js";
import { pickAny, pickAtRandom } from "./general.js";
import { controlOf, groupAt, isDoomed, membersOf, moveOrderOf, ownerOf, visibleGroups } from "./pieces.js";
import { among } from "./scope.js";
import { selectSquares } from "./selection.js";

/** @import { Effect, EffectOf, Firing, Game, Group, Player, PlayerName, State, Step, Stride } from "./types.js" */

/** @type {Step[]} */
const FORCING_STEPS = ["spells.initiative", "spells.non-initiative", "movement.before"];

/** @type {Record<PlayerName, Stride>} sa.movement.forward */
const FORWARD = { red: [1, 1], blue: [-1, -1] };

/**
 * sa.movement.forced-order
 * @param {Game} game
 * @param {Group} group
 * @param {EffectOf<"order">["to"]} to
 * @returns {void}
 */
export function forceOrder(game, group, to) {
  const { state } = game;
  const name = commanderOf(state, group);
  if (!name) return;
  const open = SHORT_STRIDES.filter((stride) => mayStep(game, group, stride));
  const candidates = {
    none: [],
    random: open,
    free: open.filter((stride) => !groupAt(state, beyond(group.square, stride))),
    elsewhere: [...open.filter((stride) => !isOrdered(state, group, stride)), undefined],
    forward: [FORWARD[name]],
  }[to];
  overwriteOrder(state.players[name], group, pickAny(state, candidates));
}

/**
 * sa.movement.forced-attract
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {number} How many orders it has changed.
 */
export function attract(game, firing, effect) {
  const { state } = game;
  const attracts = among(selectSquares(game, firing, effect));
  let changed = 0;
  for (const group of visibleGroups(game)) {
    const name = commanderOf(state, group);
    const candidates = SHORT_STRIDES.filter((stride) => attracts(beyond(group.square, stride)));
    if (!name || candidates.length === 0) continue;
    if (candidates.some((stride) => isOrdered(state, group, stride))) continue;
    const living = membersOf(group).filter(({ minion }) => !isDoomed(game, minion)); // sa.select.dying
    if (!living.some((member) => appliesTo(game, firing, effect, member))) continue;
    overwriteOrder(state.players[name], group, pickAtRandom(state, candidates));
    changed += 1;
  }
  return changed;
}

/**
 * @param {State} state
 * @param {Group} group
 * @returns {PlayerName | undefined} Its owner, if its order can be overwritten now (sa.movement.forced).
 */
function commanderOf(state, group) {
  const owner = ownerOf(state, group);
  if (owner === "neutral" || controlOf(state, group) !== "player") return undefined;
  return FORCING_STEPS.includes(state.at) ? owner : undefined;
}

/**
 * @param {State} state
 * @param {Group} group
 * @param {Stride} stride
 * @returns {boolean} Whether that is the stride of its order.
 */
function isOrdered(state, group, stride) {
  const order = moveOrderOf(state, group);
  return order !== undefined && isSameSquare(strideOf(order), stride);
}

/**
 * @param {Player} player
 * @param {Group} group
 * @param {Stride | undefined} stride None to stay put.
 * @returns {void}
 */
function overwriteOrder(player, { id, square }, stride) {
  player.orders = player.orders.filter((order) => order.do !== "move" || order.group !== id);
  if (stride) player.orders.push({ do: "move", from: square, to: beyond(square, stride), group: id });
}
