// Makes a game's moves on a match of its own, and writes down what each did.
#pragma once

#include "impl/game/telling.hpp"
#include "impl/judge/move_log.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/site/move_packer.hpp"

namespace turnspec::site {

class Recorder {
  public:
    /// `write` gets each entry of the replay's `moves`, in order.
    Recorder(const Match& start, std::function<void(const json::value&)> write);

    void play(const Move& move, Draws* draws = nullptr);
    /// A move that another match has made, which may pass over a phase.
    void follow(const Event& event);
    /// An advance or an input whose draws are not known, and which led there.
    void play_to(const Move& move, const Match& result);
    /// Makes the moves since `agree` again, with the draws that were found for an engine with its own
    /// generator.
    void retrace(const MoveLog& log);
    /// The other side has been compared, and the reference goes on from this state.
    void agree(const Match& match);
    void note(std::string_view text);

    [[nodiscard]] const Match& match() const { return *match_; }
    [[nodiscard]] const json::value& state() const { return *state_; }
    [[nodiscard]] std::size_t moves() const { return moves_; }
    /// As of the last `agree`, or else the start.
    [[nodiscard]] const Match& agreed() const { return *agreed_; }
    [[nodiscard]] std::size_t agreed_moves() const { return agreed_moves_; }

    /// All of the replay but its moves.
    [[nodiscard]] json::object finish(std::string_view title, std::string_view origin);

  private:
    void make(std::string_view step, const Move& move, Draws* draws, std::string_view next);
    void record(std::string_view step, const Move& move, const ToldMove& told, bool is_from_states = false);
    void hold(json::object entry);
    void flush();

    const Teller& teller_;
    std::function<void(const json::value&)> write_;
    MovePacker packer_;
    json::object cards_;
    std::unique_ptr<Match> match_;
    std::shared_ptr<const json::value> start_;
    std::shared_ptr<const json::value> state_;
    std::size_t moves_ = 0;

    std::unique_ptr<Match> agreed_;
    std::shared_ptr<const json::value> agreed_state_;
    std::size_t agreed_moves_ = 0;
    std::vector<json::object> held_;  ///< entries since then, which `retrace` may yet replace
    bool holds_all_ = true;
};

}  // namespace turnspec::site
