// Searches the draws for a way from the reference's state to the engine's.
#pragma once

#include "impl/judge/route.hpp"

namespace turnspec {

struct Retraced {
    enum class Finding { possible, impossible, undecided };

    Finding finding = Finding::undecided;
    // Unless it is undecided: the way that was found, or the one that comes nearest.
    std::unique_ptr<Match> match{};
    MoveLog log{};
    IdMap ids{};
    std::size_t leg = 0;            ///< the first that it does not fit
    bool met_later_clause = false;  ///< on any way that was tried, whatever the finding
};

/// The budget is counted in moves and not in time, so that a report does not depend on the machine.
/// `sample` is any state that the route could lead to.
[[nodiscard]] Retraced retrace(const Comparer& comparer, const Match& start, const IdMap& ids,
                               const Route& route, const Match& sample);

}  // namespace turnspec
