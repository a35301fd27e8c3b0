// Makes one fault of all that a wrong card has caused, whichever clauses they showed under.
#pragma once

#include "impl/judge/run_report.hpp"

namespace turnspec {

/// For a report with all its results, before it is concluded. A card is wrong if a trial has shown it. With
/// no trial to go by, it is wrong if all failures involve it and their clauses pass with other cards.
void blame_cards(RunReport& report);

}  // namespace turnspec
