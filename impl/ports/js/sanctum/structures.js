// The operations that build, change and destroy towns and colonies (spec/sanctum/rules/g-structures.md).
import { anyStructureAt, isEntrance, settlementAt } from "./board.js";
import { NOVICE_COUNTDOWNS, capture, changeDelta, pickMana } from "./capture.js";
import { spellKindOf } from "./cards.js";
import { endSpell, recheck } from "./changes.js";
import { send } from "./events.js";
import { frameOf, ownerNamed } from "./firing.js";
import { changeFor } from "./follow.js";
import { pickAny } from "./general.js";
import { allMembers, groupAt, holdsRecruits, spellsOnSquare } from "./pieces.js";
import { selectSquares, selectWhere } from "./selection.js";
import { changeTerrain } from "./terrain.js";

/**
 * @import { Building, EffectOf, Firing, Game, OwnerName, OwnerWord, Spell, SpellKind, Square, Structure,
 *   StructureEffect } from "./types.js"
 */

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {StructureEffect} effect
 * @param {Square} square One of the selected, as its turn comes.
 * @returns {boolean} Whether it has built or changed a structure there.
 */
export function operateOnStructure(game, firing, effect, square) {
  /** @param {OwnerWord} [word] */
  const ownerFor = (word = "caster") => ownerNamed(game.state, firing, frameOf(game, { square }), word);
  if (effect.op === "build") return build(game, square, effect.building, ownerFor(effect.for));
  if (effect.op === "appear") return appear(game, square);
  const structure = settlementAt(game.state, square);
  if (!structure) return false;
  switch (effect.op) {
    case "raze":
      raze(game, structure);
      return true;
    case "convert":
      return convert(game, structure, effect.building);
    case "seize":
      return seize(game, structure, ownerFor(effect.for));
    case "relocate":
      return relocate(game, structure, selectWhere(game, firing, effect.where));
    case "vanish":
      changeStructures(game, () => (structure.away = true)); // sa.structure.absent, sa.structure.absent-square
      recheck(game, { square });
      return true;
    case "repick":
      return pickMana(game.state, structure); // sa.structure.repick
  }
}

/**
 * @param {Game} game
 * @param {Square} square
 * @returns {boolean}
 */
function isSite({ state, isMoving }, square) {
  if (isMoving || isEntrance(state, square) || anyStructureAt(state, square)) return false;
  const group = groupAt(state, square);
  return !group || holdsRecruits(group);
}

/**
 * @param {Game} game
 * @param {Square} square
 * @param {SpellKind} kind
 * @returns {Spell[]} In the order of a `dispel`.
 */
function spellsOfKind({ state, cards }, square, kind) {
  return spellsOnSquare(state, square).filter(({ card }) => spellKindOf(cards[card]) === kind);
}

/**
 * @param {Game} game
 * @param {() => void} change One of where structures stand, which stats follow before anything else happens.
 * @returns {void}
 */
function changeStructures(game, change) {
  changeFor(game, allMembers(game.state), change);
}

/**
 * sa.structure.build, sa.structure.build-fresh
 * @param {Game} game
 * @param {Square} square
 * @param {Building} kind
 * @param {OwnerName | undefined} owner
 * @returns {boolean}
 */
function build(game, square, kind, owner) {
  const { state } = game;
  if (!owner || !isSite(game, square)) return false;
  const countdown = NOVICE_COUNTDOWNS[kind];
  const structure = { square, kind, owner, novices: 0, novice_in: countdown, mana: null, guests: [], captured: false };
  pickMana(state, structure);
  changeDelta(state, owner, 1);
  changeStructures(game, () => state.structures.push(structure));
  clearGround(game, square);
  return true;
}

/**
 * sa.structure.build
 * @param {Game} game
 * @param {Square} square One that has just got its structure.
 * @returns {void}
 */
function clearGround(game, square) {
  changeTerrain(game, square, "plains");
  for (const spell of spellsOfKind(game, square, "square")) {
    if (!game.cards[spell.card].hidden) endSpell(game, spell); // sa.op.hidden
  }
  recheck(game, { square });
}

/**
 * sa.structure.raze
 * @param {Game} game
 * @param {Structure} structure
 * @returns {void}
 */
function raze(game, structure) {
  const { state } = game;
  const { square } = structure;
  changeDelta(state, structure.owner, -1);
  changeStructures(game, () => state.structures.splice(state.structures.indexOf(structure), 1));
  for (const spell of spellsOfKind(game, square, "structure")) endSpell(game, spell);
  recheck(game, { square });
}

/**
 * sa.structure.colony
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"dispel">} effect
 * @returns {Square[]} Those of the colonies that it is to destroy.
 */
export function dispelledColonies(game, firing, effect) {
  const takesAll = !effect.pick && Object.keys(effect.spells ?? {}).every((key) => key === "others");
  if (!takesAll || !effect.kinds?.includes("structure")) return [];
  return selectSquares(game, firing, effect).filter((square) => settlementAt(game.state, square)?.kind === "colony");
}

/**
 * sa.structure.colony
 * @param {Game} game
 * @param {Square} square
 * @returns {void}
 */
export function razeIfColony(game, square) {
  const structure = settlementAt(game.state, square);
  if (structure?.kind === "colony") raze(game, structure);
}

/**
 * sa.structure.convert
 * @param {Game} game
 * @param {Structure} structure
 * @param {Building} kind
 * @returns {boolean}
 */
function convert(game, structure, kind) {
  if (structure.kind === kind) return false;
  structure.kind = kind;
  recheck(game, { square: structure.square });
  return true;
}

/**
 * sa.structure.seize
 * @param {Game} game
 * @param {Structure} structure
 * @param {OwnerName | undefined} captor
 * @returns {boolean}
 */
function seize(game, structure, captor) {
  if (!captor || captor === structure.owner) return false;
  capture(game.state, structure, captor);
  send(game, "captured", { square: structure.square });
  return true;
}

/**
 * sa.structure.relocate
 * @param {Game} game
 * @param {Structure} structure
 * @param {Square[]} squares Those of `where`.
 * @returns {boolean}
 */
function relocate(game, structure, squares) {
  const square = pickAny(game.state, squares.filter((one) => isSite(game, one)));
  if (!square) return false;
  const left = structure.square;
  changeStructures(game, () => {
    for (const spell of spellsOfKind(game, left, "structure")) spell.on = { square };
    structure.square = square;
  });
  clearGround(game, square);
  recheck(game, { square: left });
  return true;
}

/**
 * sa.structure.absent
 * @param {Game} game
 * @param {Square} square
 * @returns {boolean}
 */
function appear(game, square) {
  const structure = anyStructureAt(game.state, square);
  if (!structure?.away || groupAt(game.state, square) || game.isMoving) return false;
  changeStructures(game, () => delete structure.away);
  recheck(game, { square });
  return true;
}
