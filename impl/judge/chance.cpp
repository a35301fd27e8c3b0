#include "impl/judge/chance.hpp"

#include <algorithm>
#include <unordered_set>

#include <turnspec/core/digest.hpp>

namespace turnspec {
namespace {

// Each in advances of the reference.
constexpr int first_budget = 300;
constexpr int climbing_budget = 6'000;
constexpr int last_budget = 30'000;
constexpr int nearest_budget = 400;

constexpr int most_drawing_steps = 100;
constexpr int any_doubts = std::numeric_limits<int>::max();

/// The outcome of each draw, in order. Any number will do, since it is taken modulo the draw's range.
using Choices = std::vector<std::uint32_t>;

/// Takes its draws from a list, and makes the list longer where it runs out.
class ListedDraws : public Draws {
  public:
    ListedDraws(Choices& choices, const Walker& walker, const Clues* clues)
        : choices_(choices), walker_(walker), clues_(clues) {}

    int below(int n) final {
        if (!is_replaying()) choices_.push_back(choose(n));
        return static_cast<int>(choices_[used_++] % static_cast<std::uint32_t>(n));
    }
    /// Only whether it can go either way matters here, and not how likely each is.
    bool percent(int chance) final { return chance >= 100 || (chance > 0 && below(2) == 0); }
    void shuffle(Pile& pile, int seat) final {
        clues_->shuffle(walker_.match(), pile, seat);
        has_shuffled = has_shuffled || pile.size() > 1;
    }

    void follow(const Clues* clues) { clues_ = clues; }
    [[nodiscard]] std::size_t used() const { return used_; }

    bool has_shuffled = false;

  protected:
    virtual std::uint32_t choose(int n) = 0;
    [[nodiscard]] bool is_replaying() const { return used_ < choices_.size(); }
    [[nodiscard]] const Match& match() const { return walker_.match(); }
    [[nodiscard]] const Clues& clues() const { return *clues_; }

  private:
    Choices& choices_;
    const Walker& walker_;
    const Clues* clues_;
    std::size_t used_ = 0;
};

class RandomDraws final : public ListedDraws {
  public:
    RandomDraws(Choices& choices, const Walker& walker, Rng& rng)
        : ListedDraws(choices, walker, nullptr), rng_(rng) {}

  private:
    std::uint32_t choose(int /*n*/) override { return rng_.next(); }

    Rng& rng_;
};

/// The clues of a step, read only if it draws.
class LazyClues final : public Clues {
  public:
    explicit LazyClues(std::function<std::unique_ptr<Clues>()> read) : read_(std::move(read)) {}

    [[nodiscard]] std::optional<int> doubts(const Match& now, int stage) const override {
        return clues().doubts(now, stage);
    }
    void shuffle(const Match& now, Pile& pile, int seat) const override { clues().shuffle(now, pile, seat); }

  private:
    [[nodiscard]] const Clues& clues() const { return clues_ ? *clues_ : *(clues_ = read_()); }

    std::function<std::unique_ptr<Clues>()> read_;
    mutable std::unique_ptr<Clues> clues_;
};

class Search {
  public:
    Search(const Comparer& comparer, const Match& start, const IdMap& ids, const Route& route,
           const Match& sample)
        : comparer_(comparer), route_(route), start_(start), ids_(ids), evidence_(route.legs.size()) {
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
        // Most steps fall to the first try. Climbing finds a way through a large one, and only the whole
        // search can show that there is none.
        Finding finding = descend_within(first_budget);
        if (finding == Finding::undecided && climb(climbing_budget)) finding = Finding::possible;
        if (finding == Finding::undecided) finding = descend_within(last_budget);
        if (finding == Finding::undecided || (finding == Finding::impossible && has_guessed_)) return {};
        if (finding == Finding::impossible && climb(nearest_budget)) finding = Finding::possible;

        Retraced retraced{finding};
        retraced.log.begin(start_, true);
        Walker walker = walk(best_, &retraced.log);
        retraced.ids = walker.ids();
        retraced.leg = walker.leg();
        retraced.match = walker.release();
        return retraced;
    }

    void read_notes() {
        met_later_clause_ = met_later_clause_ || comparer_.notes_later_clause(journal_);
        met_later_clause_ ? static_cast<void>(journal_ = {}) : journal_.clear();
    }

