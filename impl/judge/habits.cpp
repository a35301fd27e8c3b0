#include "impl/judge/habits.hpp"

#include <algorithm>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::vector<std::string_view> read_phases(const GameKit& game, const json::array& given) {
    std::vector<std::string_view> phases;
    for (const Chart::Step& step : game.chart().steps) {
        if (phases.empty() || phases.back() != phase_of(step.id)) phases.push_back(phase_of(step.id));
    }
    for (const json::value& item : given) {
        if (std::ranges::find(phases, as_text(item)) == phases.end())
            throw BadInput(unknown_name("phase", as_text(item), phases));
    }
    const std::size_t kept = std::erase_if(phases, [&](std::string_view phase) {
        return std::ranges::none_of(given, [&](const json::value& item) { return as_text(item) == phase; });
    });
    const auto waits = [&](const Chart::Step& step) {
        return step.waits && std::ranges::find(phases, phase_of(step.id)) == phases.end();
    };
    if (kept == 0 || std::ranges::none_of(game.chart().steps, waits))
        throw BadInput("leaves no phase that waits for a player; --only checks a part of an engine");
    return phases;
}

}  // namespace

Habits read_habits(const GameKit& game, const json::object& declaration) {
    const auto given = [&](std::string_view key) {
        return declaration.contains(key) && !declaration.at(key).is_null();
    };
    Habits habits;
    habits.edition = read_edition(declaration);
    if (given("rng")) demand(text_member(declaration, "rng") == "own", "rng", "is \"own\", or is left out");
    habits.own_rng = given("rng");
    if (given("ids")) {
        const std::string_view ids = text_member(declaration, "ids");
        demand(ids == "own" || ids == "reference", "ids", R"(is "own" or "reference")");
        habits.own_ids = ids == "own";
    }
    if (given("omits_empty"))
        habits.omits_empty = within("omits_empty", [&] { return as_boolean(declaration.at("omits_empty")); });
    if (given("omits"))
        habits.omits = within("omits", [&] { return read_phases(game, as_array(declaration.at("omits"))); });
    return habits;
}

OmittedPhases::OmittedPhases(const GameKit& game, const std::vector<std::string_view>& phases) {
    const auto is_omitted = [&](std::string_view step) {
        return std::ranges::find(phases, phase_of(step)) != phases.end();
    };
    const std::vector<Chart::Step>& steps = game.chart().steps;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        std::size_t next = i;
        while (is_omitted(steps[next].id)) next = (next + 1) % steps.size();
        if (next != i) next_[steps[i].id] = steps[next].id;
    }
    for (const Chart::Input& input : game.chart().inputs) {
        const auto takes_it_too = [&](const Chart::Input& other) {
            return other.verb == input.verb && !is_omitted(other.step);
        };
        if (std::ranges::none_of(game.chart().inputs, takes_it_too)) verbs_.push_back(input.verb);
    }
}

bool OmittedPhases::owns(const json::value& input) const {
    const json::value* verb = verbs_.empty() ? nullptr : at_pointer(input, "/do");
    return verb != nullptr && verb->is_string() && std::ranges::find(verbs_, as_text(*verb)) != verbs_.end();
}

void OmittedPhases::pass_over(Match& match) const {
    if (const auto next = next_.find(match.at()); next != next_.end()) match.skip_to(next->second);
}

}  // namespace turnspec
