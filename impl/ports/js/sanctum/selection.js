// The minions, squares, players and spells that an effect or a measure selects (spec/sanctum/rules/a-selections.md).
import { below } from "../random.js";
import { SQUARES, isAdjacent } from "./board.js";
import { spellKindOf } from "./cards.js";
import { keepsMinion, keepsSquare } from "./filters.js";
import { anchorOf, ownerNamed } from "./firing.js";
import {
  PLAYERS, allMembers, casterOf, isDoomed, isVisible, membersOf, presently, spellsWhere, visibleGroups,
} from "./pieces.js";
import { among, areaOf, pieceOf } from "./scope.js";
import { fitsSpells } from "./spell-filters.js";
import { highestDamage, statsOf, woundsOf } from "./stats.js";

/**
 * @import { Firing, Game, Group, Member, Outcome, OwnerWord, Picking, PlayerName, Selection, Spell, SpellKind,
 *   SpellSelection, Square, Where } from "./types.js"
 */

/**
 * The minions that an effect acts on, all decided before it acts (sa.effect.scope, sa.effect.filter).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @param {boolean} [onlyLooks] True for a measure and for `select` (sa.select.dying).
 * @returns {Member[]}
 */
export function selectMinions(game, firing, selection, onlyLooks = false) {
  const chance = selection.only?.chance;
  const members = membersInScope(game, firing, selection, onlyLooks)
    .filter((member) => keepsMinion(game, firing, selection, member))
    .filter(() => chance === undefined || below(game.state.rng, 100) < chance);
  return pickFrom(game, members, selection.pick, (member) =>
    selection.pick?.by === "most-damaged" ? woundsOf(game, member) : highestDamage(statsOf(game, member)));
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @param {boolean} onlyLooks
 * @returns {Member[]}
 */
function membersInScope(game, firing, { of, scope }, onlyLooks) {
  /** @param {Member} member */
  const isAlive = (member) => !isDoomed(game, member.minion); // sa.select.dying
  if (of === "picked") {
    const { picked } = /** @type {Outcome} */ (firing.earlier);
    return picked.flatMap((member) => presently(game, member) ?? []).filter(isAlive);
  }
  const frame = anchorOf(game, firing, of);
  if (!frame) return []; // sa.select.anchor
  const piece = pieceOf(scope, frame);
  if (!piece) {
    const isInArea = areaOf(game.state, scope, frame.square);
    return visibleGroups(game, firing.seesAll, isInArea).flatMap(membersOf).filter(isAlive);
  }
  const group = /** @type {Group} */ (frame.group);
  if (!firing.seesAll && !isVisible(game, group)) return [];
  if (piece === group) return membersOf(group).filter(isAlive);
  return membersOf(group).filter((member) => member.minion === piece && (onlyLooks || isAlive(member)));
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @returns {Group[]} Each group with a selected minion, once.
 */
export function selectGroups(game, firing, selection) {
  return [...new Set(selectMinions(game, firing, selection).map((member) => member.group))];
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection
 * @returns {Square[]} In reading order, or in that of picking.
 */
export function selectSquares(game, firing, selection) {
  const frame = anchorOf(game, firing, selection.of);
  if (!frame) return []; // sa.select.anchor
  const squares = SQUARES
    .filter(areaOf(game.state, selection.scope, frame.square))
    .filter((square) => keepsSquare(game, firing, selection, square));
  return pickFrom(game, squares, selection.pick);
}

/**
 * sa.select.where
 * @param {Game} game
 * @param {Firing} firing
 * @param {Where} where
 * @returns {Square[]} In reading order.
 */
export function selectWhere(game, firing, where) {
  const squares = selectSquares(game, firing, where);
  if (!where.beside) return squares;
  const wanted = allMembers(game.state).filter((member) => keepsMinion(game, firing, { only: where.beside }, member));
  return squares.filter((square) => wanted.some(({ group }) => isAdjacent(group.square, square)));
}

/**
 * sa.effect.mana
 * @param {Game} game
 * @param {Firing} firing
 * @param {Selection} selection Its scope is one of players.
 * @returns {PlayerName[]}
 */
export function selectPlayers(game, firing, { of, scope }) {
  const frame = anchorOf(game, firing, of);
  if (!frame) return []; // sa.select.anchor
  if (scope === "both") return PLAYERS;
  const owner = ownerNamed(game.state, firing, frame, /** @type {OwnerWord} */ (scope));
  return PLAYERS.filter((name) => name === owner);
}

/**
 * The spells that a `dispel` reaches, before any `pick` (sa.effect.dispel).
 * @param {Game} game
 * @param {Firing} firing
 * @param {SpellSelection} selection
 * @returns {Spell[]} Red's, blue's and neutral's, oldest first.
 */
export function selectSpells(game, firing, { kinds = [], spells, of, scope, only, except }) {
  const members = selectMinions(game, firing, { of, scope, only, except });
  const minions = new Set(members.map(({ minion }) => minion.id));
  const groups = new Set(members.map(({ group }) => group.id));
  const needsSquares = kinds.includes("square") || kinds.includes("structure");
  const isSelected = among(needsSquares ? selectSquares(game, firing, { of, scope, only, except }) : []);
  /** @type {Record<SpellKind, (spell: Spell) => boolean>} */
  const reaches = {
    individual: ({ on }) => minions.has(/** @type {number} */ (on.minion)),
    group: ({ on }) => groups.has(/** @type {number} */ (on.group)),
    square: ({ on }) => isSelected(/** @type {Square} */ (on.square)),
    structure: ({ on }) => isSelected(/** @type {Square} */ (on.square)),
    globe: () => anchorOf(game, firing, of) !== undefined, // sa.select.anchor
  };
  return spellsWhere(game.state, (spell) => {
    if (spell === firing.source.spell && kinds.includes("self")) return true;
    if (spell === firing.source.spell && spells?.others) return false;
    const card = game.cards[spell.card];
    if (card.hidden && !spells?.cards?.includes(spell.card)) return false; // sa.op.hidden
    const kind = spellKindOf(card);
    if (!kinds.includes(kind) || !reaches[kind](spell)) return false;
    const cast = { card: spell.card, mark: { house: spell.house }, caster: casterOf(game.state, spell) };
    return fitsSpells(game, firing, spells, cast);
  });
}

/**
 * sa.select.pick
 * @template T
 * @param {Game} game
 * @param {T[]} items
 * @param {Picking | undefined} pick
 * @param {(item: T) => number} [scoreOf] For the ways that only minions are picked in.
 * @returns {T[]}
 */
export function pickFrom({ state }, items, pick, scoreOf = () => 0) {
  if (!pick) return items;
  const { n = 1, by = "random" } = pick;
  if (items.length <= n) return items;
  if (by === "first") return items.slice(0, n);
  if (by === "last") return items.slice(-n).reverse();
  if (by !== "random") return [...items].sort((one, other) => scoreOf(other) - scoreOf(one)).slice(0, n);
  const left = [...items];
  return Array.from({ length: n }, () => left.splice(below(state.rng, left.length), 1)[0]);
}
