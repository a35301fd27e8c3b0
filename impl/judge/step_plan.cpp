#include "impl/judge/step_plan.hpp"

#include "impl/support/text.hpp"

namespace turnspec {

StepPlan::StepPlan(const GameKit& game, Abilities abilities, std::vector<std::string> only)
    : abilities_(std::move(abilities)), only_(std::move(only)) {
    using Stops = Abilities::Stops;
    std::string_view phase;
    for (const auto& [step, waits] : game.chart().steps) {
        const bool opens_phase = std::exchange(phase, phase_of(step)) != phase_of(step);
        if (waits) waits_.insert(step);
        if (waits || abilities_.stops == Stops::step || (opens_phase && abilities_.stops == Stops::phase))
            stops_.insert(step);
    }

    if (only_.empty()) select(game, "");
    for (const std::string& prefix : only_) select(game, prefix);

    // A step that the port cannot be loaded at is reached from those before it.
    for (std::size_t known = 0; known != driven_.size();) {
        known = driven_.size();
        for (const Chart::Edge& edge : game.chart().edges) {
            if (drives(edge.to) && !loads_at(edge.to) && edge.to != "over") driven_.insert(edge.from);
        }
    }
}

void StepPlan::select(const GameKit& game, const std::string& prefix) {
    std::vector<std::string_view> names = game.steps();
    bool selects_any = false;
    for (const std::string_view step : game.steps()) {
        if (!step.starts_with(prefix)) continue;
        whole_steps_.insert(step);
        driven_.insert(step);
        selects_any = true;
    }
    for (const ClauseText* clause : clauses_of(game.name())) {
        names.push_back(clause->id);
        if (!clause->id.starts_with(prefix)) continue;
        clauses_.add(clause->clause);
        std::ranges::copy_if(game.steps(), std::inserter(driven_, driven_.end()),
                             [&](std::string_view step) { return clause->acts_in(step); });
        selects_any = true;
    }
    if (!selects_any) throw BadInput("--only: " + unknown_name("step or clause", prefix, names));
}

bool StepPlan::loads_at(std::string_view step) const {
    if (std::ranges::find(abilities_.omits, phase_of(step)) != abilities_.omits.end()) return false;
    if (!abilities_.loads) return stops_at(step);
    return std::ranges::find(*abilities_.loads, step) != abilities_.loads->end();
}

bool StepPlan::selects(Clause clause, std::string_view step) const {
    return clauses_.has(clause) || whole_steps_.contains(step);
}

bool StepPlan::selects(const Failure& failure) const {
    return std::ranges::any_of(failure.related, [&](Clause clause) { return selects(clause, failure.step); });
}

}  // namespace turnspec
