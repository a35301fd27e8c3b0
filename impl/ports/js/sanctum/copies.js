// The copies in hands and decks, and their marks (spec/sanctum/rules/e-hands.md).
import { add } from "../amounts.js";

/** @import { Cards, Copy, Mark, Player } from "./types.js" */

/** @typedef {"hand" | "deck"} Pile */

export const MAX_PILE_SIZE = 1000;
const MAX_REVOLVING_TOKENS = 9;

/**
 * @param {Mark} [mark]
 * @returns {Mark} Without the keys that say nothing, and with the others in one order.
 */
function tidied({ tokens, house, added } = {}) {
  return Object.fromEntries(Object.entries({ tokens, house, added }).filter(([, value]) => value));
}

/**
 * @param {Mark | undefined} one
 * @param {Mark | undefined} other
 * @returns {boolean}
 */
function isSameMark(one, other) {
  return JSON.stringify(tidied(one)) === JSON.stringify(tidied(other));
}

/**
 * @param {Mark | undefined} mark
 * @returns {boolean}
 */
function isPlainMark(mark) {
  return !mark?.tokens && !mark?.house && !mark?.added;
}

/**
 * @param {Player} player
 * @param {Pile} pile
 * @returns {Copy[]} A list of its own, which `storeCopies` puts back.
 */
export function copiesIn(player, pile) {
  return player[pile].map((card, index) => ({ card, mark: player[`${pile}_marks`]?.[index] }));
}

/**
 * sa.hand.marks
 * @param {Player} player
 * @param {Pile} pile
 * @param {Copy[]} copies
 * @returns {void}
 */
export function storeCopies(player, pile, copies) {
  const marked = copies.map(({ mark }) => !isPlainMark(mark)).lastIndexOf(true) + 1;
  player[pile] = copies.map(({ card }) => card);
  if (marked > 0) player[`${pile}_marks`] = copies.slice(0, marked).map(({ mark }) => tidied(mark));
  else delete player[`${pile}_marks`];
}

/**
 * @param {Player} player
 * @param {Pile} pile
 * @param {number} index
 * @param {Copy} copy
 * @returns {void}
 */
export function insertCopy(player, pile, index, copy) {
  const copies = copiesIn(player, pile);
  copies.splice(index, 0, copy);
  storeCopies(player, pile, copies);
}

/**
 * The copy that an input names (sa.hand.choice, sa.orders.card-in-hand-first-copy).
 * @param {Player} player
 * @param {string} card
 * @param {Mark} [mark]
 * @returns {(Copy & {slot: number}) | undefined}
 */
export function copyInHand(player, card, mark) {
  const copies = copiesIn(player, "hand").map((copy, slot) => ({ ...copy, slot })).filter((copy) => copy.card === card);
  return copies.find((copy) => isSameMark(copy.mark, mark)) ?? (mark ? undefined : copies[0]);
}

/**
 * @param {Player} player
 * @param {string} card One that is in the hand with that mark.
 * @param {Mark} [mark]
 * @returns {{hand_slot: number, mark?: Mark}} What the order has to remember (sa.hand.marks).
 */
export function takeFromHand(player, card, mark) {
  const { slot } = /** @type {{slot: number}} */ (copyInHand(player, card, mark));
  const hand = copiesIn(player, "hand");
  const [taken] = hand.splice(slot, 1); // sa.orders.card-in-hand-no-pile
  storeCopies(player, "hand", hand);
  return isPlainMark(taken.mark) ? { hand_slot: slot } : { hand_slot: slot, mark: taken.mark };
}

/**
 * sa.hand.altered
 * @param {Cards} cards
 * @param {Copy} copy
 * @returns {string}
 */
export function houseOfCopy(cards, { card, mark }) {
  return mark?.house ?? cards[card].house;
}

/**
 * sa.hand.tokens
 * @param {Cards} cards
 * @param {Copy} copy
 * @returns {number} Those that its spell begins with.
 */
export function tokensOfCopy(cards, { card, mark }) {
  return add(cards[card].tokens ?? 0, mark?.tokens ?? 0);
}

/**
 * sa.hand.revolver
 * @param {Cards} cards
 * @param {Player} player
 * @returns {void}
 */
export function revolveHand(cards, player) {
  storeCopies(player, "hand", copiesIn(player, "hand").map(({ card, mark }) => {
    if (!cards[card].revolves) return { card, mark };
    const tokens = mark?.tokens ?? 0;
    return { card, mark: { ...mark, tokens: tokens < MAX_REVOLVING_TOKENS ? tokens + 1 : 0 } };
  }));
}

/**
 * sa.hand.recursive
 * @param {Player} player
 * @param {Copy} copy The one that has executed.
 * @returns {void}
 */
export function recur(player, { card, mark }) {
  if (player.hand.length >= MAX_PILE_SIZE) return;
  const dearer = { ...mark, tokens: add(mark?.tokens ?? 0, 1), added: true };
  insertCopy(player, "hand", player.hand.length, { card, mark: dearer });
}
