#include "impl/check/judging_options.hpp"

#include "impl/files/known_failing.hpp"

namespace turnspec {

Excuses JudgingOptions::excuses(const GameKit& game, const std::vector<std::string>& cases) const {
    Excuses excuses;
    for (const std::string& id : waived)
        excuses.waived.add(family_of(from_source("--waive", [&] { return clause_named(id, game.name()); })));
    if (no_rulings) excuses.waived.add(rulings_of(game.name()));
    if (!known_failing_file.empty()) excuses.known = read_known_failing(known_failing_file, game, cases);
    return excuses;
}

}  // namespace turnspec
