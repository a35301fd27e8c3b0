// What a card can be aimed at (the clauses sa.target.* in spec/sanctum/rules/4-spells.md).
import { isEntrance, isOnBoard, structureAt, terrainAt } from "./board.js";
import { countsAs, creatureOf, spellKindOf } from "./cards.js";
import { beginFiring } from "./firing.js";
import { allHold } from "./measures.js";
import {
  MAX_GROUP_SIZE, bears, groupAt, holderOf, holdsRecruits, isMember, kindOf, locate, ownerOf,
} from "./pieces.js";
import { isForbidden, isShrouded } from "./restrictions.js";
import { anyoneHas, hasAnyTrait } from "./stats.js";

/**
 * @import { Card, CastOrder, Game, Group, Host, Member, Minion, PlayerName, Site,
 *   Square, State, Target } from "./types.js"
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
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {string} cardId
 * @param {Host} host
 * @returns {boolean}
 */
export function isLegalTarget(game, caster, cardId, host) {
  const { state, cards } = game;
  const card = cards[cardId];
  const site = locate(state, host);
  if (!suitsCard(game, caster, card, site)) return false;
  if (card.friendly && holderOf(state, site) !== caster) return false; // sa.target.friendly
  if (!card.stacks && bears(game, host, cardId)) return false; // sa.target.one-copy
  if (card.type === "hero" && !isOpenToHero(game, cardId, site)) return false;
  if (isShrouded(game, { caster, card: cardId, site })) return false; // sa.target.shroud
  const firing = beginFiring(game, { card: cardId, host, effects: [], caster });
  return allHold(game, firing, card.requires); // sa.target.requires
}

/**
 * sa.target.forbidden
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {string} card
 * @param {Host} host A legal target.
 * @returns {boolean}
 */
export function isForbiddenCast(game, caster, card, host) {
  return isForbidden(game, caster, { caster, card, site: locate(game.state, host) });
}

/**
 * Checks all the clauses again, for a cast that has been ordered.
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {CastOrder} order
 * @returns {boolean}
 */
export function isStillLegal(game, caster, order) {
  const host = hostOfOrder(order);
  return isLegalTarget(game, caster, order.card, host) && !isForbiddenCast(game, caster, order.card, host);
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
 * @param {PlayerName} caster
 * @param {Card} card
 * @param {Site} site
 * @returns {boolean}
 */
function suitsCard(game, caster, card, site) {
  switch (spellKindOf(card)) {
    case "individual":
      return isMember(site) && isLegalMinion(game, caster, card, site);
    case "group":
      return site.group !== undefined && isLegalGroup(game, card, site.group);
    case "square":
    case "structure":
      return isLegalSquare(game.state, card, /** @type {Square} */ (site.square));
    case "globe":
      return true;
  }
}

/**
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {Card} card
 * @param {Member} member
 * @returns {boolean}
 */
function isLegalMinion(game, caster, card, member) {
  const { group, minion } = member;
  if (card.target === "recruit" && kindOf(minion) !== "recruit") return false; // sa.target.minion
  const needsClass = card.target !== "minion" && card.target !== "recruit";
  if (needsClass && minion.class !== card.target) return false; // sa.target.minion
  if (isWarded(game, minion, card)) return false; // sa.target.ward
  if (card.ignores_concealment) return true; // sa.target.ignores-concealment
  if (hasAnyTrait(game, member, ["unseen"])) return false; // sa.target.unseen
  const isConcealed = hasAnyTrait(game, member, ["concealed"]) || terrainAt(game.state, group.square) === "forest";
  return !isConcealed || ownerOf(game.state, group) === caster; // sa.target.concealed, sa.target.concealed-flight
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {Group} group
 * @returns {boolean}
 */
function isLegalGroup(game, card, group) {
  if (card.target === "recruit-group" && !holdsRecruits(group)) return false; // sa.target.group
  if (card.target === "monster-group" && holdsRecruits(group)) return false; // sa.target.group
  return !group.minions.some((minion) => isWarded(game, minion, card)); // sa.target.ward-group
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
  const structure = structureAt(state, square);
  if (card.target === "structure") return structure !== undefined && structure.kind !== "sanctum";
  if (!isOnBoard(square)) return false;
  if (structure) return false;
  if (groupAt(state, square)) return false;
  return !card.terrain || card.terrain === terrainAt(state, square);
}

/**
 * @param {Game} game
 * @param {Minion} minion
 * @param {Card} card
 * @returns {boolean}
 */
function isWarded({ cards }, minion, card) {
  return creatureOf(cards, minion)?.ward === card.house;
}
