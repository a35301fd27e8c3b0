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
/** @typedef {readonly [number, number]} Stride What one move covers, as dx and dy. */
/** @typedef {"veldt" | "volgaria" | "badlands" | "great-frost" | "arboria"} Realm */
/** @typedef {"town" | "colony"} Building */
/** @typedef {"clarity" | "mystery" | "order" | "strife" | "will" | "world"} ManaType */
/** @typedef {Record<ManaType, number>} Pool */
/** @typedef {"hand" | "missile"} Attack */
/** @typedef {"swordsman" | "archer"} RecruitClass */
/** @typedef {"player" | "computer"} Control */
/** @typedef {Attack | "armor" | "level" | "max_hp" | "hp" | "attacks"} Stat */
/** @typedef {Partial<Record<Stat, number>>} StatChanges */
/** @typedef {{winner: PlayerName | null, by: "capture" | "cheat" | "concession" | "agreement"}} Result */

/**
 * @typedef {"plains" | "barren" | "forest" | "mountain" | "desert" | "lava" | "volcano" | "water" | "void"
 *   | "swamp" | "ice"} Terrain
 */

/** @typedef {typeof import("./stats.js").TRAITS[number]} Trait */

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
 * @property {AgeEntry[]} [ages] Oldest first.
 * @property {Realm} [realm]
 * @property {string[]} [card_pool]
 * @property {string[]} [banned] Oldest first.
 * @property {PlayerName} [cast_first]
 */

/** @typedef {{spell?: number, minion?: number, square?: Square}} AgeEntry It has one key. */

/**
 * @typedef {object} Structure
 * @property {Square} square
 * @property {"sanctum" | Building} kind
 * @property {OwnerName} owner
 * @property {number} novices
 * @property {number} novice_in
 * @property {ManaType | null} mana
 * @property {string[]} guests Nations, oldest first.
 * @property {boolean} captured
 * @property {boolean} [away]
 */

/**
 * @typedef {object} Owner
 * @property {Group[]} groups
 * @property {Spell[]} spells Oldest first.
 * @property {{kind: "minion" | "group", id: number}[]} graveyard
 * @property {number} next_id
 * @property {AwayGroup[]} [away]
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
 * @property {Record<string, ManaType>} [capture_mana] By "x,y".
 * @property {Mark[]} [hand_marks]
 * @property {Mark[]} [deck_marks]
 */

/** @typedef {Owner & PlayerKeys} Player */

/** @typedef {{tokens?: number, house?: string, added?: boolean}} Mark */
/** @typedef {{card: string, mark?: Mark}} Copy */
/** @typedef {Copy & {caster: OwnerName, bound?: Spell["bound"]}} Cast A copy, and whose it is. */
/** @typedef {Cast & {caster: PlayerName, host: Host, site: Site}} AimedCast */

/**
 * @typedef {object} Group
 * @property {number} id
 * @property {Square} square
 * @property {Minion[]} minions Empty once the group is gone.
 * @property {Direction | null} heading
 * @property {Square | null} home
 * @property {string[]} foes
 * @property {Control} [control]
 * @property {Stride} [stride]
 * @property {Allegiance} [native] Never changed in place, so it can be shared.
 */

/** @typedef {{owner: OwnerName, control?: Control}} Allegiance */

/**
 * @typedef {Group & {exit: Square, turns: number | null, spell?: number, spells: (Spell & {owner: OwnerName})[]}
 *   } AwayGroup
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
 * @property {string} [house]
 * @property {Pick<Minion, "class" | "nation">} [was]
 */

/** @typedef {{minion?: number, group?: number, square?: Square}} Host One key, or none for the globe. */

/**
 * @typedef {object} Spell
 * @property {number} id
 * @property {string} card
 * @property {Host} on
 * @property {number | null} turns
 * @property {number} [tokens]
 * @property {string} [house]
 * @property {Square} [marked]
 * @property {{group: number}} [bound]
 * @property {{minion: number}[]} [noted]
 */

/** @typedef {{square: Square, slot?: number}} Target */
/** @typedef {{do: "train", square: Square, as: RecruitClass | ManaType, novice?: string}} TrainRequest */
/** @typedef {Copy & {do: "cast", target?: Target}} CastRequest */
/** @typedef {Copy & {do: "discard"}} DiscardRequest */
/** @typedef {{do: "move", from: Square, to: Square}} MoveRequest */
/** @typedef {TrainRequest | CastRequest | DiscardRequest | MoveRequest} Request What an order shares with its input. */

