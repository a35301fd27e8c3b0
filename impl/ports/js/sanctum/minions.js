// The operations on minions (spec/sanctum/rules/9-effects.md, d-operations.md).
import { add, subtract } from "../amounts.js";
import { runAftermath } from "./aftermath.js";
import { wound } from "./damage.js";
import { die, remove } from "./death.js";
import { attach } from "./engine-spells.js";
import { follow, footingOf } from "./follow.js";
import { reclass } from "./forms.js";
import { pickAtRandom } from "./general.js";
import { inHouseOrder } from "./houses.js";
import { perOf, scalerOf } from "./measures.js";
import { isMember, isPlain, kindOf } from "./pieces.js";
import { TRAITS, damageOf, multiplied, plainRecruit, statsOf } from "./stats.js";

/** @import { EffectOf, Firing, Game, Member, Minion, MinionEffect, Stat, StatChanges, Trait } from "./types.js" */

/**
 * Measures the effect's `per`, so it is called after the selection (sa.select.per).
 * @param {Game} game
 * @param {Firing} firing
 * @param {MinionEffect} effect
 * @returns {(member: Member) => void} What the effect does to each minion.
 */
export function operationOnMinion(game, firing, effect) {
  if (effect.op === "modify") {
    const per = perOf(game, firing, effect);
    return (member) => boost(game, member, effect.stats, per(member));
  }
  const scaled = scalerOf(game, firing, effect);
  switch (effect.op) {
    case "damage":
      return (member) => wound(game, member, scaled(effect.amount, member)); // sa.effect.damage
    case "heal":
      return (member) => heal(game, member, effect.amount === undefined ? Infinity : scaled(effect.amount, member));
    case "destroy":
      return (member) => destroy(game, firing, member, effect.how);
    case "set":
      return (member) => setStat(game, member, effect.stat, scaled(effect.amount, member));
    case "grant":
      return (member) => grant(member.minion, effect.traits);
    case "become":
      return (member) => become(game, member, effect.nations);
    case "reclass":
      return (member) => reclass(game, member);
    case "attach":
      return (member) => attach(game, effect.card, member.minion);
  }
}

/**
 * Changes one minion for good, and lets its level and hit points follow (sa.stats.follow).
 * @param {Game} game
 * @param {Member} member
 * @param {() => void} change
 * @param {number} [permanentGain] What it adds to the hit points, if it changes their maximum.
 * @returns {void}
 */
export function changeMinion(game, member, change, permanentGain) {
  const before = { ...footingOf(game, member), permanentGain };
  change();
  follow(game, new Map([[member.minion, before]]));
}

/**
 * A permanent `modify` (sa.effect.modify).
 * @param {Game} game
 * @param {Member} member
 * @param {StatChanges} changes
 * @param {number} [factor]
 * @returns {void}
 */
function boost(game, member, changes, factor = 1) {
  const scaled = multiplied(changes, factor);
  const gain = changes.hp || changes.max_hp ? (scaled.hp ?? 0) : undefined; // sa.effect.hit-points
  changeMinion(game, member, () => addBoosts(member.minion, scaled), gain);
}

/**
 * @param {Minion} minion
 * @param {StatChanges} changes
 * @returns {void}
 */
function addBoosts({ boosts }, changes) {
  for (const [stat, amount] of /** @type {[Stat, number][]} */ (Object.entries(changes))) {
    boosts[stat] = add(boosts[stat] ?? 0, amount);
    if (boosts[stat] === 0) delete boosts[stat];
  }
}

/**
 * sa.effect.heal
 * @param {Game} game
 * @param {Member} member
 * @param {number} amount
 * @returns {void}
 */
function heal(game, member, amount) {
  const { minion } = member;
  const healed = Math.min(minion.hp + amount, statsOf(game, member).maxHp);
  minion.hp = Math.max(minion.hp, healed); // sa.effect.heal-above-maximum
}

/**
 * sa.effect.destroy
 * @param {Game} game
 * @param {Firing} firing
 * @param {Member} member
 * @param {EffectOf<"destroy">["how"]} how
 * @returns {void}
 */
function destroy(game, { frame }, member, how) {
  if (how === "removed") remove(game, member);
  else die(game, member, how === "killed" && isMember(frame) ? frame : undefined); // sa.death.dies-blame
}

/**
 * sa.op.set, sa.form.adopt
 * @param {Game} game
 * @param {Member} member
 * @param {EffectOf<"set">["stat"]} stat
 * @param {number} value
 * @returns {void}
 */
function setStat(game, member, stat, value) {
  const { minion } = member;
  const stats = statsOf(game, member);
  if (stat === "hp") {
    minion.hp = Math.max(0, Math.min(value, stats.maxHp));
    if (minion.hp === 0) die(game, member);
    runAftermath(game); // sa.effect.aftermath
    return;
  }
  const now = {
    "max-hp": stats.maxHp,
    armor: stats.armor,
    level: stats.fairLevel,
    hand: damageOf(stats, "hand"),
    missile: damageOf(stats, "missile"),
    attacks: stats.attacks,
  }[stat];
  boost(game, member, { [stat === "max-hp" ? "max_hp" : stat]: subtract(value, now) });
}

/**
 * sa.effect.grant
 * @param {Minion} minion
 * @param {Trait[]} traits
 * @returns {void}
 */
function grant(minion, traits) {
  minion.granted = TRAITS.filter((trait) => minion.granted.includes(trait) || traits.includes(trait));
}

/**
 * sa.op.become
 * @param {Game} game
 * @param {Member} member
 * @param {string[]} nations
 * @returns {void}
 */
function become(game, member, nations) {
  const { minion } = member;
  if (kindOf(minion) === "monster") return;
  const nation = pickAtRandom(game.state, inHouseOrder(nations));
  const growth = plainRecruit({ class: minion.class, nation }).hp - plainRecruit(minion).hp;
  changeMinion(game, member, () => {
    minion.nation = nation;
    if (!isPlain(minion)) addBoosts(minion, { max_hp: growth });
  }, 0);
}
