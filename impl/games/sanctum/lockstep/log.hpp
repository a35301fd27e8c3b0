// The records of one side's log (docs/lockstep.md). oos.hpp reads them.
#pragma once

#include "impl/games/sanctum/lockstep/wire.hpp"

namespace turnspec::sanctum::lockstep {

/// A key at which two lists of entries differ. A side that has no such entry has no value.
struct EntryDifference {
    std::uint32_t key = 0;
    std::optional<std::uint32_t> ours{};
    std::optional<std::uint32_t> theirs{};
};

/// In order of key.
[[nodiscard]] std::vector<EntryDifference> differing_entries(const std::vector<Entry>& ours,
                                                             const std::vector<Entry>& theirs);

[[nodiscard]] json::object header_record(Owner seat);
[[nodiscard]] json::object setup_record(const Setup& setup);
/// The two sides' rules are not both of this release's edition.
[[nodiscard]] json::object editions_record(int ours, int theirs);
/// A port runs this side's rules, from this step of turn 1.
[[nodiscard]] json::object port_record(std::string_view name, Step from);
[[nodiscard]] json::object port_log_record(std::string_view text);
[[nodiscard]] json::object checksum_record(int turn, const Sums& ours, const Sums& theirs);
/// Both sides' entries, and the name of each piece on which they differ. Both have the same categories.
[[nodiscard]] json::object entries_record(const State& state, const Entries& ours, const Entries& theirs);
[[nodiscard]] json::object orders_record(const Message& confirm);
/// A chat message, a drill, a flag, an offer or a note.
[[nodiscard]] json::object text_record(std::string_view event, int turn, std::string_view text);
[[nodiscard]] json::object end_record(int turn, const std::optional<Result>& result, std::string_view text);

}  // namespace turnspec::sanctum::lockstep
