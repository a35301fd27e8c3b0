// sa.invariant.drift-shows: one field of one replica is changed, and the spec's table says what has to
// follow.
#include <fmt/ranges.h>

#include "impl/games/sanctum/explore/spaces.hpp"
#include "impl/games/sanctum/explore/wired.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::sanctum {
namespace {

constexpr std::string_view position_with_every_key = R"({"at": "checksum.gather", "realm": "arboria",
    "terrain": {"4,4": "forest", "7,7": "swamp"}, "swamp_exits": {"7,7": "north"}, "chat": ["a message"],
    "heroes": ["ngozi"], "ages": [{"spell": 12}, {"minion": 5}, {"square": [4, 4]}], "card_pool": ["pyx", "void"],
    "banned": ["fireball"], "cast_first": "red",
    "structures": [{"square": [5, 5], "owner": "red", "novices": 1, "guests": ["elf"]}, {"square": [6, 7], "away": true}],
    "players": {
      "red": {"hand": ["pyx"], "deck": ["void"], "capture_mana": {"6,7": "will"},
        "hand_marks": [{"tokens": 1, "house": "war", "added": true}],
        "deck_marks": [{"tokens": 1, "house": "war", "added": true}],
        "graveyard": [{"kind": "minion", "id": 60}],
        "groups": [{"id": 0, "square": [5, 5], "foes": ["war"], "native": {"owner": "blue", "control": "computer"},
          "minions": [{"id": 3, "granted": ["flight"], "house": "war", "was": {"class": "archer", "nation": "elf"},
            "boosts": {"hand": 1, "missile": 1, "armor": 1, "level": 1, "max_hp": 1, "hp": 1, "attacks": 1}},
            {"id": 6, "hp": 2}, {"id": 9}]}],
        "spells": [{"id": 12, "card": "xias-walk", "on": {"minion": 3}, "tokens": 1, "house": "war",
                    "marked": [4, 4], "bound": {"group": 1}, "noted": [{"minion": 6}]},
                   {"id": 15, "card": "mountain-climb", "on": {"group": 0}},
                   {"id": 18, "card": "hailstorm", "on": {"square": [4, 4]}},
                   {"id": 21, "card": "immateriality", "on": {}}],
        "orders": [
          {"do": "train", "square": [5, 5], "as": "archer", "novice": "elf", "guest": "elf", "guest_slot": 1,
           "group": 0, "minion": 24},
          {"do": "cast", "card": "weakness", "target": {"square": [5, 5], "slot": 0}, "minion": 3,
           "mark": {"tokens": 1, "house": "war", "added": true}, "paid": {"will": 1}, "fails": true},
          {"do": "move", "from": [5, 5], "to": [5, 6], "group": 0}]},
      "blue": {"groups": [{"id": 1, "square": [7, 7], "control": "computer", "stride": [1, 1], "minions": [{"id": 4}]}],
        "away": [{"id": 7, "square": [7, 6], "turns": 1, "spell": 12, "minions": [{"id": 10}],
                  "spells": [{"id": 13, "card": "weakness", "on": {"minion": 10}}]}]},
      "neutral": {"groups": [{"id": 2, "square": [2, 7], "heading": "east", "minions": [{"id": 5, "card": "boggart"}]}]}}})";

/// A row of the spec's table.
struct Sighting {
    Pattern fields;
    std::string_view outcome;
    std::vector<Category> categories;  ///< the first has to differ, and the others may
};

std::vector<std::string_view> quoted_in(std::string_view cell) {
    const std::vector<std::string_view> parts = split(cell, '`');
    std::vector<std::string_view> quoted;
    for (std::size_t index = 1; index < parts.size(); index += 2) quoted.push_back(parts[index]);
    return quoted;
}

std::vector<Sighting> read_sightings() {
    std::vector<Sighting> rows;
    for (const std::string_view line : split(embedded("spec/sanctum/invariants.md"), '\n')) {
        if (!line.starts_with("| `/")) continue;
        const std::vector<std::string_view> cells = split(line, '|');
        std::vector<Category> categories;
        for (const std::string_view name : quoted_in(cells.at(3)))
            categories.push_back(enum_named<Category>(name));
        std::vector<std::string_view> keys = quoted_in(cells.at(2));
        if (keys.empty()) keys.emplace_back();
        const std::string_view under = quoted_in(cells.at(1)).at(0);
        for (const std::string_view key : keys) {
            const std::string pointer =
                fmt::format("{}{}{}", under == "/" ? "" : under, key.empty() ? "" : "/", key);
            rows.push_back({Pattern(pointer), trimmed(cells.at(3)), categories});
        }
    }
    return rows;
}

/// Other values that a field might take. Only those with which the state loads are tried.
std::vector<json::value> others_than(const json::value& value, const Shape& shape) {
    if (const json::value* words = shape.schema.if_contains("enum"))
        return {words->get_array().begin(), words->get_array().end()};
    if (const auto number = integer_of(value)) return {*number - 1, *number + 1, *number + 90};
    if (value.is_bool()) return {!value.get_bool()};
    if (const json::array* square = value.if_array())
        return {json::array{integer_of(square->at(0)).value() + 1, square->at(1)}, json::array{1, -1}};
    return {1,       json::array{5, 5}, "stupefy", "bone-chariot", "shifting-sands", "threshold-of-order",
            "trolls"};
}

