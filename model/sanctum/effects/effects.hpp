// The interpreter of the card vocabulary, and the things that can happen to a minion or a spell
// (spec/sanctum/rules/9-effects.md).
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
};

/// What a source fixes as it begins to fire (sa.effect.firing).
struct Firing {
    Source source;
    std::optional<int> mover{};  ///< the group whose move this answers
    std::optional<Square> here{};
    std::optional<int> host_group{};
    std::optional<Owner> occupant{};
    int occupants = 0;
    EnumSet<House> foes{};

    [[nodiscard]] bool allows(const Effect& effect) const;
    [[nodiscard]] int scaled(const Effect& effect, int amount) const {
        return effect.each ? bounded_product(amount, occupants) : amount;
    }
};

/// What a trigger came to.
struct Fired {
    int sources = 0;
    bool reached_far = false;  ///< an effect had a wide scope

    void add(const Fired& more) {
        sources += more.sources;
        reached_far = reached_far || more.reached_far;
    }
};

// firing.cpp
[[nodiscard]] Firing begin_firing(const State& state, const Source& source, std::optional<int> mover = {});
void fire(Play& play, const Source& source, Trigger trigger, std::optional<int> mover = {});
/// Fires a trigger for every source that has it. `move` and `enter` need the mover.
Fired fire_all(Play& play, Trigger trigger, std::optional<int> mover = {});

// reach.cpp: each notes a clause on the places that some effects could change.
void note_reach(Play& play, SanctumClause clause, const Effect& effect);
void note_reach(Play& play, SanctumClause clause, const std::vector<Effect>& effects, Trigger trigger);
/// For the `enter` effects of the spells on a square.
void note_entering(Play& play, SanctumClause clause, Square square);

// scopes.cpp
[[nodiscard]] bool is_of_kind(const Minion& minion, const Filter& filter);
/// Whether a scope goes beyond the square of the source.
[[nodiscard]] bool is_wide(Scope scope);
[[nodiscard]] bool in_scope(const Firing& firing, Scope scope, Square square);
/// Ids, in the order in which an operation takes them.
[[nodiscard]] Scratch<int> minions_in_scope(Play& play, const Firing& firing, const Effect& effect);

// operations.cpp
void operate(Play& play, const Firing& firing, const Effect& effect);
/// Who gets a `mana` effect's mana, if anybody does.
[[nodiscard]] std::optional<Owner> receiver(const State& state, const Firing& firing, const Effect& effect);
void add_mana(Pool& pool, House house, const Firing& firing, const Effect& effect);

// lifecycle.cpp
void take_away(Play& play, int minion, Fate fate);
void take_away(Play& play, Found<Group> found, Fate fate);
void hurt(Play& play, int minion, int damage);
/// Brings `hp` and `level` in line after the minion's stats were `before`. If the change touched the
/// maximum, `hp` is what the minion would have without it.
void follow_stats(Play& play, int minion, const Stats& before, std::optional<int> hp);
[[nodiscard]] Stats stats_of(const Play& play, Found<Group> minion);
/// Returns the new spell's id.
int begin_spell(Play& play, Owner caster, CardId card, const Host& host);
void end_spell(Play& play, int spell);
/// Ends the spells that match, one by one: red's, blue's and neutral's, oldest first.
void end_spells_if(Play& play, auto matches) {
    Scratch<int> ending;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : play.state.side(owner).spells) {
            if (matches(spell)) ending.push_back(spell.id);
        }
    }
    for (const int spell : ending) end_spell(play, spell);
}
/// Takes a group out of its owner's sequence.
Group lift_group(State& state, Found<Group> found);

}  // namespace turnspec::sanctum
