// How novices appear (spec/sanctum/rules/b-events.md), and the operations `novices`, `muster` and `purge`.
import { structureAt, structureSquares } from "./board.js";
import { send } from "./events.js";
import { scalerOf } from "./measures.js";
import { MAX_NOVICES } from "./pieces.js";
import { among } from "./scope.js";
import { selectSquares } from "./selection.js";

/** @import { EffectOf, Firing, Game, Structure } from "./types.js" */

const MAX_TRIES = 8;

/**
 * sa.event.novice, sa.event.novice-once
 * @param {Game} game
 * @param {Structure} structure
 * @param {string} [guest] The nation, unless it is the owner's own novice.
 * @returns {boolean} Whether it has appeared.
 */
export function addNovice(game, structure, guest) {
  const hasRoom = () => structure.novices < MAX_NOVICES && game.state.structures.includes(structure);
  if (!hasRoom()) return false;
  if (!game.isAnsweringNovice) {
    game.isAnsweringNovice = true;
    const event = send(game, "novice", { square: structure.square });
    game.isAnsweringNovice = false;
    if (event?.isCancelled || !hasRoom()) return false;
  }
  structure.novices += 1;
  if (guest) structure.guests.push(guest);
  return true;
}

/**
 * sa.effect.novices, sa.op.muster
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"novices" | "muster" | "purge">} effect
 * @returns {number} How many it has added or taken.
 */
export function changeNovices(game, firing, effect) {
  const isSelected = among(selectSquares(game, firing, effect));
  const scaled = scalerOf(game, firing, effect);
  const amount = effect.amount === undefined ? Infinity : Math.max(0, scaled(effect.amount));
  let changed = 0;
  for (const square of structureSquares(game.state).filter(isSelected)) {
    const structure = structureAt(game.state, square);
    if (!structure) continue;
    if (effect.op === "purge") {
      changed += purge(structure, amount);
      continue;
    }
    for (let tries = 0; tries < Math.min(amount, MAX_TRIES); tries++) {
      if (addNovice(game, structure, effect.op === "novices" ? effect.nation : undefined)) changed += 1;
    }
  }
  return changed;
}

/**
 * Takes the owner's own novices first, and then the guests, newest first.
 * @param {Structure} structure
 * @param {number} amount
 * @returns {number} How many it has taken.
 */
function purge(structure, amount) {
  const taken = Math.min(amount, structure.novices);
  structure.novices -= taken;
  structure.guests.splice(structure.novices);
  return taken;
}
