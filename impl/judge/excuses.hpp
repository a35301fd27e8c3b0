// Failures that the user has asked to let pass: by a waiver, or by an entry of a known-failing list.
#pragma once

#include <set>
#include <tuple>

#include "impl/judge/failure.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// A clause or a case, and at most one thing that narrows it.
struct KnownEntry {
    std::string text;   ///< as it is listed
    std::string place;  ///< in its file
    std::optional<Clause> clause{};
    std::string case_name{};
    std::optional<Pattern> pointer{};
    std::optional<Failure::Kind> kind{};
    bool by_chance = false;                ///< only where the engine's own draws had a part
    std::optional<std::string> unknown{};  ///< why it names nothing

    [[nodiscard]] bool is_bare() const { return !pointer && !kind && !by_chance; }
};

/// Files that share a stem are named as a/basic and b/basic, and the stem alone stands for them all.
[[nodiscard]] bool names_case(std::string_view listed, std::string_view case_name);

/// Whether the entry's field or kind, if it has one, is the failure's.
[[nodiscard]] bool is_narrow_enough_for(const Failure& failure, const KnownEntry& entry);

/// The word of an entry that sets `by_chance`.
inline constexpr std::string_view by_chance_word = "by-chance";

/// As much of a failure as a known-failing list needs to cover it.
struct Deviation {
    Failure::Kind kind = Failure::Kind::difference;
    std::string pattern;
    Clause clause{};
    std::vector<Clause> causes;  ///< any of which would account for it
    bool by_chance = false;
    std::string case_name;  ///< if it ends the port, which no clause excuses

    bool operator<(const Deviation& other) const {
        return std::tie(kind, pattern, clause, causes, by_chance, case_name) <
               std::tie(other.kind, other.pattern, other.clause, other.causes, other.by_chance,
                        other.case_name);
    }
};

[[nodiscard]] std::vector<Deviation> deviations_of(const GameKit& game, const MoveLog& log,
                                                   const std::vector<Failure>& failures,
                                                   std::string_view case_name);

/// Why a comparison cannot be held against an engine, whatever it shows and whatever the options are.
enum class Pardon {
    none,
    order_of_ids,   ///< a rule went by ids that the engine may have in another order
    later_edition,  ///< a clause took effect that the engine's edition does not have
};

struct Excuse {
    bool is_waived = false;
    std::vector<std::size_t> entries{};  ///< of the known-failing list
    Pardon pardon = Pardon::none;        ///< if that is why it is waived

    explicit operator bool() const { return is_waived || !entries.empty(); }
};

struct Excuses {
    ClauseSet waived{};
    std::vector<KnownEntry> known{};

    /// One for each of the failures of one comparison.
    [[nodiscard]] std::vector<Excuse> of(const GameKit& game, const MoveLog& log,
                                         const std::vector<Failure>& failures, std::string_view case_name,
                                         Pardon pardon = Pardon::none) const;
    /// The clauses that are let off in every field.
    [[nodiscard]] ClauseSet whole_clauses() const;
};

}  // namespace turnspec