    /// Goes through a step's draws in order, and gives up a way as soon as the clues or an earlier way allow.
    class OrderedDraws final : public ListedDraws {
      public:
        OrderedDraws(Choices& choices, std::vector<int>& ranges, const Walker& walker, const Clues& clues,
                     Search& search)
            : ListedDraws(choices, walker, &clues), ranges_(ranges), leg_(walker.leg()), search_(search) {}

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
        std::uint32_t choose(int n) override {
            if (used() > 0 && !search_.allows(clues().doubts(match(), stage_))) throw Abandoned();
            ranges_.push_back(n);
            return 0;
        }

        std::vector<int>& ranges_;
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
            least_refused_ = any_doubts;
            if (descend(Walker(comparer_, route_, start_, ids_, journal_), {}, 0))
                return Retraced::Finding::possible;
            if (budget_ > 0 && least_refused_ == any_doubts) return Retraced::Finding::impossible;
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
    static bool step_on(Choices& choices, std::vector<int>& ranges) {
        while (!choices.empty() && static_cast<int>(++choices.back()) == ranges.back()) {
            choices.pop_back();
            ranges.pop_back();
        }
        return !choices.empty();
    }

    bool descend(Walker walker, const Choices& so_far, int depth) {
        while (walker.settle() == Walker::Standing::must_advance) {
            if (depth > most_drawing_steps) budget_ = 0;
            const LazyClues clues = clues_for(walker);
            Choices choices;
            std::vector<int> ranges;
            std::optional<Walker> only_way;
            do {
                if (--budget_ <= 0) return false;
                read_notes();
                Walker next = walker;
                OrderedDraws draws(choices, ranges, next, clues, *this);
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
                    Choices all = so_far;
                    all.insert(all.end(), choices.begin(), choices.end());
                    if (descend(std::move(next), all, depth + 1)) return true;
                }
            } while (step_on(choices, ranges));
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
    bool consider(const Walker& walker, const Choices& choices) {
        if (walker.distance() <= best_distance_)
            std::tie(best_distance_, best_) = std::pair(walker.distance(), choices);
        return walker.leg() == route_.legs.size();
    }

    Walker walk(Choices& choices, MoveLog* log) {
        Walker walker(comparer_, route_, start_, ids_, journal_, log);
        RandomDraws draws(choices, walker, rng_);
        const LazyClues* none = nullptr;
        while (walker.settle() == Walker::Standing::must_advance) {
            // Only a shuffle reads these clues, and it needs nothing from before its step.
            const LazyClues clues([&] { return walker.match().clues(*evidence_[walker.leg()], false); });
            draws.follow(&clues);
            walker.advance(draws);
            draws.follow(none);
            --budget_;
        }
        read_notes();
        choices.resize(draws.used());
        return walker;
    }

    /// Changes a draw or two at a time, and keeps what comes no further from the engine's state.
    bool climb(int budget) {
        Choices current = best_;
        std::int64_t distance = std::numeric_limits<std::int64_t>::max();
        int idle_tries = 0;
        for (budget_ = budget; budget_ > 0; --budget_) {
            Choices changed = current;
            for (int changes = 1 + rng_.below(2); changes > 0 && !changed.empty(); --changes)
                changed[rng_.below(count(changed))] = rng_.next();
            const Walker walker = walk(changed, nullptr);
            if (consider(walker, changed)) return true;
            if (changed.empty()) return false;
            idle_tries = walker.distance() < distance ? 0 : idle_tries + 1;
            const bool is_trapped = idle_tries > 20 * count(changed);
            if (walker.distance() <= distance || is_trapped) {
                std::tie(distance, current) = std::pair(walker.distance(), std::move(changed));
                if (is_trapped) idle_tries = 0;
            }
        }
        return false;
    }

    const Comparer& comparer_;
    const Route& route_;
    const Match& start_;
    const IdMap& ids_;
    std::vector<std::shared_ptr<const json::value>> evidence_;  ///< for each leg, the next state
    Rng rng_ = Rng::seeded(1, 0);

    int budget_ = 0;
    int most_doubts_ = 0;
    int least_refused_ = any_doubts;
    std::unordered_set<std::uint64_t> seen_;
    bool has_guessed_ = false;
    Journal journal_;  ///< on for an older engine, until a later clause is met
    bool met_later_clause_ = false;

    Choices best_;
    std::int64_t best_distance_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace

Retraced retrace(const Comparer& comparer, const Match& start, const IdMap& ids, const Route& route,
                 const Match& sample) {
    return Search(comparer, start, ids, route, sample).run();
}

}  // namespace turnspec
