// What a card can be aimed at (the clauses sa.target.* in spec/sanctum/rules/4-spells.md).
import { isEntrance, isOnBoard, settlementAt, structureAt, terrainAt } from "./board.js";
import { countsAs, creatureOf, spellKindOf } from "./cards.js";
import { isBanned } from "./casts.js";
import { isConcealedFrom } from "./concealment.js";
import { houseOfCopy } from "./copies.js";
import { beginFiring } from "./firing.js";
import { allHold } from "./measures.js";
import {
  MAX_GROUP_SIZE, bears, groupAt, hasClass, holderOf, holdsRecruits, isMember, kindOf, locate,
} from "./pieces.js";
import { isForbidden, isShrouded } from "./restrictions.js";
import { anyoneHas } from "./stats.js";

/**
 * @import { AimedCast, Card, Cast, CastOrder, Copy, Game, Group, Host, Member, Minion, PlayerName, Site, Square, State,
 *   Target } from "./types.js"
 */

/**
 * The piece that an input names by its place (sa.orders.cast).
 * @param {State} state
 * @param {Card} card
 * @param {Target | undefined} target
 * @returns {Host | undefined} None if the target has the wrong form, or names nothing.
 */
export function hostAt(state, card, target) {
  const kind = spellKindOf(card);
  if (kind === "globe") return target ? undefined : {};
  if (!target) return undefined;
  const { square, slot } = target;
  const group = groupAt(state, square);
  if (slot !== undefined) {
    const minion = group?.minions[slot];
    return minion && kind === "individual" ? { minion: minion.id } : undefined;
  }
  if (kind === "group") return group && { group: group.id };
  return kind === "individual" ? undefined : { square };
}

/**
 * A cast follows its piece, not its place (sa.orders.cast).
 * @param {CastOrder} order
 * @returns {Host}
 */
export function hostOfOrder({ minion, group, target }) {
  if (minion !== undefined) return { minion };
  if (group !== undefined) return { group };
  return target ? { square: target.square } : {};
}

/**
 * @param {State} state
 * @param {PlayerName} caster
 * @param {Copy} copy
 * @param {Host} host
 * @returns {AimedCast}
 */
export function aimedAt(state, caster, { card, mark }, host) {
  return { card, mark, caster, host, site: locate(state, host) };
}

/**
 * @param {Game} game
 * @param {AimedCast} cast
 * @returns {boolean}
 */
export function isLegalTarget(game, cast) {
  const { caster, host, site } = cast;
  const card = game.cards[cast.card];
  if (!suitsCard(game, cast)) return false;
  if (card.friendly && holderOf(game.state, site) !== caster) return false; // sa.target.friendly
  if (!card.stacks && bears(game, host, cast.card)) return false; // sa.target.one-copy
  if (card.type === "hero" && !isOpenToHero(game, cast.card, site)) return false;
  if (isShrouded(game, cast)) return false; // sa.target.shroud
  return meetsRequires(game, cast, host);
}

/**
 * sa.target.requires
 * @param {Game} game
 * @param {Cast} cast
 * @param {Host} host
 * @returns {boolean}
 */
export function meetsRequires(game, { card, caster }, host) {
  return allHold(game, beginFiring(game, { card, host, effects: [], caster }), game.cards[card].requires);
}

/**
 * sa.target.forbidden, sa.cast.ban
 * @param {Game} game
 * @param {AimedCast} cast At a legal target.
 * @returns {boolean}
 */
export function isForbiddenCast(game, cast) {
  return isBanned(game, cast.card) || isForbidden(game, cast.caster, cast);
}

/**
 * Checks all the clauses again, for a cast that has been ordered.
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {CastOrder} order
 * @returns {boolean}
 */
export function isStillLegal(game, caster, order) {
  const cast = aimedAt(game.state, caster, order, hostOfOrder(order));
  return isLegalTarget(game, cast) && !isForbiddenCast(game, cast);
}

/**
 * sa.target.hero
 * @param {Game} game
 * @param {string} cardId
 * @param {Site} site
 * @returns {boolean}
 */
function isOpenToHero(game, cardId, { group, minion }) {
  const { state, cards } = game;
  if (state.heroes.some((hero) => countsAs(cards, hero) === countsAs(cards, cardId))) return false; // sa.target.same-as
  if (!group || minion) return true;
  return group.minions.length < MAX_GROUP_SIZE && !anyoneHas(game, group, "cannot-join"); // sa.movement.cannot-join
}

/**
 * @param {Game} game
 * @param {AimedCast} cast
 * @returns {boolean}
 */
function suitsCard(game, cast) {
  const { site } = cast;
  const card = game.cards[cast.card];
  switch (spellKindOf(card)) {
    case "individual":
      return isMember(site) && isLegalMinion(game, cast, site);
    case "group":
      return site.group !== undefined && isLegalGroup(game, cast, site.group);
    case "square":
    case "structure":
      return isLegalSquare(game.state, card, /** @type {Square} */ (site.square));
    case "globe":
      return true;
  }
}

/**
 * @param {Game} game
 * @param {Cast} cast
 * @param {Member} member
 * @returns {boolean}
 */
function isLegalMinion(game, cast, member) {
  const { minion } = member;
  const { target, ignores_concealment: ignoresConcealment } = game.cards[cast.card];
  if (target === "recruit" && kindOf(minion) !== "recruit") return false; // sa.target.minion
  const needsClass = target === "swordsman" || target === "archer" || target === "monster";
  if (needsClass && !hasClass(game, minion, target)) return false; // sa.target.minion
  if (isWarded(game, minion, cast)) return false; // sa.target.ward
  return ignoresConcealment || !isConcealedFrom(game, cast.caster, member); // sa.target.ignores-concealment
}

/**
 * @param {Game} game
 * @param {Cast} cast
 * @param {Group} group
 * @returns {boolean}
 */
function isLegalGroup(game, cast, group) {
  const card = game.cards[cast.card];
  if (card.target === "recruit-group" && !holdsRecruits(group)) return false; // sa.target.group
  if (card.target === "monster-group" && holdsRecruits(group)) return false; // sa.target.group
  return !group.minions.some((minion) => isWarded(game, minion, cast)); // sa.target.ward-group
}

/**
 * sa.target.square, sa.target.structure
 * @param {State} state
 * @param {Card} card
 * @param {Square} square
 * @returns {boolean}
 */
function isLegalSquare(state, card, square) {
  if (isEntrance(state, square)) return false;
  if (card.target === "structure") return settlementAt(state, square) !== undefined;
  if (!isOnBoard(square)) return false;
  if (structureAt(state, square)) return false;
  if (groupAt(state, square)) return false;
  return hasNeededTerrain(state, card, square);
}

/**
 * @param {State} state
 * @param {Card} card
 * @param {Square} square
 * @returns {boolean}
 */
export function hasNeededTerrain(state, card, square) {
  return !card.terrain || card.terrain === terrainAt(state, square);
}

/**
 * @param {Game} game
 * @param {Minion} minion
 * @param {Copy} copy
 * @returns {boolean}
 */
function isWarded({ cards }, minion, copy) {
  return creatureOf(cards, minion)?.ward === houseOfCopy(cards, copy); // sa.hand.altered
}
