#include "impl/judge/faults.hpp"

#include <numeric>

#include <fmt/format.h>

namespace turnspec {
namespace {

constexpr std::size_t most_investigated = 40;
constexpr std::size_t most_groups = 2'000;
constexpr int tries_by_chance = 20;

/// The indexes below `size`, by their keys and then by themselves.
std::vector<std::size_t> ordered_by(std::size_t size, auto key_of) {
    std::vector<std::size_t> order(size);
    std::iota(order.begin(), order.end(), 0);
    std::vector<decltype(key_of(0))> keys;
    std::ranges::transform(order, std::back_inserter(keys), key_of);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return keys[i]; });
    return order;
}

}  // namespace

bool Fault::is_same_as(const Fault& other) const {
    if (failure.is_about_rules() && other.failure.is_about_rules())
        return failure.clause == other.failure.clause;
    if (failure.kind != other.failure.kind || (library == nullptr) != (other.library == nullptr))
        return false;
    return failure.kind != Failure::Kind::error || failure.step == other.failure.step ||
           failure.message == other.failure.message;
}

std::size_t FaultFinder::add(std::size_t case_index, const std::string& case_name, bool is_generated,
                             Finding finding) {
    Failure& failure = finding.failures.front();
    std::string likeness = failure.signature();
    if (groups_.size() < most_groups) {
        for (const Clause clause : failure.related) likeness += id_of(clause);
    }
    const auto [entry, is_new] = by_likeness_.emplace(likeness, groups_.size());
    if (is_new) {
        // The first to be shrunk stands for the rest, so the plainest go first: written scenarios, few
        // clauses, early steps.
        const std::vector<std::string_view> steps = game_.steps();
        const auto step = static_cast<std::size_t>(std::ranges::find(steps, failure.step) - steps.begin());
        Fault fault{.case_name = case_name,
                    .failure = {},
                    .times = 0,
                    .complexity = {is_generated ? 1U : 0U, failure.related.size(), step, case_index},
                    .first_case = case_index};
        fault.failure = std::move(failure);
        if (finding.start) {
            fault.library = finding.start->library();
            fault.script = {finding.start->state(), finding.moves};
            fault.inputs_before = inputs_in(finding.moves);
        }
        groups_.push_back({{case_name, finding.start, std::move(finding.moves)}, std::move(fault)});
    }
    groups_[entry->second].fault.times += finding.times;
    return entry->second;
}

/// A clause that is broken by itself accounts for every failure that it bears on, and for those that
/// follow it a turn later by way of bookkeeping, which is not compared.
bool FaultFinder::explains(const Group& origin, const Group& other) {
    const Fault& cause = origin.fault;
    const Fault& symptom = other.fault;
    if (cause.failure.is_about_rules() && symptom.failure.is_about_rules()) {
        const Clause clause = cause.failure.clause;
        return symptom.failure.relates_to(clause) || (text_of(clause).rank > 0 && other.lead_in.has(clause));
    }
    return cause.is_same_as(symptom);
}

void FaultFinder::reproduce(const Retrial& retrial, Group& group) {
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
        if (fault.failure.turn > fault.library->load(fault.script.setup)->turn()) group.lead_in = exercised;
    } else {
        fault.needs_earlier_cases = !shows_afresh(fault.script);
    }
}

void FaultFinder::investigate(const Retrial* retrial) {
    std::size_t investigated = 0;
    for (const std::size_t i :
         ordered_by(groups_.size(), [&](std::size_t one) { return groups_[one].fault.complexity; })) {
        Group& group = groups_[i];
        const auto accounts_for_it = [&](const Group& other) {
            return other.is_investigated && explains(other, group);
        };
        if (std::ranges::any_of(groups_, accounts_for_it)) continue;
        group.is_investigated = true;
        // Each try of a case that hangs would cost another timeout.
        if (retrial == nullptr || !group.fault.library ||
            group.fault.failure.kind == Failure::Kind::timeout || ++investigated > most_investigated)
            continue;
        retrial->show_progress(fmt::format("Shrinking {}", group.fault.case_name));
        reproduce(*retrial, group);
    }
}

std::pair<std::vector<Fault>, std::vector<std::size_t>> FaultFinder::conclude() const {
    // A fault that was found later may be the simpler cause of an earlier one. So those that explain
    // most are taken first, and each of the others joins the first that explains it.
    const auto order = ordered_by(groups_.size(), [&](std::size_t i) {
        const auto explained = std::ranges::count_if(groups_, [&](const Group& other) {
            return other.is_investigated && explains(groups_[i], other);
        });
        return std::tuple(!groups_[i].is_investigated, -explained, groups_[i].fault.failure.related.size());
    });
    std::set<std::size_t> causes;
    std::vector<std::size_t> cause_of(groups_.size());
    for (const std::size_t i : order) {
        const auto explains_it = [&](std::size_t other) { return explains(groups_[other], groups_[i]); };
        const auto cause = std::ranges::find_if(causes, explains_it);
        const auto middle =
            groups_[i].is_investigated ? order.end() : std::ranges::find_if(order, explains_it);
        cause_of[i] =
            cause != causes.end() ? *cause : (middle != order.end() && *middle != i ? cause_of[*middle] : i);
        if (cause_of[i] == i) causes.insert(i);
    }

    std::vector<Fault> faults;
    for (const std::size_t cause : causes) faults.emplace_back(groups_[cause].fault).times = 0;
    std::vector<std::size_t> fault_of;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        fault_of.push_back(static_cast<std::size_t>(std::distance(causes.begin(), causes.find(cause_of[i]))));
        Fault& fault = faults[fault_of.back()];
        fault.times += groups_[i].fault.times;
        fault.first_case = std::min(fault.first_case, groups_[i].fault.first_case);
    }
    return {std::move(faults), std::move(fault_of)};
}

}  // namespace turnspec
