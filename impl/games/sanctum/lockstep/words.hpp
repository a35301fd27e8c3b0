// Checksum entries, flags and results, in words.
#pragma once

#include <turnspec/sanctum.hpp>

namespace turnspec::sanctum::lockstep {

/// What an entry lies on, from its key alone: "the minion in slot 2".
[[nodiscard]] std::string place_in_words(Category category, EntryKey key);
/// The same, with what this state knows of it: "red's archer in slot 2".
[[nodiscard]] std::string piece_in_words(const State& state, Category category, EntryKey key);
/// An entry's value, or its absence: "7 hit points".
[[nodiscard]] std::string value_in_words(Category category, std::optional<std::uint32_t> value);

/// What Legit found, in a state that it has just ended.
[[nodiscard]] std::string finding_in_words(State state);
/// That a port runs this side's rules, from this step of turn 1.
[[nodiscard]] std::string port_in_words(std::string_view name, Step from);
/// That a game is not between two sides of this release's edition, and what may come of it.
[[nodiscard]] std::string editions_in_words(int ours, int theirs);
/// "blue wins: red conceded".
[[nodiscard]] std::string result_in_words(const Result& result);

}  // namespace turnspec::sanctum::lockstep
