#include "impl/reference/schemas.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "impl/reference/registry.hpp"

namespace turnspec {
namespace {

struct Document {
    std::string_view name;
    std::string_view title;
    std::string_view body;  ///< JSON that refers to the game's definitions
};

// Strict validators want a type beside each keyword, and each required key among the properties beside it.
constexpr std::array<Document, 7> documents{{
    {"state", "a whole state; $comment marks each key as observable or bookkeeping",
     R"({"$ref": "#/$defs/state"})"},
    {"input", "an input", R"({"$ref": "#/$defs/input"})"},
    {"cards", "a file of cards", R"({"type": "object", "anyOf": [
        {"properties": {"$schema": {"type": "string"}}, "additionalProperties": {"$ref": "#/$defs/card"}},
        {"required": ["format", "game", "cards"],
            "properties": {"format": {"const": 1}, "game": {"$ref": "#/$defs/game"}, "cards": {"$ref": "#/$defs/cards"}}}]})"},
    {"scenario", "a scenario",
     R"({"type": "object", "required": ["format", "game", "script"], "additionalProperties": false,
        "properties": {"$schema": {"type": "string"}, "format": {"const": 1}, "game": {"$ref": "#/$defs/game"},
            "title": {"type": "string"}, "description": {"type": "string"}, "clauses": {"type": "array", "items": {"type": "string"}},
            "cards": {"$ref": "#/$defs/cards"}, "setup": {"$ref": "#/$defs/setup"},
            "script": {"type": "array", "items": {"type": "object", "minProperties": 1, "additionalProperties": false,
                "properties": {"input": {"type": "object"}, "refused": {"$ref": "#/$defs/refusal"}, "run_to": {"$ref": "#/$defs/step"},
                    "advance": {"type": "integer", "minimum": 1}, "note": {"type": "string"}, "expect": {"type": "object"},
                    "count": {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}},
                "dependentRequired": {"refused": ["input"]},
                "if": {"required": ["refused"], "properties": {"refused": true}},
                "else": {"properties": {"input": {"$ref": "#/$defs/input"}}}}}}})"},
    {"trace", "one line of a trace, which may have keys of the engine's own", R"({"type": "object",
        "if": {"required": ["format", "game"], "properties": {"format": true, "game": true}},
        "then": {"required": ["state"],
            "properties": {"format": {"const": 1}, "game": {"$ref": "#/$defs/game"},
                "cards": {"$ref": "#/$defs/cards"}, "state": {"type": "object"}, "edition": {"$ref": "#/$defs/edition"},
                "rng": {"$ref": "#/$defs/own_rng"}, "ids": {"$ref": "#/$defs/ids"},
                "omits": {"$ref": "#/$defs/omits"}, "omits_empty": {"$ref": "#/$defs/flag"}},
            "if": {"required": ["omits_empty"], "properties": {"omits_empty": {"const": true}}},
            "else": {"properties": {"state": {"$ref": "#/$defs/logged_setup"}}}},
        "else": {"properties": {"input": {"anyOf": [{"$ref": "#/$defs/logged_input"}, {"type": "null"}]},
            "refused": true, "state": {"type": ["object", "null"]}}}})"},
    {"request", "a request of the port protocol",
     R"({"type": "object", "required": ["op"], "properties": {"op": true}, "anyOf": [
        {"required": ["protocol", "game"], "properties": {"op": {"const": "hello"}, "protocol": {"const": 1}, "game": {"$ref": "#/$defs/game"}}},
        {"required": ["state", "cards"], "properties": {"op": {"const": "load"}, "state": {"$ref": "#/$defs/state"}, "cards": {"$ref": "#/$defs/cards"}}},
        {"required": ["players", "rng", "cards"], "properties": {"op": {"const": "new"}, "players": {"type": "integer", "minimum": 2},
            "rng": {"$ref": "#/$defs/rng"}, "cards": {"$ref": "#/$defs/cards"},
            "decks": {"type": "array", "items": {"type": "array", "items": {"type": "string"}}},
            "houses": {"type": "array", "items": {"type": "string"}}, "realm": {"type": "string"}}},
        {"required": ["input"], "properties": {"op": {"const": "input"}, "input": {"$ref": "#/$defs/input"}}},
        {"properties": {"op": {"enum": ["advance", "state"]}}}]})"},
    {"reply", "a reply of the port protocol",
     R"({"anyOf": [{"$ref": "#/$defs/reply_to_hello"}, {"$ref": "#/$defs/reply_to_load"},
        {"$ref": "#/$defs/reply_to_input"}, {"$ref": "#/$defs/reply_with_state"}]})"},
}};

