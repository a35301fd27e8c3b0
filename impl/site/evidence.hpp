// What stands behind each clause: the model's lines, the scenarios and the invariants.
#pragma once

#include "impl/site/runs.hpp"
#include "impl/site/sources.hpp"

namespace turnspec::site {

/// A line of the model that names a clause.
struct Mention {
    CodeLine line;
    std::optional<Sighting> reached{};  ///< a move in which this very line notes the clause
};

struct Evidence {
    std::vector<Mention> lines;
    std::vector<const ScenarioRun*> scenarios;  ///< those that list it, and first those in which it fires
    std::vector<Violation> invariants;
};

[[nodiscard]] const Evidence& evidence_for(const ClauseText& clause);

/// How the rules begin the name of a clause.
inline constexpr std::string_view clause_qualifier = "clause::";

/// The identifier, qualified or not, with which this code begins. Empty if it begins with something else.
[[nodiscard]] std::string_view leading_name(std::string_view code);
/// The clause that a name such as `clause::draw_mana` stands for in a game's rules, or null.
[[nodiscard]] const ClauseText* clause_of_name(std::string_view name, const GameKit* game);

}  // namespace turnspec::site
