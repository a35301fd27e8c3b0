// The shapes of spec/sanctum/state.md and cards.md, and the few that the engine adds.

/**
 * @typedef {"start.experience" | "start.at-start" | "start.after-start" | "start.draw" | "start.capture"
 *   | "start.novices" | "start.initiative" | "start.mana" | "start.end-check"
 *   | "checksum.legit" | "checksum.gather" | "checksum.terse" | "checksum.verbose" | "orders.issue"
 *   | "spells.recruits" | "spells.initiative" | "spells.non-initiative"
 *   | "movement.before" | "movement.execute" | "movement.after" | "combat.before" | "combat.fight"
 *   | "garbage.after-combat" | "garbage.delete" | "over"} Step
 */

/** @typedef {"red" | "blue"} PlayerName */
/** @typedef {PlayerName | "neutral"} OwnerName */
/** @typedef {readonly [number, number]} Square Never changed in place, so it can be shared. */
/** @typedef {"north" | "south" | "east" | "west"} Direction */
/** @typedef {"clarity" | "mystery" | "order" | "strife" | "will" | "world"} ManaType */
/** @typedef {Record<ManaType, number>} Pool */
/** @typedef {"hand" | "missile"} Attack */
/** @typedef {"swordsman" | "archer"} RecruitClass */
/** @typedef {"dies" | "removed"} Fate */
/** @typedef {Attack | "armor" | "level" | "max_hp" | "hp"} Stat */
/** @typedef {Partial<Record<Stat, number>>} StatChanges */
/** @typedef {{winner: PlayerName | null, by: "capture" | "cheat" | "concession" | "agreement"}} Result */

/**
 * @typedef {"plains" | "barren" | "forest" | "mountain" | "desert" | "lava" | "volcano" | "water" | "void"
 *   | "swamp" | "ice"} Terrain
 */

/**
 * @typedef {"waterwalk" | "mountainwalk" | "desertwalk" | "firewalk" | "flight" | "moves-twice" | "concealed"
 *   | "hand-immune" | "missile-immune"} Trait
 */

/**
 * @typedef {object} State
 * @property {"sanctum"} game
 * @property {number} turn
 * @property {Step} at
 * @property {import("../random.js").Rng} rng
 * @property {Result | null} result
 * @property {PlayerName} seat
 * @property {PlayerName} initiative
 * @property {Record<string, Terrain>} terrain By "x,y", without the plains.
 * @property {Structure[]} structures Red's Sanctum and blue's come first.
 * @property {{red: Player, blue: Player, neutral: Owner}} players
 * @property {{sums: number[], mismatch: string[]}} checksum
 * @property {string[]} chat Oldest first.
 * @property {Record<string, Direction>} swamp_exits By "x,y".
 * @property {string[]} heroes Oldest first.
 */

/**
 * @typedef {object} Structure
 * @property {Square} square
 * @property {"sanctum" | "town" | "colony"} kind
 * @property {OwnerName} owner
 * @property {number} novices
 * @property {number} novice_in
 * @property {ManaType | null} mana
 * @property {string[]} guests Nations, oldest first.
 * @property {boolean} captured
 */

/**
 * @typedef {object} Owner
 * @property {Group[]} groups
 * @property {Spell[]} spells Oldest first.
 * @property {{kind: "minion" | "group", id: number}[]} graveyard
 * @property {number} next_id
 */

/**
 * @typedef {object} PlayerKeys
 * @property {string} house
 * @property {string[]} deck The top is first.
 * @property {string[]} hand
 * @property {Pool} mana
 * @property {Pool} trained_mana
 * @property {ManaType} town_mana
 * @property {Order[]} orders Oldest first.
 * @property {boolean} confirmed
 * @property {Pool} mana_due
 * @property {Pool} mana_bonus
 * @property {number} delta
 * @property {boolean} offers_draw
 */

/** @typedef {Owner & PlayerKeys} Player */

/**
 * @typedef {object} Group
 * @property {number} id
 * @property {Square} square
 * @property {Minion[]} minions Empty once the group is gone.
 * @property {Direction | null} heading
 * @property {Square | null} home
 * @property {string[]} foes
 */

/**
 * @typedef {object} Minion
 * @property {number} id
 * @property {string} [card]
 * @property {RecruitClass | "monster"} class
 * @property {string | null} nation
 * @property {number} hp
 * @property {number} level
 * @property {"none" | "qualified" | "awarded"} experience
 * @property {StatChanges} boosts
 * @property {Trait[]} granted
 */

/** @typedef {{minion?: number, group?: number, square?: Square}} Host One key, or none for the globe. */
/** @typedef {{id: number, card: string, on: Host, turns: number | null}} Spell */

/** @typedef {{square: Square, slot?: number}} Target */
/** @typedef {{do: "train", square: Square, as: RecruitClass | ManaType}} TrainRequest */
/** @typedef {{do: "cast", card: string, target?: Target}} CastRequest */
/** @typedef {{do: "discard", card: string}} DiscardRequest */
/** @typedef {{do: "move", from: Square, to: Square}} MoveRequest */
/** @typedef {TrainRequest | CastRequest | DiscardRequest | MoveRequest} Request What an order shares with its input. */

/** @typedef {TrainRequest & {as: ManaType, guest?: string}} ManaOrder */
/** @typedef {{group: number, minion: number, next_id: number}} RecruitIds */
/** @typedef {TrainRequest & RecruitIds & {as: RecruitClass, guest?: string}} RecruitOrder */
/** @typedef {CastRequest & {group?: number, minion?: number, hand_slot: number}} CastOrder */
/** @typedef {DiscardRequest & {hand_slot: number}} DiscardOrder */
/** @typedef {MoveRequest & {group: number}} MoveOrder */
/** @typedef {ManaOrder | RecruitOrder | CastOrder | DiscardOrder | MoveOrder} Order */

