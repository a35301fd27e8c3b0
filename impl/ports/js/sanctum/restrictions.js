// The `while` effects that change no stat: `bar`, `permit`, `shroud` and `forbid`.
import { aurasOf, coversMinion, coversSquare, firingOf } from "./auras.js";
import { fitsSpells, spellKindOf } from "./cards.js";
import { appliesTo } from "./filters.js";
import { allHold } from "./measures.js";
import { holderOf, membersOf } from "./pieces.js";
import { selectPlayers } from "./selection.js";

/** @import { Aura, Game, Group, Member, PlayerName, Site, SpellSelection, Square } from "./types.js" */

/** @typedef {{caster: PlayerName, card: string, site: Site}} Cast A card, and what it is aimed at. */

/**
 * sa.movement.barred, sa.op.idle-structure
 * @param {Game} game
 * @param {"enter" | "exit" | "mana" | "novices"} what
 * @param {Square} square
 * @param {Group} [group] The one that would enter or exit.
 * @returns {boolean}
 */
export function isBarred(game, what, square, group) {
  return aurasOf(game).rules.some((aura) => {
    const { effect } = aura;
    if (effect.op !== "bar" || !effect.what.includes(what) || !coversSquare(game, aura, square)) return false;
    return !group || membersOf(group).some((member) => appliesTo(game, firingOf(game, aura), effect, member));
  });
}

/**
 * sa.movement.permit
 * @param {Game} game
 * @param {Member} member
 * @param {Square} square
 * @returns {boolean}
 */
export function isPermitted(game, member, square) {
  return aurasOf(game).rules.some((aura) => aura.effect.op === "permit" && coversSquare(game, aura, square)
    && appliesTo(game, firingOf(game, aura), aura.effect, member));
}

/**
 * sa.target.shroud
 * @param {Game} game
 * @param {Cast} cast
 * @returns {boolean}
 */
export function isShrouded(game, cast) {
  const { square, group, minion } = cast.site;
  return aurasOf(game).rules.some((aura) => {
    if (aura.effect.op !== "shroud" || !concerns(game, aura.effect, cast)) return false;
    if (!group) return square !== undefined && coversSquare(game, aura, square);
    return (minion ? [{ group, minion }] : membersOf(group)).some((member) => coversMinion(game, aura, member));
  });
}

/**
 * sa.op.forbid, sa.target.forbidden
 * @param {Game} game
 * @param {PlayerName} name
 * @param {"discard" | "draw" | Cast} deed
 * @returns {boolean}
 */
export function isForbidden(game, name, deed) {
  return aurasOf(game).rules.some((aura) => {
    const { effect } = aura;
    if (effect.op !== "forbid" || !coversPlayer(game, aura, name)) return false;
    if (typeof deed === "string") return effect.what.includes(deed);
    return effect.what.includes("cast") && concerns(game, effect, deed);
  });
}

/**
 * @param {Game} game
 * @param {Aura} aura
 * @param {PlayerName} name
 * @returns {boolean}
 */
function coversPlayer(game, aura, name) {
  const firing = firingOf(game, aura);
  return selectPlayers(game, firing, aura.effect).includes(name) && allHold(game, firing, aura.effect.given);
}

/**
 * Whether a cast is of an effect's `kinds` and `spells`.
 * @param {Game} game
 * @param {SpellSelection} effect
 * @param {Cast} cast
 * @returns {boolean}
 */
function concerns({ state, cards }, { kinds = [], spells }, { caster, card, site }) {
  const kind = spellKindOf(cards[card]);
  if (kinds.length > 0 && !kinds.includes(kind)) return false;
  if (!fitsSpells(cards, card, spells)) return false;
  if (!spells?.side) return true;
  if (kind === "square" || kind === "globe") return false;
  return (holderOf(state, site) === caster) === (spells.side === "friendly");
}
