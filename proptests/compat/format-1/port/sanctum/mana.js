// A player's production (spec/sanctum/rules/1-start.md) and the operation `mana` (9-effects.md).
import { add } from "../amounts.js";
import { structureAt } from "./board.js";
import { manaEntries } from "./cards.js";
import { beginFiring, dueEffects, scaled, sourcesOf } from "./firing.js";
import { HOUSES } from "./houses.js";

/** @import { Firing, Game, ManaEffect, ManaType, OwnerName, Player, PlayerName, Pool, State } from "./types.js" */

/**
 * @returns {Pool}
 */
export function emptyPool() {
  return { clarity: 0, mystery: 0, order: 0, strife: 0, will: 0, world: 0 };
}

/**
 * @param {Pool} pool
 * @param {ManaType} type
 * @param {number} amount
 * @returns {void}
 */
export function addMana(pool, type, amount) {
  pool[type] = add(pool[type], amount); // sa.state.bound
}

/**
 * @param {Game} game
 * @param {PlayerName} name
 * @returns {Pool}
 */
export function productionOf(game, name) {
  const { state } = game;
  const player = state.players[name];
  const pool = { ...player.trained_mana }; // sa.start.mana-trained
  for (const { owner, mana } of state.structures) {
    if (owner === name && mana) addMana(pool, mana, 1); // sa.start.mana-towns
  }
  for (const source of sourcesOf(game, "income")) {
    const firing = beginFiring(game, source);
    for (const effect of /** @type {ManaEffect[]} */ (dueEffects(firing))) {
      if (receiverOf(state, firing, effect) === name) addYield(pool, player, firing, effect); // sa.start.mana-spells
    }
  }
  for (const [type, amount] of manaEntries(player.mana_bonus)) addMana(pool, type, amount); // sa.start.mana-spells
  return pool;
}

/**
 * A `mana` effect under any trigger but `income` (sa.effect.mana).
 * @param {State} state
 * @param {Firing} firing
 * @param {ManaEffect} effect
 * @returns {void}
 */
export function oweMana(state, firing, effect) {
  const receiver = receiverOf(state, firing, effect);
  if (!receiver || receiver === "neutral") return;
  const player = state.players[receiver];
  addYield(player.mana_due, player, firing, effect);
}

/**
 * @param {State} state
 * @param {Firing} firing
 * @param {ManaEffect} effect
 * @returns {OwnerName | undefined}
 */
function receiverOf(state, { caster, site, occupant }, { scope }) {
  if (scope === "owner") return site.square && structureAt(state, site.square)?.owner;
  if (scope === "occupant") return occupant?.owner;
  return caster;
}

/**
 * @param {Pool} pool
 * @param {Player} receiver
 * @param {Firing} firing
 * @param {ManaEffect} effect
 * @returns {void}
 */
function addYield(pool, receiver, firing, effect) {
  for (const [type, amount] of manaEntries(effect.mana)) addMana(pool, type, scaled(firing, effect, amount));
  addMana(pool, HOUSES[receiver.house].primary, scaled(firing, effect, effect.primary ?? 0));
}
