// Finds where two replicas went out of sync, from one side's log alone.
#pragma once

#include <functional>

#include <turnspec/sanctum.hpp>

#include "impl/json/json.hpp"

namespace turnspec::sanctum::lockstep {

struct Mismatch {
    int turn = 0;
    Category category = Category::terrain;
    /// None if the log has no entry that explains the sums. The values are then the sums.
    std::optional<EntryKey> key;
    std::string piece;  ///< safe on a terminal
    std::optional<std::uint32_t> ours;
    std::optional<std::uint32_t> theirs;
};

struct LogSummary {
    Owner seat = Owner::red;
    std::size_t checksums = 0;
    std::size_t differing_turns = 0;
    std::vector<Mismatch> first;     ///< those of the first turn that differed
    std::string port;                ///< safe on a terminal, and empty if the reference ran the rules
    std::string editions;            ///< empty unless the log says that a side was of another
    std::vector<std::string> notes;  ///< safe on a terminal
    std::string ending;              ///< safe on a terminal, and empty if the log has none
    bool cut_off = false;
};

/// Streams a log, and shows `found` every mismatch, earliest first. Throws BadInput, also for a log
/// with no checksum in it.
[[nodiscard]] LogSummary read_log(Lines& log, const std::function<void(const Mismatch&)>& found = {});

[[nodiscard]] std::string summary_in_words(const LogSummary& summary);
[[nodiscard]] json::object mismatch_as_json(const Mismatch& mismatch);

}  // namespace turnspec::sanctum::lockstep
