// What every game's Kit needs for reading states and cards.
#pragma once

#include "impl/game/dice.hpp"
#include "impl/game/game.hpp"
#include "impl/json/glance.hpp"
#include "impl/json/printer.hpp"

namespace turnspec {

inline constexpr int max_effects = 16;

/// Throws for a fault under this key unless the value lies in the range.
void demand_range(int value, std::string_view key, int least, int most = bound);

/// Throws the flaw, if there is one, as bad input at its place.
void refuse(const std::optional<StateFlaw>& flaw);

/// Calls `visit(item, given)` for each item of a list that was read from this key, where `given` is the
/// item's own JSON, and blames any bad input on that item.
template <class Items, class Visit>
void for_each_given(Items& items, const json::object& parent, std::string_view key, Visit visit) {
    static const json::object nothing;
    const json::value* list = parent.if_contains(key);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const json::value* item = list == nullptr ? nullptr : list->as_array().if_contains(i);
        within(key,
               [&] { within(i, [&] { visit(items[i], item == nullptr ? nothing : item->as_object()); }); });
    }
}

/// The object under a key, or an empty one.
[[nodiscard]] const json::object& object_at(const json::object& parent, std::string_view key);

// `game` is a key of every state's JSON, but no field of the state.
[[nodiscard]] Shape with_game_key(Shape state, std::string_view game);
[[nodiscard]] json::object without_game_key(const json::value& state, std::string_view game);
template <Game Rules>
auto write_with_game_key(const auto& out, const typename Rules::State& state) {
    using Fields = RecordCodec<typename Rules::State>;
    static const Field key{"game", {}};
    static const std::string name(Rules::name);
    return out.record(Fields::cached_shape().fields.size() + 1, [&](auto visit) {
        visit(key, name);
        Fields::visit_written(state, visit);
    });
}

void check_card_names(const CardNames& known, const json::object& added);
/// Copies a card's definition, and those of the cards that it names.
void copy_definition(const CardLibrary& from, std::string_view name, json::object& to);
/// The ids of these cards, or of all, without those that no deck may hold.
template <class Card>
[[nodiscard]] Pile card_pool(const CardSet<Card>& cards,
                             const std::optional<std::vector<std::string>>& names) {
    Pile pool;
    for (const std::string& name : names ? *names : cards.names()) pool.push_back(cards.id(name));
    if constexpr (requires(Card card) { card.engine; })
        std::erase_if(pool, [&](CardId card) { return cards[card].engine; });
    return pool;
}
/// The pool without the cards that need a later edition. `library` is that of the names.
[[nodiscard]] Pile of_edition(Pile pool, const CardNames& cards, const CardLibrary& library, int edition);
[[nodiscard]] Pile random_pile(const Pile& pool, Dice dice, int size);

/// Reads definitions into a set. All names are known first, since one card may name another.
template <class Card>
void read_card_table(CardSet<Card>& cards, const json::object& entries, auto check) {
    for (const auto& entry : entries) cards.define(entry.key());
    for (const auto& entry : entries) {
        const std::string_view name = entry.key();
        Card card;
        within(name, [&] { Reader{cards}(entry.value(), card); });
        cards.define(name, std::move(card));
    }
    for (const auto& entry : entries) {
        const std::string_view name = entry.key();
        within(name, [&] { check(cards[cards.id(name)], entry.value().get_object()); });
    }
}

/// Whether the rules would accept an input.
template <Game Rules>
bool accepts(typename Rules::State state, const typename Rules::Cards& cards,
             const typename Rules::Input& input) {
    Journal unread;
    return !Rules::apply(state, cards, input, unread);
}

}  // namespace turnspec
