// A player's production (spec/sanctum/rules/1-start.md) and the operation `mana` (9-effects.md).
import { add } from "../amounts.js";
import { manaEntries } from "./cards.js";
import { beginFiring } from "./firing.js";
import { HOUSES } from "./houses.js";
import { isDue, scalerOf } from "./measures.js";
import { isBarred } from "./restrictions.js";
import { selectPlayers } from "./selection.js";
import { sourcesOf } from "./sources.js";

/** @import { Firing, Game, ManaEffect, ManaType, Player, PlayerName, Pool } from "./types.js" */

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
  for (const { owner, mana, square } of state.structures) {
    if (owner !== name || !mana || isBarred(game, "mana", square)) continue; // sa.op.idle-structure
    addMana(pool, mana, 1); // sa.start.mana-towns
  }
  const drained = emptyPool();
  for (const source of sourcesOf(game, "income")) {
    const firing = beginFiring(game, source, {}, source.site);
    for (const effect of /** @type {ManaEffect[]} */ (source.effects)) {
      if (!isDue(game, firing, effect) || !selectPlayers(game, firing, effect).includes(name)) continue;
      const scaled = scalerOf(game, firing, effect);
      addYield(effect.op === "drain" ? drained : pool, player, effect, scaled); // sa.start.mana-spells
    }
  }
  for (const [type, amount] of manaEntries(player.mana_bonus)) addMana(pool, type, amount); // sa.start.mana-spells
  for (const [type, amount] of manaEntries(drained)) pool[type] = Math.max(0, pool[type] - amount); // sa.op.drain
  return pool;
}

/**
 * A `mana` effect under any trigger but `income` (sa.effect.mana).
 * @param {Game} game
 * @param {Firing} firing
 * @param {ManaEffect} effect
 * @returns {number} How many players it is owed to.
 */
export function oweMana(game, firing, effect) {
  const receivers = selectPlayers(game, firing, effect).map((name) => game.state.players[name]);
  const scaled = scalerOf(game, firing, effect);
  for (const player of receivers) addYield(player.mana_due, player, effect, scaled);
  return receivers.length;
}

/**
 * @param {Pool} pool
 * @param {Player} receiver
 * @param {ManaEffect} effect
 * @param {(amount: number) => number} scaled
 * @returns {void}
 */
function addYield(pool, receiver, effect, scaled) {
  for (const [type, amount] of manaEntries(effect.mana)) addMana(pool, type, scaled(amount));
  addMana(pool, HOUSES[receiver.house].primary, scaled(effect.primary ?? 0));
  addMana(pool, HOUSES[receiver.house].secondary, scaled(effect.secondary ?? 0));
}
