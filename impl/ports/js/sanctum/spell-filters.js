// An effect's `spells` and `kinds` (sa.select.spells in spec/sanctum/rules/f-casts.md).
import { manaEntries, spellKindOf } from "./cards.js";
import { houseOfCopy } from "./copies.js";
import { baseCostOf, totalCostOf } from "./costs.js";
import { isOnSide } from "./filters.js";
import { HOUSES } from "./houses.js";

/** @import { Cast, Firing, Game, SpellFilter, SpellSelection } from "./types.js" */

/**
 * All but `others` and `side`, which are not about the spell alone.
 * @type {{[Key in keyof SpellFilter]?:
 *   (wanted: Required<SpellFilter>[Key], cast: Cast, game: Game, firing: Firing) => boolean}}
 */
const SPELL_KEYS = {
  types: (types, { card }, { cards }) => types.includes(cards[card].type),
  houses: (houses, cast, { cards }) => houses.includes(houseOfCopy(cards, cast)), // sa.hand.altered
  cards: (ids, { card }) => ids.includes(card),
  by: (side, { caster }, _, firing) => isOnSide(caster, side, firing),
  mana: (types, cast, { cards }) => types.some((type) => baseCostOf(cards, cast)[type] > 0),
  secondary: (_, cast, { state, cards }) =>
    cast.caster !== "neutral" && baseCostOf(cards, cast)[HOUSES[state.players[cast.caster].house].secondary] > 0,
  one_type: (_, cast, { cards }) => manaEntries(baseCostOf(cards, cast)).filter(([, amount]) => amount).length === 1,
  from_hand: (_, { card, caster }, { cards }) => caster !== "neutral" && !cards[card].engine,
  same_cost: (_, cast, { cards }, { event }) =>
    event?.cast !== undefined && totalCostOf(cards, cast) === totalCostOf(cards, event.cast),
};

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {SpellFilter | undefined} filter
 * @param {Cast} cast
 * @returns {boolean}
 */
export function fitsSpells(game, firing, filter, cast) {
  return Object.entries(filter ?? {}).every(([key, wanted]) => {
    const holds = SPELL_KEYS[/** @type {keyof SpellFilter} */ (key)];
    return !holds || !wanted || holds(/** @type {never} */ (wanted), cast, game, firing);
  });
}

/**
 * Whether a cast fits `spells`, and any `kinds`.
 * @param {Game} game
 * @param {Firing} firing
 * @param {SpellSelection} selection
 * @param {Cast} cast
 * @returns {boolean}
 */
export function fitsKindsAndSpells(game, firing, { kinds = [], spells }, cast) {
  if (kinds.length > 0 && !kinds.includes(spellKindOf(game.cards[cast.card]))) return false;
  return fitsSpells(game, firing, spells, cast);
}
