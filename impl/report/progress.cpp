#include "impl/report/progress.hpp"

#include <algorithm>

#include "impl/game/card_index.hpp"
#include "impl/game/mechanics.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec {
namespace {

using MechanicsByCard = std::map<std::string, std::vector<std::string>>;

std::shared_ptr<const CardLibrary> library_of_run(const RunReport& report) {
    return game_named(report.game).starter()->with(report.team_cards);
}

/// An engine that takes its definitions from `load` can say only so that it lacks a card.
bool has_declined_cards(const RunReport& report) {
    const auto is_declined = [](const auto& reason) { return reason.first.starts_with("unsupported"); };
    return std::ranges::any_of(report.skip_reasons, is_declined) && !report.cards.unexercised().empty();
}

Progress::Row& row_named(std::vector<Progress::Row>& rows, const std::string& name) {
    const auto found = std::ranges::find(rows, name, &Progress::Row::name);
    return found != rows.end() ? *found : rows.emplace_back(Progress::Row{name});
}

/// Takes a mechanic off every card's needs, and the cards that need nothing else off the list.
CardList unlock(MechanicsByCard& lacking, const std::string& mechanic) {
    CardList unlocked;
    for (auto& [card, needs] : lacking) {
        std::erase(needs, mechanic);
        if (needs.empty()) unlocked.push_back(card);
    }
    for (const std::string& card : unlocked) lacking.erase(card);
    return unlocked;
}

/// Of those that unlock equally many, the one that most cards need.
std::string most_rewarding(const MechanicsByCard& lacking) {
    std::map<std::string, std::pair<int, int>> rewards;
    for (const auto& [card, needs] : lacking) {
        for (const std::string& mechanic : needs) {
            auto& [unlocked, needed] = rewards[mechanic];
            unlocked += needs.size() == 1 ? 1 : 0;
            ++needed;
        }
    }
    return std::ranges::max_element(rewards, {}, [](const auto& entry) { return entry.second; })->first;
}

void plan_ahead(Progress& progress, MechanicsByCard lacking, const std::set<std::string>& built) {
    for (auto& [card, needs] : lacking)
        std::erase_if(needs, [&](const std::string& mechanic) { return built.contains(mechanic); });
    progress.ready = unlock(lacking, "");
    while (!lacking.empty()) {
        const std::string mechanic = most_rewarding(lacking);
        progress.next.push_back({mechanic, unlock(lacking, mechanic)});
    }
}

}  // namespace

bool lacks_cards(const RunReport& report) {
    if (report.is_of_traces || report.all_cases == 0) return false;
    return has_declined_cards(report) ||
           report.cards.on_offer.size() < real_cards(*library_of_run(report), report.edition).size();
}

std::optional<Progress> progress_of(const RunReport& report) {
    if (!report.is_of_traces && report.all_cases == 0) return std::nullopt;
    const std::shared_ptr<const CardLibrary> library = library_of_run(report);
    const CardIds on_offer(report.cards.on_offer.begin(), report.cards.on_offer.end());
    CardIds wrong;
    for (const Fault& fault : report.faults) wrong.insert(fault.failure.card);

    Progress progress;
    progress.goes_by_exercised = has_declined_cards(report);
    for (std::string& mechanic : mechanics_of(library->game()))
        progress.mechanics.push_back({std::move(mechanic)});
    MechanicsByCard lacking;
    std::set<std::string> built;
    for (const std::string& card : real_cards(*library)) {
        const bool is_offered = on_offer.contains(card);
        const bool is_exercised = is_offered && report.cards.agreements.comparisons.contains(card);
        const auto count_in = [&](Progress::Row& row) {
            ++row.total;
            row.offered += is_offered ? 1 : 0;
            row.exercised += is_exercised ? 1 : 0;
            row.failing += wrong.count(card);
        };
        std::vector<std::string> needs = mechanics_of(*library, card);
        const std::string house = card_in_words(*library, card).house;
        count_in(progress.all);
        count_in(row_named(progress.houses, house.empty() ? "none" : house));
        for (const std::string& mechanic : needs) count_in(row_named(progress.mechanics, mechanic));
        if (progress.goes_by_exercised ? is_exercised || wrong.contains(card) : is_offered) {
            built.insert(needs.begin(), needs.end());
        } else {
            lacking[card] = std::move(needs);
        }
    }
    std::ranges::sort(progress.houses, {}, &Progress::Row::name);
    std::erase_if(progress.mechanics, [](const Progress::Row& row) { return row.total == 0; });
    plan_ahead(progress, std::move(lacking), built);
    return progress;
}

}  // namespace turnspec
