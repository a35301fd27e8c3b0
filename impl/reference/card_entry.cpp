#include "impl/reference/card_entry.hpp"

#include <fmt/format.h>

#include "impl/game/card_index.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

bool gives_a_say(const Scenario& scenario, std::string_view card, const json::value& definition) {
    bool has_say = false;
    std::ignore = run_scenario(scenario, [&](const Event& event) {
        // An order that is given and never carried out shows little of a card.
        if (event.move) return;
        for (const CardId one : event.journal.cards())
            has_say = has_say || card_id_in(*scenario.library, one) == card;
    });
    return has_say && *scenario.library->definition(card) == definition;
}

}  // namespace

std::string card_called(const CardLibrary& library, std::string_view name) {
    if (library.definitions().contains(name)) return std::string(name);
    const std::string wanted = card_id_for(name);
    std::vector<std::string_view> ids;
    for (const auto& entry : library.definitions()) ids.emplace_back(entry.key());
    // An engine card may have the name of a real one.
    const auto engine_cards =
        std::ranges::stable_partition(ids, [&](std::string_view id) { return is_real_card(library, id); });
    const auto found = std::ranges::find_if(ids, [&](std::string_view id) {
        return card_id_for(id) == wanted || card_id_for(card_name_in(library, id)) == wanted;
    });
    if (found != ids.end() && !wanted.empty()) return std::string(*found);
    ids.erase(engine_cards.begin(), engine_cards.end());
    throw BadInput(unknown_name("card", name, {nearest(wanted, ids)}));
}

std::optional<std::string> scenario_of_card(const CardLibrary& library, std::string_view card) {
    const std::string_view game = library.game().name();
    const json::value* shipped = library.game().starter()->definitions().if_contains(card);
    if (shipped == nullptr || *shipped != library.definitions().at(card)) return std::nullopt;

    const auto files = embedded_under(fmt::format("spec/{}/scenarios/", game));
    const std::string own_file = fmt::format("/card-{}.json", card);
    if (std::ranges::any_of(files, [&](const EmbeddedFile& file) { return file.path.ends_with(own_file); }))
        return fmt::format("{}/card-{}", game, card);
    const std::string quoted = fmt::format("\"{}\"", card);
    for (const auto& [path, text] : files) {
        if (!path.ends_with(".json") || text.find(quoted) == std::string_view::npos) continue;
        const Scenario scenario = parse_scenario(parse_json(text), std::string(path));
        if (gives_a_say(scenario, card, *shipped)) return fmt::format("{}/{}", game, scenario.name);
    }
    return std::nullopt;
}

}  // namespace turnspec
