// Finds the few clauses that best account for a run's failed comparisons.
#pragma once

#include "impl/judge/charges.hpp"

namespace turnspec {

/// The likeliest suspects, the likeliest first.
using Lineup = std::vector<std::pair<Clause, Signs>>;

/// One wrong clause.
struct Cause {
    std::vector<Clause> candidates;     ///< the likeliest, and then any that are nearly as likely
    std::vector<std::size_t> symptoms;  ///< by index
    Lineup lineup{};

    /// Makes it the clause of one of its failures.
    void name_in(Failure& failure) const;
};

/// Each symptom has exactly one of them. Their clauses do not depend on the order of the symptoms.
[[nodiscard]] std::vector<Cause> causes_of(const std::vector<Symptom>& symptoms,
                                           const Agreements& agreements);

}  // namespace turnspec
