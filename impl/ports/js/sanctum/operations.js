// Hands each operation its selection, and says what it has acted on (sa.select.then).
import { add } from "../amounts.js";
import { byAge } from "./ages.js";
import { TERRAINS } from "./board.js";
import { endSpell } from "./changes.js";
import { switchSide, take } from "./control.js";
import { create, summon } from "./creation.js";
import { adjustBlow, cancelBlow, redirectBlow } from "./damage.js";
import { revive } from "./death.js";
import { castByEngine, transfer } from "./engine-spells.js";
import { aim } from "./fighters.js";
import { anchorOf, ownerNamed } from "./firing.js";
import { attract, forceOrder } from "./forced.js";
import { pickAtRandom } from "./general.js";
import { oweMana } from "./mana.js";
import { ownSpell, scalerOf } from "./measures.js";
import { operationOnMinion } from "./minions.js";
import { changeNovices } from "./novices.js";
import { actOnGroups, actOnMinions, counted, did, picking } from "./outcomes.js";
import { isMember } from "./pieces.js";
import { pickFrom, selectGroups, selectMinions, selectPlayers, selectSpells, selectSquares } from "./selection.js";
import { setTerrain } from "./terrain.js";

/** @import { Effect, EffectOf, Firing, Game, Member, Outcome } from "./types.js" */

/**
 * Carries out one effect: its selection, its `per` and its operation (sa.effect.firing).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {Outcome}
 */
export function operate(game, firing, effect) {
  const { event } = firing;
  switch (effect.op) {
    case "damage":
    case "heal":
    case "destroy":
    case "modify":
    case "set":
    case "grant":
    case "become":
    case "attach":
      return actOnMinions(selectMinions(game, firing, effect), operationOnMinion(game, firing, effect));
    case "select":
      return picking(selectMinions(game, firing, effect, true)); // sa.select.dying

    case "switch-side":
      return actOnGroups(selectGroups(game, firing, effect), (group) => switchSide(game, group));
    case "take": {
      const owner = effect.for && ownerNamed(game.state, firing, anchorOf(game, firing, effect.of), effect.for);
      return actOnGroups(selectGroups(game, firing, effect), (group) => take(game, group, owner, effect.control));
    }
    case "order":
      return actOnGroups(selectGroups(game, firing, effect), (group) => forceOrder(game, group, effect.to));
    case "attract":
      return counted(attract(game, firing, effect));

    case "set-terrain":
      return layTerrain(game, firing, effect);
    case "summon":
      return picking(summon(game, firing));
    case "create":
      return picking(create(game, firing, effect));
    case "novices":
    case "muster":
    case "purge":
      return counted(changeNovices(game, firing, effect));

    case "cast":
      return castByEngine(game, firing, effect);
    case "transfer":
      return onFirstMinion(game, firing, effect, (member) => transfer(game, firing, member));
    case "dispel":
      return dispel(game, firing, effect);
    case "tokens":
      return addTokens(game, firing, scalerOf(game, firing, effect)(effect.amount));

    case "mana":
      return counted(oweMana(game, firing, effect));
    case "discard":
      return discardHands(game, firing, effect);

    case "adjust":
      return did(adjustBlow(event, scalerOf(game, firing, effect)(effect.amount ?? 0), effect.traits ?? []));
    case "cancel":
      if (event?.trigger !== "novice") return did(cancelBlow(event?.blow));
      event.isCancelled = true; // sa.event.novice
      return did(true);
    case "redirect":
      return onFirstMinion(game, firing, effect, (member) => redirectBlow(game, event?.blow, member));
    case "revive":
      return picking(event && isMember(event.subject) && revive(game, event.subject.minion) ? [event.subject] : []);
    case "aim": {
      const victim = aim(game, event?.subject.minion, selectMinions(game, firing, effect));
      return picking(victim ? [victim] : []);
    }
    case "end-fight":
      if (game.fight) game.fight.isEnded = true; // sa.combat.withdraw
      return did(game.fight !== undefined);

    default:
      throw new Error(`${firing.source.card} has an operation that cannot fire: ${effect.op}`);
  }
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @param {(member: Member) => boolean} act It says whether it did anything.
 * @returns {Outcome}
 */
function onFirstMinion(game, firing, effect, act) {
  const [first] = selectMinions(game, firing, effect);
  return picking(first && act(first) ? [first] : []);
}

/**
 * sa.effect.set-terrain, sa.op.random-terrain
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"set-terrain">} effect
 * @returns {Outcome}
 */
function layTerrain(game, firing, effect) {
  const terrains = TERRAINS.filter((terrain) => terrain === effect.terrain || effect.terrains?.includes(terrain));
  const squares = selectSquares(game, firing, effect);
  for (const square of squares) setTerrain(game, square, pickAtRandom(game.state, terrains));
  return counted(squares.length);
}

/**
 * sa.effect.dispel
 * @param {Game} game
 * @param {Firing} firing
 * @param {EffectOf<"dispel">} effect
 * @returns {Outcome}
 */
function dispel(game, firing, effect) {
  let picked = selectSpells(game, firing, effect);
  if (effect.pick) picked = pickFrom(game, byAge(game, picked, ({ id }) => ({ spell: id })), effect.pick);
  for (const spell of picked) endSpell(game, spell);
  return counted(picked.length);
}

/**
 * sa.op.tokens
 * @param {Game} game
 * @param {Firing} firing
 * @param {number} amount
 * @returns {Outcome}
 */
function addTokens(game, firing, amount) {
  const spell = ownSpell(game, firing);
  if (!spell) return did(false);
  spell.tokens = add(spell.tokens ?? 0, amount);
  if (spell.tokens <= 0) delete spell.tokens;
  return did(true);
}

/**
 * sa.op.discard
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {Outcome}
 */
function discardHands(game, firing, effect) {
  const names = selectPlayers(game, firing, effect);
  for (const name of names) game.state.players[name].hand = [];
  return counted(names.length);
}
