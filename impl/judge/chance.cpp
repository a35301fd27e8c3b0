#include "impl/judge/chance.hpp"

#include <algorithm>
#include <unordered_set>

#include <turnspec/core/digest.hpp>

#include "impl/judge/listed_draws.hpp"

namespace turnspec {
namespace {

// Each in tries. One with many draws or comparisons takes longer, and counts as several.
constexpr int first_budget = 300;
constexpr int sweeping_budget = 12'000;
constexpr int climbing_budget = 6'000;
constexpr int last_budget = 30'000;
constexpr int nearest_budget = 200;
constexpr std::size_t draws_a_try = 12;

/// A try of a crowded turn takes a hundred times as long as that of a duel, so the later stages also share
/// this much work. It is counted in the notes of a way, and a value that is compared counts as several.
constexpr std::size_t most_work = 40'000'000;
constexpr std::size_t work_of_a_value = 4;
constexpr std::size_t work_of_a_value_with_own_ids = 25;

constexpr int most_drawing_steps = 100;
constexpr int any_number = std::numeric_limits<int>::max();

class Search {
  public:
    Search(const Comparer& comparer, const Match& start, const IdMap& ids, const Route& route,
           const Match& sample)
        : comparer_(comparer),
          route_(route),
          start_(start),
          ids_(ids),
          evidence_(route.legs.size()),
          origin_(comparer, route, start, ids, journal_) {
        if (!comparer.later_clauses().empty()) journal_ = Journal::recording();
        auto next = std::make_shared<const json::value>(json::object());
        for (std::size_t i = route.legs.size(); i-- > 0;) {
            if (route.legs[i].state)
                next =
                    std::make_shared<const json::value>(comparer.evidence(sample, *route.legs[i].state, ids));
            evidence_[i] = next;
        }
    }

    Retraced run() {
        Retraced retraced = find_way();
        read_notes();
        retraced.met_later_clause = met_later_clause_;
        return retraced;
    }

  private:
    struct Abandoned {};

    Retraced find_way() {
        using Finding = Retraced::Finding;
        // Most steps fall to the first try.
        Finding finding = descend_within(first_budget);
        if (finding == Finding::undecided) finding = search_a_large_step();
        if (finding == Finding::undecided || (finding == Finding::impossible && has_guessed_)) return {};
        tries_left_ = any_number;
        if (finding == Finding::impossible && climb(nearest_budget)) finding = Finding::possible;

        Retraced retraced{finding};
        retraced.log.begin(start_, true);
        Walker walker = walk(setting_out_with(retraced.log), best_);
        retraced.ids = walker.ids();
        retraced.leg = walker.leg();
        retraced.match = walker.release();
        return retraced;
    }

    /// Sweeping and climbing find a way, and only the whole search can show that there is none. What one
    /// stage leaves of its share goes to the next.
    Retraced::Finding search_a_large_step() {
        const int tries = static_cast<int>(most_work / work_of_a_try());
        tries_left_ = tries / 2;
        if (sweep(sweeping_budget)) return Retraced::Finding::possible;
        tries_left_ += tries * 2 / 5;
        if (climb(climbing_budget)) return Retraced::Finding::possible;
        tries_left_ += tries / 10;
        return descend_within(last_budget);
    }

    /// At least 1.
    std::size_t work_of_a_try() {
        MoveLog log;
        log.begin(start_, false);
        Way way = best_;
        const Walker walker = walk(setting_out_with(log), way);
        const std::size_t values =
            comparer_.compare(walker.match(), walker.match().state(), ids_, false).values;
        return 1 + log.entries().size() +
               values * (comparer_.habits().own_ids ? work_of_a_value_with_own_ids : work_of_a_value);
    }

    void read_notes() {
        met_later_clause_ = met_later_clause_ || comparer_.notes_later_clause(journal_);
        met_later_clause_ ? static_cast<void>(journal_ = {}) : journal_.clear();
    }

    /// Goes through a step's draws in order, and gives up a way as soon as the clues or an earlier way allow.
    class OrderedDraws final : public ListedDraws {
      public:
        OrderedDraws(Choices& choices, const Walker& walker, const Clues& clues, Search& search)
            : ListedDraws(choices, walker, &clues), leg_(walker.leg()), search_(search) {}

