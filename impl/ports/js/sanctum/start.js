// Start of Turn (spec/sanctum/rules/1-start.md).
import { add } from "../amounts.js";
import { keyOf } from "./board.js";
import { fireTrigger, send } from "./events.js";
import { endGameIfLost } from "./general.js";
import { emptyPool, productionOf } from "./mana.js";
import { changeMinion } from "./minions.js";
import { addNovice } from "./novices.js";
import {
  MAX_NOVICES, PLAYERS, allMembers, allSpells, groupAt, holdsRecruits, isPlain, opponentOf, ownerOf,
} from "./pieces.js";
import { isBarred, isForbidden } from "./restrictions.js";

/** @import { Game, ManaType, OwnerName, Player, State, Structure } from "./types.js" */

const HAND_SIZE = 5;
const NOVICE_COUNTDOWNS = { sanctum: 4, town: 2, colony: 2 };

/**
 * The step `start.experience`.
 * @param {Game} game
 * @returns {void}
 */
export function awardExperience(game) {
  for (const member of allMembers(game.state)) {
    const { minion } = member;
    if (!isPlain(minion) || minion.experience !== "qualified") continue;
    changeMinion(game, member, () => (minion.experience = "awarded")); // sa.start.experience
  }
  game.state.at = "start.at-start";
}

/**
 * The step `start.at-start`.
 * @param {Game} game
 * @returns {void}
 */
export function atStart(game) {
  for (const spell of allSpells(game.state)) {
    if (spell.turns) spell.turns -= 1; // sa.start.clocks
  }
  fireTrigger(game, "at-start"); // sa.start.at-start
  game.state.at = "start.after-start";
}

/**
 * The step `start.after-start`.
 * @param {Game} game
 * @returns {void}
 */
export function afterStart(game) {
  fireTrigger(game, "after-start"); // sa.start.after-start
  game.state.at = "start.draw";
}

/**
 * The step `start.draw`.
 * @param {Game} game
 * @returns {void}
 */
export function drawCards(game) {
  const { state } = game;
  for (const name of PLAYERS) {
    if (isForbidden(game, name, "draw")) continue; // sa.op.forbid
    const { deck, hand } = state.players[name];
    hand.push(...deck.splice(0, HAND_SIZE - hand.length)); // sa.start.draw, sa.start.hand-of-five
  }
  state.at = "start.capture";
}

/**
 * The step `start.capture`.
 * @param {Game} game
 * @returns {void}
 */
export function captureStructures(game) {
  const { state } = game;
  for (const structure of state.structures) {
    if (structure.kind === "sanctum") continue; // sa.start.capture
    const captor = occupierOf(state, structure);
    if (!captor || captor === structure.owner) continue;
    capture(state, structure, captor); // sa.start.capture-by-recruits
    send(game, "captured", { group: groupAt(state, structure.square) }); // sa.event.captured
  }
  state.at = "start.novices";
}

/**
 * @param {State} state
 * @param {Structure} structure
 * @returns {OwnerName | null} The owner of the recruit group that stands in it.
 */
function occupierOf(state, structure) {
  const group = groupAt(state, structure.square);
  return group && holdsRecruits(group) ? ownerOf(state, group) : null;
}

/**
 * @param {State} state
 * @param {Structure} structure
 * @param {OwnerName} captor
 * @returns {void}
 */
function capture(state, structure, captor) {
  changeDelta(state, captor, 1);
  changeDelta(state, structure.owner, -1);
  structure.owner = captor;
  structure.captured = true;
  structure.novices = 0; // sa.start.capture-resets
  structure.guests = [];
  structure.novice_in = NOVICE_COUNTDOWNS[structure.kind];
  structure.mana = captor === "neutral" ? null : takePick(state.players[captor], structure); // sa.start.capture-mana
}

/**
 * sa.start.captor-picks, sa.start.captor-picks-ahead
 * @param {Player} captor
 * @param {Structure} structure
 * @returns {ManaType}
 */
function takePick(captor, { square }) {
  const { [keyOf(square)]: picked, ...others } = captor.capture_mana ?? {};
  captor.capture_mana = others;
  if (Object.keys(others).length === 0) delete captor.capture_mana;
  return picked ?? captor.town_mana;
}

/**
 * @param {State} state
 * @param {OwnerName} owner
 * @param {number} change
 * @returns {void}
 */
function changeDelta({ players }, owner, change) {
  if (owner !== "neutral") players[owner].delta = add(players[owner].delta, change);
}

/**
 * The step `start.novices`.
 * @param {Game} game
 * @returns {void}
 */
export function produceNovices(game) {
  const { state } = game;
  for (const structure of state.structures) {
    if (structure.captured) structure.captured = false; // sa.start.captured-no-novice
    else if (structure.owner !== "neutral") countDown(game, structure);
  }
  state.at = "start.initiative";
}

/**
 * sa.start.novice-countdown
 * @param {Game} game
 * @param {Structure} structure
 * @returns {void}
 */
function countDown(game, structure) {
  if (isBarred(game, "novices", structure.square)) return; // sa.op.idle-structure
  structure.novice_in = Math.max(0, structure.novice_in - 1);
  if (structure.novice_in > 0) return;
  if (structure.novices >= MAX_NOVICES) return; // sa.start.novices-full
  addNovice(game, structure);
  structure.novice_in = NOVICE_COUNTDOWNS[structure.kind];
}

/**
 * The step `start.initiative`.
 * @param {Game} game
 * @returns {void}
 */
export function updateInitiative({ state }) {
  const { players, initiative } = state;
  const rival = opponentOf(initiative);
  // sa.start.higher-delta, sa.start.initiative-tie
  if (players[rival].delta > players[initiative].delta) state.initiative = rival;
  for (const name of PLAYERS) players[name].delta = 0; // sa.start.initiative
  state.at = "start.mana";
}

/**
 * The step `start.mana`.
 * @param {Game} game
 * @returns {void}
 */
export function generateMana(game) {
  for (const name of PLAYERS) {
    const player = game.state.players[name];
    player.mana_bonus = player.mana_due; // sa.start.mana
    player.mana_due = emptyPool();
    player.mana = productionOf(game, name); // sa.start.mana-replaced
  }
  game.state.at = "start.end-check";
}

/**
 * The step `start.end-check`.
 * @param {Game} game
 * @returns {void}
 */
export function checkSancta({ state }) {
  const fallen = PLAYERS.filter((name, index) => occupierOf(state, state.structures[index]) === opponentOf(name));
  state.at = "checksum.legit";
  endGameIfLost(state, fallen, "capture"); // sa.start.end-check, sa.start.sanctum-falls
}
