// The port protocol. It holds no rules, so it serves any engine.
import { createInterface } from "node:readline";

/** @typedef {Record<string, any>} Json A part of a state, a card, an input or a message, as in the spec. */
/** @typedef {{state: Json, advance(): void, input(given: Json): string | null}} Game */
/** @typedef {{new (state: Json, cards: Json): Game, game: string, hello: Json}} EngineClass */

/** Throw this for what the engine cannot do yet. The case is then skipped, and not failed. */
export class NotWritten extends Error {}

/**
 * Answers each line of stdin, until it ends.
 * @param {EngineClass} Engine
 * @returns {Promise<void>}
 */
export async function serve(Engine) {
  /** @type {Game} */
  let engine;

  /**
   * @param {Json} request
   * @returns {Json}
   */
  function answer(request) {
    switch (request.op) {
      case "hello":
        if (request.game !== Engine.game) throw new NotWritten(request.game);
        return Engine.hello;
      case "load":
        engine = new Engine(request.state, request.cards);
        return { ok: true };
      case "input": {
        const refused = engine.input(request.input);
        return refused ? { refused } : { ok: true };
      }
      case "advance":
        engine.advance();
        return { state: engine.state };
      case "state":
        return { state: engine.state };
      default:
        throw new NotWritten(request.op);
    }
  }

  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    let reply;
    try {
      reply = answer(JSON.parse(line));
    } catch (error) {
      reply = { error: String(error) };
      if (error instanceof NotWritten) reply = { unsupported: `not written yet: ${error.message}` };
    }
    console.log(JSON.stringify(reply));
  }
}
