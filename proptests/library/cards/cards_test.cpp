// Plays the start of a Sanctum game with shipped cards, and prints the ids of both games' cards.
#undef NDEBUG
#include <cassert>
#include <cstdio>

#include <turnspec/shipped_cards.hpp>

int main() {
    using namespace turnspec;
    for (const std::string& id : enchantoria::shipped_cards().names())
        std::printf("enchantoria %s\n", id.c_str());

    const sanctum::Cards& cards = sanctum::shipped_cards();
    sanctum::Entrant entrant;
    for (const std::string& id : cards.names()) {
        std::printf("sanctum %s\n", id.c_str());
        const bool is_wanted = entrant.deck.size() < sanctum::min_deck && !cards[cards.id(id)].engine;
        if (is_wanted) entrant.deck.push_back(cards.id(id));
    }

    Journal journal;
    sanctum::State state = sanctum::new_game(cards, entrant, entrant, Rng::seeded(1), journal);
    while (sanctum::Rules::advance(state, cards, journal)) continue;
    assert(state.at == sanctum::Step::checksum_terse);

    sanctum::Cards with_own = cards;
    with_own.define("my-card", cards[cards.id("fireball")]);
    assert(with_own.id("my-card") != CardId::unknown && cards.id("my-card") == CardId::unknown);
}