/** @typedef {{novice?: string, guest?: string, guest_slot?: number}} NoviceKeys */
/** @typedef {TrainRequest & NoviceKeys & {as: ManaType}} ManaOrder */
/** @typedef {{group: number, minion: number, next_id: number}} RecruitIds */
/** @typedef {TrainRequest & NoviceKeys & RecruitIds & {as: RecruitClass}} RecruitOrder */
/** @typedef {{hand_slot: number, paid?: Pool, fails?: true}} CastKeys */
/** @typedef {CastRequest & CastKeys & {group?: number, minion?: number}} CastOrder */
/** @typedef {DiscardRequest & {hand_slot: number}} DiscardOrder */
/** @typedef {MoveRequest & {group: number}} MoveOrder */
/** @typedef {ManaOrder | RecruitOrder | CastOrder | DiscardOrder | MoveOrder} Order */

/** @typedef {{do: "cancel", order: number}} CancelInput */
/** @typedef {{do: "town-mana", mana: ManaType, square?: Square}} TownManaInput */
/** @typedef {Request | CancelInput | TownManaInput | {do: "confirm"}} OrdersInput */
/** @typedef {{do: "flagged", who: PlayerName | "both"}} FlaggedInput */
/** @typedef {{do: "terse", sums: number[]} | FlaggedInput | {do: "verbose"}} ChecksumInput */
/** @typedef {{do: "concede", who?: "both"} | {do: "offer-draw"}} EndingInput */
/** @typedef {{player: PlayerName} & (OrdersInput | ChecksumInput | EndingInput)} Input */

/**
 * @typedef {"wrong-step" | "no-such-player" | "already-done" | "not-in-hand" | "not-yours" | "bad-target"
 *   | "no-novice" | "group-full" | "once-a-turn" | "forbidden" | "not-enough-mana"} Refusal
 */

/** @typedef {Record<string, Card>} Cards */

/**
 * @typedef {object} Card
 * @property {string} house
 * @property {Partial<Pool>} [cost]
 * @property {"manifestation" | "summoning" | "hero" | "alteration" | "conjuration"} type
 * @property {"minion" | "recruit" | "archer" | "swordsman" | "monster" | "group" | "recruit-group" | "monster-group"
 *   | "square" | "structure" | "globe"} target
 * @property {boolean} [friendly]
 * @property {Terrain} [terrain]
 * @property {number} [turns]
 * @property {boolean} [stacks]
 * @property {Effect[]} [effects]
 * @property {Creature} [creature]
 * @property {Measure[]} [requires]
 * @property {Measure[]} [keeps]
 * @property {boolean} [ignores_concealment]
 * @property {string} [same_as]
 * @property {boolean} [hidden]
 * @property {boolean} [engine]
 * @property {number} [tokens]
 * @property {boolean} [revolves]
 * @property {boolean} [recursive]
 * @property {boolean} [relation]
 * @property {boolean} [both_classes]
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
 * @property {boolean} [feral]
 * @property {Effect[]} [abilities]
 */

/**
 * @typedef {"cast" | "then" | "expire" | "while" | "income" | "at-start" | "after-start" | "before-movement"
 *   | "after-movement" | "before-combat" | "after-all-combat" | "exit" | "move" | "enter" | "fight-start"
 *   | "round-start" | "fight-end" | "after-fight" | "must-attack" | "strikes" | "hits" | "damages" | "kills"
 *   | "before-armor" | "is-hit" | "after-armor" | "dying" | "killed" | "dies" | "group-dies" | "created" | "novice"
 *   | "captured" | "ends" | "bereaved" | "before-spells" | "casting" | "executed" | "squandered" | "approach"
 *   | "attacks" | "founded"} Trigger
 */

/** @typedef {"individual" | "group" | "square" | "structure" | "globe"} SpellKind */
/** @typedef {"host" | "subject" | "other" | "enemy" | "sanctum" | "picked" | "each" | "bound" | "marked"} Anchor */
/** @typedef {"caster" | "opponent" | "owner" | "occupant" | "actor" | "neutral"} OwnerWord */
/** @typedef {"friendly" | "not-friendly" | "enemy" | "neutral" | "not-neutral"} Side */

/**
 * @typedef {"host" | "group" | "here" | "adjacent" | "cross" | "block" | "ring" | "wide-block" | "contiguous" | "lines"
 *   | "board" | "caster" | "opponent" | "both" | "owner" | "occupant" | "actor"} Scope
 */

