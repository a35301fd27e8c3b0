// Finds the few clauses that best account for a run's failed comparisons.
#pragma once

#include "impl/judge/evidence.hpp"

namespace turnspec {

/// One wrong clause.
struct Cause {
    std::vector<Clause> candidates;     ///< the likeliest, and then any that are nearly as likely
    std::vector<std::size_t> symptoms;  ///< by index
    /// For the first cause, what .dev/blame/fit.mjs fits the weights to: the signs of the likeliest
    /// suspects, and the ties of the further ones.
    json::object weighings{};

    /// Makes it the clause of one of its failures.
    void name_in(Failure& failure) const;
};

/// Each symptom has exactly one of them. Their clauses do not depend on the order of the symptoms.
[[nodiscard]] std::vector<Cause> causes_of(const std::vector<Symptom>& symptoms,
                                           const Agreements& agreements);

}  // namespace turnspec
