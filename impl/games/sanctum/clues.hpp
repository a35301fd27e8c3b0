// Who is still alive, how hurt, and where: that rules out most of the ways that a fight or a move can go.
#pragma once

#include <map>

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

class Kit::Clues {
  public:
    Clues(const State& before, const Cards& cards, const json::value& engine_state, bool is_next);

    [[nodiscard]] std::optional<int> doubts(const State& now, int stage) const;
    /// Sanctum shuffles only at set-up.
    static void shuffle(const State& /*now*/, Pile& /*pile*/, int /*seat*/) {}

  private:
    /// A minion that lived when the step began, as the engine has it later.
    struct Future {
        bool survives = false;
        std::optional<int> hp{};
        std::optional<bool> has_killed{};
        int last_fight = -1;  ///< its group's, as a stage
    };

    void read_group(const json::value& group);
    [[nodiscard]] std::optional<int> doubts_about(const Minion& minion, const Future& future,
                                                  int stage) const;
    [[nodiscard]] int doubts_about_way(const Group& group, int stage) const;

    Step step_;
    std::map<int, Future> futures_;
    std::map<int, Square> squares_;  ///< of groups
    int survivors_ = 0;
    bool lists_all_minions_ = true;
    // What is sure from here to the engine's state.
    bool hit_points_only_fall_ = false;
    bool fights_keep_apart_ = false;  ///< a minion is left alone after its last fight
};

}  // namespace turnspec::sanctum