/**
 * @typedef {object} Filter
 * @property {"recruit" | "monster"} [kind]
 * @property {Minion["class"]} [class]
 * @property {string} [nation]
 * @property {string[]} [houses]
 * @property {string[]} [cards]
 * @property {boolean} [hero]
 * @property {boolean} [host]
 * @property {Side} [side]
 * @property {Control} [control]
 * @property {boolean} [damaged]
 * @property {boolean} [enchanted]
 * @property {string} [bears]
 * @property {Trait[]} [with]
 * @property {Trait[]} [without]
 * @property {Attack} [attack]
 * @property {number} [level]
 * @property {boolean} [trained]
 * @property {boolean} [fresh]
 * @property {boolean} [bound]
 * @property {boolean} [noted]
 * @property {number} [chance]
 * @property {Terrain[]} [terrains]
 * @property {(Structure["kind"] | "none")[]} [structures]
 * @property {Side} [owner]
 * @property {boolean} [occupied]
 * @property {boolean} [edge]
 * @property {Side} [beside_town]
 * @property {Scope} [within]
 */

/**
 * @typedef {object} SpellFilter
 * @property {Card["type"][]} [types]
 * @property {string[]} [houses]
 * @property {string[]} [cards]
 * @property {boolean} [others]
 * @property {"friendly" | "enemy"} [side]
 * @property {Side} [by]
 * @property {ManaType[]} [mana]
 * @property {boolean} [secondary]
 * @property {boolean} [one_type]
 * @property {boolean} [from_hand]
 * @property {boolean} [same_cost]
 */

/** @typedef {{n?: number, by?: "random" | "first" | "last" | "most-damaged" | "highest-damage"}} Picking */
/** @typedef {{of?: Anchor, scope?: Scope, only?: Filter, except?: Filter, pick?: Picking}} Selection */
/** @typedef {Selection & {kinds?: (SpellKind | "self")[], spells?: SpellFilter}} SpellSelection */
/** @typedef {Omit<Selection, "pick"> & {beside?: Filter}} Where */

/**
 * @typedef {object} MeasureKeys
 * @property {"minions" | "squares" | "stat" | "nations" | "spells" | "novices" | "turn" | "turns" | "tokens"
 *   | "initiative" | "fight" | "round" | "fallen" | "damage" | "by-hand" | "by-missile" | "acted" | "roll"
 *   | "cast" | "cost" | "top" | "away" | "comrades"} [count]
 * @property {"hp" | "max-hp" | "wounds" | Attack | "damage" | "armor" | "level" | "attacks"} [stat]
 * @property {number} [mod]
 * @property {number} [least]
 * @property {number} [most]
 */

/** @typedef {SpellSelection & MeasureKeys} Measure */

/**
 * @typedef {object} EffectKeys
 * @property {Trigger} [when]
 * @property {"host" | "group" | "any"} [hear]
 * @property {Measure[]} [given]
 * @property {"occupied" | "unoccupied"} [if]
 * @property {string} [if_fought_none_of]
 * @property {boolean} [each]
 * @property {Measure} [per]
 * @property {number} [up_to]
 * @property {number} [position] Added by `byTrigger`: its index in its list.
 * @property {Effect[]} [thens] Added by `byTrigger`: the `then` effects that follow it.
 */

/**
 * @typedef {{op: "damage", amount: number} | {op: "heal", amount?: number}
 *   | {op: "destroy", how: "dies" | "removed" | "killed"} | {op: "modify", stats: StatChanges}
 *   | {op: "set", stat: "hp" | "max-hp" | "armor" | "level" | Attack | "attacks", amount: number}
 *   | {op: "grant", traits: Trait[]} | {op: "become", nations: string[]} | {op: "attach", card: string}
 *   | {op: "reclass"}} MinionOperation
 */

/**
 * @typedef {{op: "build", building: Building, for?: OwnerWord} | {op: "convert", building: Building} | {op: "raze"}
 *   | {op: "seize", for?: OwnerWord} | {op: "relocate", where: Where} | {op: "vanish"} | {op: "appear"}
 *   | {op: "repick"}} StructureOperation
 */

/**
 * @typedef {{op: "add", card?: string, from?: "event" | "discarded" | "pool", at?: "top" | "bottom" | "random",
 *     altered?: boolean, amount?: number}
 *   | {op: "mill", amount: number} | {op: "surface"}
 *   | {op: "reveal", shows: "top" | "hand" | "buried" | "mana", amount?: number, for?: OwnerWord | "both"}
 *   } DeckOperation
 */

/**
 * @typedef {{op: "hop", amount?: number, held?: boolean, where?: Where, alone?: boolean, takes?: string}
 *   | {op: "recall", where?: Where} | {op: "release"} | {op: "teleport", where: Where}
 *   | {op: "create-away", creature: string, amount?: number, for?: OwnerWord}} HopOperation
 */

