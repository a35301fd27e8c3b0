// What a card can be aimed at (the clauses sa.target.* in spec/sanctum/rules/4-spells.md).
import { isEntrance, isOnBoard, structureAt, terrainAt } from "./board.js";
import { creatureOf } from "./cards.js";
import { MAX_GROUP_SIZE, bears, groupAt, holdsRecruits, isMember, kindOf, locate, ownerOf } from "./pieces.js";
import { hasAnyTrait } from "./stats.js";

/**
 * @import { Card, CastOrder, Game, Group, Host, Member, Minion, PlayerName, Site,
 *   Square, State, Target } from "./types.js"
 */

/** @type {Record<Card["target"], "minion" | "group" | "square" | "globe">} */
const HOST_KINDS = {
  minion: "minion",
  recruit: "minion",
  archer: "minion",
  group: "group",
  "recruit-group": "group",
  square: "square",
  structure: "square",
  globe: "globe",
};

/**
 * The piece that an input names by its place (sa.orders.cast).
 * @param {State} state
 * @param {Card} card
 * @param {Target | undefined} target
 * @returns {Host | undefined} None if the target has the wrong form, or names nothing.
 */
export function hostAt(state, card, target) {
  const kind = HOST_KINDS[card.target];
  if (kind === "globe") return target ? undefined : {};
  if (!target) return undefined;
  const { square, slot } = target;
  const group = groupAt(state, square);
  if (slot !== undefined) {
    const minion = group?.minions[slot];
    return minion && kind === "minion" ? { minion: minion.id } : undefined;
  }
  if (kind === "group") return group && { group: group.id };
  return kind === "square" ? { square } : undefined;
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
  if (card.friendly && !isOwnedBy(state, site, caster)) return false; // sa.target.friendly
  if (!card.stacks && bears(state, host, cardId)) return false; // sa.target.one-copy
  if (card.type !== "hero") return true;
  if (state.heroes.includes(cardId)) return false; // sa.target.hero
  return site.group !== undefined && site.group.minions.length < MAX_GROUP_SIZE; // sa.target.hero
}

/**
 * @param {Game} game
 * @param {PlayerName} caster
 * @param {Card} card
 * @param {Site} site
 * @returns {boolean}
 */
function suitsCard(game, caster, card, site) {
  switch (HOST_KINDS[card.target]) {
    case "minion":
      return isMember(site) && isLegalMinion(game, caster, card, site);
    case "group":
      return site.group !== undefined && isLegalGroup(game, card, site.group);
    case "square":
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
  if (card.target === "archer" && minion.class !== "archer") return false; // sa.target.minion
  if (isWarded(game, minion, card)) return false; // sa.target.ward
  const isConcealed = hasAnyTrait(game, member, ["concealed"]) || terrainAt(game.state, group.square) === "forest";
  return !isConcealed || ownerOf(game.state, group) === caster; // sa.target.concealed
}

/**
 * @param {Game} game
 * @param {Card} card
 * @param {Group} group
 * @returns {boolean}
 */
function isLegalGroup(game, card, group) {
  if (card.target === "recruit-group" && !holdsRecruits(group)) return false; // sa.target.group
  return !group.minions.some((minion) => isWarded(game, minion, card)); // sa.target.ward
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

/**
 * @param {State} state
 * @param {Site} site
 * @param {PlayerName} player
 * @returns {boolean}
 */
function isOwnedBy(state, { group, square }, player) {
  if (group) return ownerOf(state, group) === player;
  return square !== undefined && structureAt(state, square)?.owner === player;
}
