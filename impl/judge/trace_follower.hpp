// The reference as it follows a logged game, loses it, and takes it up again.
#pragma once

#include <deque>

#include "impl/judge/opaque_cards.hpp"
#include "impl/judge/verify.hpp"

namespace turnspec {

class TraceFollower {
  public:
    TraceFollower(std::unique_ptr<Match> start, const Habits& habits, const OpaqueCards& cards,
                  std::string name, const TraceOptions& options, Outcome& outcome);

    void at_line(std::string place) { place_ = std::move(place); }
    // Both throw BadInput.
    /// `refused` is the engine's code, or null if it accepted the input.
    void take_input(json::value input, const json::value* refused);
    void take_state(const json::value& state);
    /// Whether the next state could be taken at a glance.
    [[nodiscard]] bool may_glance() const;
    /// For a state that agrees and shows nothing new. If it returns false, `take_state` has to follow.
    [[nodiscard]] bool take_state_at_a_glance(const Token& state);
    [[nodiscard]] Match& match() const { return *follower_.match; }
    [[nodiscard]] bool has_ended() const { return options_.stops_at_failure && !outcome_.findings.empty(); }

  private:
    /// Why the reference does not stand where the engine does.
    enum class Lost { no, after_failure, to_opaque_card };

    /// Moves after which the engine may have other bookkeeping than the reference, by its own draws.
    struct Doubtful {
        std::shared_ptr<const Match> start;
        IdMap ids;
        Route route;
    };

    [[nodiscard]] bool has_drawn() const { return judge_->habits().own_rng && follower_.log.drew(); }
    [[nodiscard]] bool may_move();
    bool advance_past_peer();
    std::optional<std::string_view> give(const Move& input);
    [[nodiscard]] bool is_refused_ahead(const json::value& input, const json::value& code) const;
    void judge_input(const json::value& input, const json::value* refused);

    void count_agreement();
    void catch_up(const Leg& leg);
    [[nodiscard]] Leg leg_to(const json::value& state) const;
    [[nodiscard]] Judgement judge_state(const Leg& leg);
    [[nodiscard]] bool follows_from_earlier_draws();
    [[nodiscard]] bool shows_other_secrets(const json::value& state) const;
    void take_up(const json::value& state);
    void take_up_after_later_clause(const json::value& state);
    [[nodiscard]] bool shows_all(const Match& match, const json::value& state, Comparer::Scope scope) const;
    void start_afresh();
    [[nodiscard]] Pardon with_doubt(Pardon pardon) const;
    void fail(std::vector<Failure> failures, Pardon pardon);
    void follow_library();

    Habits habits_;
    const OpaqueCards& cards_;
    std::string name_;
    const TraceOptions& options_;
    Outcome& outcome_;
    const GameKit& game_;
    std::vector<std::string_view> steps_ = game_.steps();
    std::optional<Judge> judge_;
    Follower follower_;
    Route route_;  ///< since the last state
    std::deque<Doubtful> doubtful_;
    std::map<std::string, std::size_t> findings_;  ///< by their likeness
    std::string place_;
    Lost lost_ = Lost::no;
    bool is_astray_ = false;  ///< its own draws have led it where the engine's inputs do not fit
    bool has_opaque_card_in_play_ = false;
    /// It took the game up without the engine's bookkeeping, so a difference in this turn proves nothing.
    std::optional<std::pair<int, Lost>> unsure_;
    /// Up to this turn, what a later clause did to keys that the log leaves out may still come to light.
    std::optional<int> later_clause_shows_until_;
};

}  // namespace turnspec