/**
 * Those that are asked under `while`, and change no stat.
 * @typedef {{op: "shroud"} | {op: "permit"} | {op: "pierce"} | {op: "swap"} | {op: "initiative"}
 *   | {op: "forbid", what: ("cast" | "discard" | "draw")[]}
 *   | {op: "bar", what: ("enter" | "exit" | "mana" | "novices")[]}
 *   | {op: "cost", amount: number} & ManaAmounts | {op: "yield", type: ManaType}
 *   | {op: "hold", for?: OwnerWord, control?: Control} | {op: "steer", to: "toward" | "away" | "within", where: Where}
 *   } RuleOperation
 */

/** @typedef {{mana?: Partial<Pool>, primary?: number, secondary?: number}} ManaAmounts */

/**
 * @typedef {MinionOperation | StructureOperation | DeckOperation | HopOperation | RuleOperation
 *   | {op: "cast", card?: string, from?: "event" | "pool", for?: OwnerWord, bind?: boolean} | {op: "dispel"}
 *   | {op: "tokens" | "prolong", amount: number} | {op: "take", for?: OwnerWord, control?: Control}
 *   | {op: "order", to: "none" | "random" | "elsewhere" | "free" | "forward"}
 *   | {op: "set-terrain", terrain?: Terrain, terrains?: Terrain[], realm?: boolean}
 *   | {op: "create", creature?: string, classes?: RecruitClass[], nations?: string[], amount?: number, for?: OwnerWord,
 *     bind?: boolean}
 *   | {op: "replace", creature: string} | {op: "transform", creature: string, amount?: number} | {op: "revert"}
 *   | {op: "novices", nation: string, amount: number} | {op: "muster", amount: number} | {op: "purge", amount?: number}
 *   | {op: "mana" | "drain", local?: number} & ManaAmounts | {op: "adjust", amount?: number, traits?: Trait[]}
 *   | {op: "transfer" | "switch-side" | "attract" | "summon" | "discard" | "select" | "cancel" | "redirect" | "revive"
 *     | "aim" | "end-fight" | "ban" | "squander" | "exchange" | "mark" | "note" | "adopt"}} Operation
 */

/** @typedef {SpellSelection & EffectKeys & Operation} Effect */
/** @typedef {SpellSelection & EffectKeys & MinionOperation} MinionEffect */
/** @typedef {SpellSelection & EffectKeys & StructureOperation} StructureEffect */

/**
 * @template {Operation["op"]} Op
 * @typedef {Extract<Effect, {op: Op}>} EffectOf
 */

/** @typedef {EffectOf<"mana" | "drain">} ManaEffect */

/**
 * What new minions are made of.
 * @typedef {object} Recipe
 * @property {string} [creature] None for plain recruits.
 * @property {RecruitClass[]} [classes]
 * @property {string[]} [nations]
 * @property {Partial<Minion>[]} [bySlot] What each has in place of its printed values.
 * @property {(group: Group) => void} [prepare] Done once they stand in their group, before stats follow.
 */

/**
 * What the rules act on, for one step or one input.
 * @typedef {object} Game
 * @property {State} state
 * @property {Cards} cards
 * @property {Index} [index]
 * @property {boolean} [knowsHold] Whether any of the cards has a `hold`.
 * @property {Chain} [chain]
 * @property {Fight} [fight]
 * @property {Map<Minion, "dying" | "dead">} [doomed]
 * @property {Group} [mover] The group whose movement effects are firing.
 * @property {boolean} [isMoving] True once the two passes of a movement have begun, which end their step.
 * @property {Source[]} [ended] The spells that have yet to fire their `ends` effects, in the order of ending.
 * @property {Map<number, Group>} [departed] The groups that have hopped, by id. Each is empty until it returns.
 * @property {boolean} [isAnsweringNovice]
 */

/**
 * What is worked out from the pieces in play, and kept until they change.
 * @typedef {object} Index
 * @property {Map<Trigger, Listener[]>} listeners
 * @property {Auras} [auras]
 * @property {Map<number, number>} [ranks] Of age.
 */

/**
 * One `while` effect in play.
 * @typedef {object} Aura
 * @property {Listener} source
 * @property {Effect} effect
 * @property {number} rank Its place in the sums of stats.
 * @property {boolean} isCertain Whether it covers its piece with no test.
 * @property {Firing} [firing]
 * @property {(square: Square) => boolean} [area]
 */

/**
 * @template {Operation["op"]} Op
 * @typedef {Omit<Aura, "effect"> & {effect: EffectOf<Op>}} AuraOf
 */

