// The `while` effects that change no stat: `bar`, `permit`, `shroud` and `forbid`.
import { coversGroup, coversMinion, coversPlayer, coversSquare, firingOf, rulesOf } from "./auras.js";
import { spellKindOf } from "./cards.js";
import { appliesTo } from "./filters.js";
import { holderOf, membersOf } from "./pieces.js";
import { fitsKindsAndSpells } from "./spell-filters.js";

/** @import { AimedCast, Aura, Game, Group, Member, PlayerName, Square } from "./types.js" */

/**
 * sa.movement.barred, sa.op.idle-structure
 * @param {Game} game
 * @param {"enter" | "exit" | "mana" | "novices"} what
 * @param {Square} square
 * @param {Group} [group] The one that would enter or exit.
 * @returns {boolean}
 */
export function isBarred(game, what, square, group) {
  return rulesOf(game, "bar").some((aura) => {
    const { effect } = aura;
    if (!effect.what.includes(what) || !coversSquare(game, aura, square)) return false;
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
  return rulesOf(game, "permit").some((aura) => coversSquare(game, aura, square)
    && appliesTo(game, firingOf(game, aura), aura.effect, member));
}

/**
 * sa.target.shroud
 * @param {Game} game
 * @param {AimedCast} cast
 * @returns {boolean}
 */
export function isShrouded(game, cast) {
  const { square, group, minion } = cast.site;
  return rulesOf(game, "shroud").some((aura) => {
    if (!concerns(game, aura, cast)) return false;
    if (!group) return square !== undefined && coversSquare(game, aura, square);
    return minion ? coversMinion(game, aura, { group, minion }) : coversGroup(game, aura, group);
  });
}

/**
 * sa.op.forbid, sa.target.forbidden
 * @param {Game} game
 * @param {PlayerName} name
 * @param {"discard" | "draw" | AimedCast} deed
 * @returns {boolean}
 */
export function isForbidden(game, name, deed) {
  return rulesOf(game, "forbid").some((aura) => {
    const { effect } = aura;
    if (!coversPlayer(game, aura, name)) return false;
    if (typeof deed === "string") return effect.what.includes(deed);
    return effect.what.includes("cast") && concerns(game, aura, deed);
  });
}

/**
 * Whether a cast is of an effect's `kinds` and `spells`.
 * @param {Game} game
 * @param {Aura} aura
 * @param {AimedCast} cast
 * @returns {boolean}
 */
export function concerns(game, aura, cast) {
  if (!fitsKindsAndSpells(game, firingOf(game, aura), aura.effect, cast)) return false;
  const side = aura.effect.spells?.side;
  if (!side) return true;
  const kind = spellKindOf(game.cards[cast.card]);
  if (kind === "square" || kind === "globe") return false;
  return (holderOf(game.state, cast.site) === cast.caster) === (side === "friendly");
}
