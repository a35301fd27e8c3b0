// What the core rules ask of the cards' further mechanics. Each page of spec/sanctum/rules from e on has its
// files here.
#pragma once

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {

// e-hands.md: copies.cpp and costs.cpp
/// The index in the hand of the copy that an input means.
[[nodiscard]] std::optional<int> find_in_hand(const View& view, const Input& input);
Copy take_copy(Pile& pile, std::vector<Mark>& marks, int index);
void put_copy(Pile& pile, std::vector<Mark>& marks, int index, const Copy& copy);
[[nodiscard]] Copy copy_of(const Order& order);
void revolve(Play& play, Owner who);
void recur(Play& play, Owner caster, const Copy& copy);
[[nodiscard]] Pool cost_of(const View& view, Owner caster, const Copy& copy, const Host& host);

// f-casts.md: casts.cpp
/// Sends one of the events of a cast. `deaf` is a spell that does not answer it.
Event send_about(Play& play, SanctumClause clause, Trigger trigger, const Cast& cast, const Host& target,
                 std::optional<int> deaf = {});
/// The clause by which a player may not cast this, whether or not its target is legal.
[[nodiscard]] std::optional<SanctumClause> prohibition(const View& view, const Cast& cast, const Host& host);
[[nodiscard]] bool pierces_concealment(const View& view, Owner caster, Found<const Group> minion);

// g-structures.md: structures.cpp and initiative.cpp
/// All of a capture but its event.
void change_hands(Play& play, Structure& structure, Owner captor);
void raze(Play& play, Square square);
/// Those in `structures` now, since any event may change that list.
[[nodiscard]] Scratch<Square> squares_of_structures(const State& state);
/// Unless a spell holds initiative for somebody.
void give_initiative(Play& play, Owner who);

// h-hops.md: hops.cpp and leaving.cpp
[[nodiscard]] bool can_land(const View& view, Square square, bool is_monsters);
[[nodiscard]] bool has_doomed(const View& view, const Group& group);
/// The ids of the groups that a spell holds off the board.
[[nodiscard]] Scratch<int> held_by(const State& state, std::optional<int> spell);
void return_those_due(Play& play);
/// Whether there was a group whose holder has ended.
bool remove_one_stranded(Play& play);
/// Returns the new group. The caller has stats follow.
Found<Group> leave_group(Play& play, Found<Group> minion);
/// Gives a group's movement order to a new one of its owner's.
void pass_order_on(State& state, int from_group, int to_group);

// i-control.md: aftermath.cpp, control.cpp and bots.cpp
void run_aftermath(Play& play);
/// Whether there was a group to put right.
bool settle_one_hold(Play& play);
void choose_heading(Play& play, Owner owner, Group& group);

// j-forms.md: forms.cpp
[[nodiscard]] bool is_of_class(const View& view, const Minion& minion, Class wanted);

}  // namespace turnspec::sanctum