/** @typedef {{do: "cancel", order: number}} CancelInput */
/** @typedef {Request | CancelInput | {do: "town-mana", mana: ManaType} | {do: "confirm"}} OrdersInput */
/** @typedef {{do: "flagged", who: PlayerName | "both"}} FlaggedInput */
/** @typedef {{do: "terse", sums: number[]} | FlaggedInput | {do: "verbose"}} ChecksumInput */
/** @typedef {{do: "concede", who?: "both"} | {do: "offer-draw"}} EndingInput */
/** @typedef {{player: PlayerName} & (OrdersInput | ChecksumInput | EndingInput)} Input */

/**
 * @typedef {"wrong-step" | "no-such-player" | "already-done" | "not-in-hand" | "not-yours" | "bad-target"
 *   | "no-novice" | "group-full" | "once-a-turn" | "not-enough-mana"} Refusal
 */

/** @typedef {Record<string, Card>} Cards */

/**
 * @typedef {object} Card
 * @property {string} house
 * @property {Partial<Pool>} [cost]
 * @property {"manifestation" | "summoning" | "hero" | "alteration" | "conjuration"} type
 * @property {"minion" | "recruit" | "archer" | "group" | "recruit-group" | "square" | "structure" | "globe"} target
 * @property {boolean} [friendly]
 * @property {Terrain} [terrain]
 * @property {number} [turns]
 * @property {boolean} [stacks]
 * @property {Effect[]} [effects]
 * @property {Creature} [creature]
 */

/**
 * @typedef {object} Creature
 * @property {Minion["class"]} [class]
 * @property {string} [nation]
 * @property {number} [count]
 * @property {Attack} [attack]
 * @property {number} [damage]
 * @property {number} [attacks]
 * @property {number} [armor]
 * @property {number} hp
 * @property {number} [level]
 * @property {"nomadic" | "territorial" | "immobile"} [moves]
 * @property {boolean} [neutral]
 * @property {Trait[]} [traits]
 * @property {string} [ward]
 * @property {Effect[]} [abilities]
 */

/**
 * @typedef {"cast" | "while" | "at-start" | "after-start" | "income" | "before-movement" | "move" | "enter"
 *   | "after-movement" | "before-combat" | "after-all-combat"} Trigger
 */

/**
 * @typedef {object} EffectKeys
 * @property {Trigger} [when]
 * @property {"host" | "group" | "here" | "adjacent" | "block" | "board" | "caster" | "owner" | "occupant"} [scope]
 * @property {{kind?: "recruit" | "monster", nation?: string, without?: Trait[], chance?: number}} [only]
 * @property {"occupied" | "unoccupied"} [if]
 * @property {string} [if_fought_none_of]
 * @property {boolean} [each]
 */

/** @typedef {EffectKeys & {op: "mana", mana?: Partial<Pool>, primary?: number}} ManaEffect */
/** @typedef {EffectKeys & {op: "dispel", kinds: ("individual" | "group" | "square" | "self")[]}} DispelEffect */
/** @typedef {EffectKeys & {op: "novices", nation: string, amount: number}} NovicesEffect */

/**
 * @typedef {EffectKeys & ({op: "damage", amount: number} | {op: "heal", amount?: number} | {op: "destroy", how: Fate}
 *   | {op: "modify", stats: StatChanges} | {op: "grant", traits: Trait[]} | {op: "attach", card: string})} MinionEffect
 */

/**
 * @typedef {MinionEffect | ManaEffect | DispelEffect | NovicesEffect
 *   | EffectKeys & ({op: "switch-side"} | {op: "set-terrain", terrain: Terrain} | {op: "summon"})} Effect
 */

/**
 * What the rules act on.
 * @typedef {object} Game
 * @property {State} state
 * @property {Cards} cards
 * @property {Group} [mover] The group whose movement effects are firing.
 */

/** @typedef {{group: Group, minion: Minion}} Member A minion, with the group that holds it. */
/** @typedef {{square?: Square, group?: Group, minion?: Minion}} Site Where a host is, if anywhere. */

/**
 * @typedef {object} Stats
 * @property {number} maxHp
 * @property {Attack} attack
 * @property {number} attacks
 * @property {number} damage It can be below 0, since a round's bonus is still to be added.
 * @property {number} armor
 * @property {number} fairLevel
 * @property {Trait[]} traits
 */

/**
 * A spell, an instant or a creature, with its effects for one trigger.
 * @typedef {object} Source
 * @property {string} card
 * @property {Host} host
 * @property {Effect[]} effects
 * @property {OwnerName} [caster] Left out for a creature, whose owner may change before it begins.
 * @property {Spell} [spell]
 */

/**
 * What a source fixes as it begins.
 * @typedef {object} Firing
 * @property {Source} source
 * @property {OwnerName} caster
 * @property {Site} site
 * @property {{size: number, owner: OwnerName, foes: string[]} | undefined} occupant The group that stands here.
 */

/**
 * A minion for the length of one fight.
 * @typedef {object} Fighter
 * @property {Group} group
 * @property {Minion} minion
 * @property {Stats} stats
 * @property {Fighter | null} victim Always a living one.
 * @property {number} misses
 * @property {number} armorLeft
 * @property {number} attacksLeft
 * @property {number} roundDamage
 */

/**
 * An advance booked in Pass I.
 * @typedef {object} Advance
 * @property {Group} group
 * @property {Direction} direction
 * @property {Square} first The square that it steps onto.
 * @property {Square} destination Further on, if it slides.
 */

export {};
