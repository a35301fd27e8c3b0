#include "impl/judge/shrink.hpp"

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

// The budget is counted in requests and not in time, so that a report does not depend on the machine.
constexpr std::size_t request_budget = 12'000;
constexpr std::size_t restart_cost = 150;
constexpr std::size_t readable_inputs = 6;
constexpr std::size_t readable_length = 100;

/// Each object inside an input, such as a target, with something plainer to put in its place: nothing
/// if it is too long to read, and else the input's own player, so that the old target can be taken out.
std::vector<std::pair<json::value, json::value>> plainer_parts(const std::vector<Move>& moves) {
    std::vector<std::pair<json::value, json::value>> parts;
    json::array givers;
    for (const Move& move : moves) {
        if (!move || !move->as_object().contains("player")) continue;
        for (const auto& entry : move->as_object()) {
            if (!entry.value().is_object()) continue;
            givers.push_back(json::object{{"player", move->at("player")}});
            const bool is_long = json::serialize(entry.value()).size() > readable_length;
            parts.emplace_back(entry.value(), is_long ? json::value(json::object()) : givers.back());
        }
    }
    std::erase_if(parts, [&](const auto& part) { return std::ranges::count(givers, part.first) > 0; });
    return parts;
}

class Shrinker {
  public:
    Shrinker(const CheckContext& context, Port& port, const CardLibrary& library, const Failure& sought)
        : context_(context),
          port_(port),
          library_(library),
          sought_(sought),
          limit_(port.requests() + request_budget) {}

    std::optional<Reproduction> from(const Script& script) {
        best_.reset();
        if (!attempt(script)) return std::nullopt;
        do {
            progressed_ = false;
            while (std::ranges::any_of(context_.game.simpler(best_->script),
                                       [&](const Script& simpler) { return attempt(simpler); })) {
            }
            drop_runs([](Script& candidate) -> auto& { return candidate.moves; });
            prune(context_.game.state_shape(), "");
            simplify_inputs();
        } while (progressed_);
        return best_;
    }

  private:
    /// Keeps the candidate if it fails in the same way.
    bool attempt(const Script& candidate) {
        std::shared_ptr<const Match> start;
        try {
            start = library_.load(candidate.setup);
            Journal unread;
            for (const Move& move : candidate.moves) {
                if (move) start->clone()->input(*move, unread);  // throws if an edit has made it malformed
            }
        } catch (const BadInput&) {
            return false;
        }
        // Leaving out a key that had its default changes nothing, and needs no port.
        if (best_ && start->digest() == best_digest_ && candidate.moves == best_->script.moves) {
            best_->script.setup = candidate.setup;
            return true;
        }
        if (best_ && port_.requests() + penalty_ >= limit_) return false;

        Outcome outcome = look_for(sought_, context_, port_, {"", start, candidate.moves});
        if (const Failure* breakdown = outcome.breakdown())
            penalty_ += breakdown->kind == Failure::Kind::timeout ? request_budget : restart_cost;
        if (!has_found(outcome, sought_)) return false;
        Finding& found = outcome.findings.front();
        // A coarse port's last stop adds moves again, and that is no progress.
        const bool is_same = best_ && start->digest() == best_digest_ &&
                             candidate.moves.size() < best_->script.moves.size() &&
                             found.moves.size() >= best_->script.moves.size();
        if (is_same) return false;
        best_ = {{candidate.setup, std::move(found.moves)}, std::move(found.failures.front())};
        best_digest_ = start->digest();
        return progressed_ = true;
    }

    /// Takes ever shorter runs of items out of the list that `list_in` finds in a script.
    void drop_runs(auto list_in) {
        for (std::size_t length = list_in(best_->script).size(); length > 0; length /= 2) {
            for (std::size_t end = list_in(best_->script).size(); end >= length;) {
                Script candidate = best_->script;
                auto& list = list_in(candidate);
                list.erase(list.begin() + static_cast<std::ptrdiff_t>(end - length),
                           list.begin() + static_cast<std::ptrdiff_t>(end));
                attempt(candidate);
                end = std::min(end - length, list_in(best_->script).size());
            }
        }
    }

