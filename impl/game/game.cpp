#include "impl/game/game.hpp"

#include <algorithm>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// Calls `visit` with the fields of each record that has the pattern's last key, and with that key.
void visit_key(Shape& shape, std::span<const std::string> segments, const auto& visit) {
    if (segments.size() == 1) {
        visit(shape.fields, segments.front());
        return;
    }
    for (Shape& item : shape.item) visit_key(item, segments.subspan(1), visit);
    for (Field& field : shape.fields) {
        if (segments.front() == "*" || segments.front() == field.key)
            visit_key(field.shape, segments.subspan(1), visit);
    }
}

}  // namespace

std::vector<std::string_view> GameKit::steps() const {
    std::vector<std::string_view> ids;
    for (const Chart::Step& step : chart().steps) ids.push_back(step.id);
    ids.emplace_back("over");
    return ids;
}

std::string_view GameKit::step_named(std::string_view step) const {
    const auto ids = steps();
    const auto found = std::ranges::find(ids, step);
    if (found == ids.end()) throw BadInput(unknown_name("step", step, ids));
    return *found;
}

std::vector<Pattern> GameKit::keys_after(int edition) const {
    std::vector<Pattern> later;
    for (const EditionKeys& brought : facts().edition_keys) {
        if (brought.edition > edition)
            std::ranges::move(patterns_in(brought.keys), std::back_inserter(later));
    }
    return later;
}

Shape GameKit::state_shape_in(int edition) const {
    Shape shape = state_shape();
    for (const Pattern& pattern : keys_after(edition)) {
        visit_key(shape, pattern.segments(), [](std::vector<Field>& fields, std::string_view key) {
            std::erase_if(fields, [&](const Field& field) { return field.key == key; });
        });
    }
    return shape;
}

Shape GameKit::state_shape_keeping_later_keys(int edition) const {
    Shape shape = state_shape();
    for (const Pattern& pattern : keys_after(edition)) {
        visit_key(shape, pattern.segments(), [](std::vector<Field>& fields, std::string_view key) {
            for (Field& field : fields) field.bookkeeping = field.bookkeeping || field.key == key;
        });
    }
    return shape;
}

}  // namespace turnspec
