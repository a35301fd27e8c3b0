// The JavaScript port on the workloads of turnspec-bench, called directly and not through the protocol.
import { deepStrictEqual } from "node:assert";
import { readFileSync, readdirSync } from "node:fs";
import { Session } from "node:inspector";
import * as enchantoria from "../impl/ports/js/enchantoria/engine.js";
import * as sanctum from "../impl/ports/js/sanctum/engine.js";
import { fight } from "../impl/ports/js/sanctum/fight.js";

/** @typedef {{start: any, end: any, moves: any[]}} Item A start, and the reference's result. */
/** @typedef {(state: any, item: Item) => void} Play */

const FULL_GROUP = 8;

const SPEC = new URL("../spec/", import.meta.url);

/** @param {string[]} files Under spec/. */
function cardsIn(...files) {
  return Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(new URL(file, SPEC), "utf8"))));
}
const houseFiles = readdirSync(new URL("sanctum/cards/", SPEC)).map((name) => `sanctum/cards/${name}`);
const sanctumCards = cardsIn("sanctum/cards.json", ...houseFiles);

/** @param {{groups: any[]}} player */
function fullGroup(player) {
  return player.groups.find((group) => group.minions.length === FULL_GROUP);
}

/**
 * @param {typeof enchantoria | typeof sanctum} engine
 * @param {any} cards
 * @returns {Play}
 */
function replayer(engine, cards) {
  return (state, { moves }) => {
    for (const input of moves) {
      if (input) engine.input(state, cards, input);
      else engine.advance(state, cards);
    }
  };
}

/** @type {Record<string, Play>} */
const PLAYS = {
  "combat/fight": (state) =>
    fight({ state, cards: sanctumCards }, fullGroup(state.players.red), fullGroup(state.players.blue)),
  "combat/phase": (state) => {
    while (state.at !== "garbage.after-combat") sanctum.advance(state, sanctumCards);
  },
  "game/enchantoria": replayer(enchantoria, cardsIn("enchantoria/cards.json")),
  "game/sanctum": replayer(sanctum, sanctumCards),
};

/** @param {any} value */
const copyOf = (value) => JSON.parse(JSON.stringify(value));

/**
 * Plays every item once, and throws unless each ends in the reference's state.
 * @param {string} name
 * @param {Item[]} items
 * @returns {number} Nanoseconds of CPU time an item.
 */
export function timePort(name, items) {
  const states = items.map((item) => copyOf(item.start));
  // Two scavenges move the copies out of the young generation, so the port does not pay for that.
  globalThis.gc?.({ type: "minor" });
  globalThis.gc?.({ type: "minor" });
  const before = process.cpuUsage();
  items.forEach((item, index) => PLAYS[name](states[index], item));
  const { user, system } = process.cpuUsage(before);
  items.forEach((item, index) => deepStrictEqual(copyOf(states[index]), item.end));
  return ((user + system) * 1000) / items.length;
}

/**
 * Counts the calls of the port's `strike`. This slows the port for good, so it comes after all timing.
 * @param {string} name
 * @param {Item[]} items
 * @returns {number}
 */
export function countAttacks(name, items) {
  const session = new Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true });
  timePort(name, items);
  let attacks = 0;
  session.post("Profiler.takePreciseCoverage", (_, { result }) => {
    const functions = result.filter(({ url }) => url.endsWith("/sanctum/attack.js")).flatMap((file) => file.functions);
    attacks = functions.find(({ functionName }) => functionName === "strike")?.ranges[0].count ?? 0;
  });
  session.disconnect();
  if (attacks === 0) throw new Error("the port's strike() was never called");
  return attacks;
}
