// Measures, and the tests and multipliers that are made of them (spec/sanctum/rules/a-selections.md).
import { add, bounded } from "../amounts.js";
import { below } from "../random.js";
import { structureAt } from "./board.js";
import { seenSpell } from "./bonds.js";
import { copiesIn } from "./copies.js";
import { totalCostOf } from "./costs.js";
import { anchorOf } from "./firing.js";
import { hostMinionOf } from "./pieces.js";
import { heldBy } from "./returns.js";
import { selectMinions, selectPlayers, selectSpells, selectSquares } from "./selection.js";
import { fitsKindsAndSpells, fitsSpells } from "./spell-filters.js";
import { damageStat, highestDamage, statsOf, woundsOf } from "./stats.js";

/** @import { Effect, Firing, Game, Measure, Member } from "./types.js" */

/** @type {Record<Required<Measure>["stat"], (game: Game, member: Member) => number>} sa.select.given */
const STATS = {
  hp: (_, { minion }) => minion.hp,
  "max-hp": (game, member) => statsOf(game, member).maxHp,
  wounds: woundsOf,
  hand: (game, member) => damageStat(statsOf(game, member), "hand"),
  missile: (game, member) => damageStat(statsOf(game, member), "missile"),
  damage: (game, member) => highestDamage(statsOf(game, member)),
  armor: (game, member) => statsOf(game, member).armor,
  level: (_, { minion }) => minion.level,
  attacks: (game, member) => statsOf(game, member).attacks,
};

/** @type {Record<Required<Measure>["count"], (game: Game, firing: Firing, measure: Measure) => number>} */
const COUNTS = {
  minions: (game, firing, measure) => selectMinions(game, firing, measure, true).length,
  squares: (game, firing, measure) => selectSquares(game, firing, measure).length,
  stat: (game, firing, measure) => {
    const statOf = STATS[/** @type {keyof typeof STATS} */ (measure.stat)];
    return sum(selectMinions(game, firing, measure, true).map((member) => statOf(game, member)));
  },
  nations: (game, firing, measure) =>
    new Set(selectMinions(game, firing, measure, true).flatMap(({ minion }) => minion.nation ?? [])).size,
  spells: (game, firing, measure) =>
    selectSpells(game, firing, measure).filter((spell) => spell !== firing.source.spell).length,
  novices: (game, firing, measure) =>
    sum(selectSquares(game, firing, measure).map((square) => structureAt(game.state, square)?.novices ?? 0)),
  turn: ({ state }) => state.turn,
  turns: (game, firing) => seenSpell(game, firing)?.turns ?? 0,
  tokens: (game, firing) => seenSpell(game, firing)?.tokens ?? firing.source.tokens ?? 0, // sa.hand.tokens
  initiative: ({ state }, { side }) => Number(side === state.initiative),
  fight: ({ fight }) => Number(fight !== undefined),
  round: ({ fight }) => fight?.round ?? 0,
  fallen: (game, firing, { of }) => {
    const group = anchorOf(game, firing, of)?.group;
    return (group && game.fight?.fallen.get(group)) ?? 0;
  },
  damage: (_, { event }) => event?.blow?.amount ?? 0,
  "by-hand": (_, { event }) => Number(event?.blow?.attack === "hand"),
  "by-missile": (_, { event }) => Number(event?.blow?.attack === "missile"),
  acted: (_, { earlier }) => earlier?.acted ?? 0,
  cast: (game, firing, measure) =>
    Number(firing.event?.cast !== undefined && fitsKindsAndSpells(game, firing, measure, firing.event.cast)),
  cost: ({ cards }, { event }) => (event?.cast ? totalCostOf(cards, event.cast) : 0),
  top: (game, firing, measure) => selectPlayers(game, firing, measure).filter((caster) => {
    const [top] = copiesIn(game.state.players[caster], "deck");
    return top && fitsSpells(game, firing, measure.spells, { ...top, caster });
  }).length,
  away: ({ state }, firing) => heldBy(state, firing).length,
  comrades: (game, firing) => (hostMinionOf(game, firing)?.group.minions.length ?? 1) - 1, // sa.stats.comrades
  roll: ({ state }) => below(state.rng, 100),
};

/**
 * @param {number[]} amounts
 * @returns {number}
 */
function sum(amounts) {
  return amounts.reduce(add, 0);
}

/**
 * @param {Game} game
 * @param {Firing} firing
 * @param {Measure} measure
 * @returns {number}
 */
function valueOf(game, firing, measure) {
  const value = COUNTS[measure.count ?? "minions"](game, firing, measure);
  return measure.mod ? ((value % measure.mod) + measure.mod) % measure.mod : value;
}

/**
 * Makes tests in order, until one fails (sa.select.given).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Measure[]} [tests]
 * @returns {boolean}
 */
export function allHold(game, firing, tests = []) {
  return tests.every((test) => {
    const { most = Infinity, least = test.most === undefined ? 1 : -Infinity } = test;
    const value = valueOf(game, firing, test);
    return least <= value && value <= most;
  });
}

/**
 * Whether an effect's conditions hold, and then its `given` tests (sa.effect.firing).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {boolean}
 */
export function isDue(game, firing, effect) {
  if (effect.if || effect.if_fought_none_of) {
    const occupant = anchorOf(game, firing, effect.of)?.occupant;
    const foes = occupant?.foes ?? [];
    if (effect.if === "occupied" && !occupant) return false;
    if (effect.if === "unoccupied" && occupant) return false;
    if (effect.if_fought_none_of && (foes.length === 0 || foes.includes(effect.if_fought_none_of))) return false;
  }
  return allHold(game, firing, effect.given);
}

/**
 * Measures an effect's `per` now, or with `"of": "each"` for each minion in its turn (sa.select.per).
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {(member?: Member) => number}
 */
export function perOf(game, firing, { per }) {
  if (!per) return () => 1;
  const { least = -Infinity, most = Infinity } = per;
  /** @param {Member} [each] */
  const measured = (each) => Math.max(least, Math.min(most, valueOf(game, { ...firing, each }, per)));
  if (per.of === "each") return measured;
  const factor = measured();
  return () => factor;
}

/**
 * Like `perOf`, for an amount: it is drawn if the effect has `up_to`, and multiplied by `each` and `per`.
 * @param {Game} game
 * @param {Firing} firing
 * @param {Effect} effect
 * @returns {(amount: number, member?: Member) => number}
 */
export function scalerOf(game, firing, effect) {
  const size = effect.each ? (anchorOf(game, firing, effect.of)?.occupant?.size ?? 0) : 1;
  const per = perOf(game, firing, effect);
  return (amount, member) => {
    const factor = per(member);
    const extra = effect.up_to === undefined ? 0 : below(game.state.rng, effect.up_to - amount + 1); // sa.select.up-to
    return bounded(bounded((amount + extra) * size) * factor);
  };
}
