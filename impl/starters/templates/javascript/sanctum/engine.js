// An engine of Sanctum that has only the Start of Turn so far.
// It has no effects yet. So its hello lists a few cards that never stay in play, and it meets no spell or creature.
// It has edition 1 of the rules: `turnspec spec sanctum --since 1` lists what edition 2 adds.
import { NotWritten } from "./adapter.js";

/** @import { Json } from "./adapter.js" */

const BOUND = 1_000_000_000;
const HAND_SIZE = 5;
const PLAYERS = ["red", "blue"];
const OWNERS = [...PLAYERS, "neutral"];

/** sa.terrain.heat, sa.terrain.drowning, sa.terrain.void. Flight spares a minion too. */
const HAZARDS = new Map([
  ["desert", { damage: 1, sparedBy: "desertwalk" }],
  ["lava", { damage: 3, sparedBy: "firewalk" }],
  ["volcano", { damage: 5, sparedBy: "firewalk" }],
  ["water", { damage: Infinity, sparedBy: "waterwalk" }],
  ["void", { damage: Infinity, sparedBy: "flight" }],
]);

/** @type {Record<string, [(state: Json) => void, string]>} Each step's rule, and the step that follows. */
const STEPS = {
  "start.experience": [awardExperience, "start.at-start"],
  "start.at-start": [() => {}, "start.after-start"], // only spells and creatures act here
  "start.after-start": [sufferTerrain, "start.draw"],
  "start.draw": [draw, "start.capture"],
  "start.capture": [capture, "start.novices"],
  "start.novices": [produceNovices, "start.initiative"],
  "start.initiative": [updateInitiative, "start.mana"],
  "start.mana": [generateMana, "start.end-check"],
  "start.end-check": [checkSancta, "checksum.legit"],
};

/** Replace this with calls into your own engine. */
export class Engine {
  static game = "sanctum";
  static hello = { protocol: 1, name: "javascript-starter", edition: 1, cards: ["fireball", "lightning-bolt", "pyx"] };

  /**
   * @param {Json} state
   * @param {Json} cards
   */
  constructor(state, cards) {
    this.state = state;
    this.cards = cards;
  }

  /** Runs the step at `at`, and moves `at` on. */
  advance() {
    const { state } = this;
    if (state.at === "over") return;
    if (!(state.at in STEPS)) throw new NotWritten(state.at);
    const [rule, following] = STEPS[state.at];
    rule(state);
    state.at = state.result ? "over" : following;
  }

  /**
   * @param {Json} given
   * @returns {string | null} A refusal's code, or null for an input that is accepted.
   */
  input(given) {
    if (this.state.at.startsWith("start.") || this.state.at === "over") return "wrong-step";
    throw new NotWritten(given.do);
  }
}

/** @param {Json} state */
function awardExperience({ players }) {
  for (const minion of OWNERS.flatMap((owner) => players[owner].groups).flatMap((group) => group.minions)) {
    if (minion.experience !== "qualified") continue;
    minion.experience = "awarded"; // sa.start.experience
    const fairLevel = 1 + (minion.boosts.level ?? 0);
    const rises = fairLevel >= 0 && fairLevel < 5 && !hasTrait(minion, "no-level"); // sa.effect.level
    if (rises) minion.level = Math.min(minion.level + 1, 5);
  }
}

/** @param {Json} state */
function sufferTerrain({ players, terrain }) {
  for (const { groups, graveyard } of OWNERS.map((owner) => players[owner])) {
    for (const group of [...groups]) {
      const hazard = HAZARDS.get(terrain[group.square.join()]);
      if (!hazard) continue;
      for (const minion of [...group.minions]) {
        if (hasTrait(minion, hazard.sparedBy) || hasTrait(minion, "flight")) continue;
        minion.hp -= hazard.damage;
        if (minion.hp > 0) continue;
        group.minions.splice(group.minions.indexOf(minion), 1); // sa.minion.dies
        graveyard.push({ kind: "minion", id: minion.id });
      }
      if (group.minions.length > 0) continue;
      groups.splice(groups.indexOf(group), 1);
      graveyard.push({ kind: "group", id: group.id });
    }
  }
}

/** @param {Json} state */
function draw({ players }) {
  for (const { hand, deck } of PLAYERS.map((name) => players[name])) {
    hand.push(...deck.splice(0, HAND_SIZE - hand.length)); // sa.start.hand-of-five
  }
}

/** @param {Json} state */
function capture({ players, structures }) {
  for (const structure of structures) {
    const captor = garrisonOf(players, structure);
    if (structure.kind === "sanctum" || !captor || captor === structure.owner) continue;
    // sa.start.capture-by-recruits
    if (captor !== "neutral") players[captor].delta = Math.min(players[captor].delta + 1, BOUND);
    const loser = structure.owner;
    if (loser !== "neutral") players[loser].delta = Math.max(players[loser].delta - 1, -BOUND);
    Object.assign(structure, { owner: captor, captured: true });
    Object.assign(structure, { novices: 0, guests: [], novice_in: 2 }); // sa.start.capture-resets
    structure.mana = captor === "neutral" ? null : players[captor].town_mana; // sa.start.capture-mana
  }
}

/** @param {Json} state */
function produceNovices({ structures }) {
  for (const structure of structures) {
    if (structure.captured) {
      structure.captured = false; // sa.start.captured-no-novice
    } else if (structure.owner !== "neutral") {
      structure.novice_in = Math.max(structure.novice_in - 1, 0); // sa.start.novice-countdown
      if (structure.novice_in > 0 || structure.novices >= 8) continue; // sa.start.novices-full
      structure.novices += 1;
      structure.novice_in = structure.kind === "sanctum" ? 4 : 2;
    }
  }
}

/** @param {Json} state */
function updateInitiative(state) {
  const { red, blue } = state.players;
  if (red.delta !== blue.delta) state.initiative = red.delta > blue.delta ? "red" : "blue"; // sa.start.higher-delta
  red.delta = blue.delta = 0;
}

/** @param {Json} state */
function generateMana({ players, structures }) {
  for (const name of PLAYERS) {
    const player = players[name];
    for (const [kind, due] of Object.entries(player.mana_due)) { // sa.start.mana
      const towns = structures.filter((/** @type {Json} */ { owner, mana }) => owner === name && mana === kind);
      player.mana[kind] = Math.min(player.trained_mana[kind] + towns.length + due, BOUND);
      player.mana_bonus[kind] = due;
      player.mana_due[kind] = 0;
    }
  }
}

/** @param {Json} state */
function checkSancta(state) {
  const [redSanctum, blueSanctum] = state.structures;
  const redWins = garrisonOf(state.players, blueSanctum) === "red"; // sa.start.sanctum-falls
  const blueWins = garrisonOf(state.players, redSanctum) === "blue";
  if (redWins && blueWins) state.result = { winner: null, by: "capture" }; // sa.start.both-fall
  else if (redWins || blueWins) state.result = { winner: redWins ? "red" : "blue", by: "capture" };
}

/**
 * @param {Json} players
 * @param {Json} structure
 * @returns {string | undefined} The owner of the recruit group that stands in it.
 */
function garrisonOf(players, structure) {
  const holdsIt = (/** @type {Json} */ { square, minions }) =>
    square.join() === structure.square.join() && minions[0].class !== "monster";
  return OWNERS.find((owner) => players[owner].groups.some(holdsIt));
}

/**
 * @param {Json} minion
 * @param {string} trait
 */
function hasTrait({ granted, nation }, trait) {
  return granted.includes(trait) || (trait === "waterwalk" && (nation === "djinn" || nation === "vision"));
}
