#include "impl/judge/cases.hpp"

#include <fmt/format.h>

#include "impl/game/common.hpp"

namespace turnspec {
namespace {

/// One generated game in this many is played from turn 1.
constexpr std::size_t whole_game_interval = 40;

/// In each round of so many generated games, those that go to the limits follow the first 100. They stand
/// together so that shards share them evenly, and a short run is a quick one.
constexpr std::size_t games_a_round = 500;
constexpr std::size_t first_extreme = 100;
constexpr auto extremes_a_round = static_cast<std::size_t>(extreme_games);

/// The moves by which players who do nothing take a match to a step. Empty if they never get there.
std::vector<Move> idle_moves_to(Match& match, std::string_view step) {
    constexpr std::size_t most_moves = 64;
    std::vector<Move> moves;
    Journal unread;
    while (match.at() != step) {
        if (match.is_over() || moves.size() == most_moves) return {};
        moves.push_back(match.advance(unread) ? Move() : match.idle_input());
        if (moves.back()) match.input(*moves.back(), unread);
    }
    return moves;
}

Purpose purpose_of(const Scenario& scenario) {
    Purpose purpose{scenario.clauses};
    for (const json::value& step : scenario.script) {
        for (const auto& [key, table] : step.get_object()) {
            if (key != "expect" && key != "count") continue;
            std::vector<std::string>& pointers = key == "count" ? purpose.lengths : purpose.values;
            for (const auto& entry : table.get_object()) pointers.emplace_back(entry.key());
        }
    }
    return purpose;
}

}  // namespace

Cases::Cases(const StepPlan& steps, std::shared_ptr<const CardLibrary> library,
             std::vector<Scenario> scenarios, std::uint64_t seed, std::size_t games)
    : steps_(steps),
      library_(std::move(library)),
      scenarios_(std::move(scenarios)),
      seed_(seed),
      games_(games) {
    const int edition = steps.abilities().edition;
    withheld_ = std::erase_if(scenarios_, [&](const Scenario& one) { return needs_later_edition(one); });
    for (const Scenario& scenario : scenarios_) names_.push_back(scenario.name);
    if (const auto& built_in = steps.abilities().cards) {
        usable_cards_.emplace();
        for (const std::string& card : std::set(built_in->begin(), built_in->end())) {
            if (library_->edition_of(card) > edition) continue;
            (library_->definitions().contains(card) ? *usable_cards_ : unknown_cards_).push_back(card);
        }
        find_playable_cards();
    }
    for (const ClauseText* clause : clauses_of(library_->game().name())) {
        const auto is_checked = [&](std::string_view step) { return steps.selects(clause->clause, step); };
        if (clause->edition <= edition && clause->is_testable() &&
            std::ranges::any_of(clause->steps, is_checked))
            aims_.push_back(clause);
    }
    std::ranges::copy_if(library_->game().steps(), std::back_inserter(loads_),
                         [&](std::string_view step) { return steps.loads_at(step) && steps.drives(step); });
}

std::string case_name(const std::vector<std::string>& scenario_names, std::size_t index) {
    return index < scenario_names.size() ? scenario_names[index]
                                         : fmt::format("generated-{}", index - scenario_names.size() + 1);
}

void Cases::find_playable_cards() {
    if (!usable_cards_) return;
    const std::vector<std::string>& usable = *usable_cards_;
    std::vector<std::string>& playable = playable_cards_.emplace();
    for (const std::string& card : usable) {
        json::object named;
        copy_definition(*library_, card, named);
        const auto* const lacking = std::ranges::find_if(named, [&](const auto& entry) {
            return !std::ranges::binary_search(usable, std::string(entry.key()));
        });
        if (lacking == named.end()) {
            playable.push_back(card);
        } else {
            stranded_cards_[card] = lacking->key();
        }
    }
}

bool Cases::needs_later_edition(const Scenario& scenario) const {
    const int edition = steps_.abilities().edition;
    if (edition == latest_edition) return false;
    const auto start = scenario.library->load(scenario.setup);
    const auto is_later = [&](Clause clause) { return text_of(clause).edition > edition; };
    const auto has_later_input = [&](const json::value& step) {
        const json::value* input = at_pointer(step, "/input");
        return input != nullptr && start->edition_of(*input) > edition;
    };
    return (!scenario.clauses.empty() && std::ranges::all_of(scenario.clauses, is_later)) ||
           start->edition() > edition || std::ranges::any_of(scenario.script, has_later_input);
}

void Cases::add_trial(Scenario scenario, Trial trial) {
    if (needs_later_edition(scenario)) {
        ++withheld_;
        return;
    }
    trials_[scenarios_.size()] = std::move(trial);
    names_.push_back(scenario.name);
    scenarios_.push_back(std::move(scenario));
}

Case Cases::operator[](std::size_t index) const {
    Case test_case =
        index < scenarios_.size() ? from_scenario(scenarios_[index]) : generated(index - scenarios_.size());
    test_case.name = name(index);
    if (trials_.contains(index)) test_case.trial = trials_.at(index);
    if (!usable_cards_) return test_case;
    for (const auto& [card, definition] : test_case.start->cards()) {
        const bool is_built_in = std::ranges::binary_search(*usable_cards_, std::string(card));
        if (!is_built_in || library_->definitions().at(card) != definition)
            test_case.skip = "it needs a card that the port does not have";
    }
    return test_case;
}

Case Cases::from_scenario(const Scenario& scenario) const {
    Replay replay = run_scenario(scenario);
    Case test_case{"", scenario.library->load(scenario.setup), std::move(replay.moves)};
    test_case.purpose = purpose_of(scenario);
    if (steps_.drives(test_case.start->at()) && !steps_.loads_at(test_case.start->at()))
        start_earlier(test_case, scenario);
    return test_case;
}

void Cases::start_earlier(Case& test_case, const Scenario& scenario) const {
    std::vector<std::string_view> steps = library_->game().steps();
    std::ranges::rotate(steps, std::ranges::find(steps, test_case.start->at()));
    std::ranges::reverse(steps);
    json::value setup = scenario.setup;
    for (const std::string_view step : steps) {
        if (!steps_.loads_at(step)) continue;
        setup.as_object()["at"] = step;
        try {
            std::shared_ptr<const Match> start = scenario.library->load(setup);
            const std::vector<Move> lead_in = idle_moves_to(*start->clone(), test_case.start->at());
            if (lead_in.empty()) continue;
            test_case.start = std::move(start);
            test_case.moves.insert(test_case.moves.begin(), lead_in.begin(), lead_in.end());
            return;
        } catch (const BadInput&) {
            continue;  // the rest of the setup does not fit that step
        }
    }
}

Case Cases::generated(std::size_t number) const {
    const std::size_t place = number % games_a_round;
    const std::size_t past_first = place - std::min(place, first_extreme);
    // Only the other games count towards the aims, so that none is passed over.
    const std::size_t ordinary =
        number - number / games_a_round * extremes_a_round - std::min(past_first, extremes_a_round);

    GenerationOptions options{playable_cards_, std::nullopt, false, std::nullopt};
    options.own_rng = steps_.abilities().own_rng;
    options.loads = loads_;
    options.edition = steps_.abilities().edition;
    if (place >= first_extreme && past_first < extremes_a_round) {
        options.extreme = static_cast<int>(past_first);
    } else {
        options.from_first_turn = ordinary % whole_game_interval == 1;
    }
    Rng rng = Rng::seeded(seed_, static_cast<std::uint32_t>(number));
    if (!aims_.empty()) {
        const ClauseText* aim = aims_[ordinary % aims_.size()];
        options.aim = aim->clause;
        if (!aim->names_step("any")) options.start_at = aim->steps.front();
    }
    GeneratedGame game = library_->generate(rng, options);
    return {"", std::move(game.start), std::move(game.moves), std::pair(game.rng, game.style)};
}

}  // namespace turnspec
