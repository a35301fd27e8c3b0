// Start of Turn (spec/sanctum/rules/1-start.md).
import { anyStructureAt, settlementAt, structureSquares } from "./board.js";
import { NOVICE_COUNTDOWNS, capture } from "./capture.js";
import { copiesIn, revolveHand, storeCopies } from "./copies.js";
import { fireTrigger, send } from "./events.js";
import { endGameIfLost } from "./general.js";
import { offerInitiative } from "./initiative.js";
import { emptyPool, productionOf } from "./mana.js";
import { changeMinion } from "./minions.js";
import { addNovice } from "./novices.js";
import { actOnMinions } from "./outcomes.js";
import {
  MAX_NOVICES, PLAYERS, allMembers, allSpells, groupAt, holdsRecruits, isPlain, opponentOf, ownerOf,
} from "./pieces.js";
import { isBarred, isForbidden } from "./restrictions.js";
import { returnGroups } from "./returns.js";

/** @import { Game, OwnerName, State, Structure } from "./types.js" */

const HAND_SIZE = 5;

/**
 * The step `start.experience`.
 * @param {Game} game
 * @returns {void}
 */
export function awardExperience(game) {
  const qualified = allMembers(game.state).filter(({ minion }) => isPlain(minion) && minion.experience === "qualified");
  actOnMinions(game, qualified, (member) => {
    changeMinion(game, member, () => (member.minion.experience = "awarded")); // sa.start.experience
  });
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
  returnGroups(game);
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
    const player = state.players[name];
    if (state.turn > 1) revolveHand(game.cards, player); // sa.hand.revolver-moment
    if (isForbidden(game, name, "draw")) continue; // sa.op.forbid
    const hand = copiesIn(player, "hand");
    const deck = copiesIn(player, "deck");
    hand.push(...deck.splice(0, HAND_SIZE - hand.length)); // sa.start.draw, sa.start.hand-of-five
    storeCopies(player, "hand", hand);
    storeCopies(player, "deck", deck);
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
  for (const square of structureSquares(state)) {
    const structure = settlementAt(state, square); // sa.start.capture
    if (!structure) continue;
    const captor = occupierOf(state, structure);
    if (!captor || captor === structure.owner) continue;
    capture(state, structure, captor); // sa.start.capture-by-recruits
    send(game, "captured", { group: groupAt(state, square) }); // sa.event.captured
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
 * The step `start.novices`.
 * @param {Game} game
 * @returns {void}
 */
export function produceNovices(game) {
  const { state } = game;
  for (const square of structureSquares(state)) {
    const structure = anyStructureAt(state, square); // sa.structure.absent
    if (!structure) continue;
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
  structure.novice_in = NOVICE_COUNTDOWNS[structure.kind]; // sa.event.novice-once
  addNovice(game, structure);
}

/**
 * The step `start.initiative`.
 * @param {Game} game
 * @returns {void}
 */
export function updateInitiative(game) {
  const { state } = game;
  const { players, initiative } = state;
  const rival = opponentOf(initiative);
  // sa.start.higher-delta, sa.start.initiative-tie
  offerInitiative(game, players[rival].delta > players[initiative].delta ? rival : initiative);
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
