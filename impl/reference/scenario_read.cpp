#include <filesystem>

#include <fmt/format.h>

#include "impl/reference/scenario.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

constexpr int most_advances = 1000;

/// Calls `check(value)` if the step has this key.
void check_key(const json::object& step, std::string_view key, auto check) {
    if (const json::value* value = step.if_contains(key)) within(key, [&] { check(*value); });
}

void check_pointers(const json::value& table, const Shape& state, auto check) {
    for (const auto& entry : as_object(table)) {
        const std::string_view pointer = entry.key();
        demand(std::ranges::count(split(pointer, '/'), "*") == 0, pointer, "names one place, so it has no *");
        within(pointer, [&] { check(state.at(entry.key()), entry.value()); });
    }
}

void check_step(const json::object& step, const Match& start) {
    const GameKit& game = start.library()->game();
    allow_keys(step, "input refused run_to advance expect count note");
    if (step.empty()) throw BadInput("a step needs one of input, run_to, advance, expect and count");
    demand(step.contains("input") || !step.contains("refused"), "refused", "needs an input beside it");

    check_key(step, "refused", [&](const json::value& code) {
        const auto codes = game.refusals();
        if (std::ranges::find(codes, as_text(code)) == codes.end())
            throw BadInput(unknown_name("refusal", as_text(code), codes));
    });
    check_key(step, "input", [&](const json::value& input) {
        Journal unread;
        // An input that is to be refused may well name what does not exist.
        step.contains("refused") ? static_cast<void>(start.clone()->input(input, unread))
                                 : start.check_spelling(input);
    });
    check_key(step, "run_to",
              [&](const json::value& target) { std::ignore = game.step_named(as_text(target)); });
    check_key(step, "advance",
              [](const json::value& times) { std::ignore = as_integer(times, 1, most_advances); });
    check_key(step, "expect", [&](const json::value& table) {
        check_pointers(table, game.state_shape(), [](const Shape& shape, const json::value& value) {
            std::vector<std::string> unknown;
            std::ignore = known_part(shape, value, true, unknown);
            if (!unknown.empty()) throw BadInput(unknown_name("key", unknown.front(), {}));
        });
    });
    check_key(step, "count", [&](const json::value& table) {
        check_pointers(table, game.state_shape(), [](const Shape& shape, const json::value& length) {
            if (shape.item.empty()) throw BadInput("is not a list");
            std::ignore = as_integer(length, 0, bound);
        });
    });
}

std::string scenarios_folder(std::string_view game) { return fmt::format("spec/{}/scenarios/", game); }

Scenario parse_embedded(const EmbeddedFile& file) {
    return parse_scenario(parse_json(file.text), std::string(file.path));
}

}  // namespace

bool Scenario::checks_something() const {
    return std::ranges::any_of(script, [](const json::value& step) {
        return std::ranges::any_of(step.get_object(), [](const auto& entry) {
            const bool is_table = entry.key() == "expect" || entry.key() == "count";
            return entry.key() == "refused" || (is_table && !entry.value().get_object().empty());
        });
    });
}

Scenario parse_scenario(const json::value& document, const std::string& source) {
    return from_source(source, [&] {
        const json::object& file = as_object(document);
        allow_keys(file, "format game title description clauses cards setup script $schema");
        Scenario scenario{
            fs::path(source).stem().string(), source, {}, {}, library_of_file(file), json::object(), {}};
        scenario.title = file.contains("title") ? text_member(file, "title") : scenario.name;
        check_key(file, "clauses", [&](const json::value& ids) {
            for (const json::value& id : as_array(ids)) {
                scenario.clauses.push_back(within(scenario.clauses.size(), [&] {
                    return clause_named(as_text(id), scenario.library->game().name());
                }));
            }
        });

        const json::value& setup = file.contains("setup") ? file.at("setup") : scenario.setup;
        const auto start = within("setup", [&] { return scenario.library->load(setup); });
        scenario.setup = json::value(setup);
        require_keys(file, "script");
        check_key(file, "script", [&](const json::value& steps) {
            scenario.script = as_array(steps);
            for (std::size_t i = 0; i < scenario.script.size(); ++i)
                within(i, [&] { check_step(as_object(scenario.script[i]), *start); });
        });
        return scenario;
    });
}

std::optional<Scenario> builtin_scenario(std::string_view game, std::string_view wanted) {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : embedded_under(scenarios_folder(game))) {
        const std::string_view name = split(split(file.path, '/').back(), '.').front();
        if (name == wanted) return parse_embedded(file);
        names.push_back(name);
    }
    if (names.empty()) return std::nullopt;
    throw BadInput(fmt::format("{}/{}: no such file, and {}", game, wanted,
                               unknown_name("built-in scenario", wanted, names)));
}

std::vector<Scenario> builtin_scenarios(const GameKit& game) {
    std::vector<Scenario> scenarios;
    for (const EmbeddedFile& file : embedded_under(scenarios_folder(game.name())))
        scenarios.push_back(parse_embedded(file));
    return scenarios;
}

}  // namespace turnspec
