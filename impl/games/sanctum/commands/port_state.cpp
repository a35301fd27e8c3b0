#include "impl/games/sanctum/commands/port_state.hpp"

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

/// Nothing is filled in from a default: sums that a port leaves out must not pass for its own.
json::value observable_part(const Shape& shape, const json::value& value) {
    if (shape.kind == Shape::Kind::value || (shape.nullable && value.is_null())) return value;
    if (shape.kind == Shape::Kind::list) {
        json::array items;
        if (value == json::object()) return items;
        for (const json::value& item : as_array(value)) {
            items.push_back(within(items.size(), [&] { return observable_part(shape.item.front(), item); }));
        }
        return items;
    }

    static const json::object empty;
    const json::object& given = value == json::array() ? empty : as_object(value);
    json::object kept;
    if (shape.kind == Shape::Kind::map) {
        for (const auto& entry : given) {
            if (shape.may_have_key(entry.key())) kept.insert(entry);
        }
    }
    for (const Field& field : shape.fields) {
        if (field.bookkeeping || (field.omitted && !given.contains(field.key))) continue;
        const json::value& inner = member(given, field.key);
        kept[field.key] = within(field.key, [&] { return observable_part(field.shape, inner); });
    }
    return kept;
}

}  // namespace

State read_port_state(const json::value& reply, const State& expected, const Abilities& abilities) {
    const Shape shape = kit().state_shape_in(abilities.edition);
    const json::value reference = Kit::write_state({starter_cards()}, expected);
    const json::value observable =
        observable_part(shape, abilities.omits_empty ? with_empties(shape, &reference, reply, false) : reply);
    try {
        State state;
        load_overlaid(kit().state_shape_keeping_later_keys(abilities.edition), reference, observable,
                      [&](const json::value& merged) { state = Kit::read_state(starter_cards(), merged); });
        return state;
    } catch (const BadInput&) {
        // The bookkeeping may be that of orders and pieces which the port does not have.
        return Kit::read_state(starter_cards(), observable);
    }
}

}  // namespace turnspec::sanctum::lockstep