/// What the runner takes from a port. Null stands for a key that is left out, and other keys are passed over.
constexpr std::string_view port_definitions = R"({
    "reply_to_hello": {"type": "object", "anyOf": [{"$ref": "#/$defs/declined"},
        {"required": ["protocol"], "properties": {"protocol": {"const": 1}, "name": true, "edition": {"$ref": "#/$defs/edition"},
            "stops": {"enum": ["step", "phase", "input", null]},
            "loads": {"type": ["array", "null"], "items": {"$ref": "#/$defs/step"}},
            "cards": {"type": ["array", "null"], "items": {"type": "string"}},
            "rng": {"$ref": "#/$defs/own_rng"}, "ids": {"$ref": "#/$defs/ids"}, "omits": {"$ref": "#/$defs/omits"},
            "deals": {"$ref": "#/$defs/flag"}, "omits_empty": {"$ref": "#/$defs/flag"}}}]},
    "reply_to_load": {"type": "object", "anyOf": [{"$ref": "#/$defs/declined"},
        {"required": ["ok"], "properties": {"ok": {"const": true}}}]},
    "reply_to_input": {"type": "object", "anyOf": [{"$ref": "#/$defs/reply_to_load"},
        {"required": ["refused"], "properties": {"refused": {"$ref": "#/$defs/something"}}},
        {"required": ["refused"], "properties": {"refused": {"const": ""}}, "not": {"$ref": "#/$defs/any_answer"}}]},
    "reply_with_state": {"type": "object", "anyOf": [{"$ref": "#/$defs/declined"},
        {"required": ["state"], "properties": {"state": {"type": "object",
            "description": "Any object is a reply, and is then compared. The state schema describes one that is whole."}}}]},
    "declined": {"type": "object", "anyOf": [
        {"required": ["unsupported"], "properties": {"unsupported": {"$ref": "#/$defs/something"}}},
        {"required": ["error"], "properties": {"error": {"$ref": "#/$defs/something"}}},
        {"not": {"anyOf": [{"$ref": "#/$defs/any_answer"},
            {"properties": {"unsupported": {"const": null}, "error": {"const": null}}}]}}]},
    "any_answer": {"type": "object", "description": "Beside one, a reason of false or an empty string stands for no key.", "anyOf": [
        {"required": ["protocol"], "properties": {"protocol": {"const": 1}}},
        {"required": ["state"], "properties": {"state": {"type": "object"}}},
        {"required": ["ok"], "properties": {"ok": {"$ref": "#/$defs/something"}}},
        {"required": ["refused"], "properties": {"refused": {"$ref": "#/$defs/something"}}}]},
    "something": {"not": {"enum": [null, false, ""]}},
    "own_rng": {"enum": ["own", null]},
    "ids": {"enum": ["own", "reference", null]},
    "flag": {"type": ["boolean", "null"]}})";

json::object one_of(const std::vector<std::string_view>& names) {
    return {{"enum", json::array(names.begin(), names.end())}};
}

/// Any phases, so long as one is left that waits for a player.
json::object omitted_phases(const GameKit& game) {
    std::vector<std::string_view> phases;
    json::array has_each_that_waits;
    for (const Chart::Step& step : game.chart().steps) {
        const std::string_view phase = step.id.substr(0, step.id.find('.'));
        if (std::ranges::count(phases, phase) == 0) phases.push_back(phase);
        const json::value has_it = json::object{{"contains", json::object{{"const", phase}}}};
        if (step.waits && std::ranges::count(has_each_that_waits, has_it) == 0)
            has_each_that_waits.push_back(has_it);
    }
    return {{"type", json::array{"array", "null"}},
            {"items", one_of(phases)},
            {"not", json::object{{"type", "array"}, {"allOf", has_each_that_waits}}}};
}

/// An engine logs keys of its own, at any depth.
void allow_other_keys(json::value& schema) {
    if (json::array* alternatives = schema.if_array()) {
        for (json::value& alternative : *alternatives) allow_other_keys(alternative);
    } else if (json::object* keywords = schema.if_object()) {
        if (keywords->contains("properties")) keywords->erase("additionalProperties");
        for (auto& keyword : *keywords) allow_other_keys(keyword.value());
    }
}

json::object definitions_of(const GameKit& game) {
    json::object definitions = parse_json(port_definitions).as_object();
    definitions["game"] = json::object{{"const", game.name()}};
    json::array editions;
    for (int edition = first_edition; edition <= latest_edition; ++edition) editions.emplace_back(edition);
    editions.emplace_back(nullptr);
    definitions["edition"] = json::object{{"enum", std::move(editions)}};
    definitions["omits"] = omitted_phases(game);
    definitions["step"] = one_of(game.steps());
    definitions["refusal"] = one_of(game.refusals());
    definitions["rng"] = schema_of(game.state_shape().at("/rng"), true);
    definitions["state"] = schema_of(game.state_shape(), true);
    definitions["setup"] = schema_of(game.state_shape(), false);
    definitions["input"] = schema_of(game.input_shape(), false);
    definitions["cards"] =
        parse_json(R"({"type": "object", "additionalProperties": {"$ref": "#/$defs/card"}})");
    definitions["card"] = schema_of(game.card_shape(), false);
    allow_other_keys(definitions["logged_input"] = schema_of(game.input_shape(), false));
    json::value& logged_setup = definitions["logged_setup"] = schema_of(game.state_shape(), false);
    allow_other_keys(logged_setup);
    logged_setup.at("properties").at("rng") = true;  // an engine with its own generator keeps anything there
    return definitions;
}

/// Adds the definitions that a schema refers to, and those that they refer to.
void add_used(const json::value& schema, const json::object& definitions, json::object& used) {
    const std::string text = json::serialize(schema);
    for (const auto& [name, definition] : definitions) {
        const bool is_used =
            text.find(fmt::format("#/$defs/{}\"", std::string_view(name))) != std::string::npos;
        if (is_used && used.emplace(name, definition).second) add_used(definition, definitions, used);
    }
}

}  // namespace

std::map<std::string, json::object> schemas() {
    std::map<std::string, json::object> files;
    for (const GameKit* game : all_games()) {
        const json::object definitions = definitions_of(*game);
        for (const auto& [name, title, body] : documents) {
            json::object schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                                {"title", fmt::format("{}: {}", game->name(), title)}};
            const json::value rules = parse_json(body);
            for (const auto& [key, value] : rules.get_object()) schema[key] = value;
            json::object used;
            add_used(rules, definitions, used);
            schema["$defs"] = std::move(used);
            files[fmt::format("{}-{}.json", game->name(), name)] = std::move(schema);
        }
    }
    return files;
}

}  // namespace turnspec
