// What an effect reaches (sa.effect.scope in spec/sanctum/rules/9-effects.md).
import { isAdjacent, isInBlock, isSameSquare } from "./board.js";
import { kindOf } from "./pieces.js";

/** @import { Effect, Member, Minion, Site, Square } from "./types.js" */

/**
 * @param {Effect} effect
 * @param {Site} site Of the effect's host.
 * @param {Square} square
 * @returns {boolean}
 */
export function reachesSquare({ scope }, { square: here }, square) {
  if (scope === "board") return true;
  if (!here) return false;
  if (scope === "adjacent") return isAdjacent(here, square);
  if (scope === "block") return isInBlock(here, square);
  return isSameSquare(here, square);
}

/**
 * Whether a minion is in scope, and of the filter's kind and nation.
 * @param {Effect} effect
 * @param {Site} site Of the effect's host.
 * @param {Member} member
 * @returns {boolean}
 */
export function reachesMinion(effect, site, { group, minion }) {
  if (!isOfKindAndNation(effect, minion)) return false; // sa.effect.filter
  const scope = effect.scope ?? "host";
  if (scope === "host" && site.minion) return minion === site.minion;
  if ((scope === "host" || scope === "group") && site.group) return group === site.group;
  return reachesSquare(effect, site, group.square);
}

/**
 * @param {Effect} effect
 * @param {Minion} minion
 * @returns {boolean}
 */
function isOfKindAndNation({ only }, minion) {
  if (only?.kind && only.kind !== kindOf(minion)) return false;
  return !only?.nation || only.nation === minion.nation;
}
