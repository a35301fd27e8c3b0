// A well-formed state as a whole, and its structures.
#include <set>

#include "model/sanctum/well_formed/parts.hpp"

namespace turnspec::sanctum::form {
namespace {

void check_structure(const Structure& structure, const Spot& at) {
    if (structure.kind == StructureKind::sanctum) {
        (at / "mana").demand(!structure.mana, "a Sanctum yields its trained mana, and has no type");
        (at / "away").demand(!structure.away, "a Sanctum never leaves the board");
    }
    check_square(structure.square, at / "square");
    (at / "novices").demand_range(structure.novices, 0);
    (at / "novice_in").demand_range(structure.novice_in, 0);
}

void check_structures(const std::vector<Structure>& structures, const Spot& at) {
    at.demand(count(structures) >= 2, "begins with red's Sanctum and blue's");
    SquareMap<bool> built;
    for (int index = 0; index < count(structures); ++index) {
        const Structure& structure = structures[index];
        const Spot its = at / index;
        const bool is_sanctum = structure.kind == StructureKind::sanctum;
        (its / "owner")
            .demand(index < 2 ? is_sanctum && structure.owner == both_players.at(index) : !is_sanctum,
                    "red and blue have one Sanctum each");
        check_structure(structure, its);
        (its / "square")
            .demand(!std::exchange(built[structure.square], true), "another structure stands on this square");
    }
}

/// An entry that names nothing in play does no harm, so an engine need not tidy the list.
void check_ages(const std::vector<Aged>& ages, const Spot& at) {
    std::set<std::array<std::optional<int>, 3>> listed;
    at.each(ages, [&](const Aged& aged, const Spot& its) {
        if (aged.square) check_square(*aged.square, its / "square");
        const std::array keys{aged.spell, aged.minion,
                              aged.square ? std::optional(aged.square->index()) : std::nullopt};
        its.demand(std::ranges::count(keys, std::optional<int>()) == 2,
                   "has one of spell, minion and square");
        its.demand(listed.insert(keys).second, "is listed twice");
    });
}

void check_pool(const Pile& pool, const Cards& cards, const Spot& at) {
    at.demand_cards(cards, pool);
    at.each(pool, [&](CardId card, const Spot& its) {
        if (cards[card].engine)
            its.fail('"' + cards.name(card) + "\" is an engine card, which no pool holds");
    });
}

void check_state(const State& state, const Cards& cards, const Spot& at) {
    (at / "turn").demand_range(state.turn, 1);
    (at / "seat").demand(state.seat != Owner::neutral, "is red or blue");
    (at / "initiative").demand(state.initiative != Owner::neutral, "is red or blue");
    (at / "result")
        .demand(state.result.has_value() == (state.at == Step::over),
                "is set when `at` is over, and only then");
    (at / "cast_first").demand(state.cast_first != Owner::neutral, "is red or blue");
    check_structures(state.structures, at / "structures");
    check_pieces(state, cards, at / "players");
    check_players(state, cards, at / "players");
    (at / "heroes").demand_cards(cards, state.heroes);
    (at / "banned").demand_cards(cards, state.banned);
    check_pool(state.card_pool, cards, at / "card_pool");
    check_ages(state.ages, at / "ages");
}

}  // namespace

void check_square(Square square, const Spot& at) {
    if (!square.on_board())
        at.fail('[' + std::to_string(square.x) + ", " + std::to_string(square.y) + "] is off the board");
}

}  // namespace turnspec::sanctum::form

namespace turnspec::sanctum {

std::optional<StateFlaw> flaw_in(const State& state, const Cards& cards) {
    return first_flaw([&](const Spot& at) { form::check_state(state, cards, at); });
}

}  // namespace turnspec::sanctum
