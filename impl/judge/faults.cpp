#include "impl/judge/faults.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace turnspec {
namespace {

constexpr std::size_t most_investigated = 40;
constexpr std::size_t most_groups = 4'000;
constexpr int tries_by_chance = 20;

}  // namespace

bool Fault::is_same_as(const Fault& other) const {
    if (!failure.card.empty() || !other.failure.card.empty()) return failure.card == other.failure.card;
    if (failure.is_about_rules() && other.failure.is_about_rules())
        return failure.clause == other.failure.clause;
    if (failure.kind != other.failure.kind || (library == nullptr) != (other.library == nullptr))
        return false;
    return failure.kind != Failure::Kind::error || failure.step == other.failure.step ||
           failure.message == other.failure.message;
}

void Fault::take_in(Fault other) {
    if (other.complexity < complexity) std::swap(other, *this);
    times += other.times;
    first_case = std::min(first_case, other.first_case);
    cards.narrow(other.cards);
}

void blame_together(const std::vector<Fault*>& faults, const Agreements& agreements) {
    std::vector<Symptom> symptoms;
    std::map<std::size_t, Fault*> by_first_symptom;
    for (Fault* fault : faults) {
        if (!fault->symptoms.empty()) by_first_symptom[symptoms.size()] = fault;
        std::ranges::move(std::exchange(fault->symptoms, {}), std::back_inserter(symptoms));
    }
    for (const Cause& cause : causes_of(symptoms, agreements)) {
        for (const std::size_t i : cause.symptoms) {
            if (by_first_symptom.contains(i)) cause.name_in(by_first_symptom[i]->failure);
        }
    }
}

std::size_t FaultFinder::add(std::size_t case_index, const std::string& case_name, bool is_generated,
                             Finding finding) {
    if (finding.symptom.suspects.empty()) finding.symptom = symptom_of({}, finding.failures);
    Failure& failure = finding.failures.front();
    const bool is_told_apart = failure.is_about_rules() && groups_.size() < most_groups;
    std::pair likeness(failure.signature(), finding.symptom);
    if (!is_told_apart && !by_likeness_.contains(likeness)) likeness.second = {};
    const auto [entry, is_new] = by_likeness_.emplace(std::move(likeness), groups_.size());
    if (is_new) {
        // The plainest case stands for a fault: a written scenario, with few clauses, at an early step.
        const std::vector<std::string_view> steps = game_.steps();
        const auto step = static_cast<std::size_t>(std::ranges::find(steps, failure.step) - steps.begin());
        Fault fault{.case_name = case_name,
                    .failure = {},
                    .times = 0,
                    .complexity = {is_generated ? 1U : 0U, failure.related.size(), step, case_index},
                    .first_case = case_index};
        fault.failure = std::move(failure);
        if (finding.start) fault.library = finding.start->library();
        groups_.push_back({{case_name, finding.start, std::move(finding.moves)},
                           std::move(fault),
                           std::move(finding.symptom)});
    }
    Group& group = groups_[entry->second];
    group.symptom.times = group.fault.times += finding.times;
    return entry->second;
}

void FaultFinder::sort_by_clause() {
    std::vector<Symptom> symptoms;
    std::vector<std::size_t> group_of;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        if (!groups_[i].fault.failure.is_about_rules()) continue;
        symptoms.push_back(groups_[i].symptom);
        group_of.push_back(i);
    }
    for (const Cause& cause : causes_of(symptoms, agreements_)) {
        Family& family = families_.emplace_back(Family{{}, cause});
        for (const std::size_t i : cause.symptoms) family.groups.push_back(group_of[i]);
    }
}

void FaultFinder::sort_breakdowns() {
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        if (groups_[i].fault.failure.is_about_rules()) continue;
        auto family = std::ranges::find_if(families_, [&](const Family& one) {
            return groups_[one.groups.front()].fault.is_same_as(groups_[i].fault);
        });
        if (family == families_.end()) family = families_.emplace(family);
        family->groups.push_back(i);
    }
}

