// Who can aim at a minion that is hidden (spec/sanctum/rules/4-spells.md, and sa.target.pierce in f-casts.md).
import { aurasOver, coversPlayer, newestOf, rulesOf } from "./auras.js";
import { terrainAt } from "./board.js";
import { ownerOf } from "./pieces.js";
import { hasAnyTrait } from "./stats.js";

/** @import { Aura, Game, Member, OwnerName, Trait } from "./types.js" */

/**
 * @param {Game} game
 * @param {OwnerName} caster
 * @param {Member} member
 * @returns {boolean}
 */
export function isConcealedFrom(game, caster, member) {
  const { state } = game;
  const isOwn = ownerOf(state, member.group) === caster;
  /** @type {Trait[]} */
  const veils = isOwn ? ["unseen"] : ["unseen", "concealed"]; // sa.target.unseen, sa.target.concealed
  const isInForest = !isOwn && terrainAt(state, member.group.square) === "forest"; // sa.target.concealed-flight
  return (isInForest || hasAnyTrait(game, member, veils)) && !pierces(game, caster, member, veils);
}

/**
 * sa.target.pierce
 * @param {Game} game
 * @param {OwnerName} caster
 * @param {Member} member
 * @param {Trait[]} veils The traits that hide it from this caster.
 * @returns {boolean}
 */
function pierces(game, caster, member, veils) {
  const pierce = newestOf(game, rulesOf(game, "pierce").filter((aura) => coversPlayer(game, aura, caster)));
  if (!pierce) return false;
  if (!isOnGlobe(pierce)) return true;
  /** @param {Aura} aura */
  const placeOf = ({ source }) => (game.state.ages ?? []).findIndex(({ spell }) => spell === source.spell?.id);
  return aurasOver(game, member)
    .filter(isOnGlobe)
    .filter(({ effect }) => effect.op === "grant" && effect.traits.some((trait) => veils.includes(trait)))
    .every((rival) => placeOf(rival) <= placeOf(pierce));
}

/**
 * @param {Aura} aura
 * @returns {boolean}
 */
function isOnGlobe({ source }) {
  return source.site.square === undefined;
}
