// The adapter between turnspec and the engines: one JSON request a line on stdin, one reply a line
// on stdout (spec/protocol.md). It holds no rules, so it can be copied for any engine.
import { createInterface } from "node:readline";
import * as enchantoria from "./enchantoria/engine.js";
import * as sanctum from "./sanctum/engine.js";

/**
 * @typedef {object} Engine
 * @property {(state: any, cards: any) => void} advance Runs one step, in place.
 * @property {(state: any, cards: any, input: any) => string | null} input Returns a refusal code or null.
 */

const PROTOCOL = 1;
const EDITION = 2;

/** @type {Map<string, Engine>} */
const ENGINES = new Map(Object.entries({ enchantoria, sanctum }));

/** @type {Engine | undefined} */
let engine;
/** @type {{state: object, cards: object} | undefined} */
let loaded;

/**
 * @param {Record<string, any>} request
 * @returns {object} The reply. A bad request throws instead.
 */
function answer(request) {
  if (request.op === "hello") {
    if (request.protocol !== PROTOCOL) throw new Error(`unknown protocol: ${request.protocol}`);
    engine = ENGINES.get(request.game);
    if (!engine) throw new Error(`unknown game: ${request.game}`);
    return { protocol: PROTOCOL, edition: EDITION, name: "turnspec-js" };
  }
  if (!engine) throw new Error("hello must come first");

  if (request.op === "load") {
    if (!request.state || !request.cards) throw new Error("load needs a state and cards");
    loaded = { state: request.state, cards: request.cards };
    return { ok: true };
  }
  if (!loaded) throw new Error("no state is loaded");

  const { state, cards } = loaded;
  switch (request.op) {
    case "input": {
      const refused = engine.input(state, cards, request.input);
      return refused ? { refused } : { ok: true };
    }
    case "advance":
      engine.advance(state, cards);
      return { state };
    case "state":
      return { state };
    default:
      throw new Error(`unknown op: ${request.op}`);
  }
}

// Nothing else keeps the process alive, so it exits at the end of stdin.
createInterface({ input: process.stdin }).on("line", (line) => {
  let reply;
  try {
    reply = answer(JSON.parse(line));
  } catch (error) {
    reply = { error: String(error) };
  }
  process.stdout.write(`${JSON.stringify(reply)}\n`);
});