/// The table tells spells apart by their hosts.
std::string label_of_item(std::string_view list, const json::value& item) {
    if (!list.ends_with("/spells")) return "*";
    const json::object& host = item.at("on").as_object();
    if (host.empty()) return "globe";
    return host.contains("square") ? "square" : "piece";
}

class DriftSearch {
  public:
    Exploration run() {
        walk(kit().state_shape(), whole_, "", "");
        result_.configuration =
            fmt::format("one of {} fields changed in one replica, up to the next sums", fields_.size());
        result_.complete = !result_.counterexample;
        return result_;
    }

  private:
    void walk(const Shape& shape, const json::value& value, const std::string& pointer,
              const std::string& label) {
        if (shape.kind == Shape::Kind::value || value.is_null()) {
            for (const json::value& other : others_than(value, shape)) {
                json::value changed = whole_;
                changed.at_pointer(pointer) = other;
                try_state(changed, label, fmt::format("{} is {}", pointer, json::serialize(other)));
            }
        } else if (const json::object* members = value.if_object()) {
            for (const auto& member : *members) {
                const std::string step = fmt::format("/{}", std::string_view(member.key()));
                walk(*shape.child(member.key()), member.value(), pointer + step, label + step);
            }
        } else {
            for (std::size_t index = 0; index < value.get_array().size(); ++index) {
                const std::string item = fmt::format("{}/{}", pointer, index);
                const std::string its_label = label + '/' + label_of_item(label, value.at(index));
                walk(shape.item.front(), value.at(index), item, its_label);
                json::value changed = whole_;
                json::array& list = changed.at_pointer(pointer).get_array();
                list.erase(list.begin() + index);
                try_state(changed, its_label, item + " is gone");
            }
        }
    }

    /// The row that names the field most closely, or null.
    [[nodiscard]] const Sighting* row_for(const std::string& label) const {
        const Sighting* closest = nullptr;
        for (const Sighting& row : rows_) {
            if (row.fields.covers(Pattern(label)) &&
                (closest == nullptr || row.fields.segments().size() > closest->fields.segments().size()))
                closest = &row;
        }
        return closest;
    }

    void try_state(const json::value& changed, const std::string& label, const std::string& change) {
        const Sighting* row = row_for(label);
        if (result_.counterexample || (row != nullptr && row->outcome.starts_with("Not tried"))) return;
        State drifted;
        try {
            drifted = Kit::read_state(starter_cards(), changed);
        } catch (const BadInput&) {
            return;
        }
        if (drifted == start_) return;
        fields_.insert(label);
        for (const Owner seat : both_players) {
            std::vector<std::string> lines{fmt::format("in {}'s replica, {}", name_of(seat), change)};
            std::array pair{WiredReplica{{seen_from(seat, drifted), bound}},
                            WiredReplica{{seen_from(opponent(seat), start_), bound}}};
            exchange(pair, lines);
            ++result_.states;
            const auto agrees = [&](const WiredReplica& one) { return reports(one.replica, *row); };
            if (result_.counterexample || (row != nullptr && std::ranges::all_of(pair, agrees))) continue;
            result_.counterexample = {fmt::format("sa.invariant.drift-shows: for {}, the spec has: {}", label,
                                                  row != nullptr ? row->outcome : "no row"),
                                      {},
                                      lines};
        }
    }

    void exchange(std::array<WiredReplica, 2>& pair, std::vector<std::string>& lines) {
        for (;;) {
            pair[0].send_to(pair[1]);
            pair[1].send_to(pair[0]);
            const auto next = std::ranges::find_if(pair, &WiredReplica::can_receive);
            if (next == pair.end()) return;
            lines.push_back(fmt::format("{} receives {}", name_of(next->replica.state().seat),
                                        abridged(next->inbox.front())));
            next->receive();
            ++result_.transitions;
        }
    }

    static bool reports(const lockstep::Replica& replica, const Sighting& row) {
        if (row.outcome.starts_with("Out of step")) return replica.ending() && replica.ending()->stopped;
        const EnumSet<Category> found = replica.state().checksum.mismatch;
        EnumSet<Category> allowed;
        for (const Category category : row.categories) allowed.add(category);
        return replica.wants_orders() && allowed.has_all(found) &&
               (row.categories.empty() || found.has(row.categories.front()));
    }

    State start_ = drifting_position();
    json::value whole_ = Kit::write_state({starter_cards()}, start_);
    std::vector<Sighting> rows_ = read_sightings();
    std::set<std::string> fields_;
    Exploration result_;
};

}  // namespace

State drifting_position() { return Kit::read_state(starter_cards(), parse_json(position_with_every_key)); }

Exploration explore_drift() { return DriftSearch().run(); }

}  // namespace turnspec::sanctum
