// How far an engine has come with a game's cards, and what would take it furthest.
#pragma once

#include "impl/judge/run_report.hpp"

namespace turnspec {

struct Progress {
    /// The real cards of a house, of a mechanic, or of the whole game.
    struct Row {
        std::string name;
        std::size_t total = 0;
        std::size_t offered = 0;
        std::size_t exercised = 0;
        std::size_t failing = 0;  ///< named as a wrong card
    };
    struct Stage {
        std::string mechanic;
        CardList unlocks;  ///< with the mechanics of the stages before it
    };

    Row all;
    std::vector<Row> houses;
    std::vector<Row> mechanics;

    /// The engine declined some cases, so only its exercised cards are taken to show what it has.
    bool goes_by_exercised = false;
    CardList ready;           ///< it lacks them, but has other cards with all their mechanics
    std::vector<Stage> next;  ///< every mechanic that it lacks, each time the one that unlocks most
};

/// Nothing for a run that had no case.
[[nodiscard]] std::optional<Progress> progress_of(const RunReport& report);
/// Whether the engine has said that it has only some of its edition's cards.
[[nodiscard]] bool lacks_cards(const RunReport& report);

// progress_output.cpp
[[nodiscard]] json::object progress_as_json(const Progress& progress);
/// Lines for a terminal.
[[nodiscard]] std::string progress_in_words(const Progress& progress);

}  // namespace turnspec
