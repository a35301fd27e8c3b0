// The Discard Phase (spec/enchantoria/rules/4-discard.md).
import { add, subtract } from "../amounts.js";
import { effectsOf, isInPlay, livingPlayers, summonsOf } from "./general.js";

/** @import { Action, Amount, Card, Cards, Cast, Essence, EssenceEffect, HealthEffect, LastingEffect } from "./types.js" */
/** @import { Player, PlayerTarget, State, Target, Unit } from "./types.js" */

/** @typedef {{op: "damage" | "heal" | "block" | "protect", amount: number, on: Target}} Impact Acts this turn. */

const LAST_UNIT_ID = 999_999_999;

/**
 * The step `discard.resolve`. Nothing leaves play before its end (en.discard.simultaneous).
 * @param {State} state
 * @param {Cards} cards
 * @returns {void}
 */
export function resolve(state, cards) {
  const standing = state.casts.filter((cast) => !isCountered(state, cards, cast));
  const impacts = [
    ...state.effects, // en.discard.lasting-damage, en.discard.lasting-healing, en.discard.protection
    ...standing.flatMap((cast) => impactsOfCast(cards, cast)), // en.discard.resolve
    ...state.units.flatMap((unit) => impactsOfUnit(cards, unit)),
  ];
  settleHealth(state, cards, impacts);
  for (const cast of standing) addWhatLasts(state, cards, cast);
  for (const unit of state.units) finishAction(state, cards, unit);
  removeFallen(state);
  state.at = "discard.decay";
}

/**
 * The step `discard.decay`.
 * @param {State} state
 * @returns {void}
 */
export function decay(state) {
  state.effects = decayed(state.effects); // en.discard.decay
  for (const player of state.players) player.essence = decayed(player.essence); // en.discard.essence-lapses
  state.at = "discard.cards";
}

/**
 * The step `discard.cards`.
 * @param {State} state
 * @returns {void}
 */
export function discardCards(state) {
  for (const cast of state.casts) state.players[cast.player].discard.push(cast.card); // en.discard.cards
  state.casts = [];

  const teams = new Set(livingPlayers(state).map((player) => player.team));
  if (teams.size > 1) {
    state.turn = add(state.turn, 1); // en.discard.next-turn
    state.at = "draw.cards";
  } else {
    const [winner = null] = teams; // en.discard.nobody-stands
    state.result = { winner }; // en.discard.game-ends
    state.at = "over";
  }
}

/**
 * @param {Card} card
 * @returns {boolean}
 */
function counters(card) {
  return effectsOf(card).some((effect) => effect.op === "counter");
}

/**
 * @param {State} state
 * @param {Cards} cards
 * @param {Cast} cast
 * @returns {boolean}
 */
function isCountered(state, cards, cast) {
  const card = cards[cast.card];
  if (card.kind === "sigil") return false; // en.discard.counter-spares-sigils
  if (counters(card)) return false; // en.discard.counter-spares-counters
  const counterCasts = state.casts.filter((other) => counters(cards[other.card]));
  return counterCasts.some((counter) => targetSeat(counter) === cast.player); // en.discard.counter
}

/**
 * @param {Cast} cast Of a card that can only be aimed at a player (en.combat.player-target).
 * @returns {number}
 */
function targetSeat(cast) {
  return /** @type {PlayerTarget} */ (cast.target).player;
}

/**
 * @param {{amount: Amount}} effect
 * @param {Cast} cast
 * @returns {number}
 */
function amountOf(effect, cast) {
  return effect.amount === "x" ? cast.x : effect.amount; // en.discard.x-size
}

/**
 * @param {Cards} cards
 * @param {Cast} cast
 * @returns {Impact[]}
 */
function impactsOfCast(cards, cast) {
  return effectsOf(cards[cast.card]).flatMap((effect) => {
    switch (effect.op) {
      case "damage": // en.discard.damage
      case "heal": // en.discard.healing
        return effect.turns ? [] : { op: effect.op, amount: amountOf(effect, cast), on: cast.target };
      case "block": // en.discard.block
      case "protect": // en.discard.protection: at once, even with `turns`
        return { op: effect.op, amount: amountOf(effect, cast), on: cast.target };
      default:
        return [];
    }
  });
}

/**
 * @param {Cards} cards
 * @param {Unit} unit
 * @returns {Impact[]}
 */
function impactsOfUnit(cards, unit) {
  const { guard } = summonsOf(cards, unit);
  /** @type {Impact[]} */
  const impacts = [];
  if (guard) impacts.push({ op: "block", amount: guard, on: { player: unit.controller } }); // en.discard.guard
  if (unit.target) {
    const { op, amount, turns } = actionOf(cards, unit);
    if (!turns) impacts.push({ op, amount, on: unit.target }); // en.discard.unit-action
  }
  return impacts;
}

/**
 * @param {Cards} cards
 * @param {Unit} unit One with a target, and so with an action (en.combat.act-once).
 * @returns {Action}
 */
function actionOf(cards, unit) {
  return /** @type {Action} */ (summonsOf(cards, unit).action);
}

