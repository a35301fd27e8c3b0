// One effect as it acts, and the operations of the card vocabulary.
#pragma once

#include "model/sanctum/mechanics/mechanics.hpp"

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
    /// The same in the frame of a square, as it is now. With no square, that of the globe.
    [[nodiscard]] std::optional<Owner> owner_on(std::optional<Square> square, Scope otherwise) const;
    /// That of the event's spell, if it has one.
    [[nodiscard]] std::optional<Copy> event_copy() const;

    /// One of the squares of `where` that the operation can use.
    [[nodiscard]] std::optional<Square> destination(auto is_usable) const {
        Scratch<Square> usable;
        for (const Square square : squares_where(play, firing, effect.where.value_or(Where{}))) {
            if (is_usable(square)) usable.push_back(square);
        }
        return usable.empty() ? std::nullopt : std::optional(drawn_from(play, usable));
    }
    /// A random card that fits `spells`, and that the operation can use (sa.deck.pool).
    [[nodiscard]] std::optional<Copy> drawn_from_pool(Owner owner, auto is_usable) const {
        play.note(clause::deck_pool, place::decks, place::all_groups, place::rng);
        Pile usable;
        for (const CardId card : play.state.card_pool) {
            if (fits(play, firing, effect.spells, {owner, {card}}) && is_usable(card)) usable.push_back(card);
        }
        return usable.empty() ? std::nullopt : std::optional(Copy{drawn_from(play, usable)});
    }

  private:
    void measure();

    int times_ = 1;
};

using Minions = decltype(Group::minions);

/// Gives minions their ids, and adds them to the group that is found, or else founds one on the square for
/// the owner that is. A new group takes over the movement order of its `predecessor`.
void bring_into_play(Operation& it, Found<Group> found, Square square, Minions minions,
                     std::optional<int> predecessor = {});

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

// mechanics/decks.cpp
void add(Operation& it);
void mill(Operation& it);
void surface(Operation& it);
void reveal(Operation& it);

// mechanics/casts.cpp
void ban(Operation& it);
void squander(Operation& it);

// mechanics/structures.cpp
void build(Operation& it);
void raze(Operation& it);
void convert(Operation& it);
void seize(Operation& it);
void relocate(Operation& it);
void vanish(Operation& it);
void appear(Operation& it);
void repick(Operation& it);

// mechanics/initiative.cpp
void initiative(Operation& it);

// mechanics/hops.cpp
void hop(Operation& it);
void recall(Operation& it);
void release(Operation& it);
void create_away(Operation& it);

// mechanics/teleports.cpp
void teleport(Operation& it);

// mechanics/leaving.cpp
void exchange(Operation& it);

// mechanics/control.cpp
void switch_side(Operation& it);
void take(Operation& it);

// mechanics/bonds.cpp
void mark(Operation& it);
void note(Operation& it);
void prolong(Operation& it);

// mechanics/forms.cpp
void reclass(Operation& it);
void adopt(Operation& it);
void replace(Operation& it);
void transform(Operation& it);
void revert(Operation& it);

}  // namespace op
}  // namespace turnspec::sanctum
