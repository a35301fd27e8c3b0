// The ways in which an engine may be unlike the reference and still be right.
#pragma once

#include <map>

#include "impl/game/game.hpp"

namespace turnspec {

/// As a port declares them in its hello, and a trace in its first line.
struct Habits {
    bool own_rng = false;
    bool own_ids = false;
    bool omits_empty = false;
    std::vector<std::string_view> omits{};  ///< phases
    int edition = latest_edition;
};

/// Throws BadInput.
[[nodiscard]] Habits read_habits(const GameKit& game, const json::object& declaration);

/// The phases that an engine does not have.
class OmittedPhases {
  public:
    OmittedPhases(const GameKit& game, const std::vector<std::string_view>& phases);

    [[nodiscard]] bool has(std::string_view step) const { return next_.contains(step); }
    /// Whether no other phase takes such an input, so that the engine cannot know it.
    [[nodiscard]] bool owns(const json::value& input) const;
    /// Takes a match that stands in one of them to the next phase that the engine has.
    void pass_over(Match& match) const;

  private:
    std::map<std::string_view, std::string_view> next_;
    std::vector<std::string_view> verbs_;
};

}  // namespace turnspec
