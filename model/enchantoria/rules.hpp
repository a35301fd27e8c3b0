// Enchantoria's rules, phase by phase. The machine decides when each one runs.
#pragma once

#include <turnspec/enchantoria.hpp>
#include <turnspec/enchantoria/told.hpp>

#include "model/core/play.hpp"

namespace turnspec::enchantoria {

using Play = BasicPlay<Rules>;
using Verdict = std::optional<Refusal>;

namespace clause {
using enum EnchantoriaClause;
}  // namespace clause

/// `Play::note`, for a rule that has only a journal.
void note(Journal& journal, EnchantoriaClause clause, const auto&... places) {
    journal.note(as_clause(clause), places...);
}

// draw.cpp
void draw_cards(Play& play);
void gain_mana(Play& play);
void add_mana(Play& play, int seat, int amount);

// preparation.cpp
Verdict recycle(Play& play, const Input& input);
Verdict pass(Play& play, const Input& input);

// combat.cpp
Verdict cast(Play& play, const Input& input);
Verdict act(Play& play, const Input& input);
Verdict ready(Play& play, const Input& input);
Verdict start_countdown(Play& play, const Input& input);
Verdict tick(Play& play, const Input& input);

// resolve.cpp and discard.cpp
[[nodiscard]] bool can_be_countered(const Card& card);
void resolve(Play& play);
void decay(Play& play);
void discard_cards(Play& play);

// waiting.cpp
void end_preparation(Play& play);
void end_combat(Play& play);

/// The seat that gives an input, or -1.
inline int seat_of(const Input& input) { return input.player.value_or(-1); }

/// The summons that describes a unit.
inline const CardEffect& summons_of(const Cards& cards, const Unit& unit) {
    return cards[unit.card].effects[unit.effect];
}

inline bool is_living(const State& state, int seat) {
    return seat >= 0 && seat < count(state.players) && !state.players[seat].eliminated;
}

inline bool in_play(const State& state, const Target& target) {
    if (target.player) return is_living(state, *target.player);
    return find_by(state.units, target.unit, &Unit::id) != nullptr;
}

}  // namespace turnspec::enchantoria

namespace turnspec::enchantoria::place {

using namespace turnspec::place;

inline constexpr Place countdown{"/countdown"};
inline constexpr Place units{"/units"};
inline constexpr Place effects{"/effects"};
inline constexpr Place casts{"/casts"};
inline constexpr Place next_unit{"/next_unit"};
inline constexpr Place every_ready{"/players/*/ready"};

constexpr Place player(int seat) { return {"/players/%", {seat}}; }
constexpr Place mana(int seat) { return {"/players/%/mana", {seat}}; }
constexpr Place essence(int seat) { return {"/players/%/essence", {seat}}; }
constexpr Place hand(int seat) { return {"/players/%/hand", {seat}}; }
constexpr Place deck(int seat) { return {"/players/%/deck", {seat}}; }
constexpr Place discard(int seat) { return {"/players/%/discard", {seat}}; }
constexpr Place ready(int seat) { return {"/players/%/ready", {seat}}; }
constexpr Place eliminated(int seat) { return {"/players/%/eliminated", {seat}}; }
constexpr Place unit(int id) { return {"/units/#%", {id}}; }
constexpr Place aim(int unit) { return {"/units/#%/target", {unit}}; }

constexpr Place health(const Target& target) {
    return target.player ? Place{"/players/%/health", {*target.player}}
                         : Place{"/units/#%/health", {target.unit.value()}};
}

}  // namespace turnspec::enchantoria::place
