#include "impl/judge/trials.hpp"

#include <algorithm>

#include "impl/judge/deals.hpp"
#include "impl/judge/fairness.hpp"
#include "impl/judge/odds.hpp"
#include "impl/reference/dealers.hpp"

namespace turnspec {
namespace {

constexpr std::string_view deals_name = "new-games";

std::string odds_name(std::string_view name) { return "odds-" + std::string(name); }

std::vector<std::string> names_in(const json::object& entries) {
    std::vector<std::string> names;
    for (const auto& entry : entries) names.emplace_back(entry.key());
    std::ranges::sort(names);
    return names;
}

std::vector<Scenario> built_in_draws(const GameKit& game, const std::vector<std::string>& cards,
                                     const CardLibrary& library) {
    // A team's own definition of a starter card could take the draw out of a scenario.
    std::vector<std::string> standard = cards;
    std::erase_if(standard, [&](const std::string& card) {
        const json::value* definition = game.starter()->definitions().if_contains(card);
        return definition == nullptr || *definition != library.definitions().at(card);
    });
    std::vector<Scenario> scenarios;
    for (auto& entry : dealer_of(game).odds_scenarios(standard)) {
        json::object& file = entry.value().as_object();
        file["format"] = format_version;
        file["game"] = game.name();
        scenarios.push_back(parse_scenario(file, std::string(entry.key())));
    }
    return scenarios;
}

void add_setup_clauses(const CheckContext& context, RunReport& report) {
    for (const auto& [clause, field] : dealer_of(context.game).shown_clauses()) {
        report.clauses.push_back(clause);
        if (context.excuses.waived.has(clause)) report.obstacles.emplace(clause, waived_obstacle);
        if (!context.steps.selects(clause, new_step))
            report.obstacles.emplace(clause, "--only leaves it out");
    }
}

Excuse excuse_for(const Failure& failure, const CheckContext& context, const std::string& case_name) {
    const Excuses& excuses = context.excuses;
    const auto bears_on_it = [&](const ClauseSet& clauses) {
        return !failure.ends_port() &&
               std::ranges::any_of(failure.related, [&](Clause clause) { return clauses.has(clause); });
    };
    Excuse excuse{bears_on_it(excuses.waived)};
    if (failure.is_about_rules() && context.judge.later_clauses().has(failure.clause))
        excuse = {true, {}, Pardon::later_edition};
    for (std::size_t number = 0; number < excuses.known.size(); ++number) {
        const KnownEntry& entry = excuses.known[number];
        const bool names_it =
            entry.clause ? bears_on_it(family_of(*entry.clause)) : names_case(entry.case_name, case_name);
        if (!entry.unknown && names_it && is_narrow_enough_for(failure, entry))
            excuse.entries.push_back(number);
    }
    return excuse;
}

}  // namespace

void add_trials(const CheckContext& context, const TrialOptions& options, Cases& cases, RunReport& report) {
    const std::shared_ptr<const CardLibrary>& library = cases.library();
    std::vector<std::string> cards = cases.playable_cards().value_or(names_in(library->definitions()));
    std::erase_if(cards, [&](const std::string& card) {
        return library->edition_of(card) > context.judge.habits().edition;
    });
    const bool deals = context.steps.abilities().deals && !options.has_own_scenarios;
    const auto blank = [&](std::string name) {
        return Scenario{std::move(name), {}, {}, {}, library, json::object(), {}};
    };
    std::vector<Scenario> draws;
    if (options.odds) {
        draws = options.has_own_scenarios ? cases.scenarios() : built_in_draws(context.game, cards, *library);
        std::erase_if(draws, [](const Scenario& scenario) { return !draws_something(scenario); });
        if (draws.empty())
            report.remarks.emplace_back("--odds has no scenario here in which anything is drawn.");
    }

    if (context.steps.abilities().deals) add_setup_clauses(context, report);
    if (deals) {
        cases.add_trial(blank(std::string(deals_name)),
                        [&context, cards, seed = options.seed](Port& port, const Case& test_case) {
                            return try_new_games(context, port, test_case, cards, seed);
                        });
    }
    const double risk = risk_of_a_run / static_cast<double>(draws.size() + 1);
    if (deals && options.odds) {
        cases.add_trial(blank(odds_name(deals_name)),
                        [&context, cards, seed = options.seed, risk](Port& port, const Case& test_case) {
                            return try_odds_of_new_games(context, port, test_case, cards, seed, risk);
                        });
    }
    for (Scenario& scenario : draws) {
        scenario.name = odds_name(scenario.name);
        OddsTrial trial{scenario.clauses, options.seed, risk};
        cases.add_trial(std::move(scenario), [&context, trial](Port& port, const Case& test_case) {
            return try_odds(context, port, test_case, trial);
        });
    }

    // Like any entry that rests on chance, one for odds is not called fixed by a run that did not count.
    for (KnownResult& known : report.known_results) {
        if (known.entry.kind == Failure::Kind::odds && (!options.odds || !context.steps.only().empty()))
            known.entry.by_chance = true;
    }
}

std::vector<std::string> trial_names(const GameKit& game, const std::vector<std::string>& scenario_names) {
    std::vector<std::string> names{std::string(deals_name), odds_name(deals_name)};
    for (const auto& entry : dealer_of(game).odds_scenarios(names_in(game.starter()->definitions())))
        names.push_back(odds_name(entry.key()));
    for (const std::string& name : scenario_names) names.push_back(odds_name(name));
    return names;
}

bool stands_alone(const Failure& failure) {
    return failure.kind == Failure::Kind::odds || failure.step == new_step;
}

bool are_one_fault(const Fault& one, const Fault& other) {
    if (!stands_alone(one.failure) && !stands_alone(other.failure)) return one.is_same_as(other);
    return stands_alone(one.failure) == stands_alone(other.failure) &&
           one.failure.kind == other.failure.kind && one.failure.clause == other.failure.clause;
}

void settle(const CheckContext& context, const std::string& case_name, std::vector<Failure> failures,
            const Finding& way, Outcome& outcome) {
    std::erase_if(failures,
                  [&](const Failure& one) { return one.is_about_rules() && !context.steps.selects(one); });
    if (failures.empty()) return;
    std::vector<Excuse> excuses;
    for (const Failure& failure : failures) {
        excuses.push_back(excuse_for(failure, context, case_name));
        if (!context.keeps_deviations || excuses.back().is_waived) continue;
        outcome.deviations.insert({failure.kind,
                                   failure.difference.pattern,
                                   failure.clause,
                                   {failure.clause},
                                   false,
                                   failure.ends_port() ? case_name : ""});
    }
    outcome.excuse(failures, excuses, false);
    for (Failure& failure : failures) {
        const auto has_it = [&](const Finding& finding) {
            return finding.failures.front().clause == failure.clause &&
                   finding.failures.front().kind == failure.kind;
        };
        if (std::ranges::none_of(outcome.findings, has_it))
            outcome.findings.emplace_back(way).failures = {std::move(failure)};
    }
}

}  // namespace turnspec
