// How a `steer` narrows the strides of a computer-controlled group (spec/sanctum/rules/i-control.md).
import { coversGroup, firingOf, newestOf, rulesOf } from "./auras.js";
import { beyond, neighboursOf, readingIndex } from "./board.js";
import { mayEnter } from "./booking.js";
import { among } from "./scope.js";
import { selectWhere } from "./selection.js";

/** @import { AuraOf, Game, Group, Square, Stride } from "./types.js" */

/**
 * @param {Game} game
 * @param {Group} group
 * @returns {AuraOf<"steer"> | undefined} The newest that covers it.
 */
function steerOf(game, group) {
  return newestOf(game, rulesOf(game, "steer").filter((aura) => coversGroup(game, aura, group)));
}

/**
 * sa.control.steer-choice
 * @param {Game} game
 * @param {Group} group
 * @returns {boolean} Whether it hunts or flees, so that no territory binds it.
 */
export function isRoaming(game, group) {
  const to = steerOf(game, group)?.effect.to;
  return to === "toward" || to === "away";
}

/**
 * sa.control.steer, sa.control.steer-choice
 * @param {Game} game
 * @param {Group} group
 * @param {Stride[]} strides Its legal ones.
 * @returns {Stride[]}
 */
export function steered(game, group, strides) {
  const steer = steerOf(game, group);
  if (!steer) return strides;
  const goals = selectWhere(game, firingOf(game, steer), steer.effect.where);
  if (goals.length === 0) return strides;

  /** @param {(end: Square) => boolean} keeps */
  const ending = (keeps) => strides.filter((stride) => keeps(beyond(group.square, stride)));
  const ends = strides.map((stride) => beyond(group.square, stride));
  switch (steer.effect.to) {
    case "toward": {
      const routeFrom = routesTo(game, group, goals);
      const now = routeFrom(group.square);
      if (now === Infinity) return strides;
      const nearest = Math.min(...ends.map(routeFrom));
      return nearest < now ? ending((end) => routeFrom(end) === nearest) : [];
    }
    case "away": {
      /** @param {Square} square */
      const gapOf = ([x, y]) => Math.min(...goals.map((goal) => Math.abs(goal[0] - x) + Math.abs(goal[1] - y)));
      const furthest = Math.max(...ends.map(gapOf));
      return ending((end) => gapOf(end) === furthest);
    }
    case "within":
      return ending(among(goals));
  }
}

/**
 * @param {Game} game
 * @param {Group} group
 * @param {Square[]} goals
 * @returns {(square: Square) => number} The steps of its shortest route from there, or Infinity.
 */
function routesTo(game, group, goals) {
  const routes = new Map(goals.map((square) => [readingIndex(square), { square, steps: 0 }]));
  for (const { square, steps } of routes.values()) { // It goes on to those that are added.
    if (steps > 0 && !mayEnter(game, group, square)) continue;
    for (const next of neighboursOf(square)) {
      if (!routes.has(readingIndex(next))) routes.set(readingIndex(next), { square: next, steps: steps + 1 });
    }
  }
  return (square) => routes.get(readingIndex(square))?.steps ?? Infinity;
}