void FaultFinder::choose_representative(Family& family) {
    for (const std::size_t i : family.groups) {
        Fault& fault = groups_[i].fault;
        const Clause clause = family.cause ? family.cause->candidates.front() : fault.failure.clause;
        // A case in which another fault's clause has a say may be that fault's doing.
        const auto rivals =
            static_cast<std::size_t>(std::ranges::count_if(families_, [&](const Family& other) {
                return &other != &family && other.cause &&
                       fault.failure.relates_to(other.cause->candidates.front());
            }));
        fault.complexity.insert(fault.complexity.begin(),
                                {fault.failure.relates_to(clause) ? 0U : 1U, rivals});
    }
    std::ranges::stable_sort(family.groups, [&](std::size_t one, std::size_t other) {
        return groups_[one].fault.complexity < groups_[other].fault.complexity;
    });
    auto& [test_case, fault, symptom] = groups_[family.groups.front()];
    // Shrinking then keeps to cases in which this clause has a say.
    if (family.cause) fault.failure.clause = family.cause->candidates.front();
    if (!test_case.start) return;
    fault.script = {test_case.start->state(), test_case.moves};
    fault.inputs_before = inputs_in(test_case.moves);
}

void FaultFinder::reproduce(const Retrial& retrial, Family& family) {
    Group& group = groups_[family.groups.front()];
    Fault& fault = group.fault;
    ClauseSet exercised;
    const auto shows_afresh = [&](const Script& script) {
        retrial.port.stop();
        for (int tries = fault.failure.by_chance ? tries_by_chance : 1; tries > 0; --tries) {
            const Outcome outcome = look_for(fault.failure, retrial.context, retrial.port,
                                             {"", fault.library->load(script.setup), script.moves});
            exercised = outcome.exercised;
            if (has_found(outcome, fault.failure)) return true;
        }
        return false;
    };
    auto smaller = retrial.shrinks ? shrink(retrial.context, retrial.port, group.test_case, fault.failure)
                                   : std::nullopt;
    if (smaller && shows_afresh(smaller->script)) {
        fault.script = std::move(smaller->script);
        fault.failure = std::move(smaller->failure);
        fault.is_shrunk = true;
        if (fault.failure.turn > fault.library->load(fault.script.setup)->turn()) family.lead_in = exercised;
    } else {
        fault.needs_earlier_cases = !shows_afresh(fault.script);
    }
}

/// Without --strict, bookkeeping is not compared, so a wrong clause can show a turn later under another's
/// name.
void FaultFinder::join_late_effects() {
    for (Family& late : families_) {
        const auto origin = std::ranges::find_if(families_, [&](const Family& other) {
            if (&other == &late || !other.cause || other.groups.empty()) return false;
            const Clause clause = other.cause->candidates.front();
            return text_of(clause).rank > 0 && late.lead_in.has(clause);
        });
        if (late.cause && origin != families_.end())
            std::ranges::copy(std::exchange(late.groups, {}), std::back_inserter(origin->groups));
    }
    std::erase_if(families_, [](const Family& family) { return family.groups.empty(); });
}

void FaultFinder::investigate(const Retrial* retrial) {
    if (families_.empty()) {
        sort_by_clause();
        sort_breakdowns();
        for (Family& family : families_) choose_representative(family);
    }
    std::size_t investigated = 0;
    for (Family& family : families_) {
        const Fault& fault = groups_[family.groups.front()].fault;
        // Each try of a case that hangs would cost another timeout.
        if (retrial == nullptr || !fault.library || fault.failure.kind == Failure::Kind::timeout ||
            ++investigated > most_investigated)
            continue;
        retrial->show_progress(fmt::format("Shrinking {}", fault.case_name));
        reproduce(*retrial, family);
    }
    if (retrial != nullptr && !retrial->context.judge.options().strict) join_late_effects();
}

std::pair<std::vector<Fault>, std::vector<std::size_t>> FaultFinder::conclude() const {
    std::vector<Fault> faults;
    std::vector<std::size_t> fault_of(groups_.size());
    for (const Family& family : families_) {
        Fault& fault = faults.emplace_back(groups_[family.groups.front()].fault);
        if (family.cause) family.cause->name_in(fault.failure);
        if (family.cause) fault.weighings = family.cause->weighings;
        fault.times = 0;
        for (const std::size_t i : family.groups) {
            fault_of[i] = faults.size() - 1;
            fault.times += groups_[i].fault.times;
            fault.first_case = std::min(fault.first_case, groups_[i].fault.first_case);
            if (family.cause) fault.symptoms.push_back(groups_[i].symptom);
        }
    }
    return {std::move(faults), std::move(fault_of)};
}

}  // namespace turnspec
