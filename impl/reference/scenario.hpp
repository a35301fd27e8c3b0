// Scenarios: the one format for examples, conformance vectors and reproductions.
#pragma once

#include <functional>

#include "impl/json/catalogue.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec {

struct Scenario {
    std::string name;  ///< the stem of its file, which known-failing lists use
    std::string source;
    std::string title;
    std::vector<Clause> clauses;  ///< those that it is there to show
    std::shared_ptr<const CardLibrary> library;
    json::value setup;
    json::array script;

    /// Whether it expects a value, a count or a refusal anywhere.
    [[nodiscard]] bool checks_something() const;
};

/// Throws BadInput, with the source and the JSON Pointer of the fault.
[[nodiscard]] Scenario parse_scenario(const json::value& document, const std::string& source);
/// Nothing if there is no such game. Throws BadInput, with the nearest name, if the game has no such
/// scenario.
[[nodiscard]] std::optional<Scenario> builtin_scenario(std::string_view game, std::string_view wanted);
/// In the order of their paths.
[[nodiscard]] std::vector<Scenario> builtin_scenarios(const GameKit& game);

/// One move, just after the reference has made it.
struct Event {
    std::string_view step;  ///< where it was made
    const Move& move;
    std::optional<std::string_view> refusal;
    const Journal& journal;
    const Match& match;
};
using Observer = std::function<void(const Event&)>;

struct Replay {
    std::unique_ptr<Match> match;  ///< where it ended
    std::vector<Move> moves{};
    ClauseSet reached{};
    std::optional<std::string> failure{};  ///< with its place in the script
    std::size_t steps_passed = 0;
    /// If it fails and could be of edition 1: the last clause of a later edition that took effect.
    std::optional<Clause> correction{};
};

[[nodiscard]] Replay run_scenario(const Scenario& scenario, const Observer& observer = {},
                                  bool checks_invariants = false);

/// A scenario that makes these moves, and then expects the reference's value at the pointer. Of its
/// cards, it defines those that differ from the starter set.
[[nodiscard]] json::object write_scenario(const CardLibrary& library, const Script& script,
                                          std::string_view title, std::string_view pointer);
/// A scenario with its cards, its setup and the state after every move in full.
[[nodiscard]] json::object write_vector(const Scenario& scenario);

}  // namespace turnspec
