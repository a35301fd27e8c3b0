#include "impl/games/sanctum/deck_lists/builder.hpp"

#include <cctype>

#include "impl/game/card_index.hpp"
#include "impl/games/sanctum/decks.hpp"

namespace turnspec::sanctum {
namespace {

[[noreturn]] void refuse_deck(const std::string& fact) {
    throw BadInput(fmt::format("{} ({})", fact, id_of(as_clause(SanctumClause::setup_decks))));
}

}  // namespace

std::string squashed(std::string_view name) {
    std::string id = card_id_for(name);
    std::erase(id, '-');
    return id;
}

DeckBuilder::DeckBuilder(const Cards& cards) : cards_(cards) {
    // An engine card may have the name of a real one.
    for (const bool is_engine_card : {false, true}) {
        for (const std::string& id : cards.names()) {
            const CardId card = cards.id(id);
            if (cards[card].engine != is_engine_card) continue;
            by_name_.emplace(squashed(id), card);
            by_name_.emplace(squashed(title_of(card)), card);
        }
    }
    by_name_.erase("");
}

std::string DeckBuilder::title_of(CardId card) const {
    return cards_[card].name.empty() ? cards_.name(card) : cards_[card].name;
}

std::optional<CardId> DeckBuilder::card_named(std::string_view name) const {
    for (const CardId card : {cards_.id(name), cards_.id(card_id_for(name))}) {
        if (card != CardId::unknown && !cards_[card].engine) return card;
    }
    const auto found = by_name_.find(squashed(name));
    return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<DeckBuilder::Found> DeckBuilder::find(std::string_view entry) const {
    if (const auto card = card_named(entry)) return Found{*card};
    for (const Reading& reading : counted_readings(entry)) {
        if (const auto card = card_named(reading.name)) return Found{*card, reading.copies};
    }
    return std::nullopt;
}

std::pair<CardId, std::size_t> DeckBuilder::nearest_card(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const auto& [known, card] : by_name_) {
        if (!cards_[card].engine) names.emplace_back(known);
    }
    const std::string wanted = squashed(name);
    const std::string found(nearest(wanted, names));
    return {by_name_.at(found), edit_distance(wanted, found)};
}

bool DeckBuilder::is_nearly_a_card(std::string_view name) const {
    constexpr std::size_t letters_a_slip = 4;
    return nearest_card(name).second <= std::min<std::size_t>(2, name.size() / letters_a_slip);
}

std::optional<CardId> DeckBuilder::miscounted_card(std::string_view entry) const {
    if (!counted_readings(entry).empty()) return std::nullopt;
    // Bytes past ASCII may be the digits of another script.
    std::string letters(entry);
    std::erase_if(letters, [](unsigned char byte) { return byte >= 0x80 || std::isdigit(byte) != 0; });
    if (const auto card = card_named(letters)) return card;
    for (const char separator : {',', ';', '\t'}) {
        for (const std::string_view column : split(entry, separator)) {
            if (const auto card = card_named(column)) return card;
        }
    }
    return std::nullopt;
}

std::string DeckBuilder::unknown_card(std::string_view entry) const {
    if (well_encoded(entry) != entry) return "is not UTF-8; save the list as UTF-8 or UTF-16";
    if (squashed(entry).find_first_not_of("0123456789x") == std::string::npos) return "has no name of a card";
    if (const auto card = miscounted_card(entry)) {
        return fmt::format(R"("{}" has no whole number of copies; write it as in "2 {}")", abridged(entry),
                           title_of(*card));
    }
    const std::vector<Reading> readings = counted_readings(entry);
    const std::string_view name = readings.empty() ? entry : readings.front().name;
    return unknown_name("card", name, {title_of(nearest_card(name).first)});
}

void DeckBuilder::add(const Found& found) {
    const std::string title = title_of(found.card);
    if (cards_[found.card].engine)
        refuse_deck(fmt::format("\"{}\" is an engine card, which no deck may hold", cards_.name(found.card)));
    const int added = found.copies.value_or(1);
    if (added == 0) return;
    const int held = copies_in(deck_, cards_, found.card);
    if (held + added > max_copies) {
        const bool has_twin = held > std::ranges::count(deck_, found.card);
        refuse_deck(fmt::format("this makes {} copies of {}{}, and a deck has at most {} of each card",
                                added > max_deck ? "over 1,000" : std::to_string(held + added), title,
                                has_twin ? " and the cards that count as the same" : "", max_copies));
    }
    if (count(deck_) + added > max_deck) throw BadInput("this makes more than the limit of 1,000 cards");
    deck_.insert(deck_.end(), static_cast<std::size_t>(added), found.card);
}

void DeckBuilder::set_house(std::string_view name) {
    const auto house = named<House>(squashed(name));
    if (!house) throw BadInput(unknown_name("house", name, names_of<House>()));
    if (house_ && house_ != house)
        throw BadInput(fmt::format("the house is given already, as {}", name_of(*house_)));
    house_ = house;
}

House DeckBuilder::likeliest_house() const {
    return std::ranges::max(all<House>, {}, [&](House house) {
        return std::pair(
            std::ranges::count(deck_, house, [&](CardId card) { return cards_[card].house; }),
            std::ranges::count_if(deck_, [&](CardId card) { return is_affordable(cards_[card], house); }));
    });
}

Entrant DeckBuilder::finish() const {
    if (count(deck_) < min_deck)
        refuse_deck(
            fmt::format("has {}, and a deck has at least {}", counted(deck_.size(), "card"), min_deck));
    Entrant entrant{house_ ? *house_ : likeliest_house(), deck_};
    std::ranges::sort(entrant.deck, {}, [&](CardId card) { return std::string_view(cards_.name(card)); });
    return entrant;
}

}  // namespace turnspec::sanctum
