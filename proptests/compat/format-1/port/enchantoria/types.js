// The shapes of spec/enchantoria/state.md and cards.md.

/**
 * @typedef {"draw.cards" | "draw.mana" | "preparation.recycle" | "combat.declare" | "combat.countdown"
 *   | "discard.resolve" | "discard.decay" | "discard.cards" | "over"} Step
 */

/**
 * @typedef {object} State
 * @property {"enchantoria"} game
 * @property {number} turn
 * @property {Step} at
 * @property {import("../random.js").Rng} rng
 * @property {{winner: number | null} | null} result
 * @property {Player[]} players The index is the seat.
 * @property {Unit[]} units Oldest first.
 * @property {LastingEffect[]} effects Oldest first.
 * @property {number | null} countdown
 * @property {Cast[]} casts
 * @property {number} next_unit
 */

/**
 * @typedef {object} Player
 * @property {number} team
 * @property {number} health
 * @property {number} max_health
 * @property {number} mana
 * @property {Essence[]} essence Oldest first.
 * @property {string[]} deck The top is first.
 * @property {string[]} hand
 * @property {string[]} discard Oldest first.
 * @property {boolean} eliminated
 * @property {boolean} ready
 */

/**
 * @typedef {object} Unit
 * @property {number} id
 * @property {string} card
 * @property {number} controller
 * @property {number} health
 * @property {number} effect The index of its summons among the card's effects.
 * @property {Target | null} target Where its action is aimed this turn.
 */

/** @typedef {{player: number}} PlayerTarget */
/** @typedef {PlayerTarget | {unit: number}} Target */
/** @typedef {{element: string, amount: number, turns: number | null, fresh: boolean}} Essence */
/** @typedef {{op: "damage" | "heal" | "protect", amount: number, on: Target, turns: number, fresh: boolean}} LastingEffect */
/** @typedef {{player: number, card: string, target: Target, x: number}} Cast */

/** @typedef {Record<string, Card>} Cards */

/**
 * @typedef {object} Card
 * @property {"spell" | "sigil"} [kind]
 * @property {string} [element]
 * @property {Amount} [cost]
 * @property {Record<string, number>} [essence]
 * @property {CardEffect[]} [effects]
 */

/** @typedef {number | "x"} Amount */
/** @typedef {{op: "damage" | "heal" | "protect", amount: Amount, turns?: number | null}} HealthEffect */
/** @typedef {{op: "block", amount: Amount}} BlockEffect */
/** @typedef {{op: "counter"}} CounterEffect */
/** @typedef {{op: "essence", element: string, amount: Amount, turns?: number | null}} EssenceEffect */
/** @typedef {{op: "damage" | "heal", amount: number, turns?: number | null}} Action */
/** @typedef {{op: "summon", unit: "creature" | "construct", health: number, guard?: number, action?: Action}} Summons */
/** @typedef {HealthEffect | BlockEffect | CounterEffect | EssenceEffect | Summons} CardEffect */

/** @typedef {{do: "recycle", player: number, card: string}} RecycleInput */
/** @typedef {{do: "cast", player: number, card: string, target?: Target, x?: number}} CastInput */
/** @typedef {{do: "act", player: number, unit: number, target?: Target}} ActInput */
/** @typedef {{do: "pass" | "ready" | "countdown", player: number}} PlainInput */
/** @typedef {RecycleInput | CastInput | ActInput | PlainInput | {do: "tick"}} Input */

/**
 * @typedef {"wrong-step" | "no-such-player" | "eliminated" | "already-done" | "no-majority" | "not-in-hand"
 *   | "bad-unit" | "bad-target" | "bad-x" | "not-enough-mana" | "not-enough-essence"} Refusal
 */

export {};
