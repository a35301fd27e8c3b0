// The words in which Sanctum's effects are written (spec/sanctum/cards.md).
#pragma once

#include <optional>
#include <vector>

#include <boost/describe/operators.hpp>

#include <turnspec/core/card_set.hpp>
#include <turnspec/sanctum/board.hpp>
#include <turnspec/sanctum/houses.hpp>

namespace turnspec::sanctum {

using boost::describe::operators::operator==;
using boost::describe::operators::operator!=;

// Each edition's words follow those of the one before.
BOOST_DEFINE_FIXED_ENUM_CLASS(CardType, std::uint8_t, manifestation, summoning, hero, alteration, conjuration)
BOOST_DEFINE_FIXED_ENUM_CLASS(Trigger, std::uint8_t, cast, while_, at_start, after_start, income,
                              before_movement, move, enter, after_movement, before_combat, after_all_combat,
                              then, expire, exit, fight_start, round_start, fight_end, after_fight,
                              must_attack, strikes, hits, damages, kills, before_armor, is_hit, after_armor,
                              dying, killed, dies, group_dies, created, novice, captured, before_spells,
                              casting, executed, squandered, founded, approach, attacks, ends, bereaved)
TURNSPEC_DEFINE_LONG_ENUM(Op, damage, heal, destroy, modify, grant, attach, switch_side, dispel, set_terrain,
                          novices, summon, mana, set, become, cast, transfer, tokens, take, order, attract,
                          create, muster, purge, drain, discard, select, adjust, cancel, redirect, revive,
                          aim, end_fight, shroud, forbid, bar, permit, cost, add, mill, surface, reveal, ban,
                          squander, pierce, build, convert, raze, vanish, appear, repick, seize, relocate,
                          yield, swap, initiative, hop, recall, release, create_away, teleport, exchange,
                          hold, steer, mark, note, prolong, reclass, adopt, replace, transform, revert)
BOOST_DEFINE_FIXED_ENUM_CLASS(Scope, std::uint8_t, host, group, here, adjacent, block, board, caster, owner,
                              occupant, cross, ring, wide_block, contiguous, lines, opponent, both, neutral,
                              actor)
BOOST_DEFINE_FIXED_ENUM_CLASS(Condition, std::uint8_t, occupied, unoccupied)
BOOST_DEFINE_FIXED_ENUM_CLASS(Fate, std::uint8_t, dies, removed, killed)
BOOST_DEFINE_FIXED_ENUM_CLASS(SpellKind, std::uint8_t, individual, group, square, self, structure, globe)
BOOST_DEFINE_FIXED_ENUM_CLASS(MinionKind, std::uint8_t, recruit, monster)
BOOST_DEFINE_FIXED_ENUM_CLASS(Class, std::uint8_t, swordsman, archer, monster)
BOOST_DEFINE_FIXED_ENUM_CLASS(Attack, std::uint8_t, hand, missile)
BOOST_DEFINE_FIXED_ENUM_CLASS(Anchor, std::uint8_t, host, subject, other, enemy, sanctum, picked, each, bound,
                              marked)
/// From the narrowest to the widest.
BOOST_DEFINE_FIXED_ENUM_CLASS(Hearing, std::uint8_t, host, group, any)
BOOST_DEFINE_FIXED_ENUM_CLASS(Allegiance, std::uint8_t, friendly, not_friendly, enemy, neutral, not_neutral)
BOOST_DEFINE_FIXED_ENUM_CLASS(Control, std::uint8_t, player, computer)
BOOST_DEFINE_FIXED_ENUM_CLASS(Building, std::uint8_t, none, sanctum, town, colony)
BOOST_DEFINE_FIXED_ENUM_CLASS(Preference, std::uint8_t, random, first, last, most_damaged, highest_damage)
BOOST_DEFINE_FIXED_ENUM_CLASS(Stat, std::uint8_t, hp, max_hp, wounds, hand, missile, damage, armor, level,
                              attacks)
BOOST_DEFINE_FIXED_ENUM_CLASS(Quantity, std::uint8_t, minions, squares, stat, nations, spells, novices, turn,
                              turns, tokens, initiative, fight, round, fallen, damage, by_hand, by_missile,
                              acted, roll, cast, cost, top, away, comrades)
BOOST_DEFINE_FIXED_ENUM_CLASS(Course, std::uint8_t, none, random, elsewhere, free, forward, toward, away,
                              within)
/// What `forbid` and `bar` stop.
BOOST_DEFINE_FIXED_ENUM_CLASS(Deed, std::uint8_t, cast, discard, draw, enter, exit, mana, novices)
/// Where `add` and `cast` get a card that they do not name.
BOOST_DEFINE_FIXED_ENUM_CLASS(Origin, std::uint8_t, event, pool, discarded)
BOOST_DEFINE_FIXED_ENUM_CLASS(Depth, std::uint8_t, top, bottom, random)
BOOST_DEFINE_FIXED_ENUM_CLASS(Secret, std::uint8_t, top, hand, buried, mana)

/// The scopes that name owners. All others name squares and minions.
inline constexpr EnumSet owner_scopes{Scope::caster, Scope::owner,   Scope::occupant, Scope::opponent,
                                      Scope::both,   Scope::neutral, Scope::actor};

/// Changes to a minion's printed values.
struct Modifiers {
    int hand = 0;
    int missile = 0;
    int armor = 0;
    int level = 0;
    int max_hp = 0;
    int hp = 0;  ///< the maximum and the current hit points together
    int attacks = 0;

