// `only` and `except` (sa.effect.filter, and sa.select.filter in spec/sanctum/rules/a-selections.md).
import { DIRECTIONS, neighboursOf, structureAt, terrainAt } from "./board.js";
import { hasNoted, seenSpell } from "./bonds.js";
import { houseOf } from "./cards.js";
import { controlOf, groupsOn, hasClass, kindOf, ownerOf, spellsWhere } from "./pieces.js";
import { isNewRecruit } from "./recruits.js";
import { areaOf } from "./scope.js";
import { attacksOf, hasAnyTrait, statsOf, woundsOf } from "./stats.js";

/** @import { Filter, Firing, Game, Member, OwnerName, Selection, Side, Spell, Square } from "./types.js" */

/**
 * @template Subject
 * @typedef {{[Key in keyof Filter]?:
 *   (wanted: Required<Filter>[Key], subject: Subject, game: Game, firing: Firing) => boolean}} Keys
 */

/** @type {Keys<Member>} All but `chance`, which is drawn after the rest. */
const MINION_KEYS = {
  kind: (kind, { minion }) => kindOf(minion) === kind,
  class: (wanted, { minion }, game) => hasClass(game, minion, wanted),
  nation: (nation, { minion }) => minion.nation === nation,
  houses: (houses, { minion }, { cards }) => houses.includes(houseOf(cards, minion)),
  cards: (ids, { minion }) => minion.card !== undefined && ids.includes(minion.card),
  hero: (is, { minion }, { cards }) => is === (minion.card !== undefined && cards[minion.card].type === "hero"),
  host: (is, { minion }, _, { frame }) => is === (minion === frame.minion),
  side: (side, { group }, { state }, firing) => isOnSide(ownerOf(state, group), side, firing),
  control: (control, { group }, { state }) => controlOf(state, group) === control,
  damaged: (is, member, game) => is === (woundsOf(game, member) > 0),
  enchanted: (is, member, game) => is === spellsOver(game, member).some(({ card }) => !game.cards[card].hidden),
  bears: (id, member, game) => spellsOver(game, member).some(({ card }) => card === id),
  with: (traits, member, game) => traits.every((trait) => hasAnyTrait(game, member, [trait])),
  without: (traits, member, game) => !hasAnyTrait(game, member, traits),
  attack: (attack, member, game) => attacksOf(statsOf(game, member), attack) > 0,
  level: (least, { minion }) => minion.level >= least,
  trained: (is, { minion }, { state }) => is === isNewRecruit(state, minion),
  fresh: (is, { group }, { state }) => is === group.minions.every((minion) => isNewRecruit(state, minion)),
  bound: (is, { group }, game, firing) => is === (seenSpell(game, firing)?.bound?.group === group.id),
  noted: (is, { minion }, game, firing) => is === hasNoted(seenSpell(game, firing), minion.id),
};

/** @type {Keys<Square>} */
const SQUARE_KEYS = {
  terrains: (terrains, square, { state }) => terrains.includes(terrainAt(state, square)),
  structures: (kinds, square, { state }) => kinds.includes(structureAt(state, square)?.kind ?? "none"),
  owner: (side, square, { state }, firing) => {
    const structure = structureAt(state, square);
    return structure !== undefined && isOnSide(structure.owner, side, firing);
  },
  occupied: (is, square, game, { seesAll }) => is === (groupsOn(game, square, seesAll).length > 0),
  edge: (is, square) => is === (neighboursOf(square).length < DIRECTIONS.length),
  beside_town: (side, square, { state }, firing) => neighboursOf(square).some((next) => {
    const structure = structureAt(state, next);
    return structure?.kind === "town" && isOnSide(structure.owner, side, firing);
  }),
  within: (scope, square, { state }, { frame }) => areaOf(state, scope, frame.square)(square),
};

/**
 * Tests a minion on the minion keys, and its square on the square keys.
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @param {Member} member
 * @returns {boolean}
 */
export function keepsMinion(game, firing, selection, member) {
  return keeps(selection, (filter) => [
    ...answers(MINION_KEYS, filter, member, game, firing),
    ...answers(SQUARE_KEYS, filter, member.group.square, game, firing),
  ]);
}

/**
 * Tests a square on the square keys alone.
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @param {Square} square
 * @returns {boolean}
 */
export function keepsSquare(game, firing, selection, square) {
  return keeps(selection, (filter) => answers(SQUARE_KEYS, filter, square, game, firing));
}

/**
 * Tests a minion on the minion keys alone, as `bar`, `permit` and `attract` do.
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @param {Member} member
 * @returns {boolean}
 */
export function appliesTo(game, firing, selection, member) {
  return keeps(selection, (filter) => answers(MINION_KEYS, filter, member, game, firing));
}

/**
 * @param {Selection} selection
 * @param {(filter: Filter) => boolean[]} ask
 * @returns {boolean}
 */
function keeps({ only, except }, ask) {
  if (only && ask(only).includes(false)) return false;
  const excepted = except ? ask(except) : [];
  return excepted.length === 0 || excepted.includes(false);
}

/**
 * @template Subject
 * @param {Keys<Subject>} keys
 * @param {Filter} filter
 * @param {Subject} subject
 * @param {Game} game
 * @param {Firing} firing
 * @returns {boolean[]} For each of these keys that the filter has, whether it holds.
 */
function answers(keys, filter, subject, game, firing) {
  const results = [];
  for (const key of /** @type {(keyof Filter)[]} */ (Object.keys(filter))) {
    const holds = keys[key];
    if (holds) results.push(holds(/** @type {never} */ (filter[key]), subject, game, firing));
  }
  return results;
}

/**
 * @param {OwnerName} owner
 * @param {Side} side
 * @param {Firing} firing
 * @returns {boolean}
 */
export function isOnSide(owner, side, firing) {
  switch (side) {
    case "friendly":
      return owner === firing.side;
    case "not-friendly":
      return owner !== firing.side;
    case "enemy":
      return owner !== firing.side && owner !== "neutral";
    case "neutral":
      return owner === "neutral";
    case "not-neutral":
      return owner !== "neutral";
  }
}

/**
 * @param {Game} game
 * @param {Member} member
 * @returns {Spell[]} Those on the minion and on its group.
 */
function spellsOver({ state }, { group, minion }) {
  return spellsWhere(state, ({ on }) => on.minion === minion.id || on.group === group.id);
}
