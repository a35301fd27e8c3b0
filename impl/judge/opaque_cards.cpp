#include "impl/judge/opaque_cards.hpp"

#include "impl/game/common.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// `words` are each key=value.
bool says_any_of(const json::value& part, std::string_view words) {
    const auto says = [&](const json::value& inner) { return says_any_of(inner, words); };
    if (part.is_array()) return std::ranges::any_of(part.get_array(), says);
    return part.is_object() && std::ranges::any_of(part.get_object(), [&](const auto& entry) {
               return entry.value().is_string() ? has_word(words, std::string(entry.key()) + '=' +
                                                                      std::string(as_text(entry.value())))
                                                : says(entry.value());
           });
}

}  // namespace

/// `visit` gets each card's id, and the object that it is the card of, or null if it only lies there.
void OpaqueCards::visit_cards(const json::value& value, const auto& visit) const {
    if (const json::array* items = value.if_array()) {
        for (const json::value& item : *items) visit_cards(item, visit);
    }
    if (!value.is_object()) return;
    const json::value* verb = value.get_object().if_contains("do");
    for (const auto& entry : value.get_object()) {
        if (entry.key() == "card" && entry.value().is_string()) {
            // A mark may be of the card's own making, and then the stand-in has none.
            const bool acts = verb == nullptr || *verb == "cast" || value.get_object().contains("mark");
            visit(as_text(entry.value()), acts ? &value.get_object() : nullptr);
        } else if (has_word(library_->game().facts().idle_piles, entry.key()) && entry.value().is_array()) {
            for (const json::value& card : entry.value().get_array()) {
                if (card.is_string()) visit(as_text(card), nullptr);
            }
        } else {
            visit_cards(entry.value(), visit);
        }
    }
}

void OpaqueCards::admit(const json::value& value) {
    json::object stand_ins;
    const json::object nothing;
    visit_cards(value, [&](std::string_view card, const json::object* holder) {
        const bool is_new = library_->definition(card) == nullptr;
        if (is_new) names_.emplace(card);
        if (holder != nullptr && holder->contains("do") && holder->at("do") != "cast") holder = nullptr;
        if ((is_new && !stand_ins.contains(card)) ||
            (holder != nullptr && names_.contains(std::string(card))))
            stand_ins[card] = library_->game().stand_in_card(holder != nullptr ? *holder : nothing);
    });
    if (!stand_ins.empty()) library_ = library_->with(stand_ins);
}

bool OpaqueCards::reads_piles(std::string_view card) const {
    json::object definitions;
    copy_definition(*library_, card, definitions);
    return says_any_of(definitions, library_->game().facts().readers_of_piles);
}

bool OpaqueCards::could_act_in(const json::value& value) const {
    bool could = false;
    if (names_.empty()) return false;
    visit_cards(value, [&](std::string_view card, const json::object* holder) {
        could = could || (holder != nullptr && (names_.contains(std::string(card)) || reads_piles(card)));
    });
    return could;
}

}  // namespace turnspec
