// Sanctum's state (spec/sanctum/state.md).
#pragma once

#include <boost/container/static_vector.hpp>

#include <turnspec/core/rng.hpp>
#include <turnspec/sanctum/cards.hpp>

namespace turnspec::sanctum {

BOOST_DEFINE_FIXED_ENUM_CLASS(Step, std::uint8_t, start_experience, start_at_start, start_after_start,
                              start_draw, start_capture, start_novices, start_initiative, start_mana,
                              start_end_check, checksum_legit, checksum_gather, checksum_terse,
                              checksum_verbose, orders_issue, spells_recruits, spells_initiative,
                              spells_non_initiative, movement_before, movement_execute, movement_after,
                              combat_before, combat_fight, garbage_after_combat, garbage_delete, over)

}  // namespace turnspec::sanctum

template <>
inline constexpr bool turnspec::is_step<turnspec::sanctum::Step> = true;

namespace turnspec::sanctum {

inline constexpr int max_group = 8;
inline constexpr int max_novices = 8;
inline constexpr int max_level = 5;
inline constexpr int max_attacks = 16;
inline constexpr int max_active_spells = 5'000;
inline constexpr int max_copies = 4;
inline constexpr int full_hand = 5;
inline constexpr int chat_kept = 64;
inline constexpr int id_counts = 300'000'000;

BOOST_DEFINE_FIXED_ENUM_CLASS(Owner, std::uint8_t, red, blue, neutral)
BOOST_DEFINE_FIXED_ENUM_CLASS(StructureKind, std::uint8_t, sanctum, town, colony)
BOOST_DEFINE_FIXED_ENUM_CLASS(Experience, std::uint8_t, none, qualified, awarded)
BOOST_DEFINE_FIXED_ENUM_CLASS(PieceKind, std::uint8_t, minion, group)
BOOST_DEFINE_FIXED_ENUM_CLASS(Ending, std::uint8_t, capture, cheat, concession, agreement)
BOOST_DEFINE_FIXED_ENUM_CLASS(Category, std::uint8_t, terrain, square_spells, structures, groups, roster,
                              hit_points, minion_spells)
BOOST_DEFINE_FIXED_ENUM_CLASS(OrderKind, std::uint8_t, train, cast, discard, move)
/// The two classes, and then the mana types in their own order.
BOOST_DEFINE_FIXED_ENUM_CLASS(Training, std::uint8_t, swordsman, archer, clarity, mystery, order, strife,
                              will, world)

inline constexpr std::array both_players{Owner::red, Owner::blue};

[[nodiscard]] constexpr Owner opponent(Owner player) {
    return player == Owner::red ? Owner::blue : Owner::red;
}
[[nodiscard]] constexpr Training training_of(Mana mana) {
    switch (mana) {
        case Mana::clarity: return Training::clarity;
        case Mana::mystery: return Training::mystery;
        case Mana::order: return Training::order;
        case Mana::strife: return Training::strife;
        case Mana::will: return Training::will;
        case Mana::world: return Training::world;
    }
    no_such_case();
}
[[nodiscard]] constexpr std::optional<Mana> mana_of(Training training) {
    switch (training) {
        case Training::swordsman:
        case Training::archer: return std::nullopt;
        case Training::clarity: return Mana::clarity;
        case Training::mystery: return Mana::mystery;
        case Training::order: return Mana::order;
        case Training::strife: return Mana::strife;
        case Training::will: return Mana::will;
        case Training::world: return Mana::world;
    }
    no_such_case();
}

struct Structure {
    Square square;
    StructureKind kind = StructureKind::town;
    Owner owner = Owner::neutral;
    int novices = 0;
    int novice_in = 0;
    std::optional<Mana> mana{};
    std::vector<Nation> guests{};
    bool captured = false;
    bool away = false;

    [[nodiscard]] int full_countdown() const {
        switch (kind) {
            case StructureKind::sanctum: return 4;
            case StructureKind::town:
            case StructureKind::colony: return 2;
        }
        no_such_case();
    }

    static constexpr Keys keys{.bookkeeping = "guests captured away", .omitted = "away"};
};
BOOST_DESCRIBE_STRUCT(Structure, (), (square, kind, owner, novices, novice_in, mana, guests, captured, away))

/// What a transformed recruit was.
struct Form {
    Class class_ = Class::swordsman;
    Nation nation = Nation::djinn;

    static constexpr Keys keys{.required = "class nation"};
};
BOOST_DESCRIBE_STRUCT(Form, (), (class_, nation))

struct Minion {
    int id = 0;
    std::optional<CardId> card{};  ///< a creature's
    Class class_ = Class::swordsman;
    std::optional<Nation> nation{};
    int hp = 0;
    int level = 1;
    Experience experience = Experience::none;
    Modifiers boosts{};
    Traits granted{};
    std::optional<House> house{};  ///< if it has adopted one
    std::optional<Form> was{};

