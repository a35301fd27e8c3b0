// Fills in the blanks of a Pattern.
#include "impl/games/sanctum/invention/patterns.hpp"

namespace turnspec::sanctum {
namespace {

constexpr std::string_view phrases = R"({
    "turn": "at-start|after-start|before-spells|before-movement|after-movement|before-combat|after-all-combat",
    "moving": "exit|approach|move|enter",
    "soon": "cast|$turn|$turn",
    "when": "cast|$turn|$turn|$moving|$fighting",
    "player": "caster|caster|opponent|opponent|both|owner|occupant",
    "owner": "caster|opponent|owner|occupant|neutral",
    "anywhere": "minion|group|square|structure",
    "near": {"scope": "host|group|cross|adjacent|block", "only?": "$minions"},
    "neighbour": {"scope": "group|adjacent|ring|wide-block", "except": {"host": true}, "pick?": {}},
    "squares": {"scope": "here|cross|block|wide-block", "pick": {"n": "1|2|3", "by": "random|first|last"}},
    "towns": {"scope": "here|wide-block|board|board", "only?": {"owner": "friendly|not-friendly|not-neutral"}},
    "self": {"op": "dispel", "kinds": ["self"]},
    "mana": {"any": [{"primary": 1}, {"secondary": "1|2"}, {"mana": {"will": 1, "order": 2, "world": 1}},
                     {"primary": 2, "secondary": 1}]},
    "price": {"clarity?": 1, "mystery?": 2, "order?": 1, "strife?": 1, "will?": 2, "world?": 1},
    "absent": "enemy|bound|marked|sanctum|other",
    "arms": "magical|magical|both-attacks|first-round|never-misses|ignores-armor|no-hand-damage|no-missile-damage",
    "guard": "hand-immune|missile-immune|shunned|dodges|no-attack|no-armor|no-nation",
    "count": {"op": "mana", "scope": "both", "primary": "1|3|7"},
    "tell": {"any": [{"op": "mill", "scope": "caster|opponent|both", "amount": 1},
                     {"op": "damage", "scope": "board", "pick": {"by": "first|last"}, "amount": 1}]}})";

/// Each draw within a fight multiplies the ways that a search of a port's own draws has to try.
constexpr std::string_view rare_in_fights = "fight-start|fight-end|after-fight|dying|dies|group-dies";
constexpr std::string_view often_in_fights = "round-start|attacks|hits|is-hit|kills";

std::vector<std::string_view> parts_of(std::string_view text, char between) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find(between, start) - start));
    return parts;
}

}  // namespace

bool Pattern::serves(Clause clause) const {
    return std::ranges::any_of(parts_of(clauses, ' '), [&](std::string_view beginning) {
        return id_of(clause).starts_with(fmt::format("sa.{}", beginning));
    });
}

json::value PatternFiller::filled(const json::value& part) {
    if (part.is_string()) return filled_word(part.get_string());
    if (part.is_object()) return filled_keys(part.get_object());
    if (!part.is_array()) return part;
    json::array items;
    for (const json::value& item : part.get_array()) {
        if (json::value one = filled(item); !one.is_null()) items.push_back(std::move(one));
    }
    return items;
}

json::value PatternFiller::filled_keys(const json::object& keys) {
    if (const json::value* choices = keys.if_contains("any")) return filled(dice_.pick(choices->as_array()));
    json::object result;
    for (const auto& entry : keys) {
        std::string_view key = entry.key();
        if (key.ends_with('?')) {
            if (dice_.percent(50)) continue;
            key.remove_suffix(1);
        }
        json::value value = filled(entry.value());
        if (key == "...") {
            for (const auto& inner : value.as_object()) result[inner.key()] = inner.value();
        } else {
            result[key] = std::move(value);
        }
    }
    return result;
}

json::value PatternFiller::filled_word(std::string_view choices) {
    const std::vector<std::string_view> words = parts_of(choices, '|');
    const std::string_view word = dice_.pick(words);
    if (word.starts_with('$')) return phrase(word.substr(1));
    const bool is_number = word.find_first_not_of("-0123456789") == std::string_view::npos;
    return is_number || has_word("true false", word) ? parse_json(word) : json::value(word);
}

json::value PatternFiller::phrase(std::string_view name) {
    static const json::value written = parse_json(phrases);
    const Leeway plain{.draws = false, .reads_stats = false};
    if (name == "fighting")
        return filled_word(small_fights_ || dice_.percent(55) ? rare_in_fights : often_in_fights);
    if (name == "where") return words_.where(plain);
    if (name == "minions") return words_.filter(plain, true);
    if (name == "spells") return words_.spell_filter();
    if (name == "kinds") return words_.some<SpellKind>(8);
    if (name == "type") return json::value(words_.any<Mana>());
    return filled(written.at(name));
}

}  // namespace turnspec::sanctum