    [[nodiscard]] bool empty() const {
        return hand == 0 && missile == 0 && armor == 0 && level == 0 && attacks == 0 && !changes_hit_points();
    }
    [[nodiscard]] bool changes_hit_points() const { return hp != 0 || max_hp != 0; }

    static constexpr Keys keys{.omitted = "hand missile armor level max_hp hp attacks"};
};
BOOST_DESCRIBE_STRUCT(Modifiers, (), (hand, missile, armor, level, max_hp, hp, attacks))

struct Filter {
    // On a minion.
    std::optional<MinionKind> kind{};
    std::optional<Nation> nation{};
    Traits without{};
    std::optional<int> chance{};  ///< percent
    std::optional<Class> class_{};
    EnumSet<House> houses{};
    std::vector<CardId> cards{};
    std::optional<bool> hero{};
    std::optional<bool> host{};
    std::optional<Allegiance> side{};
    std::optional<Control> control{};
    std::optional<bool> damaged{};
    std::optional<bool> enchanted{};
    std::optional<CardId> bears{};
    Traits with{};
    std::optional<Attack> attack{};
    std::optional<int> level{};  ///< at least
    std::optional<bool> trained{};
    std::optional<bool> fresh{};
    std::optional<bool> bound{};
    std::optional<bool> noted{};

    // On a square.
    EnumSet<Terrain> terrains{};
    EnumSet<Building> structures{};
    std::optional<Allegiance> owner{};
    std::optional<bool> occupied{};
    std::optional<Scope> within{};
    std::optional<bool> edge{};
    std::optional<Allegiance> beside_town{};

    [[nodiscard]] bool reads_stats() const { return !with.empty() || !without.empty() || attack || damaged; }
    [[nodiscard]] bool has_later_minion_keys() const {
        return class_ || !houses.empty() || !cards.empty() || hero || host || side || control || damaged ||
               enchanted || bears || !with.empty() || attack || level || trained || fresh || bound || noted;
    }
    [[nodiscard]] bool has_minion_keys() const {
        return kind || nation || chance || !without.empty() || has_later_minion_keys();
    }
    [[nodiscard]] bool has_square_keys() const {
        return !terrains.empty() || !structures.empty() || owner || occupied || within || edge || beside_town;
    }
    [[nodiscard]] bool empty() const { return !has_minion_keys() && !has_square_keys(); }
};
BOOST_DESCRIBE_STRUCT(Filter, (),
                      (kind, nation, without, chance, class_, houses, cards, hero, host, side, control,
                       damaged, enchanted, bears, with, attack, level, trained, fresh, bound, noted, terrains,
                       structures, owner, occupied, within, edge, beside_town))

struct SpellFilter {
    EnumSet<CardType> types{};
    EnumSet<House> houses{};
    std::vector<CardId> cards{};
    std::optional<Allegiance> side{};
    bool others = false;  ///< it leaves out the source's own spell
    std::optional<Allegiance> by{};
    EnumSet<Mana> mana{};
    bool secondary = false;
    bool one_type = false;
    bool from_hand = false;
    bool same_cost = false;

