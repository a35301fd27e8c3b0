// The operations that overwrite a movement order: `order` and `attract` (spec/sanctum/rules/5-movement.md).
import { DIRECTIONS, directionBetween, neighbour } from "./board.js";
import { mayStep } from "./booking.js";
import { appliesTo } from "./filters.js";
import { pickAtRandom } from "./general.js";
import { controlOf, groupAt, isDoomed, membersOf, ownerOf, visibleGroups } from "./pieces.js";
import { among } from "./scope.js";
import { selectSquares } from "./selection.js";

/** @import { Direction, Effect, EffectOf, Firing, Game, Group, Player, State, Step } from "./types.js" */

/** @type {Step[]} */
const FORCING_STEPS = ["spells.initiative", "spells.non-initiative", "movement.before"];

/**
 * sa.movement.forced-order
 * @param {Game} game
 * @param {Group} group
 * @param {EffectOf<"order">["to"]} to
 * @returns {void}
 */
export function forceOrder(game, group, to) {
  const { state } = game;
  const player = commanderOf(state, group);
  if (!player) return;
  const open = DIRECTIONS.filter((direction) => mayStep(game, group, direction));
  const candidates = {
    none: [],
    random: open,
    free: open.filter((direction) => !groupAt(state, neighbour(group.square, direction))),
    elsewhere: [...open.filter((direction) => direction !== orderedDirection(player, group)), null],
  }[to];
  overwriteOrder(player, group, candidates.length === 0 ? null : pickAtRandom(state, candidates));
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
    const player = commanderOf(state, group);
    const candidates = DIRECTIONS.filter((direction) => attracts(neighbour(group.square, direction)));
    if (!player || candidates.length === 0) continue;
    if (candidates.some((direction) => direction === orderedDirection(player, group))) continue;
    const living = membersOf(group).filter(({ minion }) => !isDoomed(game, minion)); // sa.select.dying
    if (!living.some((member) => appliesTo(game, firing, effect, member))) continue;
    overwriteOrder(player, group, pickAtRandom(state, candidates));
    changed += 1;
  }
  return changed;
}

/**
 * @param {State} state
 * @param {Group} group
 * @returns {Player | undefined} Its owner, if its order can be overwritten now (sa.movement.forced).
 */
function commanderOf(state, group) {
  const owner = ownerOf(state, group);
  if (owner === "neutral" || controlOf(state, group) !== "player") return undefined;
  return FORCING_STEPS.includes(state.at) ? state.players[owner] : undefined;
}

/**
 * @param {Player} player
 * @param {Group} group
 * @returns {Direction | undefined}
 */
function orderedDirection({ orders }, group) {
  const order = orders.filter((one) => one.do === "move").find((one) => one.group === group.id);
  return order && directionBetween(order.from, order.to);
}

/**
 * @param {Player} player
 * @param {Group} group
 * @param {Direction | null} direction Null to stay put.
 * @returns {void}
 */
function overwriteOrder(player, { id, square }, direction) {
  player.orders = player.orders.filter((order) => order.do !== "move" || order.group !== id);
  if (direction) player.orders.push({ do: "move", from: square, to: neighbour(square, direction), group: id });
}
