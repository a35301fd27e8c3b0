// The moves between two comparisons.
#pragma once

#include "impl/game/game.hpp"

namespace turnspec {

/// What the reference has done since it was last compared.
class MoveLog {
  public:
    struct Entry {
        std::string_view step;
        Note note;
    };

    /// `keep_start` is for an engine with its own generator, whose draws are judged from there.
    void begin(const Match& match, bool keep_start);
    bool advance(Match& match);
    std::optional<std::string_view> input(Match& match, const json::value& input);
    /// Records a step that changes nothing, such as a load.
    void note(const Match& match, std::optional<Clause> clause);

    [[nodiscard]] bool empty() const { return steps_.empty(); }
    [[nodiscard]] const std::vector<std::string_view>& steps() const { return steps_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// The notes of the last move alone.
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] const Match* start() const { return start_.get(); }
    [[nodiscard]] bool is_one_advance() const { return moves_ == 1 && !has_input_; }
    [[nodiscard]] std::string_view last_step() const { return steps_.empty() ? begun_at_ : steps_.back(); }
    [[nodiscard]] int turn() const { return turn_; }

  private:
    void record(std::string_view step, int turn);

    std::vector<std::string_view> steps_;
    std::vector<Entry> entries_;
    Journal journal_ = Journal::recording();
    std::unique_ptr<Match> start_;
    std::string_view begun_at_;
    int turn_ = 0;
    int moves_ = 0;
    bool has_input_ = false;
};

}  // namespace turnspec
