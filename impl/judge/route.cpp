#include "impl/judge/route.hpp"

#include <algorithm>
#include <cstdlib>

namespace turnspec {

Walker::Walker(const Comparer& comparer, const Route& route, const Match& start, IdMap ids, Journal& journal,
               MoveLog* log)
    : comparer_(&comparer),
      route_(&route),
      journal_(&journal),
      log_(log),
      match_(start.clone()),
      ids_(std::move(ids)) {}

Walker::Walker(const Walker& other)
    : comparer_(other.comparer_),
      route_(other.route_),
      journal_(other.journal_),
      log_(other.log_),
      match_(other.match_->clone()),
      ids_(other.ids_),
      leg_(other.leg_),
      advances_(other.advances_),
      has_advanced_(other.has_advanced_),
      has_input_(other.has_input_),
      is_stuck_(other.is_stuck_) {}

std::optional<std::string_view> Walker::give(const json::value& input) {
    // A refusal changes nothing, and is kept out of the log.
    const auto refusal =
        log_ == nullptr ? match_->input(input, *journal_) : match_->clone()->input(input, *journal_);
    if (refusal) return refusal;
    if (log_ != nullptr) log_->input(*match_, input);
    comparer_->omitted().pass_over(*match_);
    has_input_ = true;
    return std::nullopt;
}

Walker::Standing Walker::settle() {
    for (; leg_ < route_->legs.size(); ++leg_) {
        const Leg& leg = route_->legs[leg_];
        if (leg.input) {
            result_ = {};
            const auto refusal = give(*leg.input);
            if (refusal)
                return refusal == "wrong-step" && !is_stuck_ ? Standing::must_advance : Standing::lost;
        } else {
            if (!is_stuck_ && !leg.arrives(*match_, has_advanced_)) return Standing::must_advance;
            result_ = comparer_->compare(*match_, *leg.state, ids_, has_input_);
            if (route_->asks_only_for_chance)
                std::erase_if(result_.differences,
                              [&](const auto& one) { return !comparer_->is_left_to_chance(one); });
            if (leg.may_come_later && !result_.differences.empty()) ++misfits_;
            if (!result_.differences.empty())
                return leg.may_come_later && !is_stuck_ ? Standing::must_advance : Standing::lost;
            ids_ = result_.ids;
            has_input_ = false;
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
    constexpr std::int64_t of_a_piece = 30;
    constexpr std::int64_t of_a_value = 10;
    std::int64_t total = of_a_leg * static_cast<std::int64_t>(route_->legs.size() - leg_);
    for (const Difference& difference : result_.differences) {
        if (!difference.expected || !difference.actual) {
            total += of_a_piece;
            continue;
        }
        const auto number = [](const json::value& value) {
            return std::clamp<std::int64_t>(integer_of(value).value_or(0), -bound, bound);
        };
        total += of_a_value +
                 std::min(std::abs(number(*difference.expected) - number(*difference.actual)), of_a_value);
    }
    return total;
}

}  // namespace turnspec