    /// Whether it has a key of sa.select.spells.
    [[nodiscard]] bool asks_of_the_cast() const {
        return by || !mana.empty() || secondary || one_type || from_hand || same_cost;
    }
    [[nodiscard]] bool narrows() const {
        return !types.empty() || !houses.empty() || !cards.empty() || asks_of_the_cast();
    }
};
BOOST_DESCRIBE_STRUCT(SpellFilter, (),
                      (types, houses, cards, side, others, by, mana, secondary, one_type, from_hand,
                       same_cost))

/// The squares to which an operation takes something (sa.select.where).
struct Where {
    Anchor of = Anchor::host;
    Scope scope = Scope::host;
    Filter only{};
    Filter except{};
    std::optional<Filter> beside{};
};
BOOST_DESCRIBE_STRUCT(Where, (), (of, scope, only, except, beside))

struct Pick {
    int n = 1;
    Preference by = Preference::random;
};
BOOST_DESCRIBE_STRUCT(Pick, (), (n, by))

/// A number that is read off the state. With its bounds it is also a test.
struct Measure {
    Quantity count = Quantity::minions;
    Anchor of = Anchor::host;
    Scope scope = Scope::host;
    Filter only{};
    Filter except{};
    Stat stat = Stat::hp;
    EnumSet<SpellKind> kinds{};
    SpellFilter spells{};
    std::optional<int> mod{};
    std::optional<int> least{};
    std::optional<int> most{};
};
BOOST_DESCRIBE_STRUCT(Measure, (), (count, of, scope, only, except, stat, kinds, spells, mod, least, most))

using Tests = std::vector<Measure>;

struct Effect {
    Trigger when = Trigger::cast;
    Op op = Op::damage;
    Scope scope = Scope::host;
    Filter only;
    std::optional<Condition> if_;
    std::optional<House> if_fought_none_of;
    bool each = false;

    // Which of these count depends on `op`.
    std::optional<int> amount;
    Fate how = Fate::dies;
    Modifiers stats;
    Traits traits;
    CardId card{};
    EnumSet<SpellKind> kinds;
    Terrain terrain = Terrain::plains;
    Nation nation = Nation::imp;
    Pool mana;
    int primary = 0;
    int secondary = 0;
    std::optional<int> up_to{};
    Stat stat = Stat::hp;
    std::optional<CardId> creature{};
    EnumSet<Class> classes{};
    EnumSet<Nation> nations{};
    EnumSet<Terrain> terrains{};
    SpellFilter spells{};
    std::optional<Scope> for_{};
    std::optional<Control> control{};
    Course to = Course::none;
    EnumSet<Deed> what{};
    std::optional<Origin> from{};
    Depth at = Depth::top;
    bool altered = false;
    Secret shows = Secret::top;
    Building building = Building::colony;
    Mana type = Mana::clarity;
    int local = 0;
    bool realm = false;
    std::optional<Where> where{};
    bool held = false;
    bool alone = false;
    std::optional<CardId> takes{};
    bool bind = false;

    Anchor of = Anchor::host;
    Filter except{};
    std::optional<Pick> pick{};
    Hearing hear = Hearing::host;
    Tests given{};
    std::optional<Measure> per{};

    /// Whether, under `while`, it bears on the two stats that a minion stores.
    [[nodiscard]] bool moves_stored_values() const {
        return stats.level != 0 || stats.changes_hit_points() || traits.has(Trait::no_level);
    }

    static constexpr Keys keys{.required = "op"};
};
BOOST_DESCRIBE_STRUCT(Effect, (),
                      (when, op, scope, only, if_, if_fought_none_of, each, amount, how, stats, traits, card,
                       kinds, terrain, nation, mana, primary, secondary, up_to, stat, creature, classes,
                       nations, terrains, spells, for_, control, to, what, from, at, altered, shows, building,
                       type, local, realm, where, held, alone, takes, bind, of, except, pick, hear, given,
                       per))

}  // namespace turnspec::sanctum