        void checkpoint(int stage, std::uint64_t memory) override {
            stage_ = stage;
            if (!is_replaying() && used() > 0 && !is_worth_following(stage, memory)) throw Abandoned();
        }

        [[nodiscard]] bool is_worth_following(int stage, std::uint64_t memory) const {
            return search_.allows(clues().doubts(match(), stage)) &&
                   search_.seen_
                       .insert(digest(std::array<std::uint64_t, 4>{
                           match().digest(), static_cast<std::uint64_t>(stage), memory, leg_}))
                       .second;
        }

      private:
        std::uint32_t choose() override {
            if (used() > 0 && !search_.allows(clues().doubts(match(), stage_))) throw Abandoned();
            return 0;
        }

        std::size_t leg_;
        Search& search_;
        int stage_ = 0;
    };

    [[nodiscard]] bool allows(std::optional<int> doubts) {
        if (doubts && *doubts > most_doubts_) least_refused_ = std::min(least_refused_, *doubts);
        return doubts && *doubts <= most_doubts_;
    }

    /// Searches again and again, each time with more of the ways that the clues speak against.
    Retraced::Finding descend_within(int budget) {
        budget_ = budget;
        for (most_doubts_ = 0; budget_ > 0; most_doubts_ = std::max(least_refused_, 2 * most_doubts_)) {
            seen_.clear();
            least_refused_ = any_number;
            if (descend(setting_out(), {}, 0)) return Retraced::Finding::possible;
            if (budget_ > 0 && least_refused_ == any_number) return Retraced::Finding::impossible;
        }
        return Retraced::Finding::undecided;
    }

    [[nodiscard]] LazyClues clues_for(const Walker& walker) const {
        return LazyClues([this, &walker] {
            // Which step comes next does not depend on a draw, so any draws tell whether the state is due
            // then.
            Walker ahead = walker;
            Choices unused;
            Rng rng;
            RandomDraws draws(unused, ahead, rng);
            const auto clues = walker.match().clues(*evidence_[walker.leg()], false);
            draws.follow(clues.get());
            ahead.advance(draws);
            return walker.match().clues(*evidence_[walker.leg()], ahead.is_due());
        });
    }

    /// The next choices in order. False after the last.
    static bool step_on(Choices& choices) {
        while (!choices.empty() && ++choices.back().number == choices.back().range) choices.pop_back();
        return !choices.empty();
    }

    bool descend(Walker walker, const Way& so_far, int depth) {
        while (walker.settle() == Walker::Standing::must_advance) {
            budget_ -= walker.take_misfits();
            if (depth > most_drawing_steps) budget_ = 0;
            const LazyClues clues = clues_for(walker);
            Choices choices;
            std::optional<Walker> only_way;
            do {
                spend_try(choices.size());
                if (budget_ <= 0) return false;
                read_notes();
                Walker next = walker;
                OrderedDraws draws(choices, next, clues, *this);
                try {
                    next.advance(draws);
                } catch (const Abandoned&) {
                    continue;
                }
                note_guess(draws.has_shuffled, walker);
                if (choices.empty()) {
                    ++budget_;
                    only_way = std::move(next);
                } else if (draws.is_worth_following(Clues::finished, 0)) {
                    Way all = so_far;
                    all.resize(walker.advances());
                    all.push_back(choices);
                    if (descend(std::move(next), all, depth + 1)) return true;
                }
            } while (step_on(choices));
            if (!only_way) return false;
            walker = std::move(*only_way);
        }
        return consider(walker, so_far);
    }

    /// A shuffle is read off the next state. With inputs in between, that is only a guess.
    void note_guess(bool has_shuffled, const Walker& walker) {
        has_guessed_ = has_guessed_ || (has_shuffled && walker.leg() + 1 < route_.legs.size());
    }

    /// Keeps the nearest way so far. True if it arrives.
    bool consider(const Walker& walker, const Way& way) {
        if (walker.distance() <= best_distance_)
            std::tie(best_distance_, best_) = std::pair(walker.distance(), way);
        return walker.leg() == route_.legs.size();
    }

    [[nodiscard]] Walker setting_out() const { return origin_; }
    [[nodiscard]] Walker setting_out_with(MoveLog& log) {
        return {comparer_, route_, start_, ids_, journal_, &log};
    }

    void spend_try(std::size_t draws) {
        budget_ -= 1 + static_cast<int>(draws / draws_a_try);
        if (--tries_left_ <= 0) budget_ = 0;
    }

