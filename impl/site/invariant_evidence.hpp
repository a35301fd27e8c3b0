// What stands behind each invariant: its code, its tests, its planted faults and its bounds.
#pragma once

#include "impl/game/game.hpp"
#include "impl/site/markdown.hpp"
#include "impl/site/sources.hpp"

namespace turnspec::site {

inline constexpr std::string_view evidence_path = "docs/evidence.md";

struct InvariantEvidence {
    struct Test {
        std::string name;
        CodeLine line;
    };
    struct Fault {
        std::string words;
        std::string size;  ///< of its counterexample, in brackets, if docs/evidence.md gives it
        std::string path;
        std::size_t line = 0;  ///< 0 if the site does not show that file
    };

    std::optional<Clause> clause;  ///< under which a report gives it, if it is one of the model's
    std::vector<CodeLine> code;
    std::vector<Test> tests;
    std::vector<Fault> faults;
    std::vector<std::string> bounds;  ///< each is Markdown, from docs/evidence.md
};

[[nodiscard]] InvariantEvidence invariant_evidence(const GameKit& game, std::string_view id);
/// The sections of docs/evidence.md that say how the invariants are checked.
[[nodiscard]] std::vector<Section> sections_on_checking();
/// Whether it is the table that has a row for each invariant.
[[nodiscard]] bool is_table_of_invariants(std::string_view block);

}  // namespace turnspec::site
