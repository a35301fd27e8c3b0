// What two states of Sanctum alone can tell.
#pragma once

#include <set>

#include "impl/games/sanctum/telling/names.hpp"

namespace turnspec::sanctum::telling {

class Changes {
  public:
    /// `cause` is the clause of the effect that is at work, if one is. The deaths of the `mourned` have been
    /// told.
    Changes(const State& was, const State& now, const Cards& cards, Story& story,
            std::optional<Rule> cause = {}, const std::set<int>* mourned = nullptr)
        : was_(was), now_(now), cards_(cards), story_(story), cause_(cause), mourned_(mourned) {}

    void tell();

  private:
    using Rules = std::initializer_list<Rule>;

    /// With the one of `rules` that was noted last. Failing that, with the cause, or else with the first.
    void add(Rules rules, std::string phrase, Moment moment = Moment::none, std::optional<Place> place = {});

    // board_changes.cpp
    void tell_terrain();
    void tell_structures();
    void tell_structure(const Structure& was, const Structure& now);
    void tell_groups(Owner owner);
    void tell_group(Found<const Group> was, Found<const Group> now);
    void tell_minions(Owner owner);
    void tell_minion(Found<const Group> was, Found<const Group> now);
    void tell_absent(Owner owner);

    // changes.cpp
    void tell_spells(Owner owner);
    void tell_spell(const std::string& name, const Spell& was, const Spell& now);
    void tell_player(Owner who);
    void tell_piles(Owner who);
    void tell_game();

    const State& was_;
    const State& now_;
    const Cards& cards_;
    Story& story_;
    std::optional<Rule> cause_;
    const std::set<int>* mourned_;
};

}  // namespace turnspec::sanctum::telling
