#include "proptests/invariants/shrinking.hpp"

#include <set>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec::test {
namespace {

struct Edit {
    std::string parent;                  ///< a pointer
    std::string key;                     ///< or index
    std::optional<std::int64_t> number;  ///< none to remove it
    int loses = 0;
};

void for_each_child(const json::value& value, auto visit) {
    if (const json::object* members = value.if_object()) {
        for (const auto& member : *members) visit(std::string(member.key()), member.value());
    } else if (const json::array* items = value.if_array()) {
        for (std::size_t index = 0; index < items->size(); ++index)
            visit(std::to_string(index), (*items)[index]);
    }
}

void add_edits(const json::value& value, const std::string& pointer, std::vector<Edit>& edits) {
    for_each_child(value, [&](const std::string& key, const json::value& child) {
        if (!pointer.empty()) edits.push_back({pointer, key, std::nullopt, values_in(child) + 1});
        if (const auto number = integer_of(child); number && *number != 0) {
            for (const std::int64_t nearer : std::set<std::int64_t>{0, *number > 0 ? 1 : -1, *number / 2}) {
                if (nearer != *number) edits.push_back({pointer, key, nearer});
            }
        }
        add_edits(child, fmt::format("{}/{}", pointer, pointer_segment(key)), edits);
    });
}

json::value edited(json::value document, const Edit& edit) {
    json::value& parent = document.at_pointer(edit.parent);
    if (edit.number) {
        parent.at_pointer('/' + pointer_segment(edit.key)) = *edit.number;
    } else if (json::array* items = parent.if_array()) {
        items->erase(items->begin() + std::stoi(edit.key));
    } else {
        parent.as_object().stable_erase(edit.key);
    }
    return document;
}

}  // namespace

rc::Seq<json::value> smaller_than(const json::value& document) {
    std::vector<Edit> edits;
    add_edits(document, "", edits);
    std::ranges::stable_sort(edits, std::greater(), &Edit::loses);
    return rc::seq::map(rc::seq::fromContainer(std::move(edits)),
                        [document](const Edit& edit) { return edited(document, edit); });
}

int values_in(const json::value& document) {
    int values = document.is_structured() || document.is_null() ? 0 : 1;
    for_each_child(document,
                   [&](const std::string&, const json::value& child) { values += values_in(child); });
    return values;
}

}  // namespace turnspec::test
