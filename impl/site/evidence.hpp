// What stands behind each clause: the model's lines, the scenarios and the invariants.
#pragma once

#include "impl/reference/scenario.hpp"

namespace turnspec::site {

struct CodeLine {
    std::string_view path;
    std::size_t number = 0;
    std::string_view text;
};

struct Example {
    std::string name;
    std::string title;
    bool fires = false;  ///< the clause does; some scenarios show where it must not
};

struct Evidence {
    std::vector<CodeLine> lines;
    std::vector<Example> scenarios;  ///< first those in which it fires
    std::vector<std::string_view> invariants;
};

[[nodiscard]] const Evidence& evidence_for(const ClauseText& clause);

/// How the rules begin the name of a clause.
inline constexpr std::string_view clause_qualifier = "clause::";

/// The identifier, qualified or not, with which this code begins. Empty if it begins with something else.
[[nodiscard]] std::string_view leading_name(std::string_view code);
/// The clause that a name such as `clause::draw_mana` stands for in a game's rules, or null.
[[nodiscard]] const ClauseText* clause_of_name(std::string_view name, const GameKit* game);

}  // namespace turnspec::site
