// The options that `check` and `verify` share.
#pragma once

#include "impl/judge/comparer.hpp"
#include "impl/judge/excuses.hpp"

namespace turnspec {

struct JudgingOptions {
    CompareOptions comparing;
    std::vector<std::string> waived;
    bool no_rulings = false;
    std::string cards_file;
    std::string known_failing_file;
    std::string baseline_file;  ///< to write
    std::size_t min_clauses = 0;
    bool must_be_complete = false;
    bool fail_fast = false;
    bool keeps_results = false;  ///< of every case, for a report that lists them

    /// `cases` are all that the list may name. Throws BadInput.
    [[nodiscard]] Excuses excuses(const GameKit& game, const std::vector<std::string>& cases) const;
};

}  // namespace turnspec