    /// Takes its draws from the way, and leaves there those that it made. Returns how many.
    std::size_t advance_along(Walker& walker, Way& way) {
        way.resize(std::max(way.size(), walker.advances() + 1));
        Choices& choices = way[walker.advances()];
        RandomDraws draws(choices, walker, rng_);
        // Only a shuffle reads these clues, and it needs nothing from before its step.
        const LazyClues clues([&] { return walker.match().clues(*evidence_[walker.leg()], false); });
        draws.follow(&clues);
        walker.advance(draws);
        choices.resize(draws.used());
        return draws.used();
    }

    Walker walk(Walker walker, Way& way) {
        std::size_t draws = 0;
        while (walker.settle() == Walker::Standing::must_advance) draws += advance_along(walker, way);
        way.resize(walker.advances());
        spend_try(draws);
        budget_ -= walker.take_misfits();
        read_notes();
        return walker;
    }

    /// Takes each draw in turn, and tries its outcomes until one comes nearer to the engine's state. That is
    /// enough where each draw decides a thing of its own, such as one square's terrain.
    bool sweep(int budget) {
        budget_ = budget;
        if (Way way = best_; consider(walk(setting_out(), way), way)) return true;
        for (auto before = best_distance_ + 1; best_distance_ < before;) {
            before = best_distance_;
            for (Walker walker = setting_out(); walker.settle() == Walker::Standing::must_advance;
                 advance_along(walker, best_)) {
                if (sweep_step(walker)) return true;
            }
        }
        return false;
    }

    bool sweep_step(const Walker& walker) {
        const std::size_t step = walker.advances();
        for (std::size_t i = 0; step < best_.size() && i < best_[step].size(); ++i) {
            const Choice first = best_[step][i];
            const std::int64_t before = best_distance_;
            for (std::uint32_t offset = 1; offset < first.range && budget_ > 0 && best_distance_ == before;
                 ++offset) {
                Way changed = best_;
                changed[step][i].number = first.number % first.range + offset;
                if (consider(walk(walker, changed), changed)) return true;
            }
        }
        return false;
    }

    /// Changes a draw or two at a time, and keeps what comes no further from the engine's state.
    bool climb(int budget) {
        Way current = best_;
        std::int64_t distance = std::numeric_limits<std::int64_t>::max();
        int idle_tries = 0;
        for (budget_ = budget; budget_ > 0;) {
            Way changed = current;
            const std::vector<Choice*> choices = choices_of(changed);
            for (int changes = 1 + rng_.below(2); changes > 0 && !choices.empty(); --changes)
                choices[rng_.below(count(choices))]->number = rng_.next();
            const Walker walker = walk(setting_out(), changed);
            if (consider(walker, changed)) return true;
            const int draws = count(choices_of(changed));
            if (draws == 0) return false;
            idle_tries = walker.distance() < distance ? 0 : idle_tries + 1;
            const bool is_trapped = idle_tries > 20 * draws;
            if (walker.distance() <= distance || is_trapped) {
                std::tie(distance, current) = std::pair(walker.distance(), std::move(changed));
                if (is_trapped) idle_tries = 0;
            }
        }
        return false;
    }

    static std::vector<Choice*> choices_of(Way& way) {
        std::vector<Choice*> all;
        for (Choices& choices : way) {
            for (Choice& choice : choices) all.push_back(&choice);
        }
        return all;
    }

    const Comparer& comparer_;
    const Route& route_;
    const Match& start_;
    const IdMap& ids_;
    std::vector<std::shared_ptr<const json::value>> evidence_;  ///< for each leg, the next state
    Rng rng_ = Rng::seeded(1, 0);

    int budget_ = 0;
    int tries_left_ = any_number;
    int most_doubts_ = 0;
    int least_refused_ = any_number;
    std::unordered_set<std::uint64_t> seen_;
    bool has_guessed_ = false;
    Journal journal_;  ///< on for an older engine, until a later clause is met
    bool met_later_clause_ = false;
    const Walker origin_;

    Way best_;
    std::int64_t best_distance_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

Retraced retrace(const Comparer& comparer, const Match& start, const IdMap& ids, const Route& route,
                 const Match& sample) {
    return Search(comparer, start, ids, route, sample).run();
}

}  // namespace turnspec