/**
 * @param {State} state
 * @param {Cards} cards
 * @param {Impact[]} impacts
 * @returns {void}
 */
function settleHealth(state, cards, impacts) {
  for (const player of livingPlayers(state)) {
    const aimed = impacts.filter((impact) => bodyOf(state, impact.on) === player);
    player.health = newHealth(player.health, player.max_health, aimed);
  }
  for (const unit of state.units) {
    const aimed = impacts.filter((impact) => bodyOf(state, impact.on) === unit);
    unit.health = newHealth(unit.health, summonsOf(cards, unit).health, aimed);
  }
}

/**
 * @param {State} state
 * @param {Target} target
 * @returns {Player | Unit | undefined}
 */
function bodyOf(state, target) {
  if ("player" in target) return state.players[target.player];
  return state.units.find((unit) => unit.id === target.unit);
}

/**
 * @param {number} health
 * @param {number} maximum
 * @param {Impact[]} impacts
 * @returns {number}
 */
function newHealth(health, maximum, impacts) {
  const totals = { damage: 0, heal: 0, block: 0, protect: 0 };
  for (const { op, amount } of impacts) totals[op] = add(totals[op], amount); // en.state.bound
  const absorption = add(totals.block, totals.protect); // en.discard.absorption-adds
  const harm = Math.max(0, totals.damage - absorption); // en.discard.health
  const harmed = subtract(health, harm); // en.discard.health
  const healed = add(harmed, totals.heal); // en.discard.healing
  return Math.min(maximum, healed); // en.discard.healing-cap
}

/**
 * Adds the lasting effects, essence and units of a cast.
 * @param {State} state
 * @param {Cards} cards
 * @param {Cast} cast
 * @returns {void}
 */
function addWhatLasts(state, cards, cast) {
  for (const [index, effect] of effectsOf(cards[cast.card]).entries()) {
    switch (effect.op) {
      case "damage": // en.discard.lasting-damage
      case "heal": // en.discard.lasting-healing
      case "protect": // en.discard.protection
        addIfLasting(state, effect, amountOf(effect, cast), cast.target);
        break;
      case "essence":
        addEssence(state, effect, cast);
        break;
      case "summon":
        addUnit(state, cast, index, effect.health);
    }
  }
}

/**
 * @param {State} state
 * @param {Cards} cards
 * @param {Unit} unit
 * @returns {void}
 */
function finishAction(state, cards, unit) {
  if (!unit.target) return;
  const action = actionOf(cards, unit);
  addIfLasting(state, action, action.amount, unit.target); // en.discard.unit-action
  unit.target = null;
}

/**
 * @param {State} state
 * @param {HealthEffect} effect
 * @param {number} amount
 * @param {Target} on
 * @returns {void}
 */
function addIfLasting(state, { op, turns }, amount, on) {
  if (turns) state.effects.push({ op, amount, on, turns, fresh: true });
}

/**
 * @param {State} state
 * @param {EssenceEffect} effect
 * @param {Cast} cast
 * @returns {void}
 */
function addEssence(state, effect, cast) {
  const { element, turns = null } = effect;
  const amount = amountOf(effect, cast);
  if (amount === 0) return; // en.discard.essence
  state.players[targetSeat(cast)].essence.push({ element, amount, turns, fresh: true }); // en.discard.essence
}

/**
 * @param {State} state
 * @param {Cast} cast
 * @param {number} effect The index of the summons among the card's effects.
 * @param {number} health
 * @returns {void}
 */
function addUnit(state, cast, effect, health) {
  const id = takeUnitId(state);
  const controller = targetSeat(cast);
  state.units.push({ id, card: cast.card, controller, health, effect, target: null }); // en.discard.summon
}

/**
 * @param {State} state
 * @returns {number}
 */
function takeUnitId(state) {
  const id = state.next_unit;
  state.next_unit = id === LAST_UNIT_ID ? 1 : id + 1; // en.discard.summon
  return isInPlay(state, { unit: id }) ? takeUnitId(state) : id; // en.discard.summon
}

/**
 * @param {State} state
 * @returns {void}
 */
function removeFallen(state) {
  for (const player of state.players) {
    if (player.health <= 0) player.eliminated = true; // en.discard.elimination
    if (player.eliminated) player.essence = []; // en.discard.leaves-with
  }
  state.units = state.units.filter((unit) => unit.health > 0); // en.discard.unit-falls
  state.units = state.units.filter((unit) => !state.players[unit.controller].eliminated); // en.discard.leaves-with
  state.effects = state.effects.filter((effect) => isInPlay(state, effect.on)); // en.discard.leaves-with
}

/**
 * Ages the entries in place.
 * @template {LastingEffect | Essence} Entry
 * @param {Entry[]} entries
 * @returns {Entry[]} Those that have not run out.
 */
function decayed(entries) {
  for (const entry of entries) {
    if (entry.fresh) entry.fresh = false; // en.discard.decay-skips-fresh
    else if (entry.turns !== null) entry.turns -= 1; // en.discard.decay, en.discard.essence-stays
  }
  return entries.filter((entry) => entry.turns !== 0);
}
