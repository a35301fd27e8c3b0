// The parts of a Sanctum state that a rule can name in the journal.
#pragma once

#include <turnspec/core/journal.hpp>
#include <turnspec/sanctum/state.hpp>

namespace turnspec::sanctum::place {

using namespace turnspec::place;

inline constexpr Place initiative{"/initiative"};
inline constexpr Place realm{"/realm"};
inline constexpr Place terrain{"/terrain"};
inline constexpr Place structures{"/structures"};
inline constexpr Place swamp_exits{"/swamp_exits"};
inline constexpr Place heroes{"/heroes"};
inline constexpr Place ages{"/ages"};
inline constexpr Place away{"/players/*/away"};
inline constexpr Place decks{"/players/*/deck"};
inline constexpr Place hand_marks{"/players/*/hand_marks"};
inline constexpr Place deck_marks{"/players/*/deck_marks"};
inline constexpr Place hands{"/players/*/hand"};
inline constexpr Place players{"/players"};
inline constexpr Place counters{"/players/*/next_id"};
inline constexpr Place deltas{"/players/*/delta"};
inline constexpr Place all_groups{"/players/*/groups"};
inline constexpr Place all_spells{"/players/*/spells"};
inline constexpr Place all_orders{"/players/*/orders"};
inline constexpr Place group_ids{"/players/*/groups/*/id"};
inline constexpr Place minion_ids{"/players/*/groups/*/minions/*/id"};
inline constexpr Place spell_ids{"/players/*/spells/*/id"};
inline constexpr Place graveyards{"/players/*/graveyard"};
inline constexpr Place sums{"/checksum/sums"};
inline constexpr Place mismatch{"/checksum/mismatch"};
inline constexpr Place chat{"/chat"};

constexpr Place group(int id) { return {"/players/*/groups/#%", {id}}; }
constexpr Place group(int id, std::string_view key) { return {"/players/*/groups/#%/@", {id}, key}; }
constexpr Place spell(int id) { return {"/players/*/spells/#%", {id}}; }
constexpr Place turns(int spell) { return {"/players/*/spells/#%/turns", {spell}}; }
constexpr Place level(int group, int minion) {
    return {"/players/*/groups/#%/minions/#%/level", {group, minion}};
}

constexpr Place player(Owner who) { return {"/players/@", {}, name_of(who)}; }
constexpr Place groups(Owner who) { return {"/players/@/groups", {}, name_of(who)}; }
constexpr Place hand(Owner who) { return {"/players/@/hand", {}, name_of(who)}; }
constexpr Place deck(Owner who) { return {"/players/@/deck", {}, name_of(who)}; }
constexpr Place mana(Owner who) { return {"/players/@/mana", {}, name_of(who)}; }
constexpr Place trained_mana(Owner who) { return {"/players/@/trained_mana", {}, name_of(who)}; }
constexpr Place mana_due(Owner who) { return {"/players/@/mana_due", {}, name_of(who)}; }
constexpr Place mana_bonus(Owner who) { return {"/players/@/mana_bonus", {}, name_of(who)}; }
constexpr Place offers_draw(Owner who) { return {"/players/@/offers_draw", {}, name_of(who)}; }
constexpr Place town_mana(Owner who) { return {"/players/@/town_mana", {}, name_of(who)}; }
constexpr Place capture_mana(Owner who) { return {"/players/@/capture_mana", {}, name_of(who)}; }
constexpr Place orders(Owner who) { return {"/players/@/orders", {}, name_of(who)}; }
constexpr Place confirmed(Owner who) { return {"/players/@/confirmed", {}, name_of(who)}; }

/// One key of a structure of this state.
inline Place structure(const State& state, const Structure& structure, std::string_view key) {
    return {"/structures/%/@", {static_cast<int>(&structure - state.structures.data())}, key};
}

}  // namespace turnspec::sanctum::place
