#include "impl/judge/route.hpp"

#include <algorithm>
#include <cstdlib>

#include <turnspec/core/digest.hpp>

namespace turnspec {
namespace {

/// More than 0 for each difference.
std::int64_t gap_of(const Difference& difference) {
    constexpr std::int64_t of_a_piece = 30;
    constexpr std::int64_t of_a_value = 10;
    if (!difference.expected || !difference.actual) return of_a_piece;
    const auto number = [](const json::value& value) {
        return std::clamp<std::int64_t>(integer_of(value).value_or(0), -bound, bound);
    };
    return of_a_value +
           std::min(std::abs(number(*difference.expected) - number(*difference.actual)), of_a_value);
}

}  // namespace

Walker::Walker(const Comparer& comparer, const Route& route, const Match& start, IdMap ids, Journal& journal,
               MoveLog* log)
    : comparer_(&comparer),
      route_(&route),
      journal_(&journal),
      log_(log),
      match_(start.clone()),
      ids_(std::move(ids)),
      known_gaps_(std::make_shared<decltype(known_gaps_)::element_type>()) {}

Walker::Walker(const Walker& other)
    : comparer_(other.comparer_),
      route_(other.route_),
      journal_(other.journal_),
      log_(other.log_),
      match_(other.match_->clone()),
      ids_(other.ids_),
      known_gaps_(other.known_gaps_),
      leg_(other.leg_),
      advances_(other.advances_),
      has_advanced_(other.has_advanced_),
      may_have_renumbered_(other.may_have_renumbered_),
      is_stuck_(other.is_stuck_) {}

std::optional<std::string_view> Walker::give(const json::value& input) {
    const std::string_view step = match_->at();
    // A refusal changes nothing, and is kept out of the log.
    const auto refusal =
        log_ == nullptr ? match_->input(input, *journal_) : match_->clone()->input(input, *journal_);
    if (refusal) return refusal;
    if (log_ != nullptr) log_->input(*match_, input);
    comparer_->omitted().pass_over(*match_);
    // Pieces are numbered anew when an order is taken back, which ends no step.
    may_have_renumbered_ = may_have_renumbered_ || match_->at() == step;
    return std::nullopt;
}

bool Walker::fits(const json::value& state) {
    const std::uint64_t key = digest(std::array<std::uint64_t, 2>{match_->digest(), leg_});
    if (const auto known = known_gaps_->find(key); known != known_gaps_->end()) {
        gap_ = known->second;
        return false;
    }
    Comparer::Result result = comparer_->compare(*match_, state, ids_, may_have_renumbered_);
    gap_ = 0;
    for (const Difference& difference : result.differences) {
        if (!route_->asks_only_for_chance || comparer_->is_left_to_chance(difference))
            gap_ += gap_of(difference);
    }
    if (gap_ > 0) {
        known_gaps_->emplace(key, gap_);
        return false;
    }
    ids_ = std::move(result.ids);
    may_have_renumbered_ = false;
    return true;
}

Walker::Standing Walker::settle() {
    for (; leg_ < route_->legs.size(); ++leg_) {
        const Leg& leg = route_->legs[leg_];
        if (leg.input) {
            gap_ = 0;
            const auto refusal = give(*leg.input);
            if (refusal)
                return refusal == "wrong-step" && !is_stuck_ ? Standing::must_advance : Standing::lost;
        } else {
            if (!is_stuck_ && !leg.arrives(*match_, has_advanced_)) return Standing::must_advance;
            if (!fits(*leg.state)) {
                if (leg.may_come_later) ++misfits_;
                return leg.may_come_later && !is_stuck_ ? Standing::must_advance : Standing::lost;
            }
        }
        has_advanced_ = is_stuck_ = false;
    }
    return Standing::arrived;
}

void Walker::advance(Draws& draws) {
    ++advances_;
    if (log_ != nullptr ? log_->advance(*match_, &draws) : match_->advance_with(draws, *journal_)) {
        has_advanced_ = true;
        comparer_->omitted().pass_over(*match_);
        return;
    }
    const Move answer = route_->plays_peer ? match_->peer_input() : std::nullopt;
    is_stuck_ = !answer || give(*answer).has_value();
}

bool Walker::is_due() const {
    const Leg& leg = route_->legs[leg_];
    return !leg.input && !leg.may_come_later && leg.arrives(*match_, has_advanced_);
}

std::int64_t Walker::distance() const {
    constexpr std::int64_t of_a_leg = 1'000'000;
    return of_a_leg * static_cast<std::int64_t>(route_->legs.size() - leg_) + gap_;
}

}  // namespace turnspec
