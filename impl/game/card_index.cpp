#include "impl/game/card_index.hpp"

#include <algorithm>
#include <cctype>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

void add_engine_cards(const CardLibrary& library, const json::value& part, std::vector<std::string>& found) {
    if (const json::array* items = part.if_array()) {
        for (const json::value& item : *items) add_engine_cards(library, item, found);
    }
    if (!part.is_object()) return;
    for (const auto& [key, value] : part.get_object()) {
        if (!has_word(keys_that_bring_cards, key) || !value.is_string()) {
            add_engine_cards(library, value, found);
        } else if (!is_real_card(library, as_text(value)) && std::ranges::count(found, as_text(value)) == 0) {
            found.emplace_back(as_text(value));
        }
    }
}

}  // namespace

std::string card_id_for(std::string_view name) {
    std::string id;
    bool is_after_gap = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto byte = static_cast<unsigned char>(name[i]);
        if (name.substr(i).starts_with("\u2019") || name.substr(i).starts_with("\u2018")) {
            i += 2;
        } else if (byte >= 0x80 || std::isalnum(byte) != 0) {
            if (std::exchange(is_after_gap, false) && !id.empty()) id += '-';
            // In UTF-8, the accented capitals of Latin-1 lie as far below their small letters as A does.
            const bool is_capital = id.ends_with('\xc3') && byte >= 0x80 && byte <= 0x9e && byte != 0x97;
            id += static_cast<char>(is_capital ? byte + ('a' - 'A') : std::tolower(byte));
        } else if (byte != '\'') {
            is_after_gap = true;
        }
    }
    return id;
}

std::string_view card_id_in(const CardLibrary& library, CardId card) { return library.names().name(card); }

std::string_view card_name_in(const CardLibrary& library, std::string_view card) {
    const json::value* name = library.definition(card)->as_object().if_contains("name");
    return name != nullptr && name->is_string() && !name->get_string().empty() ? as_text(*name) : card;
}

bool is_real_card(const CardLibrary& library, std::string_view card) {
    const json::value* engine = library.definition(card)->as_object().if_contains("engine");
    return engine == nullptr || *engine != json::value(true);
}

CardIds real_cards(const CardLibrary& library, int edition) {
    CardIds cards;
    for (const auto& entry : library.definitions()) {
        if (is_real_card(library, entry.key()) &&
            (edition == latest_edition || library.edition_of(entry.key()) <= edition))
            cards.emplace(entry.key());
    }
    return cards;
}

std::vector<std::string> engine_cards_of(const CardLibrary& library, std::string_view card) {
    std::vector<std::string> found{std::string(card)};
    for (std::size_t i = 0; i < found.size(); ++i)
        add_engine_cards(library, *library.definition(found[i]), found);
    found.erase(found.begin());
    return found;
}

}  // namespace turnspec
