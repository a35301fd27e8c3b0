#include "impl/reference/simulate.hpp"

#include "impl/reference/dealers.hpp"

namespace turnspec {

void simulate(const CardLibrary& library, const Simulation& simulation,
              const std::function<void(const json::value&)>& write) {
    Rng rng = Rng::seeded(simulation.seed);
    const auto match =
        dealer_of(library.game()).deal_table(library, rng, simulation.players, simulation.table);
    write(json::object{{"format", format_version},
                       {"game", library.game().name()},
                       {"edition", latest_edition},
                       {"cards", match->cards()},
                       {"state", match->state()}});

    Journal unread;
    while (!match->is_over() && match->turn() <= simulation.turns) {
        const std::string_view step = match->at();
        if (!match->advance(unread)) {
            json::object line;
            line["input"] = match->choose_input(rng, {});
            if (const auto refusal = match->input(line["input"], unread)) line["refused"] = *refusal;
            write(line);
        }
        if (match->at() != step) write(json::object{{"state", match->state()}});
    }
}

}  // namespace turnspec
