// The operations on a player's cards: `add`, `mill`, `surface` and `reveal` (spec/sanctum/rules/e-hands.md).
import { below } from "../random.js";
import { manaEntries } from "./cards.js";
import { MAX_PILE_SIZE, copiesIn, insertCopy, storeCopies } from "./copies.js";
import { anchorOf, ownerNamed } from "./firing.js";
import { pickAny, say } from "./general.js";
import { productionOf } from "./mana.js";
import { scalerOf } from "./measures.js";
import { selectPlayers } from "./selection.js";
import { fitsSpells } from "./spell-filters.js";

/** @import { Copy, EffectOf, Firing, Game, OwnerName, PlayerName, SpellFilter, State } from "./types.js" */

/**
 * sa.deck.pool
 * @param {Game} game
 * @param {Firing} firing
 * @param {SpellFilter | undefined} spells
 * @param {OwnerName} caster Who is to get the card or to cast it.
 * @returns {Copy[]} The cards that fit, as plain copies.
 */
export function poolFor(game, firing, spells, caster) {
  const pool = game.state.card_pool ?? [];
  return pool.filter((card) => fitsSpells(game, firing, spells, { card, caster })).map((card) => ({ card }));
}

/**
 * sa.deck.add, sa.deck.add-place
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"add">} effect
 * @returns {number} How many it has added.
 */
export function addCards(game, firing, effect) {
  const { state, cards } = game;
  let added = 0;
  for (const name of selectPlayers(game, firing, effect)) {
    const player = state.players[name];
    for (let left = effect.amount ?? 1; left > 0 && player.deck.length < MAX_PILE_SIZE; left--) {
      const copy = copyToAdd(game, firing, effect, name);
      if (!copy) break;
      const mark = { ...copy.mark, added: true };
      if (effect.altered) mark.house = player.house === cards[copy.card].house ? undefined : player.house;
      insertCopy(player, "deck", placeInDeck(state, player.deck.length, effect.at), { card: copy.card, mark });
      added += 1;
    }
  }
  return added;
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"add">} effect
 * @param {PlayerName} name
 * @returns {Copy | undefined}
 */
function copyToAdd(game, firing, { from, card, spells }, name) {
  switch (from) {
    case "event":
      return firing.event?.cast;
    case "pool":
      return pickAny(game.state, poolFor(game, firing, spells, name));
    case "discarded":
      return game.state.players[name].orders.find((order) => order.do === "discard");
    default:
      return { card: /** @type {string} */ (card) };
  }
}

/**
 * @param {State} state
 * @param {number} size Of the deck.
 * @param {EffectOf<"add">["at"]} at
 * @returns {number} How many cards lie above the new one.
 */
function placeInDeck(state, size, at) {
  if (at === "bottom") return size;
  return at === "random" && size > 0 ? below(state.rng, size + 1) : 0;
}

/**
 * sa.deck.mill
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"mill">} effect
 * @returns {number} How many it has taken.
 */
export function mill(game, firing, effect) {
  const players = selectPlayers(game, firing, effect).map((name) => game.state.players[name]);
  const amount = scalerOf(game, firing, effect)(effect.amount);
  let taken = 0;
  for (const player of players) {
    const deck = copiesIn(player, "deck");
    taken += deck.splice(0, amount).length;
    storeCopies(player, "deck", deck);
  }
  return taken;
}

/**
 * sa.deck.surface
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"surface">} effect
 * @param {PlayerName} name
 * @returns {void}
 */
export function surface(game, firing, { spells }, name) {
  const player = game.state.players[name];
  const deck = copiesIn(player, "deck");
  const rising = deck.filter((copy) => fitsSpells(game, firing, spells, { ...copy, caster: name }));
  storeCopies(player, "deck", [...rising, ...deck.filter((copy) => !rising.includes(copy))]);
}

/**
 * sa.deck.reveal
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"reveal">} effect
 * @param {PlayerName} name Whose cards or mana it tells of.
 * @returns {void}
 */
export function reveal(game, firing, effect, name) {
  const { state } = game;
  const word = effect.for ?? "caster";
  const learner = word === "both" ? word : ownerNamed(state, firing, anchorOf(game, firing, effect.of), word);
  if (!learner || learner === "neutral") return;
  const told = secretsOf(game, effect, name);
  if (told.length === 0) return;
  const learns = learner === "both" ? "both learn" : `${learner} learns`;
  say(state, `Turn ${state.turn}: ${learns} of ${name}'s ${effect.shows}: ${told.join(", ")}`);
}

/**
 * @param {Game} game
 * @param {EffectOf<"reveal">} effect
 * @param {PlayerName} name
 * @returns {string[]}
 */
function secretsOf(game, { shows, amount = 1 }, name) {
  const { deck, hand } = game.state.players[name];
  switch (shows) {
    case "top":
      return deck.slice(0, amount);
    case "hand":
      return [...hand, ...deck].slice(0, amount);
    case "buried": {
      const card = pickAny(game.state, deck.slice(1));
      return card ? [card] : [];
    }
    case "mana": {
      const produced = manaEntries(productionOf(game, name)).filter(([, count]) => count > 0).sort();
      return produced.length === 0 ? ["none"] : produced.map(([type, count]) => `${count} ${type}`);
    }
  }
}