    [[nodiscard]] bool is_monster() const { return class_ == Class::monster; }

    static constexpr Keys keys{.bookkeeping = "boosts granted house was", .omitted = "card house was"};
};
BOOST_DESCRIBE_STRUCT(Minion, (),
                      (id, card, class_, nation, hp, level, experience, boosts, granted, house, was))

/// Whose a group is.
struct Tenure {
    Owner owner = Owner::neutral;
    std::optional<Control> control{};  ///< if it is not the usual one

    static constexpr Keys keys{.required = "owner", .omitted = "control"};
};
BOOST_DESCRIBE_STRUCT(Tenure, (), (owner, control))

struct Group {
    int id = 0;
    Square square;
    boost::container::static_vector<Minion, max_group> minions{};
    std::optional<Direction> heading{};
    std::optional<Square> home{};
    EnumSet<House> foes{};
    std::optional<Control> control{};  ///< if it is not the usual one
    std::optional<Stride> stride{};    ///< a long one, in place of a heading
    std::optional<Tenure> native{};    ///< while a `hold` covers it

    [[nodiscard]] bool is_monsters() const { return minions.front().is_monster(); }

    static constexpr Keys keys{.required = "square minions",
                               .bookkeeping = "heading home foes control stride native",
                               .omitted = "control stride native"};
};
BOOST_DESCRIBE_STRUCT(Group, (), (id, square, minions, heading, home, foes, control, stride, native))

/// What a spell is on. At most one is set, and none for the globe.
struct Host {
    std::optional<int> minion{};
    std::optional<int> group{};
    std::optional<Square> square{};

    static constexpr Keys keys{.omitted = "minion group square"};
};
BOOST_DESCRIBE_STRUCT(Host, (), (minion, group, square))

struct Spell {
    int id = 0;
    CardId card{};
    Host on;
    std::optional<int> turns;
    int tokens = 0;
    std::optional<House> house{};  ///< if its card was altered
    std::optional<Square> marked{};
    std::optional<Host> bound{};  ///< a group
    std::vector<Host> noted{};    ///< minions

    static constexpr Keys keys{.required = "card",
                               .bookkeeping = "tokens house marked bound noted",
                               .omitted = "tokens house marked bound noted"};
};
BOOST_DESCRIBE_STRUCT(Spell, (), (id, card, on, turns, tokens, house, marked, bound, noted))

/// A spell that has gone off the board with its host.
struct AbsentSpell : Spell {
    Owner owner = Owner::neutral;
};
BOOST_DESCRIBE_STRUCT(AbsentSpell, (Spell), (owner))

/// A group that is off the board. Its `square` is the one that it left.
struct AbsentGroup : Group {
    Square exit;
    std::optional<int> turns{};  ///< none while it waits for a `recall`
    std::optional<int> spell{};  ///< the one that holds it
    std::vector<AbsentSpell> spells{};

    static constexpr Keys keys{.required = "square minions", .omitted = "control stride native spell"};
};
BOOST_DESCRIBE_STRUCT(AbsentGroup, (Group), (exit, turns, spell, spells))

/// Something that has an age: a spell, a creature or a square's terrain. Exactly one is set.
struct Aged {
    std::optional<int> spell{};
    std::optional<int> minion{};
    std::optional<Square> square{};

    static constexpr Keys keys{.omitted = "spell minion square"};
};
BOOST_DESCRIBE_STRUCT(Aged, (), (spell, minion, square))

struct Grave {
    PieceKind kind = PieceKind::minion;
    int id = 0;

    static constexpr Keys keys{.required = "kind id"};
};
BOOST_DESCRIBE_STRUCT(Grave, (), (kind, id))

/// A piece as an input names it: by its place.
struct Target {
    Square square;
    std::optional<int> slot{};

    static constexpr Keys keys{.required = "square", .omitted = "slot"};
};
BOOST_DESCRIBE_STRUCT(Target, (), (square, slot))

struct Order {
    OrderKind do_ = OrderKind::move;
    std::optional<Square> square{};
    std::optional<Training> as{};
    std::optional<CardId> card{};
    std::optional<Target> target{};
    std::optional<Square> from{};
    std::optional<Square> to{};
    std::optional<int> group{};
    std::optional<int> minion{};
    std::optional<Nation> guest{};
    std::optional<int> next_id{};
    std::optional<int> hand_slot{};
    std::optional<Nation> novice{};
    int guest_slot = 0;
    std::optional<Mark> mark{};  ///< unless it is plain
    std::optional<Pool> paid{};  ///< unless it is the printed cost
    bool fails = false;