/**
 * @typedef {object} Auras
 * @property {Map<Minion | Group, Aura[]>} byPiece Those on stats that keep to one minion or group.
 * @property {Aura[]} wide The others on stats.
 * @property {Map<Operation["op"], Aura[]>} rules Those that change no stat.
 * @property {boolean} hasVital Whether levels or hit points follow any.
 * @property {boolean} hasWideVital Whether they follow a wide one.
 */

/** @typedef {{group: Group, minion: Minion}} Member A minion, with the group that holds it. */
/** @typedef {{square?: Square, group?: Group, minion?: Minion}} Site Where a host is, if anywhere. */
/** @typedef {Site & {occupant?: {size: number, owner: OwnerName, foes: string[]}}} Frame */
/** @typedef {{square: Square, terrain: Terrain}} Hazard Terrain, as it listens to one of the turn's triggers. */

/**
 * @typedef {object} Stats
 * @property {number} maxHp
 * @property {Attack} attack
 * @property {number} attacks
 * @property {number} damage It can be below 0, since a round's bonus is still to be added.
 * @property {number} secondDamage That of the attack that `both-attacks` gives.
 * @property {number} armor
 * @property {number} fairLevel
 * @property {Trait[]} traits
 */

/**
 * What a minion's level and hit points rest on.
 * @typedef {object} Footing
 * @property {number} fairLevel
 * @property {number} maxHp
 * @property {Map<string, number>} gains The `hp` of each aura on `hp` or `max_hp` that covers it.
 * @property {number} [permanentGain] The `hp` of a permanent change of the maximum that is being made.
 */

/**
 * A spell, an instant or a creature, with its effects for one trigger.
 * @typedef {object} Source
 * @property {string} card
 * @property {Host} host
 * @property {Effect[]} effects
 * @property {OwnerName} [caster] Left out for a creature, whose owner may change before it begins.
 * @property {Spell} [spell]
 * @property {number} [tokens] An instant's.
 * @property {boolean} [hasEnded] True for a spell that fires its `ends` effects.
 */

/** @typedef {Source & {site: Site}} Listener A source in play, and where it was when it was listed. */

/**
 * What a source fixes as it begins.
 * @typedef {object} Firing
 * @property {Source} source
 * @property {OwnerName} caster
 * @property {OwnerName} side
 * @property {Frame} frame Of its host.
 * @property {Event} [event]
 * @property {boolean} [seesAll] True if no mover hides anything from it.
 * @property {Outcome} [earlier] Under `then`.
 * @property {Member} [each] In a `per`.
 */

/** @typedef {{acted: number, picked: Member[]}} Outcome What an effect has acted on. */

/**
 * @typedef {object} Event
 * @property {Trigger} trigger
 * @property {Frame} subject
 * @property {Frame} [other]
 * @property {Blow} [blow]
 * @property {Cast} [cast] The event's spell.
 * @property {Spell} [spell] What that has become, if it has executed and lasts.
 * @property {boolean} [isCancelled]
 * @property {Member[]} [victims] Those on whom an `aim` has turned the attack.
 */

/**
 * @typedef {object} Chain
 * @property {string[]} cards Of the sources that are firing, outermost first.
 * @property {number} length How many have fired.
 * @property {boolean} isStopped
 */

/**
 * @typedef {object} Blow
 * @property {number} amount
 * @property {Attack} [attack] None for an effect's damage.
 * @property {boolean} [ignoresArmor]
 * @property {boolean} [isMagical]
 * @property {boolean} [isCancelled]
 */

/**
 * @typedef {object} Fight
 * @property {Group} leader The group with precedence.
 * @property {Group} follower
 * @property {number} round
 * @property {boolean} isEnded By an effect.
 * @property {Map<Minion, Fighter>} fighters
 * @property {Map<Group, number>} fallen
 */

/**
 * A minion for the length of one fight.
 * @typedef {object} Fighter
 * @property {Group} group
 * @property {Minion} minion
 * @property {Stats} stats As last read.
 * @property {Fighter | null} victim Always a living one.
 * @property {number} misses
 * @property {number} round The one that the rest was filled for.
 * @property {boolean} hasAttack
 * @property {boolean} isShooter
 * @property {boolean} hasDodged In this round.
 * @property {number} armorLeft
 * @property {Attack[]} attacksLeft The next is first.
 */

/**
 * An advance booked in Pass I.
 * @typedef {object} Advance
 * @property {Group} group
 * @property {Stride} stride
 * @property {Square} first The square that it steps onto.
 * @property {Square} destination Further on, if it slides.
 */

export {};
