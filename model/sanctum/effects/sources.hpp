// Where effects come from, and what they know as they fire (spec/sanctum/rules/9-effects.md).
#pragma once

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {

/// A spell, an instant as it executes, or a creature.
struct Source {
    Owner caster = Owner::neutral;
    CardId card{};
    Host host;
    std::optional<int> spell{};  ///< its id, if it is an active spell
    bool is_creature = false;
    int tokens = 0;  ///< an instant's

    [[nodiscard]] Aged aged() const {
        return is_creature ? Aged{.minion = host.minion} : Aged{.spell = spell};
    }
};

/// A minion, a group, a square or the globe, as it stood at one moment (sa.effect.firing).
struct Frame {
    std::optional<int> minion{};
    std::optional<int> group{};
    std::optional<Square> here{};
    std::optional<Owner> occupant{};
    int occupants = 0;
    EnumSet<House> foes{};
};

/// One amount of damage on its way to a victim.
struct Blow {
    int amount = 0;
    std::optional<int> attacker{};
    std::optional<Attack> attack{};
    bool ignores_armor = false;
    bool is_magical = false;
    bool is_cancelled = false;
    Traits victims_traits{};  ///< of an attack, as the fight last read them
};

/// Ids, from both sides of a fight.
using Victims = boost::container::static_vector<int, 2 * max_group>;

struct Event {
    Trigger trigger = Trigger::cast;
    std::optional<Frame> subject{};
    std::optional<Frame> other{};

    // What its listeners may change.
    Blow* blow = nullptr;
    bool is_cancelled = false;  ///< of `novice` and `casting`
    Victims victims{};          ///< of `must-attack` and `attacks`

    std::optional<Cast> cast{};    ///< the event's spell
    std::optional<int> deaf{};     ///< a spell that does not answer it
    const Spell* ended = nullptr;  ///< of `ends`
};

/// What an effect has acted on (sa.select.then).
struct Acted {
    int count = 0;
    Scratch<int> minions{};

    void add(int minion) {
        ++count;
        minions.push_back(minion);
    }
};

/// A source at work.
struct Firing {
    Source source;
    Owner side = Owner::neutral;
    Frame host{};
    Event* event = nullptr;
    const Acted* earlier = nullptr;  ///< under `then`
    std::optional<int> each{};       ///< the minion that an operation has come to
};

[[nodiscard]] inline const std::vector<Effect>& effects_of(const Cards& cards, const Source& source) {
    const Card& card = cards[source.card];
    return source.is_creature ? card.creature.abilities : card.effects;
}

/// Visits the spells of these owners, and then their creatures that have abilities.
void for_each_source(const View& view, const std::array<Owner, 3>& owners, auto visit) {
    for (const Owner owner : owners) {
        for (const Spell& spell : view.state.side(owner).spells)
            visit(Source{owner, spell.card, spell.on, spell.id});
    }
    for (const Owner owner : owners) {
        for (const Group& group : view.state.side(owner).groups) {
            for (const Minion& minion : group.minions) {
                if (minion.card && !view.cards[*minion.card].creature.abilities.empty())
                    visit(Source{owner, *minion.card, {.minion = minion.id}, std::nullopt, true});
            }
        }
    }
}

/// The active spell with this id, or null.
[[nodiscard]] auto* find_spell(auto& state, std::optional<int> id) {
    auto* spell = find_by(state.players.red.spells, id, &Spell::id);
    if (spell == nullptr) spell = find_by(state.players.blue.spells, id, &Spell::id);
    return spell != nullptr ? spell : find_by(state.players.neutral.spells, id, &Spell::id);
}

/// Whether a host is this group, or a minion in it.
[[nodiscard]] inline bool is_in(const Group& group, const Host& host) {
    return host.minion ? slot_of(group, *host.minion) >= 0 : host.group == group.id;
}

// sources.cpp
/// The source's spell, while it is active or fires its `ends` effects. Otherwise a blank one.
[[nodiscard]] const Spell& own_spell(const View& view, const Firing& firing);
[[nodiscard]] const Repertoire& repertoire(const View& view);
/// Before a spell with these effects, or a creature with these abilities, comes into play.
void learn(Play& play, const std::vector<Effect>& effects, bool is_on_minion);
void learn_of(Play& play, const Minion& minion);
[[nodiscard]] inline bool is_heard(const View& view, Trigger trigger) {
    return repertoire(view).triggers.has(trigger);
}

[[nodiscard]] Found<const Group> group_on(const View& view, Square square);
[[nodiscard]] Frame frame_of(const View& view, const Host& host);
[[nodiscard]] Firing begin_firing(const View& view, const Source& source, Event* event = nullptr);
/// None if the anchor does not exist.
[[nodiscard]] std::optional<Frame> frame_of(const View& view, const Firing& firing, Anchor anchor);
/// The owners that a scope names around a frame.
[[nodiscard]] EnumSet<Owner> owners_named(const View& view, const Firing& firing, const Frame& frame,
                                          Scope scope);
[[nodiscard]] std::optional<Owner> owner_named(const View& view, const Firing& firing, const Frame& frame,
                                               Scope scope);

// sa.state.ages
/// Its index in `ages`, or -1 for what is older than all that is listed.
[[nodiscard]] int age_of(const State& state, const Aged& aged);
void make_newest(Play& play, const Aged& aged);
/// Makes a minion the newest, if it is a creature with abilities.
void give_age(Play& play, const Minion& minion);
void forget_age(Play& play, const Aged& aged);
/// Sorts spells, given by their ids, oldest first.
void sort_by_age(const State& state, Scratch<int>& spells);

}  // namespace turnspec::sanctum
