// One effect as it acts, and the operations of the card vocabulary.
#pragma once

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {

/// One of these at random. One alone needs no draw.
[[nodiscard]] auto drawn_from(const Play& play, const auto& candidates) {
    return candidates[candidates.size() == 1 ? 0 : play.below(count(candidates))];
}
template <class E>
[[nodiscard]] E drawn_from(const Play& play, EnumSet<E> set) {
    boost::container::static_vector<E, enum_size<E>> candidates;
    for (const E value : all<E>) {
        if (set.has(value)) candidates.push_back(value);
    }
    return drawn_from(play, candidates);
}

class Operation {
  public:
    Operation(Play& in_play, const Firing& by, const Effect& of_effect)
        : play(in_play), firing(by), effect(of_effect), selection(play, firing, effect) {}

    Play& play;
    Firing firing;
    const Effect& effect;
    const Selection selection;
    Acted acted;

    // Each of these makes the selection, picks from it and measures the `per`. An operation calls one, once.
    [[nodiscard]] Scratch<int> minions(Selection::Doom doom = Selection::Doom::left_out);
    [[nodiscard]] Scratch<Square> squares();
    [[nodiscard]] Scratch<int> spells();
    [[nodiscard]] Scratch<Owner> players();
    void select_nothing() { measure(); }

    /// Calls `act(found)` for each selected minion that is still alive when its turn comes.
    void on_each_minion(auto act) {
        for (const int id : minions()) {
            if (!is_alive(play, id)) continue;
            firing.each = id;
            if (effect.per && effect.per->of == Anchor::each) times_ = multiplier(play, firing, effect);
            acted.add(id);
            act(find_minion(play.state, id));
        }
    }
    /// The same for their groups.
    void on_each_group(auto act) {
        for (const int id : groups_of(play.state, minions())) {
            const auto found = find_group(play.state, id);
            if (!found) continue;
            ++acted.count;
            act(found);
        }
    }

    /// What `each` and `per` come to.
    [[nodiscard]] int times() const { return times_; }
    /// The `amount`, drawn if it has an `up_to`, and multiplied.
    [[nodiscard]] int amount(int otherwise = 0) const;
    /// The owner that `for` names in the anchor's frame.
    [[nodiscard]] std::optional<Owner> named_owner() const;

  private:
    void measure();

    int times_ = 1;
};

namespace op {

// on_minions.cpp
void damage(Operation& it);
void heal(Operation& it);
void destroy(Operation& it);
void modify(Operation& it);
void set(Operation& it);
void grant(Operation& it);
void become(Operation& it);
void select(Operation& it);

// on_spells.cpp
void attach(Operation& it);
void cast(Operation& it);
void transfer(Operation& it);
void dispel(Operation& it);
void tokens(Operation& it);

// on_groups.cpp
void switch_side(Operation& it);
void take(Operation& it);
void order(Operation& it);
void attract(Operation& it);

// creation.cpp
void summon(Operation& it);
void create(Operation& it);

// on_places.cpp
void set_terrain(Operation& it);
void add_novices(Operation& it);
void purge(Operation& it);
void mana(Operation& it);
void discard(Operation& it);

// on_events.cpp
void adjust(Operation& it);
void cancel(Operation& it);
void redirect(Operation& it);
void revive(Operation& it);
void aim(Operation& it);
void end_fight(Operation& it);

}  // namespace op
}  // namespace turnspec::sanctum
