#include "proptests/invariants/sanctum_cards.hpp"

#include "proptests/invariants/picks.hpp"

namespace turnspec::test {

CardTable::CardTable(bool is_plain) : is_plain_(is_plain) {
    if (is_plain) return;
    if (pick::percent(40)) {
        Rng rng = pick::rng();
        made_up_ = sanctum::Kit::invent_cards(Dice(rng), false).as_object();
        sanctum::Kit::read_cards(extended_.emplace(sanctum::starter_cards()), made_up_);
    }
    if (pick::percent(40)) add_cross();
}

void CardTable::add_cross() {
    const json::object& shipped = sanctum::kit().starter()->definitions();
    const auto any_shipped = [&] {
        return shipped.at(pick::one_of(std::span(sanctum::starter_cards().names()))).as_object();
    };
    json::object card = any_shipped();
    const json::object other = any_shipped();
    if (!card.contains("effects") || !other.contains("effects")) return;
    for (const std::string_view key : {"name", "ruling", "engine", "same_as"}) card.erase(key);
    for (const json::value& effect : other.at("effects").as_array())
        card["effects"].as_array().push_back(effect);
    card["cost"] = json::object{{pick::name<sanctum::Mana>(), pick::between(0, 2)}};

    const json::object cross{{"cross", card}};
    sanctum::Cards extended = cards();
    try {
        sanctum::Kit::read_cards(extended, cross);
    } catch (const BadInput&) {
        return;  // the two do not go together
    }
    extended_ = std::move(extended);
    made_up_["cross"] = std::move(card);
}

CardId CardTable::any(bool (*fits)(const sanctum::Card&)) const {
    const auto those_from = [&](int first) {
        Pile pile;
        for (int index = first; index < count(cards().names()); ++index) {
            const sanctum::Card& card = cards()[static_cast<CardId>(index)];
            if (fits(card) && (!is_plain_ || card.creature.abilities.empty()))
                pile.push_back(static_cast<CardId>(index));
        }
        return pile;
    };
    const Pile made_up = those_from(count(sanctum::starter_cards().names()));
    return pick::one_of(!made_up.empty() && pick::percent(50) ? made_up : those_from(0));
}

}  // namespace turnspec::test
