// What a run's comparisons say about each clause: where it took effect, and whether the engine agreed.
#pragma once

#include <map>
#include <tuple>

#include "impl/judge/failure.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// One way in which a clause takes effect, whichever piece or player it is for.
struct Use {
    Clause clause{};
    std::string_view step{};
    bool in_refusal = false;
    std::string place{};  ///< the pattern, or `no_place`

    [[nodiscard]] auto key() const { return std::tie(clause, step, in_refusal, place); }
    bool operator<(const Use& other) const { return key() < other.key(); }
    bool operator==(const Use&) const = default;
};

inline constexpr std::string_view no_place = "-";

/// What speaks for the clauses.
struct Agreements {
    std::map<Use, std::size_t> comparisons;
    std::map<Clause, std::size_t> led_scenarios;   ///< that list the clause first, and passed
    std::map<Clause, std::size_t> sole_scenarios;  ///< those of them that list no other

    void add_comparison(const MoveLog& log);
    void add(const Agreements& more);
};

/// A clause that may be behind a failed comparison.
struct Suspect {
    Clause clause{};
    std::size_t fields = 0;    ///< how many of the wrong ones it bears on
    bool is_foremost = false;  ///< it has the highest rank of those that bear on one of them
    std::vector<Use> uses{};   ///< those that bear, or else all; none if the reference did not apply it
    bool is_exact = false;     ///< it was noted on a wrong value itself, and not only on what holds it
    bool is_named = false;     ///< its text names the key of a wrong field, or the code of the refusal

    [[nodiscard]] auto key() const { return std::tie(clause, fields, is_foremost, uses, is_exact, is_named); }
    bool operator<(const Suspect& other) const { return key() < other.key(); }
};

/// What a scenario is there to show.
struct Purpose {
    std::vector<Clause> clauses{};
    std::vector<std::string> values{};   ///< the pointers that it expects a value at
    std::vector<std::string> lengths{};  ///< and those of the lists that it counts
};

/// A failed comparison, without its values.
struct Symptom {
    std::string_view step{};            ///< the last that ran
    std::vector<std::string> fields{};  ///< or the kind of a failure that has none
    std::size_t traced_fields = 0;      ///< those on which a suspect bears
    std::vector<Suspect> suspects{};
    std::string scenario{};       ///< its name, if it lists clauses
    std::vector<Clause> shown{};  ///< those that it lists
    std::size_t times = 1;
    bool is_expected = false;         ///< the scenario has an expectation of what went wrong
    bool is_refused_wrongly = false;  ///< the engine refused a legal input

    /// Makes it that of a scenario, whose clauses are suspects even where the reference has no use for them.
    void attribute_to(const std::string& name, const Purpose& purpose, const std::vector<Failure>& failures);
    [[nodiscard]] const Suspect* suspect(Clause clause) const;
    [[nodiscard]] bool lists(Clause clause) const;
    /// The clause of which it is an unmet scenario, if that lists no other.
    [[nodiscard]] std::optional<Clause> sole_unmet() const {
        return is_expected && shown.size() == 1 ? std::optional(shown.front()) : std::nullopt;
    }
    /// Whether the clause is a suspect that bears on a wrong field, or that the scenario lists.
    [[nodiscard]] bool points_to(Clause clause) const;
    /// Whether it can be weighed. One that was read from a file may not.
    [[nodiscard]] bool is_whole() const {
        return !fields.empty() && !suspects.empty() && traced_fields > 0 && times > 0;
    }

    [[nodiscard]] auto key() const {
        return std::tie(step, fields, traced_fields, suspects, scenario, is_expected, is_refused_wrongly);
    }
    bool operator<(const Symptom& other) const { return key() < other.key(); }
};

/// Of the failures of one comparison, and the moves that led to it.
[[nodiscard]] Symptom symptom_of(const MoveLog& log, const std::vector<Failure>& failures);

}  // namespace turnspec
