// Sanctum's rules, phase by phase. The machine decides when each one runs.
#pragma once

#include <turnspec/sanctum/told.hpp>

#include "model/sanctum/places.hpp"
#include "model/sanctum/workings.hpp"

namespace turnspec::sanctum {

using Verdict = std::optional<Refusal>;

namespace clause {
using enum SanctumClause;
}  // namespace clause

/// `Play::note`, for a rule that has only a journal.
void note(Journal& journal, SanctumClause clause, const auto&... places) {
    journal.note(as_clause(clause), places...);
}

/// Tells of somebody's card on a host.
void tell_of_card(const Play& play, Told kind, SanctumClause clause, Owner caster, CardId card,
                  const Host& host, auto... more) {
    play.tell_of(card, kind, clause, caster, host.minion.value_or(-1), host.group.value_or(-1),
                 host.square ? host.square->index() : -1, more...);
}

/// A Scratch is contiguous, but its iterators do not say so.
template <class T>
std::span<const T> span_of(const Scratch<T>& items) {
    return {items.data(), items.size()};
}

/// A copy of a card, and whose it is.
struct Cast {
    Owner caster = Owner::neutral;
    Copy copy;
};

// pieces.cpp
/// Whether a group, a minion or a spell has this id, on the board or off it.
[[nodiscard]] bool is_in_use(const State& state, int id);

// start.cpp
void award_experience(Play& play);
void fire_at_start(Play& play);
void fire_after_start(Play& play);
void draw_cards(Play& play);
void capture_structures(Play& play);
void produce_novices(Play& play);
void update_initiative(Play& play);
void generate_mana(Play& play);
void check_for_capture(Play& play);

// checksum.cpp
void check_legit(Play& play);
void gather_checksum(Play& play);
Verdict compare_sums(Play& play, const Input& input);
Verdict hear_of_cheat(Play& play, const Input& input);
Verdict tell_of_mismatch(Play& play, const Input& input);
void end_exchange(Play& play);
/// Adds a message to `chat`, which keeps its last 64.
void tell(State& state, std::string message);

// inputs.cpp
Verdict choose_town_mana(Play& play, const Input& input);
Verdict confirm(Play& play, const Input& input);
Verdict concede(Play& play, const Input& input);
Verdict offer_draw(Play& play, const Input& input);
void end_orders(Play& play);
void end_game(Play& play, std::optional<Owner> winner, Ending by);

// orders.cpp and cancel.cpp
Verdict order_training(Play& play, const Input& input);
Verdict order_cast(Play& play, const Input& input);
Verdict order_discard(Play& play, const Input& input);
Verdict order_move(Play& play, const Input& input);
Verdict cancel_order(Play& play, const Input& input);
/// Cancels the order at this index, which exists.
void cancel(Play& play, Owner who, int index);

// recruits.cpp
/// Puts the recruit of a training order on the board, if it has room there.
bool raise_recruit(State& state, Owner player, const Order& order);
/// Takes the recruit of a training order off the board, if it is there.
void lower_recruit(State& state, const Order& order);
void bring_in_recruits(Play& play);

/// The board as one player's orders see it, which is the same on both seats.
class Sight {
  public:
    Sight(Play& play, Owner viewer);

    [[nodiscard]] View view() const { return {state(), play_.cards, play_.journal, play_.workings}; }
    [[nodiscard]] const State& state() const { return seen_ ? *seen_ : play_.state; }
    /// The group that the player sees on a square.
    [[nodiscard]] Found<const Group> group_on(Square square) const;

  private:
    Play& play_;
    Owner viewer_;
    std::optional<State> seen_;  ///< only if it differs from this seat's
};

// spells.cpp and targets.cpp
void execute_initiative_spells(Play& play);
void execute_other_spells(Play& play);
Host host_of(const Order& cast);
bool bears(const View& view, const Host& host, CardId card);
/// The clause that makes a target illegal, if any.
std::optional<SanctumClause> objection(const View& view, const Cast& cast, const Host& host);

// movement.cpp and passes.cpp
void before_movement(Play& play);
void execute_movement(Play& play);
void after_movement(Play& play);

// combat.cpp and fight/
void before_combat(Play& play);
void fight_all(Play& play);
/// One fight. The first group has precedence, and `stage` is the fight's place among the `meetings`.
void fight(Play& play, Meeting meeting, int stage);

// garbage.cpp
void fire_after_combat(Play& play);
void delete_garbage(Play& play);

}  // namespace turnspec::sanctum
