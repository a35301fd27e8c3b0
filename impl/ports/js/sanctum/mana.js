// A player's production (spec/sanctum/rules/1-start.md) and the operation `mana` (9-effects.md).
import { add } from "../amounts.js";
import { coversSquare, isUnderRule, newestOf, rulesOf } from "./auras.js";
import { structureAt } from "./board.js";
import { manaEntries } from "./cards.js";
import { anchorOf, beginFiring } from "./firing.js";
import { HOUSES } from "./houses.js";
import { isDue, scalerOf } from "./measures.js";
import { isBarred } from "./restrictions.js";
import { selectPlayers } from "./selection.js";
import { sourcesOf } from "./sources.js";

/**
 * @import { Firing, Game, ManaAmounts, ManaEffect, ManaType, Player, PlayerName, Pool, Structure } from "./types.js"
 */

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
  for (const structure of state.structures) { // sa.structure.absent: also one that is away
    const type = structure.owner === name && typeYieldedBy(game, structure);
    if (!type || isBarred(game, "mana", structure.square)) continue; // sa.op.idle-structure
    addMana(pool, type, 1); // sa.start.mana-towns
  }
  const drained = emptyPool();
  for (const source of sourcesOf(game, "income")) {
    const firing = beginFiring(game, source, {}, source.site);
    for (const effect of /** @type {ManaEffect[]} */ (source.effects)) {
      if (!isDue(game, firing, effect) || !selectPlayers(game, firing, effect).includes(name)) continue;
      payerOf(game, firing, effect)(effect.op === "drain" ? drained : pool, player); // sa.start.mana-spells
    }
  }
  for (const [type, amount] of manaEntries(player.mana_bonus)) addMana(pool, type, amount); // sa.start.mana-spells
  for (const [type, amount] of manaEntries(drained)) pool[type] = Math.max(0, pool[type] - amount); // sa.op.drain
  if (!isUnderRule(game, "swap", name)) return pool;
  const { primary, secondary } = HOUSES[player.house];
  return { ...pool, [primary]: pool[secondary], [secondary]: pool[primary] }; // sa.op.swap
}

/**
 * sa.structure.yield
 * @param {Game} game
 * @param {Structure} structure
 * @returns {ManaType | null}
 */
function typeYieldedBy(game, { mana, square }) {
  const yields = rulesOf(game, "yield").filter((aura) => coversSquare(game, aura, square));
  return mana && (newestOf(game, yields)?.effect.type ?? mana);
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
  const pay = payerOf(game, firing, effect);
  for (const player of receivers) pay(player.mana_due, player);
  return receivers.length;
}

/**
 * Measures the effect's `per` (sa.select.per).
 * @param {Game} game
 * @param {Firing} firing
 * @param {ManaEffect} effect
 * @returns {(pool: Pool, receiver: Player) => void} It adds the effect's mana to a pool.
 */
function payerOf(game, firing, effect) {
  const scaled = scalerOf(game, firing, effect);
  const here = anchorOf(game, firing, effect.of)?.square;
  const structure = here && structureAt(game.state, here);
  const localType = structure && typeYieldedBy(game, structure); // sa.structure.local-mana
  return (pool, receiver) => {
    addYield(pool, receiver.house, effect, scaled);
    addMana(pool, localType ?? receiver.town_mana, scaled(effect.local ?? 0));
  };
}

/**
 * @param {Pool} pool
 * @param {string} house Whose types `primary` and `secondary` are.
 * @param {ManaAmounts} amounts
 * @param {(amount: number) => number} scaled
 * @returns {void}
 */
export function addYield(pool, house, { mana, primary = 0, secondary = 0 }, scaled) {
  for (const [type, amount] of manaEntries(mana)) addMana(pool, type, scaled(amount));
  addMana(pool, HOUSES[house].primary, scaled(primary));
  addMana(pool, HOUSES[house].secondary, scaled(secondary));
}
