// How a town or a colony changes hands (spec/sanctum/rules/1-start.md).
import { add } from "../amounts.js";
import { keyOf } from "./board.js";

/** @import { OwnerName, State, Structure } from "./types.js" */

export const NOVICE_COUNTDOWNS = { sanctum: 4, town: 2, colony: 2 };

/**
 * sa.start.capture-by-recruits
 * @param {State} state
 * @param {Structure} structure
 * @param {OwnerName} captor
 * @returns {void}
 */
export function capture(state, structure, captor) {
  changeDelta(state, captor, 1);
  changeDelta(state, structure.owner, -1);
  structure.owner = captor;
  structure.captured = true;
  structure.novices = 0; // sa.start.capture-resets
  structure.guests = [];
  structure.novice_in = NOVICE_COUNTDOWNS[structure.kind];
  structure.mana = null;
  pickMana(state, structure);
}

/**
 * Has a structure's owner pick its type (sa.start.capture-mana, sa.start.captor-picks, sa.start.captor-picks-ahead).
 * @param {State} state
 * @param {Structure} structure
 * @returns {boolean} False for neutral, who picks none.
 */
export function pickMana(state, structure) {
  if (structure.owner === "neutral") return false;
  const player = state.players[structure.owner];
  const { [keyOf(structure.square)]: picked, ...others } = player.capture_mana ?? {};
  player.capture_mana = others;
  if (Object.keys(others).length === 0) delete player.capture_mana;
  structure.mana = picked ?? player.town_mana;
  return true;
}

/**
 * @param {State} state
 * @param {OwnerName} owner
 * @param {number} change
 * @returns {void}
 */
export function changeDelta({ players }, owner, change) {
  if (owner !== "neutral") players[owner].delta = add(players[owner].delta, change);
}