    [[nodiscard]] bool trains_recruit() const { return do_ == OrderKind::train && minion; }
    [[nodiscard]] bool is_move_of(int group_id) const { return do_ == OrderKind::move && group == group_id; }

    static constexpr Keys keys{.required = "do",
                               .bookkeeping = "guest next_id hand_slot guest_slot mark paid fails",
                               .omitted =
                                   "square as novice card target from to group minion guest next_id "
                                   "hand_slot guest_slot mark paid fails"};
};
BOOST_DESCRIBE_STRUCT(Order, (),
                      (do_, square, as, card, target, from, to, group, minion, guest, next_id, hand_slot,
                       novice, guest_slot, mark, paid, fails))

/// What red, blue and neutral all have.
struct Side {
    std::vector<Group> groups;
    std::vector<Spell> spells;
    std::vector<Grave> graveyard;
    int next_id = 0;
    std::vector<AbsentGroup> away{};

    static constexpr Keys keys{.bookkeeping = "next_id away", .omitted = "away"};
};
BOOST_DESCRIBE_STRUCT(Side, (), (groups, spells, graveyard, next_id, away))

struct Player : Side {
    House house = House::mind;
    Pile hand;
    Pile deck;  ///< top card first
    Pool trained_mana;
    Pool mana;
    Mana town_mana = Mana::will;
    std::vector<Order> orders;
    bool confirmed = false;
    Pool mana_due;
    Pool mana_bonus;
    int delta = 0;
    bool offers_draw = false;
    SquareMap<std::optional<Mana>> capture_mana{};
    std::vector<Mark> hand_marks{};  ///< without the plain ones at the end
    std::vector<Mark> deck_marks{};

    static constexpr Keys keys{
        .bookkeeping =
            "next_id mana_due mana_bonus delta offers_draw capture_mana away hand_marks deck_marks",
        .omitted = "capture_mana away hand_marks deck_marks"};
};
BOOST_DESCRIBE_STRUCT(Player, (Side),
                      (house, hand, deck, trained_mana, mana, town_mana, orders, confirmed, mana_due,
                       mana_bonus, delta, offers_draw, capture_mana, hand_marks, deck_marks))

struct Players {
    Player red;
    Player blue;
    Side neutral;
};
BOOST_DESCRIBE_STRUCT(Players, (), (red, blue, neutral))

using Sums = std::array<std::uint32_t, enum_size<Category>>;

struct Checksum {
    Sums sums{};
    EnumSet<Category> mismatch;
};
BOOST_DESCRIBE_STRUCT(Checksum, (), (sums, mismatch))

struct Result {
    std::optional<Owner> winner;
    Ending by = Ending::capture;
};
BOOST_DESCRIBE_STRUCT(Result, (), (winner, by))

struct State {
    std::optional<Result> result;
    Step at = Step::start_experience;
    int turn = 1;
    Owner seat = Owner::red;
    Owner initiative = Owner::red;
    SquareMap<Terrain> terrain;
    std::vector<Structure> structures;  ///< red's Sanctum, blue's, then the rest
    Players players;
    Checksum checksum;
    std::vector<std::string> chat;
    SquareMap<std::optional<Direction>> swamp_exits;
    std::vector<CardId> heroes;
    Rng rng;
    std::vector<Aged> ages{};      ///< oldest first
    std::optional<Realm> realm{};  ///< none for the Veldt
    Pile card_pool{};
    Pile banned{};
    std::optional<Owner> cast_first{};  ///< if initiative changed while that player's spells executed

    /// Red or blue.
    [[nodiscard]] Player& player(Owner who) { return who == Owner::red ? players.red : players.blue; }
    [[nodiscard]] const Player& player(Owner who) const {
        return who == Owner::red ? players.red : players.blue;
    }
    [[nodiscard]] Side& side(Owner who) { return who == Owner::neutral ? players.neutral : player(who); }
    [[nodiscard]] const Side& side(Owner who) const {
        return who == Owner::neutral ? players.neutral : player(who);
    }

    [[nodiscard]] Owner remote() const { return opponent(seat); }
    [[nodiscard]] const Structure& sanctum_of(Owner who) const {
        return structures[who == Owner::red ? 0 : 1];
    }
    [[nodiscard]] std::array<Owner, 3> initiative_sequence() const {
        return {initiative, opponent(initiative), Owner::neutral};
    }

    static constexpr Keys keys{.bookkeeping = "swamp_exits heroes ages card_pool banned cast_first",
                               .omitted = "realm ages card_pool banned cast_first"};
};
// Differences are reported in this order, so causes stand before their symptoms.
BOOST_DESCRIBE_STRUCT(State, (),
                      (result, at, turn, seat, initiative, realm, terrain, structures, players, checksum,
                       chat, swamp_exits, heroes, ages, card_pool, banned, cast_first, rng))

}  // namespace turnspec::sanctum
