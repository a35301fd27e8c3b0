#include "impl/judge/consequences.hpp"

#include <algorithm>
#include <set>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// Parts of the state that may be wrong.
class Doubted {
  public:
    /// False if it had them all.
    bool add(std::string_view pointers) {
        const std::size_t before = patterns_.size();
        for (const std::string_view pointer : split(pointers, ' ')) {
            if (pointers_.emplace(pointer).second) patterns_.emplace_back(pointer);
        }
        return patterns_.size() > before;
    }

    [[nodiscard]] bool touches(std::string_view pointers) const {
        return std::ranges::any_of(split(pointers, ' '), [&](std::string_view pointer) {
            const Pattern other(pointer);
            return std::ranges::any_of(patterns_, [&](const Pattern& own) { return own.overlaps(other); });
        });
    }

  private:
    std::set<std::string, std::less<>> pointers_;
    std::vector<Pattern> patterns_;
};

/// Adds where the step can carry the doubted parts to, at one remove.
bool spread(const GameKit& game, std::string_view step, const Doubted& from, Doubted& to) {
    bool has_grown = false;
    for (const Consequence& consequence : game.facts().consequences) {
        const auto begins_it = [&](std::string_view prefix) { return step.starts_with(prefix); };
        if (std::ranges::any_of(split(consequence.steps, ' '), begins_it) && from.touches(consequence.from))
            has_grown = to.add(consequence.to) || has_grown;
    }
    return has_grown;
}

}  // namespace

std::vector<bool> accounted_for(const GameKit& game, const MoveLog& log, const ClauseSet& clauses,
                                const std::vector<Failure>& failures) {
    // The steps before the last were not compared, so all that they could have got wrong is in doubt.
    Doubted doubted;
    for (std::size_t i = 0; i + 1 < log.steps().size(); ++i) {
        for (const auto& [step, note] : log.entries()) {
            if (step == log.steps()[i] && note.place && clauses.has(note.clause))
                doubted.add(note.place->pointer());
        }
        while (spread(game, log.steps()[i], doubted, doubted)) {
        }
    }

    // In the last step, one difference can only follow from another that is there to see.
    std::vector<bool> accounted(failures.size());
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        Doubted reached = doubted;
        spread(game, log.last_step(), doubted, reached);
        for (std::size_t i = 0; i < failures.size(); ++i) {
            const Failure& failure = failures[i];
            const bool bears =
                std::ranges::any_of(failure.related, [&](Clause one) { return clauses.has(one); });
            if (accounted[i] || !(bears || (failure.has_field() && reached.touches(failure.difference.path))))
                continue;
            accounted[i] = has_grown = true;
            if (failure.has_field()) doubted.add(failure.difference.path);
            // An engine that has come to another step has run other steps.
            if (failure.difference.path == "/at" && log.steps().size() > 1) doubted.add("");
        }
    }
    return accounted;
}

}  // namespace turnspec
