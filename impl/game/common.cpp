#include "impl/game/common.hpp"

namespace turnspec {
namespace {

void copy_named_cards(const CardLibrary& from, const json::value& part, json::object& to) {
    if (part.is_array()) {
        for (const json::value& item : part.get_array()) copy_named_cards(from, item, to);
    } else if (part.is_object()) {
        for (const auto& [key, value] : part.get_object()) {
            const bool names_cards = has_word(keys_that_name_cards, key);
            if (names_cards && value.is_string()) copy_definition(from, value.get_string(), to);
            if (names_cards && value.is_array()) {
                for (const json::value& name : value.get_array()) copy_definition(from, as_text(name), to);
            }
            copy_named_cards(from, value, to);
        }
    }
}

/// Before the state is copied, which for a huge list would double the memory that refusing it takes.
void refuse_huge_lists(const json::value& part) {
    if (part.is_array()) {
        const json::array& items = part.get_array();
        if (items.size() > max_items) {
            throw BadInput(fmt::format("has {} items; the limit is 1,000 for cards and 10,000 for any list",
                                       items.size()));
        }
        for (std::size_t i = 0; i < items.size(); ++i) within(i, [&] { refuse_huge_lists(items[i]); });
    } else if (part.is_object()) {
        for (const auto& entry : part.get_object()) {
            within(std::string_view(entry.key()), [&] { refuse_huge_lists(entry.value()); });
        }
    }
}

}  // namespace

void demand_range(int value, std::string_view key, int least, int most) {
    if (value >= least && value <= most) return;
    demand(false, key,
           most == bound ? fmt::format("is {}, and must be at least {}", value, least)
                         : fmt::format("is {}, and must be from {} to {}", value, least, most));
}

void refuse(const std::optional<StateFlaw>& flaw) {
    if (!flaw) return;
    BadInput fault(flaw->problem);
    std::for_each(flaw->path.rbegin(), flaw->path.rend(), [&](const auto& key) { fault.prepend(key); });
    throw BadInput(fault);
}

const json::object& object_at(const json::object& parent, std::string_view key) {
    static const json::object nothing;
    const json::value* value = parent.if_contains(key);
    return value != nullptr && value->is_object() ? value->get_object() : nothing;
}

Shape with_game_key(Shape state, std::string_view game) {
    state.fields.insert(state.fields.begin(), {"game", choice_shape({game})});
    return state;
}

json::object without_game_key(const json::value& state, std::string_view game) {
    refuse_huge_lists(state);
    json::object rest = as_object(state);
    if (rest.contains("game"))
        demand(text_member(rest, "game") == game, "game", fmt::format("is not \"{}\"", game));
    rest.erase("game");
    return rest;
}

void check_card_names(const CardNames& known, const json::object& added) {
    const auto is_new = [&](const auto& entry) { return known.id(entry.key()) == CardId::unknown; };
    if (count(known.names()) + std::ranges::count_if(added, is_new) > max_cards) {
        throw BadInput("makes more than the limit of 10,000 cards");
    }
    for (const auto& entry : added) {
        demand(!entry.key().empty() && entry.key().size() <= max_name_bytes, entry.key(),
               "a card's id has 1 to 200 bytes");
    }
}

void copy_definition(const CardLibrary& from, std::string_view name, json::object& to) {
    const json::value* definition = from.definition(name);
    if (definition != nullptr && to.emplace(name, *definition).second)
        copy_named_cards(from, *definition, to);
}

Pile of_edition(Pile pool, const CardNames& cards, const CardLibrary& library, int edition) {
    if (edition < latest_edition)
        std::erase_if(pool, [&](CardId card) { return library.edition_of(cards.name(card)) > edition; });
    return pool;
}

Pile random_pile(const Pile& pool, Dice dice, int size) {
    Pile pile;
    while (count(pile) < size && !pool.empty()) pile.push_back(dice.pick(pool));
    return pile;
}

}  // namespace turnspec
