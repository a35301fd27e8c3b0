#include "impl/games/sanctum/decks.hpp"

#include "impl/games/sanctum/editions.hpp"

namespace turnspec::sanctum {
namespace {

Entrant any_entrant(const Cards& cards, const Pile& pool, Dice dice) {
    const House house = dice.pick(all<House>);
    return {house, random_deck(cards, pool, house, dice)};
}

}  // namespace

bool is_affordable(const Card& card, House house) {
    const HouseFacts facts = facts_of(house);
    return std::ranges::all_of(all<Mana>, [&](Mana type) {
        return card.cost[type] == 0 || type == facts.primary || type == facts.secondary;
    });
}

int copies_in(const Pile& pile, const Cards& cards, CardId card) {
    return static_cast<int>(std::ranges::count(pile, identity_of(cards, card),
                                               [&](CardId held) { return identity_of(cards, held); }));
}

void fill_fairly(Pile& pile, const Cards& cards, const Pile& pool, Dice dice, int size) {
    for (int tries = 0; count(pile) < size && !pool.empty() && tries < 20 * size; ++tries) {
        const CardId card = dice.pick(pool);
        if (copies_in(pile, cards, card) < max_copies) pile.push_back(card);
    }
}

Pile random_deck(const Cards& cards, const Pile& pool, House house, Dice dice) {
    const Pile affordable =
        cards_where(cards, pool, [&](const Card& card) { return is_affordable(card, house); });
    Pile deck;
    fill_fairly(deck, cards, affordable, dice, min_deck);
    fill_fairly(deck, cards, pool, dice, min_deck);
    if (count(deck) < min_deck) fill_fairly(deck, cards, card_pool(cards, std::nullopt), dice, min_deck);
    return deck;
}

Pile small_card_pool(const Cards& cards, const Pile& pool, Dice dice) {
    const int half = dice.one_of({1, 3, 6, 6});
    const Pile on_squares =
        cards_where(cards, pool, [](const Card& card) { return card.target == TargetKind::square; });
    Pile chosen = random_pile(on_squares, dice, half);
    std::ranges::copy(random_pile(pool, dice, half), std::back_inserter(chosen));
    chosen = distinct(std::move(chosen));
    dice.rng().shuffle(chosen);
    return chosen;
}

bool Kit::needs_bookkeeping(const Cards& cards, CardId card) {
    return !usual_card_pool(cards, {card}).empty();
}

void check_players(std::optional<int> players) {
    if (players.value_or(Kit::min_players) != Kit::min_players) throw BadInput("Sanctum takes 2 players");
}

State deal_game(const Cards& cards, const Pile& pool, Dice dice, const Table& table) {
    Journal unread;
    // The coin is tossed before any deck is made up, so that it falls alike with any pool.
    const std::optional<Rng> early = table.terms.has_coin ? std::optional(dice.fork()) : std::nullopt;
    const Entrant first = table.entrants ? table.entrants->front() : any_entrant(cards, pool, dice);
    const Entrant second = table.entrants ? table.entrants->back() : any_entrant(cards, pool, dice);
    State state = new_game(cards, first, second, early ? *early : dice.fork(), unread, table.terms);
    if (table.entrants) return state;
    if (!table.terms.has_coin) state.seat = dice.pick(both_players);
    // A pool that is too small for a legal deck was topped up, and those cards now leave again.
    for (const Owner who : both_players) {
        for (Pile* pile : {&state.player(who).hand, &state.player(who).deck}) {
            std::erase_if(*pile, [&](CardId card) { return std::ranges::count(pool, card) == 0; });
        }
    }
    return state;
}

State Kit::deal(const Cards& cards, const Pile& pool, Dice dice, std::optional<int> players) {
    check_players(players);
    return deal_game(cards, pool, dice, {});
}

State Kit::opening(const Cards& cards, const Pile& pool, Dice dice, int /*players*/) {
    Table table;
    if (dice.edition() >= second_edition) table.terms.realm.reset();
    State state = deal_game(cards, pool, dice, table);
    // The cards that topped up a small pool may have asked for one, and have left again.
    const bool draws = !state.card_pool.empty() && dice.edition() >= second_edition;
    state.card_pool = draws ? small_card_pool(cards, pool, dice) : Pile();
    return state;
}

}  // namespace turnspec::sanctum