    void simplify_inputs() {
        for (const auto& [part, plainer] : plainer_parts(best_->script.moves)) {
            Script candidate = best_->script;
            for (Move& move : candidate.moves) {
                if (!move) continue;
                for (auto& entry : move->as_object()) {
                    if (entry.value() == part) entry.value() = plainer;
                }
            }
            attempt(candidate);
        }
    }

    static json::value& part_of(Script& script, const std::string& pointer) {
        return script.setup.at_pointer(pointer);
    }

    void prune(const Shape& shape, const std::string& pointer) {
        const json::value part = part_of(best_->script, pointer);
        if (shape.kind == Shape::Kind::list && part.is_array()) {
            drop_runs([&](Script& candidate) -> auto& { return part_of(candidate, pointer).get_array(); });
            for (std::size_t i = 0; i < part_of(best_->script, pointer).get_array().size(); ++i) {
                prune(shape.item.front(), pointer + "/" + std::to_string(i));
            }
        } else if (part.is_object()) {
            for (const auto& entry : part.get_object()) {
                Script candidate = best_->script;
                part_of(candidate, pointer).get_object().stable_erase(entry.key());
                if (pointer.empty() && entry.key() == "at") continue;  // it says where the story begins
                if (!attempt(candidate))
                    prune(*shape.child(entry.key()), pointer + "/" + pointer_segment(entry.key()));
            }
        }
    }

    const CheckContext& context_;
    Port& port_;
    const CardLibrary& library_;
    const Failure& sought_;
    std::size_t limit_;
    std::size_t penalty_ = 0;
    std::optional<Reproduction> best_;
    std::uint64_t best_digest_ = 0;
    bool progressed_ = false;
};

/// The moves at which a shorter case could begin, latest first: the last that can be loaded, then the
/// beginnings of a few waiting steps before it, then the very first.
std::vector<std::size_t> starting_points(const StepPlan& steps,
                                         const std::vector<std::unique_ptr<Match>>& history) {
    constexpr std::size_t most_points = 5;
    std::vector<std::size_t> points;
    for (std::size_t i = history.size(); i-- > 1 && points.size() < most_points;) {
        const std::string_view step = history[i]->at();
        const bool begins = history[i - 1]->at() != step && (steps.waits_at(step) || steps.abilities().loads);
        if (steps.loads_at(step) && (points.empty() || begins)) points.push_back(i);
    }
    points.push_back(0);
    return points;
}

}  // namespace

std::size_t inputs_in(const std::vector<Move>& moves) {
    return static_cast<std::size_t>(
        std::ranges::count_if(moves, [](const Move& move) { return move.has_value(); }));
}

std::optional<Reproduction> shrink(const CheckContext& context, Port& port, const Case& test_case,
                                   const Failure& failure) {
    std::vector<std::unique_ptr<Match>> history;
    const Outcome again = look_for(failure, context, port, test_case, &history);
    if (!has_found(again, failure)) return std::nullopt;
    const std::vector<Move>& played = again.findings.front().moves;
    if (history.empty()) history.push_back(test_case.start->clone());

    // Inputs tell the story better than bookkeeping does, so an earlier start is worth a few of them.
    const auto library = test_case.start->library();
    Shrinker shrinker(context, port, *library, failure);
    std::optional<Reproduction> shortest;
    for (const std::size_t point : starting_points(context.steps, history)) {
        auto found = shrinker.from(
            {history[point]->state(), {played.begin() + static_cast<std::ptrdiff_t>(point), played.end()}});
        if (!found) continue;
        if (shortest && inputs_in(found->script.moves) > readable_inputs) break;
        if (found->script.setup == without_bookkeeping(context.game.state_shape(), found->script.setup))
            return found;
        if (!shortest) shortest = std::move(found);
    }
    return shortest;
}

}  // namespace turnspec
