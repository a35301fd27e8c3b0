// Sanctum's rules, phase by phase. The machine decides when each one runs.
#pragma once

#include <boost/container/small_vector.hpp>

#include <turnspec/sanctum.hpp>

#include "model/core/play.hpp"
#include "model/sanctum/places.hpp"

namespace turnspec::sanctum {

using Play = BasicPlay<Rules>;
using Verdict = std::optional<Refusal>;

namespace clause {
using enum SanctumClause;
}  // namespace clause

/// `Play::note`, for a rule that has only a journal.
void note(Journal& journal, SanctumClause clause, const auto&... places) {
    journal.note(as_clause(clause), places...);
}

/// Working space that stays off the heap in any real game.
template <class T>
using Scratch = boost::container::small_vector<T, 128>;

/// A Scratch is contiguous, but its iterators do not say so.
template <class T>
std::span<const T> span_of(const Scratch<T>& items) {
    return {items.data(), items.size()};
}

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
/// Puts the recruit of a training order on the board.
void raise_recruit(State& state, Owner player, const Order& order);

// spells.cpp and targets.cpp
void raise_remote_recruits(Play& play);
void execute_initiative_spells(Play& play);
void execute_other_spells(Play& play);
Host host_of(const Order& cast);
bool bears(const State& state, const Host& host, CardId card);
/// The clause that forbids a target, if any. `seen` is the host's group, as the caster sees it.
std::optional<SanctumClause> objection(Play& play, Owner caster, CardId id, const Host& host,
                                       Found<const Group> seen);

// movement.cpp and passes.cpp
void before_movement(Play& play);
void execute_movement(Play& play);
void after_movement(Play& play);

// combat.cpp and fight/
void before_combat(Play& play);
void fight_all(Play& play);
/// One fight. The first group has precedence, and `stage` is the fight's place among the `meetings`.
void fight(Play& play, Group& first, Group& second, int stage);

// garbage.cpp
void fire_after_combat(Play& play);
void delete_garbage(Play& play);

}  // namespace turnspec::sanctum
