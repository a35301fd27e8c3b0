// The `while` effects in play, called auras here, and what each covers (sa.effect.while, sa.stats.aura).
import { byAge } from "./ages.js";
import { isVital } from "./cards.js";
import { ageEntryOf } from "./events.js";
import { keepsMinion, keepsSquare } from "./filters.js";
import { anchorOf, beginFiring } from "./firing.js";
import { allHold } from "./measures.js";
import { membersOf } from "./pieces.js";
import { areaOf, pieceOf } from "./scope.js";
import { selectPlayers } from "./selection.js";
import { append, indexOf, sourcesOf } from "./sources.js";

/**
 * @import { Aura, AuraOf, Auras, Firing, Frame, Game, Group, Member, Operation, OwnerName, PlayerName,
 *   Square } from "./types.js"
 */

/**
 * @param {Game} game
 * @returns {Auras}
 */
export function aurasOf(game) {
  return (indexOf(game).auras ??= sortAuras(game));
}

/**
 * @param {Game} game
 * @returns {Auras}
 */
function sortAuras(game) {
  /** @type {Auras} */
  const auras = { byPiece: new Map(), wide: [], rules: new Map(), hasVital: false, hasWideVital: false };
  let rank = 0;
  for (const source of sourcesOf(game, "while")) {
    for (const effect of source.effects) {
      const piece = (effect.of ?? "host") === "host" ? pieceOf(effect.scope, source.site) : undefined;
      const isCertain = piece !== undefined && !effect.only && !effect.except && !effect.given;
      const aura = { source, effect, rank: rank++, isCertain };
      if (effect.op !== "modify" && effect.op !== "grant") append(auras.rules, effect.op, aura);
      else if (piece) append(auras.byPiece, piece, aura);
      else auras.wide.push(aura);
      auras.hasVital ||= isVital(effect);
      auras.hasWideVital ||= !piece && isVital(effect);
    }
  }
  return auras;
}

/**
 * The `modify` and `grant` auras that cover a minion now.
 * @param {Game} game
 * @param {Member} member
 * @returns {Aura[]} In the order in which stats are summed.
 */
export function aurasOver(game, member) {
  const { byPiece, wide } = aurasOf(game);
  if (byPiece.size === 0 && wide.length === 0) return wide;
  return wide
    .concat(byPiece.get(member.minion) ?? [], byPiece.get(member.group) ?? [])
    .filter((aura) => aura.isCertain || coversMinion(game, aura, member))
    .sort((one, other) => one.rank - other.rank);
}

/**
 * @template {Operation["op"]} Op
 * @param {Game} game
 * @param {Op} op One that changes no stat.
 * @returns {AuraOf<Op>[]}
 */
export function rulesOf(game, op) {
  return /** @type {AuraOf<Op>[]} */ (aurasOf(game).rules.get(op) ?? []);
}

/**
 * @template {Aura} T
 * @param {Game} game
 * @param {T[]} auras
 * @returns {T | undefined} The newest by age, and of one source's the last.
 */
export function newestOf(game, auras) {
  return byAge(game, auras, ({ source }) => ageEntryOf(source)).at(-1);
}

/**
 * @param {Game} game
 * @param {Aura} aura
 * @returns {Firing} No mover hides anything from it (sa.movement.effects-alone).
 */
export function firingOf(game, aura) {
  return (aura.firing ??= beginFiring(game, aura.source, { seesAll: true }, aura.source.site));
}

/**
 * It covers the dying and the dead too (sa.select.dying).
 * @param {Game} game
 * @param {Aura} aura
 * @param {Member} member
 * @returns {boolean}
 */
export function coversMinion(game, aura, member) {
  const { effect } = aura;
  const firing = firingOf(game, aura);
  const frame = anchorOf(game, firing, effect.of);
  if (!frame) return false;
  const piece = pieceOf(effect.scope, frame);
  if (piece ? piece !== member.minion && piece !== member.group : !reaches(game, aura, frame, member.group.square)) {
    return false;
  }
  return keepsMinion(game, firing, effect, member) && allHold(game, firing, effect.given);
}

/**
 * @param {Game} game
 * @param {Aura} aura
 * @param {Group} group
 * @returns {boolean} Whether it covers one of the group's minions.
 */
export function coversGroup(game, aura, group) {
  return membersOf(group).some((member) => coversMinion(game, aura, member));
}

/**
 * @param {Game} game
 * @param {Aura} aura
 * @param {OwnerName} name
 * @returns {boolean}
 */
export function coversPlayer(game, aura, name) {
  const firing = firingOf(game, aura);
  const isSelected = selectPlayers(game, firing, aura.effect).some((player) => player === name);
  return isSelected && allHold(game, firing, aura.effect.given);
}

/**
 * @param {Game} game
 * @param {"swap" | "initiative"} op
 * @param {PlayerName} name
 * @returns {boolean} Whether any such effect covers the player.
 */
export function isUnderRule(game, op, name) {
  return rulesOf(game, op).some((aura) => coversPlayer(game, aura, name));
}

/**
 * @param {Game} game
 * @param {Aura} aura
 * @param {Square} square
 * @returns {boolean}
 */
export function coversSquare(game, aura, square) {
  const { effect } = aura;
  const firing = firingOf(game, aura);
  const frame = anchorOf(game, firing, effect.of);
  if (!frame || !reaches(game, aura, frame, square)) return false;
  return keepsSquare(game, firing, effect, square) && allHold(game, firing, effect.given);
}

/**
 * @param {Game} game
 * @param {Aura} aura
 * @param {Frame} frame Of its anchor.
 * @param {Square} square
 * @returns {boolean}
 */
function reaches({ state }, aura, frame, square) {
  // Any anchor but the host can move while the index stands.
  if (!aura.area || aura.effect.of) aura.area = areaOf(state, aura.effect.scope, frame.square);
  return aura.area(square);
}
