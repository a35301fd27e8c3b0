// Hands each operation its selection, and says what it has acted on (sa.select.then).
import { byAge } from "./ages.js";
import { TERRAINS } from "./board.js";
import { addTokens, markSquare, noteMinions, ownSpell, prolong } from "./bonds.js";
import { ban, squander } from "./casts.js";
import { endSpell } from "./changes.js";
import { switchSide, take } from "./control.js";
import { storeCopies } from "./copies.js";
import { create, summon } from "./creation.js";
import { adjustBlow, cancelBlow, redirectBlow } from "./damage.js";
import { revive } from "./death.js";
import { addCards, mill, reveal, surface } from "./decks.js";
import { castByEngine, transfer } from "./engine-spells.js";
import { aim } from "./fighters.js";
import { anchorOf, ownerNamed } from "./firing.js";
import { attract, forceOrder } from "./forced.js";
import { adopt, replace, revert, transform } from "./forms.js";
import { pickAtRandom } from "./general.js";
import { createAway, hop } from "./hops.js";
import { setInitiative } from "./initiative.js";
import { teleport } from "./landing.js";
import { exchange } from "./leaving.js";
import { oweMana } from "./mana.js";
import { scalerOf } from "./measures.js";
import { operationOnMinion } from "./minions.js";
import { changeNovices } from "./novices.js";
import { actOnAll, actOnFirst, actOnGroups, actOnMinions, countWhere, counted, did, picking } from "./outcomes.js";
import { rollTerrain } from "./realms.js";
import { recall, release } from "./returns.js";
import { pickFrom, selectGroups, selectMinions, selectPlayers, selectSpells, selectSquares } from "./selection.js";
import { dispelledColonies, operateOnStructure, razeIfColony } from "./structures.js";
import { setTerrain } from "./terrain.js";

/** @import { Effect, EffectOf, Event, Firing, Game, Member, Outcome } from "./types.js" */

/**
 * Carries out one effect: its selection, its `per` and its operation (sa.effect.firing).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {Outcome}
 */
export function operate(game, firing, effect) {
  const { state } = game;
  // An operation that needs an event, its blow or its spell is valid only under a trigger that has them.
  const event = /** @type {Required<Event>} */ (firing.event);
  // A user's card may have taken the id of the creature.
  if ("creature" in effect && effect.creature && !game.cards[effect.creature].creature) return did(false);
  switch (effect.op) {
    case "damage":
    case "heal":
    case "destroy":
    case "modify":
    case "set":
    case "grant":
    case "become":
    case "reclass":
    case "attach":
      return actOnMinions(game, selectMinions(game, firing, effect), operationOnMinion(game, firing, effect));
    case "select":
      return picking(selectMinions(game, firing, effect, true)); // sa.select.dying
    case "adopt":
      return actOnFirst(selectMinions(game, firing, effect), (member) => adopt(game, firing, member));
    case "exchange":
      return actOnFirst(selectMinions(game, firing, effect), (member) => exchange(game, firing, member));
    case "replace":
      return picking(replace(game, firing, effect));
    case "transform":
      return picking(transform(game, firing, effect));
    case "revert":
      return picking(revert(game, firing, effect));

    case "switch-side":
      return actOnGroups(selectGroups(game, firing, effect), (group) => switchSide(game, group));
    case "take": {
      const owner = effect.for && ownerNamed(state, firing, anchorOf(game, firing, effect.of), effect.for);
      return actOnGroups(selectGroups(game, firing, effect), (group) => take(game, group, owner, effect.control));
    }
    case "order":
      return actOnGroups(selectGroups(game, firing, effect), (group) => forceOrder(game, group, effect.to));
    case "attract":
      return counted(attract(game, firing, effect));

    case "hop":
      return counted(hop(game, firing, effect));
    case "create-away":
      return did(createAway(game, firing, effect));
    case "recall":
      return picking(recall(game, firing, effect));
    case "release":
      return counted(release(state, firing));
    case "teleport":
      return countWhere(selectGroups(game, firing, effect), (group) => teleport(game, firing, effect, group));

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
    case "build":
    case "raze":
    case "convert":
    case "seize":
    case "relocate":
    case "vanish":
    case "appear":
    case "repick":
      return countWhere(selectSquares(game, firing, effect), (one) => operateOnStructure(game, firing, effect, one));

    case "cast":
      return castByEngine(game, firing, effect);
    case "transfer":
      return transfer(game, firing, effect);
    case "dispel":
      return dispel(game, firing, effect);
    case "tokens": {
      const scaled = scalerOf(game, firing, effect);
      return did(addTokens(ownSpell(game, firing), () => scaled(effect.amount)));
    }
    case "prolong": {
      const scaled = scalerOf(game, firing, effect);
      return did(prolong(ownSpell(game, firing), () => scaled(effect.amount)));
    }
    case "mark":
      return did(markSquare(ownSpell(game, firing), selectSquares(game, firing, effect)[0]));
    case "note":
      return picking(noteMinions(ownSpell(game, firing), selectMinions(game, firing, effect)));
    case "ban":
      return did(ban(game, event.cast.card));
    case "squander":
      return did(squander(state));

    case "mana":
      return counted(oweMana(game, firing, effect));
    case "discard": // sa.op.discard
      return actOnAll(selectPlayers(game, firing, effect), (name) => storeCopies(state.players[name], "hand", []));
    case "add":
      return counted(addCards(game, firing, effect));
    case "mill":
      return counted(mill(game, firing, effect));
    case "surface":
      return actOnAll(selectPlayers(game, firing, effect), (name) => surface(game, firing, effect, name));
    case "reveal":
      return actOnAll(selectPlayers(game, firing, effect), (name) => reveal(game, firing, effect, name));
    case "initiative":
      return did(setInitiative(game, firing, effect));

    case "adjust":
      return did(adjustBlow(event, scalerOf(game, firing, effect)(effect.amount ?? 0), effect.traits ?? []));
    case "cancel":
      return did(cancelEvent(event));
    case "redirect":
      return actOnFirst(selectMinions(game, firing, effect), (member) => redirectBlow(game, event.blow, member));
    case "revive": {
      const dying = /** @type {Member} */ (event.subject);
      return picking(revive(game, dying.minion) ? [dying] : []);
    }
    case "aim":
      return picking(aim(game, event, selectMinions(game, firing, effect)));
    case "end-fight":
      if (game.fight) game.fight.isEnded = true; // sa.combat.withdraw
      return did(game.fight !== undefined);

    default:
      throw new Error(`${firing.source.card} has an operation that cannot fire: ${effect.op}`);
  }
}

/**
 * The operation `cancel`.
 * @param {Event} event
 * @returns {boolean} Whether it did so.
 */
function cancelEvent(event) {
  if (event.blow) return cancelBlow(event.blow);
  if (event.cast && event.isCancelled) return false; // sa.cast.casting-once
  event.isCancelled = true; // sa.event.novice, sa.cast.casting
  return true;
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
  return actOnAll(selectSquares(game, firing, effect), (square) =>
    setTerrain(game, square, effect.realm ? rollTerrain(game.state) : pickAtRandom(game.state, terrains)));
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
  const colonies = dispelledColonies(game, firing, effect);
  for (const spell of picked) endSpell(game, spell);
  for (const square of colonies) razeIfColony(game, square); // sa.structure.colony
  return counted(picked.length);
}
