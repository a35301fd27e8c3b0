#include "impl/reference/schemas.hpp"

#include <fmt/format.h>

#include "impl/reference/registry.hpp"

namespace turnspec {
namespace {

struct Document {
    std::string_view name;
    std::string_view title;
    std::string_view body;  ///< JSON that refers to the game's definitions
};

constexpr std::array<Document, 7> documents{{
    {"state", "a whole state; x-turnspec marks each key as observable or bookkeeping",
     R"({"$ref": "#/$defs/state"})"},
    {"input", "an input", R"({"$ref": "#/$defs/input"})"},
    {"cards", "a file of cards", R"({"$ref": "#/$defs/cards"})"},
    {"scenario", "a scenario",
     R"({"type": "object", "required": ["format", "game", "script"], "additionalProperties": false,
        "properties": {"$schema": {"type": "string"}, "format": {"const": 1}, "game": {"$ref": "#/$defs/game"},
            "title": {"type": "string"}, "description": {"type": "string"}, "clauses": {"type": "array", "items": {"type": "string"}},
            "cards": {"$ref": "#/$defs/cards"}, "setup": {"$ref": "#/$defs/setup"},
            "script": {"type": "array", "items": {"type": "object", "minProperties": 1, "additionalProperties": false,
                "properties": {"input": {"type": "object"}, "refused": {"$ref": "#/$defs/refusal"}, "run_to": {"$ref": "#/$defs/step"},
                    "advance": {"type": "integer", "minimum": 1}, "note": {"type": "string"}, "expect": {"type": "object"},
                    "count": {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}},
                "if": {"required": ["refused"]}, "then": {"required": ["input"]},
                "else": {"properties": {"input": {"$ref": "#/$defs/input"}}}}}}})"},
    {"trace", "one line of a trace", R"({"anyOf": [
        {"type": "object", "required": ["format", "game", "state"], "additionalProperties": false,
            "properties": {"format": {"const": 1}, "game": {"$ref": "#/$defs/game"}, "title": {},
                "cards": {"$ref": "#/$defs/cards"}, "state": {"$ref": "#/$defs/setup"}}},
        {"type": "object", "anyOf": [{"required": ["input"]}, {"required": ["state"]}], "additionalProperties": false,
            "properties": {"input": {"$ref": "#/$defs/input"}, "refused": {}, "state": {"type": "object"}, "note": {}}}]})"},
    {"request", "a request of the port protocol", R"({"type": "object", "required": ["op"], "anyOf": [
        {"required": ["protocol", "game"], "properties": {"op": {"const": "hello"}, "protocol": {"const": 1}, "game": {"$ref": "#/$defs/game"}}},
        {"required": ["state", "cards"], "properties": {"op": {"const": "load"}, "state": {"$ref": "#/$defs/state"}, "cards": {"$ref": "#/$defs/cards"}}},
        {"required": ["input"], "properties": {"op": {"const": "input"}, "input": {"$ref": "#/$defs/input"}}},
        {"properties": {"op": {"enum": ["advance", "state"]}}}]})"},
    {"reply", "a reply of the port protocol", R"({"type": "object", "anyOf": [
        {"required": ["protocol"], "properties": {"protocol": {"const": 1}, "name": {"type": "string"},
            "stops": {"enum": ["step", "phase", "input"]}, "loads": {"type": "array", "items": {"$ref": "#/$defs/step"}},
            "cards": {"type": "array", "items": {"type": "string"}}, "rng": {"const": "own"}}},
        {"required": ["ok"], "properties": {"ok": {"const": true}}},
        {"required": ["state"], "properties": {"state": {"$ref": "#/$defs/state"}}},
        {"required": ["refused"]}, {"required": ["unsupported"]}, {"required": ["error"]}]})"},
}};

json::object one_of(const std::vector<std::string_view>& names) {
    return {{"enum", json::array(names.begin(), names.end())}};
}

json::object definitions_of(const GameKit& game) {
    return {{"game", json::object{{"const", game.name()}}},
            {"step", one_of(game.steps())},
            {"refusal", one_of(game.refusals())},
            {"state", schema_of(game.state_shape(), true)},
            {"setup", schema_of(game.state_shape(), false)},
            {"input", schema_of(game.input_shape(), false)},
            {"cards", json::object{{"type", "object"},
                                   {"additionalProperties", schema_of(game.card_shape(), false)}}}};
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
            for (const auto& [key, value] : definitions) {
                if (body.find(fmt::format("#/$defs/{}\"", std::string_view(key))) != std::string_view::npos)
                    used[key] = value;
            }
            schema["$defs"] = std::move(used);
            files[fmt::format("{}-{}.json", game->name(), name)] = std::move(schema);
        }
    }
    return files;
}

}  // namespace turnspec
