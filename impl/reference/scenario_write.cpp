#include "impl/reference/scenario.hpp"

namespace turnspec {
namespace {

/// The script step for a move that was made at `from`.
json::object step_for(const Move& move, std::optional<std::string_view> refusal, std::string_view from,
                      const Match& after) {
    if (!move)
        return from == after.at() ? json::object{{"advance", 1}} : json::object{{"run_to", after.at()}};
    json::object step;
    step["input"] = *move;
    if (refusal) step["refused"] = *refusal;
    return step;
}

json::object expectation(std::string_view kind, std::string_view pointer, json::value value) {
    json::object table;
    table[pointer] = std::move(value);
    return {{kind, std::move(table)}};
}

/// The value at the pointer. If only the port has something there, the list that it would be in.
json::object expectation_at(const json::value& state, std::string_view pointer) {
    while (at_pointer(state, pointer) == nullptr) pointer = pointer.substr(0, pointer.rfind('/'));
    return expectation("expect", pointer, *at_pointer(state, pointer));
}

json::object heading(const CardLibrary& library, std::string_view title) {
    return {{"format", format_version}, {"game", library.game().name()}, {"title", title}};
}

}  // namespace

json::object write_scenario(const CardLibrary& library, const Script& script, std::string_view title,
                            std::string_view pointer) {
    const auto match = library.load(script.setup);
    json::object cards;
    for (const auto& [name, definition] : match->cards()) {
        const json::value* standard = library.game().starter()->definitions().if_contains(name);
        if (standard == nullptr || *standard != definition) cards[name] = definition;
    }

    json::array steps;
    Journal unread;
    for (const Move& move : script.moves) {
        const std::string_view from = match->at();
        const auto refusal = move ? match->input(*move, unread) : std::nullopt;
        if (!move) match->advance(unread);
        json::object step = step_for(move, refusal, from, *match);
        if (step.contains("run_to") && !steps.empty() && steps.back().get_object().contains("run_to"))
            steps.pop_back();
        steps.push_back(std::move(step));
    }
    steps.push_back(expectation_at(match->state(), pointer.empty() ? "/at" : pointer));

    json::object file = heading(library, title);
    if (!cards.empty()) file["cards"] = std::move(cards);
    file["setup"] = script.setup;
    file["script"] = std::move(steps);
    return file;
}

json::object write_vector(const Scenario& scenario) {
    const auto start = scenario.library->load(scenario.setup);
    json::array steps;
    std::ignore = run_scenario(scenario, [&](const Event& event) {
        steps.push_back(step_for(event.move, event.refusal, event.step, event.match));
        steps.push_back(expectation("expect", "", event.match.state()));
    });
    if (steps.empty()) steps.push_back(expectation("expect", "", start->state()));

    json::object file = heading(*scenario.library, scenario.title);
    file["clauses"] = ids_of(scenario.clauses);
    file["cards"] = start->cards();
    file["setup"] = start->state();
    file["script"] = std::move(steps);
    return file;
}

}  // namespace turnspec
