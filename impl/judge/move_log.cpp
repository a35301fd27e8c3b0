#include "impl/judge/move_log.hpp"

namespace turnspec {

void MoveLog::begin(const Match& match, bool keep_start) {
    steps_.clear();
    entries_.clear();
    cards_.clear();
    start_ = keep_start ? match.clone() : nullptr;
    begun_at_ = match.at();
    turn_ = match.turn();
    moves_ = 0;
    has_input_ = false;
    drew_ = false;
    kept_moves_.clear();
    kept_ways_.clear();
}

void MoveLog::keep(Move move, Way way) {
    constexpr std::size_t most_moves = 10'000;
    if (kept_moves_.size() == most_moves) start_.reset();
    if (!start_) return;
    kept_moves_.push_back(std::move(move));
    kept_ways_.push_back(std::move(way));
}

void MoveLog::record(std::string_view step, int turn) {
    // A trace may go on for ever without a state, and only its latest moves can be to blame.
    constexpr std::size_t most_entries = 20'000;
    constexpr std::size_t most_steps = 100;
    if (entries_.size() > most_entries) entries_.erase(entries_.begin(), entries_.begin() + most_entries / 2);
    if (steps_.size() > most_steps) steps_.erase(steps_.begin());

    if (steps_.empty() || steps_.back() != step) steps_.push_back(step);
    for (const Note& note : journal_.notes()) entries_.push_back({step, note});
    for (const CardId card : journal_.cards()) {
        if (std::ranges::find(cards_, card) == cards_.end()) cards_.push_back(card);
    }
    turn_ = turn;
    moves_ = std::min(moves_ + 1, 2);
}

bool MoveLog::advance(Match& match, Draws* draws) {
    const auto [step, turn, rng] = std::tuple(match.at(), match.turn(), match.rng());
    journal_.clear();
    Way way{step};
    std::optional<TapingDraws> taping;
    if (draws != nullptr) taping.emplace(*draws, way.draws.emplace());
    if (!(taping ? match.advance_with(*taping, journal_) : match.advance(journal_))) return false;
    record(step, turn);
    keep(std::nullopt, std::move(way));
    drew_ = drew_ || rng != match.rng();
    return true;
}

std::optional<std::string_view> MoveLog::input(Match& match, const json::value& input) {
    const auto [step, turn] = std::pair(match.at(), match.turn());
    journal_.clear();
    const auto refusal = match.input(input, journal_);
    record(step, turn);
    if (start_) keep(input, {step});
    has_input_ = true;
    return refusal;
}

void MoveLog::note(const Match& match, std::optional<Clause> clause) {
    journal_.clear();
    if (clause) journal_.note(*clause, place::everything);
    record(match.at(), match.turn());
}

}  // namespace turnspec
