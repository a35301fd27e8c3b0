#include "impl/judge/possible_outcomes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t most_paths = 5'000;
constexpr std::size_t most_outcomes = 64;

/// Goes through all sequences of draws, one for each run of the reference.
class EveryDraw final : public Draws {
  public:
    int below(int n) override {
        chance_ /= n;
        return take(n);
    }
    bool percent(int chance) override {
        if (chance <= 0 || chance >= 100) return chance > 0;
        const bool happens = take(2) == 0;
        chance_ *= (happens ? chance : 100 - chance) / 100.0;
        return happens;
    }

    /// Of the sequence that has just been run.
    [[nodiscard]] double chance() const { return chance_; }
    /// False after the last.
    bool next() {
        used_ = 0;
        chance_ = 1;
        while (!path_.empty() && ++path_.back().choice == path_.back().range) path_.pop_back();
        return !path_.empty();
    }

  private:
    struct Fork {
        int choice = 0;
        int range = 0;
    };

    int take(int range) {
        if (used_ == path_.size()) path_.push_back({0, range});
        return path_[used_++].choice;
    }

    std::vector<Fork> path_;
    std::size_t used_ = 0;
    double chance_ = 1;
};

CompareOptions without_generator(CompareOptions options) {
    options.own_rng = true;
    options.strict = false;
    return options;
}

std::string label_at(const json::value& state, const std::string& pointer) {
    const json::value* value = at_pointer(state, pointer);
    if (value == nullptr) return "none";
    const auto id = item_id(*value);
    return id ? fmt::format("id {}", *id) : shown(*value);
}

}  // namespace

PossibleOutcomes::PossibleOutcomes(const CheckContext& context, const Match& loaded, const Match& before)
    : comparer_(context.game, without_generator(context.judge.options()), context.judge.habits(), false),
      ids_(comparer_.ids_of_loaded(loaded)) {
    EveryDraw draws;
    std::size_t paths = 0;
    do {
        std::unique_ptr<Match> match = before.clone();
        Journal journal = comparer_.later_clauses().empty() ? Journal() : Journal::recording();
        while (match->advance_with(draws, journal)) {
            comparer_.omitted().pass_over(*match);
            if (context.steps.stops_at(match->at())) break;
        }
        has_later_clause_ = has_later_clause_ || comparer_.notes_later_clause(journal);
        add(std::move(match), draws.chance());
        if (++paths > most_paths || list_.size() > most_outcomes) {
            list_.clear();
            return;
        }
    } while (draws.next());

    for (const Possible& possible : list_) {
        for (const Difference& difference : differences(*list_.front().match, possible.match->state())) {
            if (std::ranges::count(varying_pointers_, difference.pointer) == 0)
                varying_pointers_.push_back(difference.pointer);
            varying_.emplace_back(difference.pattern);
        }
    }
}

std::vector<Difference> PossibleOutcomes::differences(const Match& match, const json::value& state) const {
    return comparer_.compare(match, state, ids_, false).differences;
}

void PossibleOutcomes::add(std::unique_ptr<Match> match, double chance) {
    const std::uint64_t digest = match->digest();
    auto same =
        std::ranges::find_if(list_, [&](const Possible& one) { return one.match->digest() == digest; });
    if (same == list_.end()) {
        const json::value state = match->state();
        same = std::ranges::find_if(
            list_, [&](const Possible& one) { return differences(*one.match, state).empty(); });
    }
    if (same == list_.end()) {
        list_.push_back({std::move(match), chance});
    } else {
        same->chance += chance;
    }
}

std::optional<std::size_t> PossibleOutcomes::find(const json::value& state) const {
    const auto tells_apart = [&](const Difference& difference) {
        const Pattern field(difference.pattern);
        return std::ranges::any_of(varying_, [&](const Pattern& varying) { return varying.overlaps(field); });
    };
    for (std::size_t i = 0; i < list_.size(); ++i) {
        if (std::ranges::none_of(differences(*list_[i].match, state), tells_apart)) return i;
    }
    return std::nullopt;
}

std::pair<std::string, std::vector<std::string>> PossibleOutcomes::labels() const {
    std::vector<json::value> states;
    for (const Possible& possible : list_) states.push_back(possible.match->state());
    std::string heading;
    std::vector<std::string> labels(list_.size());
    const auto distinct = [](const std::vector<std::string>& all) {
        return std::set(all.begin(), all.end()).size();
    };
    for (const std::string& pointer : varying_pointers_) {
        const std::string separator = heading.empty() ? "" : ", ";
        std::vector<std::string> longer = labels;
        for (std::size_t i = 0; i < states.size(); ++i) longer[i] += separator + label_at(states[i], pointer);
        if (distinct(longer) == distinct(labels)) continue;
        labels = std::move(longer);
        heading += separator + printable(pointer);
    }
    return {heading, labels};
}

}  // namespace turnspec
