// Questions about a state that change nothing: where pieces are, and what a minion's stats come to.
#pragma once

#include <boost/container/small_vector.hpp>

#include <turnspec/sanctum/state.hpp>

namespace turnspec::sanctum {

/// A group, or one minion in it. It is valid until that owner's groups change.
template <class G>
struct Found {
    Owner owner = Owner::neutral;
    G* group = nullptr;
    int slot = 0;

    explicit operator bool() const { return group != nullptr; }
    [[nodiscard]] auto& minion() const { return group->minions[slot]; }
    [[nodiscard]] Found<const Group> read_only() const { return {owner, group, slot}; }
};

template <class S>
using FoundIn = Found<std::conditional_t<std::is_const_v<S>, const Group, Group>>;

template <class S>
[[nodiscard]] FoundIn<S> find_group_if(S& state, auto matches) {
    for (const Owner owner : all<Owner>) {
        for (auto& group : state.side(owner).groups) {
            if (matches(group)) return {owner, &group};
        }
    }
    return {};
}

[[nodiscard]] auto find_group(auto& state, int id) {
    return find_group_if(state, [&](const Group& group) { return group.id == id; });
}

[[nodiscard]] auto group_at(auto& state, Square square) {
    return find_group_if(state, [&](const Group& group) { return group.square == square; });
}

/// The slot of the minion with this id, or -1.
[[nodiscard]] inline int slot_of(const Group& group, int id) {
    for (int slot = 0; slot < count(group.minions); ++slot) {
        if (group.minions[slot].id == id) return slot;
    }
    return -1;
}

[[nodiscard]] auto find_minion(auto& state, int id) {
    auto found = find_group_if(state, [&](const Group& group) { return slot_of(group, id) >= 0; });
    if (found) found.slot = slot_of(*found.group, id);
    return found;
}

/// The group that is a host, or that holds it.
template <class S>
[[nodiscard]] FoundIn<S> find_host(S& state, const Host& host) {
    if (host.minion) return find_minion(state, *host.minion);
    return host.group ? find_group(state, *host.group) : FoundIn<S>{};
}

/// Also one that is off the board.
[[nodiscard]] auto* any_structure_at(auto& state, Square square) {
    const auto found = std::ranges::find(state.structures, square, &Structure::square);
    return found == state.structures.end() ? nullptr : &*found;
}

[[nodiscard]] auto* structure_at(auto& state, Square square) {
    auto* structure = any_structure_at(state, square);
    return structure != nullptr && !structure->away ? structure : nullptr;
}

/// The group with this id, if it is off the board.
[[nodiscard]] const AbsentGroup* find_absent(const State& state, std::optional<int> group);

[[nodiscard]] std::optional<Square> square_of(const State& state, const Host& host);
[[nodiscard]] bool is_entrance(const State& state, Square square);

[[nodiscard]] constexpr bool hostile(Owner a, Owner b) { return a != b || a == Owner::neutral; }

[[nodiscard]] inline Control usual_control(Owner owner, const Group& group) {
    return owner == Owner::neutral || group.is_monsters() ? Control::computer : Control::player;
}
[[nodiscard]] inline Control control_of(Owner owner, const Group& group) {
    return group.control.value_or(usual_control(owner, group));
}

[[nodiscard]] inline House house_of(const Cards& cards, const Minion& minion) {
    if (minion.house) return *minion.house;
    return minion.nation ? house_of(*minion.nation) : cards[minion.card.value()].house;
}

[[nodiscard]] inline bool is_feral(const Cards& cards, const Group& group) {
    return std::ranges::any_of(group.minions, [&](const Minion& minion) {
        return minion.card && cards[*minion.card].creature.feral;
    });
}

/// The ids of two groups that are to fight. The first has precedence.
struct Meeting {
    int first = 0;
    int second = 0;
};
/// Room for one on every side that two squares share.
using Meetings = boost::container::small_vector<Meeting, 2 * board.size()>;

/// The fights of a `combat.fight` that begins in this state, in their sequence.
[[nodiscard]] Meetings meetings(const State& state, const Cards& cards);
/// The same, if no creature is feral.
[[nodiscard]] Meetings meetings(const State& state);

struct Stats {
    int max_hp = 0;
    int damage = 0;  ///< may be below 0 until a round's bonus is added
    int armor = 0;
    int fair_level = 0;
    int attacks = 1;
    Attack attack = Attack::hand;
    Traits traits;
    bool enchanted = false;  ///< a `while` effect covers it
    bool at_bound = false;   ///< one of its sums reached the bound on the way
    int other_damage = 2;    ///< of the attack that `both-attacks` gives

    [[nodiscard]] int attacks_by(Attack kind) const {
        if (kind == attack) return attacks;
        return attacks > 0 && traits.has(Trait::both_attacks) ? 1 : 0;
    }
    [[nodiscard]] int damage_by(Attack kind) const { return kind == attack ? damage : other_damage; }
    /// Of its stronger attack, and at least 0.
    [[nodiscard]] int highest_damage() const {
        return std::max({damage, traits.has(Trait::both_attacks) ? other_damage : 0, 0});
    }
};

using GroupStats = boost::container::static_vector<Stats, max_group>;

[[nodiscard]] GroupStats stats_of(const State& state, const Cards& cards, const Group& group);

/// The mana that this turn's `start.mana` gives a player.
[[nodiscard]] Pool production(const State& state, const Cards& cards, Owner player);

/// A copy's cost before any effect changes it (sa.cost.base).
[[nodiscard]] Pool base_cost(const Cards& cards, const Copy& copy);
/// What a player would pay for it now (sa.cost.changes), where no `cost` effect asks for a side.
[[nodiscard]] Pool cost_of(const State& state, const Cards& cards, Owner player, const Copy& copy);
/// The copy at an index of a hand or a deck.
[[nodiscard]] inline Copy copy_at(const Pile& pile, const std::vector<Mark>& marks, int index) {
    return {pile[index], index < count(marks) ? marks[index] : Mark{}};
}

/// The `card_pool` of a new game that has these cards in it (sa.deck.pool).
[[nodiscard]] Pile usual_card_pool(const Cards& cards, const Pile& in_game);

/// A plain recruit, healthy.
[[nodiscard]] Minion new_recruit(int id, Class kind, Nation nation);
/// A card's creature, as it is printed.
[[nodiscard]] Minion new_creature(int id, const Cards& cards, CardId card);
/// The owner's next id (sa.state.ids).
int take_id(State& state, Owner owner);

}  // namespace turnspec::sanctum
