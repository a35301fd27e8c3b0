// What one case, or one trace, has shown.
#pragma once

#include "impl/judge/card_evidence.hpp"
#include "impl/judge/evidence.hpp"
#include "impl/judge/excuses.hpp"

namespace turnspec {

/// A comparison that failed, and the way to it.
struct Finding {
    std::vector<Failure> failures;         ///< those that nothing excuses, the first first
    std::shared_ptr<const Match> start{};  ///< null if the way was too long to keep
    std::vector<Move> moves{};
    std::size_t times = 1;  ///< that a trace failed in just this way
    Symptom symptom{};      ///< may be left empty where no journal goes with the failures
    CardList cards{};       ///< that had a say, each of those times
};

/// What adds up over the cases of a run.
struct Counts {
    std::size_t comparisons = 0;  ///< that agreed, loads aside
    std::size_t values = 0;
    std::size_t excused = 0;
    std::size_t excused_as_later = 0;  ///< those of them in which a clause of a later edition took effect
    std::size_t known_mismatches =
        0;                      ///< comparisons that failed as the known-failing list says, loads aside
    std::size_t by_chance = 0;  ///< comparisons for which the engine drew for itself
    std::size_t undecided = 0;  ///< those of them that were held to the invariants alone

    // Of traces.
    std::size_t inputs = 0;
    std::size_t states = 0;
    std::size_t unjudged_inputs = 0;
    std::size_t unjudged_states = 0;
    std::size_t opaque_states = 0;  ///< those of them on which a card with no definition could bear
    std::size_t other_lines = 0;

    void add(const Counts& more);
};
BOOST_DESCRIBE_STRUCT(Counts, (),
                      (comparisons, values, excused, excused_as_later, known_mismatches, by_chance, undecided,
                       inputs, states, unjudged_inputs, unjudged_states, opaque_states, other_lines))

struct Outcome {
    std::vector<Finding> findings;
    std::optional<std::string> skip;
    Counts counts;
    Agreements agreements;
    CardAgreements card_agreements;
    std::shared_ptr<const CardLibrary> library;  ///< which defines those cards, and those of the findings
    ClauseSet exercised;
    ClauseSet excused_on;              ///< clauses that bore on a difference which was excused
    ClauseSet overtaken;               ///< that took effect where a later edition excused a difference
    std::set<std::size_t> known_hits;  ///< entries of the list
    std::set<Deviation> deviations;    ///< if they are asked for
    double seconds = 0;
    std::string transcript;

    /// Takes out the failures that are excused, and counts them. `is_load` is for a comparison that shows no
    /// rule.
    void excuse(std::vector<Failure>& failures, const std::vector<Excuse>& excuses, bool is_load);
    /// The failure after which the port had to be started again, or null.
    [[nodiscard]] const Failure* breakdown() const;
};

/// Makes the first of the failures carry the other differences, for whoever shows it alone.
void list_others(std::vector<Failure>& failures);

}  // namespace turnspec
