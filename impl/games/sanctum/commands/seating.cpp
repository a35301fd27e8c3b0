#include "impl/games/sanctum/commands/seating.hpp"

#include <fmt/ranges.h>

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

bool stops_at(const Abilities& abilities, Step step) {
    switch (abilities.stops) {
        case Abilities::Stops::step: return true;
        case Abilities::Stops::phase:
            // The other phases begin after the orders, where no seat needs a stop.
            return every_port_stops_at(step) || step == Step::start_experience ||
                   step == Step::checksum_legit;
        case Abilities::Stops::input: return every_port_stops_at(step);
    }
    no_such_case();
}

bool loads_at(const Abilities& abilities, Step step) {
    if (!abilities.loads) return stops_at(abilities, step);
    return std::ranges::find(*abilities.loads, name_of(step)) != abilities.loads->end();
}

[[noreturn]] void refuse_seat(const std::vector<std::string>& causes) {
    throw BadInput(fmt::format("the port cannot take a seat: {}", fmt::join(causes, "; ")));
}

}  // namespace

bool every_port_stops_at(Step step) {
    return step == Step::checksum_terse || step == Step::checksum_verbose || step == Step::orders_issue ||
           step == Step::over;
}

std::optional<Step> first_load(const Abilities& abilities) {
    for (const Step step : all<Step>) {
        // Only a turn whose sums differ comes to checksum.verbose.
        if (step <= Step::orders_issue && step != Step::checksum_verbose && loads_at(abilities, step))
            return step;
    }
    return std::nullopt;
}

void check_abilities(const Abilities& abilities, const std::vector<Drill>& drills) {
    std::vector<std::string> causes;
    if (abilities.own_rng)
        causes.emplace_back(
            R"(it has its own generator ("rng"), and both replicas must draw the same numbers)");
    if (abilities.own_ids)
        causes.emplace_back(R"(it numbers pieces its own way ("ids"), and the sums are made of the ids)");
    for (const std::string_view phase : abilities.omits) {
        causes.push_back(
            fmt::format(R"(it has no {} phase ("omits"), {})", phase,
                        phase == "checksum" ? "so it gives no sums" : "which the other replica runs"));
    }
    if (!first_load(abilities))
        causes.emplace_back(
            R"(its "loads" has no step from start.experience to checksum.terse, nor orders.issue)");
    if (!drills.empty() &&
        !(stops_at(abilities, Step::checksum_legit) && loads_at(abilities, Step::checksum_legit)))
        causes.emplace_back("--drill needs a port that stops at checksum.legit and can be loaded there");
    if (!causes.empty()) refuse_seat(causes);
}

void check_setup(const Abilities& abilities, const Setup& setup, int edition) {
    if (const auto later = beyond_edition(setup, abilities.edition))
        refuse_seat({fmt::format("it is of edition {}, which does not have {}", abilities.edition, *later)});
    if (!abilities.cards) return;
    const State deal = dealt(setup, Owner::red, edition);
    const json::object needed = kit().starter()->load(Kit::write_state({starter_cards()}, deal))->cards();
    std::set<std::string> missing;
    for (const auto& card : needed) missing.emplace(card.key());
    for (const std::string& card : *abilities.cards) missing.erase(card);
    if (missing.empty()) return;
    refuse_seat({fmt::format(R"(its "cards" lacks {} of the {} in this game's decks: {})", missing.size(),
                             needed.size(), fmt::join(missing, ", "))});
}

}  // namespace turnspec::sanctum::lockstep
