#include "impl/judge/odds.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/judge/fairness.hpp"
#include "impl/judge/possible_outcomes.hpp"
#include "impl/judge/trials.hpp"
#include "impl/reference/dealers.hpp"

namespace turnspec {
namespace {

/// Enough to find a coin of 60:40, and a shuffle of 4 cards that swaps each with any.
std::size_t loads_for(std::size_t outcomes) { return 3'000 + 250 * outcomes; }

constexpr int tries_of_an_impossible_outcome = 20;
constexpr std::size_t most_remembered_states = 256;

/// The way from the last step at which the port can be loaded to a case's first draw.
struct LeadIn {
    struct Request {
        Move input{};
        std::string_view from{};
        std::string_view to{};
    };

    std::unique_ptr<Match> start;
    std::vector<Move> moves{};  ///< the one that draws included
    std::vector<Request> requests{};
    std::unique_ptr<Match> before_draw{};
    MoveLog draw{};
    bool has_later_clause = false;
};

/// Its `start` is null if the port cannot be led there.
LeadIn lead_in_of(const CheckContext& context, const Case& test_case) {
    const OmittedPhases& omitted = context.judge.omitted();
    const std::unique_ptr<Match> match = test_case.start->clone();
    LeadIn way;
    bool has_advanced = false;
    for (const Move& move : test_case.moves) {
        const std::string_view from = match->at();
        if (context.steps.loads_at(from)) {
            way = {match->clone()};
            has_advanced = false;
        }
        way.before_draw = match->clone();
        way.draw.begin(*match, false);
        if (move ? way.draw.input(*match, *move).has_value() : !way.draw.advance(*match)) continue;
        way.moves.push_back(move);
        way.has_later_clause = way.has_later_clause || context.judge.notes_later_clause(way.draw.journal());
        if (way.draw.drew()) {
            way.requests.emplace_back();
            return way;
        }
        if (move && !omitted.has(from)) way.requests.push_back({move, from, match->at()});
        has_advanced = has_advanced || !move;
        if (has_advanced && context.steps.stops_at(match->at()) && !omitted.has(match->at())) {
            way.requests.emplace_back();
            has_advanced = false;
        }
    }
    return {};
}

/// Those that the built-in cases are there to show, as far as they took effect.
std::vector<Clause> clauses_that_draw(const GameKit& game, const MoveLog& draw,
                                      const std::vector<Clause>& named) {
    std::vector<std::string> cards;
    for (const auto& entry : game.starter()->definitions()) cards.emplace_back(entry.key());
    std::vector<Clause> noted;
    for (const auto& entry : dealer_of(game).odds_scenarios(cards)) {
        for (const json::value& id : entry.value().at("clauses").as_array()) {
            const Clause clause = clause_named(as_text(id));
            const auto notes_it = [&](const MoveLog::Entry& one) { return one.note.clause == clause; };
            if (std::ranges::any_of(draw.entries(), notes_it) && std::ranges::count(noted, clause) == 0)
                noted.push_back(clause);
        }
    }
    std::vector<Clause> clauses = noted;
    std::erase_if(clauses, [&](Clause clause) { return std::ranges::count(named, clause) == 0; });
    if (!clauses.empty()) return clauses;
    return noted.empty() ? std::vector{own_clause(game.name(), draw.last_step())} : noted;
}

class OddsPlayer {
  public:
    OddsPlayer(const CheckContext& context, Port& port, const Case& test_case, const OddsTrial& trial)
        : context_(context),
          port_(port),
          case_(test_case),
          trial_(trial),
          way_(lead_in_of(context, test_case)) {}

    Outcome run() {
        if (!way_.start) return skipped("no step at which the port can be loaded");
        if (!context_.steps.selects(failure("")))
            return skipped("nothing that --only selects could be compared");
        const PossibleOutcomes possible(context_, *way_.start, *way_.before_draw);
        if (way_.has_later_clause || possible.has_later_clause() || !context_.judge.can_load(*way_.start))
            return skipped("a later clause bears on its odds");
        if (possible.list().empty()) return skipped("its draws have too many outcomes for --odds");
        if (possible.list().size() == 1) return skipped("no draw shows in what is compared");
        try {
            count_outcomes(possible);
        } catch (const PortFault& fault) {
            Failure failure = step_failure(context_.game, way_.draw, fault.kind, fault.what());
            failure.request = port_.last_request();
            failure.log = port_.take_log();
            settle(context_, case_.name, {failure}, {{}, loaded_, way_.moves}, outcome_);
        } catch (const Unsupported& why) {
            return skipped(std::string("unsupported: ") + why.what());
        }
        return std::move(outcome_);
    }

  private:
    Outcome skipped(std::string why) {
        outcome_.skip = std::move(why);
        return std::move(outcome_);
    }

    [[nodiscard]] Failure failure(std::string message) const {
        Failure failure = step_failure(context_.game, way_.draw, Failure::Kind::odds, std::move(message));
        failure.related = clauses_that_draw(context_.game, way_.draw, trial_.clauses);
        failure.clause = failure.related.front();
        return failure;
    }

    void fail(std::string message) {
        settle(context_, case_.name, {failure(std::move(message))}, {{}, loaded_, way_.moves}, outcome_);
    }

    /// The port's state after the draw, or null if it did not follow the way there.
    const json::value* play_once() {
        port_.load(*loaded_);
        const json::value* state = nullptr;
        bool has_run_on = false;
        for (const auto& [input, from, to] : way_.requests) {
            if (!input) {
                if (!std::exchange(has_run_on, false)) state = &port_.advance();
                continue;
            }
            if (port_.input(*input) != nullptr) return nullptr;
            const StepPlan& steps = context_.steps;
            if (steps.abilities().stops == Abilities::Stops::step || to == from || steps.waits_at(to))
                continue;
            // A port that stops less often may have run on. One that is back at the same step is a turn
            // further.
            state = &port_.state();
            const json::value* at = at_pointer(*state, "/at");
            const json::value* turn = at_pointer(*state, "/turn");
            const bool is_later = turn != nullptr && integer_of(*turn) > way_.before_draw->turn();
            has_run_on =
                at != nullptr && *at != json::string_view(to) && (*at != json::string_view(from) || is_later);
        }
        return state;
    }

    std::optional<std::size_t> outcome_of(const json::value& given, const PossibleOutcomes& possible) {
        json::value state(given, json::storage_ptr());
        state.as_object().erase("rng");
        const auto known = std::ranges::find(remembered_, state, &std::pair<json::value, std::size_t>::first);
        if (known != remembered_.end()) return known->second;
        const auto found = possible.find(given);
        if (found && remembered_.size() < most_remembered_states)
            remembered_.emplace_back(std::move(state), *found);
        return found;
    }

    /// An outcome that no draws lead to is a broken rule, which an ordinary case names better. False if none
    /// does.
    bool is_explained_as_a_case() {
        for (int tries = 0; tries < tries_of_an_impossible_outcome; ++tries) {
            outcome_ = play_case(context_, port_, {case_.name, loaded_, way_.moves});
            if (!outcome_.findings.empty() || !outcome_.known_hits.empty()) return true;
            if (outcome_.counts.excused > 0) {
                outcome_.skip = "a difference that is excused hides the outcome of the draw";
                return true;
            }
        }
        outcome_ = {};
        return false;
    }

    void count_outcomes(const PossibleOutcomes& possible) {
        const auto [heading, labels] = possible.labels();
        std::vector<OddsTable::Row> rows;
        for (const std::string& label : labels) rows.push_back({label, possible.list()[rows.size()].chance});
        OddsTable table(std::move(rows), trial_.risk);

        json::value setup = way_.start->state();
        while (table.total() < loads_for(labels.size()) * context_.repeats) {
            const Rng rng = Rng::seeded(trial_.seed, static_cast<std::uint32_t>(table.total()));
            setup.at("rng") = json::array(rng.words.begin(), rng.words.end());
            loaded_ = way_.start->library()->load(setup);
            const json::value* state = play_once();
            const auto outcome = state == nullptr ? std::nullopt : outcome_of(*state, possible);
            if (!outcome) {
                if (!is_explained_as_a_case())
                    fail(fmt::format("Load {} had an outcome that no draws lead to.\n{}", table.total() + 1,
                                     table.text(heading)));
                return;
            }
            table.count(*outcome);
            if (table.is_unfair()) {
                fail(fmt::format("In {} loads, the outcomes were too far from their odds.\n{}", table.total(),
                                 table.text(heading)));
                return;
            }
        }
        outcome_.counts.comparisons = 1;
        outcome_.counts.values = table.total();
    }

    const CheckContext& context_;
    Port& port_;
    const Case& case_;
    const OddsTrial& trial_;
    LeadIn way_;
    std::shared_ptr<const Match> loaded_;
    std::vector<std::pair<json::value, std::size_t>>
        remembered_;  ///< the port's states so far, without `rng`
    Outcome outcome_;
};

}  // namespace

bool draws_something(const Scenario& scenario) {
    return run_scenario(scenario).match->rng() != scenario.library->load(scenario.setup)->rng();
}

Outcome try_odds(const CheckContext& context, Port& port, const Case& test_case, const OddsTrial& trial) {
    return OddsPlayer(context, port, test_case, trial).run();
}

}  // namespace turnspec
