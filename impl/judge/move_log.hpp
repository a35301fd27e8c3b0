// The moves between two comparisons.
#pragma once

#include "impl/game/game.hpp"
#include "impl/judge/draw_tape.hpp"

namespace turnspec {

/// What the reference has done since it was last compared.
class MoveLog {
  public:
    struct Entry {
        std::string_view step;
        Note note;
    };

    /// How a move was made.
    struct Way {
        std::string_view step;
        std::optional<DrawTape> draws{};  ///< unless they were the state's own
    };

    /// `keep_start` is for whoever may have to make the moves again, as with other draws.
    void begin(const Match& match, bool keep_start);
    /// Without `draws`, they come from the state's generator.
    bool advance(Match& match, Draws* draws = nullptr);
    std::optional<std::string_view> input(Match& match, const json::value& input);
    /// Records a step that changes nothing, such as a load.
    void note(const Match& match, std::optional<Clause> clause);

    [[nodiscard]] bool empty() const { return steps_.empty(); }
    [[nodiscard]] const std::vector<std::string_view>& steps() const { return steps_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// Those that had a say, each once.
    [[nodiscard]] const std::vector<CardId>& cards() const { return cards_; }
    /// The notes of the last move alone.
    [[nodiscard]] const Journal& journal() const { return journal_; }
    /// Null unless it was kept, and once the moves since then are too many to keep.
    [[nodiscard]] const std::shared_ptr<const Match>& start() const { return start_; }
    [[nodiscard]] const std::vector<Move>& moves_since_start() const { return kept_moves_; }
    [[nodiscard]] const std::vector<Way>& ways_since_start() const { return kept_ways_; }
    /// Whether the state's generator has moved on.
    [[nodiscard]] bool drew() const { return drew_; }
    [[nodiscard]] bool has_input() const { return has_input_; }
    [[nodiscard]] bool is_one_advance() const { return moves_ == 1 && !has_input_; }
    [[nodiscard]] std::string_view last_step() const { return steps_.empty() ? begun_at_ : steps_.back(); }
    [[nodiscard]] int turn() const { return turn_; }

  private:
    void record(std::string_view step, int turn);
    void keep(Move move, Way way);

    std::vector<std::string_view> steps_;
    std::vector<Entry> entries_;
    std::vector<CardId> cards_;
    Journal journal_ = Journal::recording();
    std::shared_ptr<const Match> start_;
    std::vector<Move> kept_moves_;
    std::vector<Way> kept_ways_;
    std::string_view begun_at_;
    int turn_ = 0;
    int moves_ = 0;
    bool has_input_ = false;
    bool drew_ = false;
};

}  // namespace turnspec
