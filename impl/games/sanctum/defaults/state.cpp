// The defaults of a Sanctum state, and what makes one malformed (spec/sanctum/state.md). A state that is
// only unfair is loaded, because the Legit step has to see it.
#include "impl/games/sanctum/defaults/parts.hpp"

namespace turnspec::sanctum::defaults {
namespace {

void complete_structure(const State& state, Structure& structure, const json::object& given,
                        std::vector<Owner>& sancta) {
    if (structure.kind == StructureKind::sanctum) {
        const bool looks_blue =
            structure.square == blue_sanctum || (!sancta.empty() && sancta.front() == Owner::red);
        if (!given.contains("owner")) structure.owner = looks_blue ? Owner::blue : Owner::red;
        if (!given.contains("square"))
            structure.square = structure.owner == Owner::red ? red_sanctum : blue_sanctum;
        demand(structure.owner != Owner::neutral && std::ranges::count(sancta, structure.owner) == 0, "owner",
               "red and blue have one Sanctum each");
        demand(!structure.mana, "mana", "a Sanctum yields its trained mana, and has no type");
        demand(!structure.away, "away", "a Sanctum never leaves the board");
        sancta.push_back(structure.owner);
    } else {
        require_keys(given, "square");
        if (!given.contains("mana") && structure.owner != Owner::neutral)
            structure.mana = state.player(structure.owner).town_mana;
    }
    check_on_board(structure.square, "square");
    if (!given.contains("novice_in")) structure.novice_in = structure.full_countdown();
    demand_range(structure.novices, "novices", 0);
    demand_range(structure.novice_in, "novice_in", 0);
}

void complete_structures(State& state, const json::object& given) {
    std::vector<Structure>& structures = state.structures;
    std::vector<Owner> sancta;
    for_each_given(structures, given, "structures", [&](Structure& structure, const json::object& own) {
        complete_structure(state, structure, own, sancta);
    });

    SquareMap<bool> built;
    std::vector<Structure> missing;
    for (const Owner owner : both_players) {
        if (std::ranges::count(sancta, owner) > 0) continue;
        Structure& sanctum = missing.emplace_back(
            Structure{owner == Owner::red ? red_sanctum : blue_sanctum, StructureKind::sanctum, owner});
        sanctum.novice_in = sanctum.full_countdown();
        built[sanctum.square] = true;
    }
    for_each_given(structures, given, "structures", [&](const Structure& structure, const json::object&) {
        demand(!std::exchange(built[structure.square], true), "square",
               "another structure stands on this square");
    });
    structures.insert(structures.end(), missing.begin(), missing.end());
    std::ranges::stable_sort(structures, {}, [](const Structure& one) {
        return one.kind == StructureKind::sanctum ? one.owner : Owner::neutral;
    });
}

/// An entry that names nothing in play does no harm, so an engine need not tidy the list.
void check_ages(const State& state, const json::object& given) {
    std::set<std::array<int, 3>> listed;
    for_each_given(state.ages, given, "ages", [&](const Aged& aged, const json::object&) {
        const auto keys = {aged.spell.has_value(), aged.minion.has_value(), aged.square.has_value()};
        if (std::ranges::count(keys, true) != 1) throw BadInput("has one of spell, minion and square");
        if (aged.square) check_on_board(*aged.square, "square");
        if (!listed
                 .insert({aged.spell.value_or(no_id), aged.minion.value_or(no_id),
                          aged.square ? aged.square->index() : no_id})
                 .second)
            throw BadInput("is listed twice");
    });
}

Pile cards_named_in(const State& state) {
    Pile named = state.heroes;
    const auto add_pile = [&](const Pile& pile) { named.insert(named.end(), pile.begin(), pile.end()); };
    const auto add_cards_of = [&](const auto& things) {
        for (const auto& thing : things) {
            if (const std::optional<CardId> card = thing.card) named.push_back(*card);
        }
    };
    add_pile(state.banned);
    for (const Owner who : both_players) {
        add_pile(state.player(who).hand);
        add_pile(state.player(who).deck);
        add_cards_of(state.player(who).orders);
    }
    for (const Owner owner : all<Owner>) {
        add_cards_of(state.side(owner).spells);
        for (const Group& group : state.side(owner).groups) add_cards_of(group.minions);
        for (const AbsentGroup& group : state.side(owner).away) {
            add_cards_of(group.minions);
            add_cards_of(group.spells);
        }
    }
    return named;
}

void complete_pool(State& state, const Cards& cards) {
    // An empty one is left out when the state is written, so the two have to load alike.
    if (state.card_pool.empty()) state.card_pool = usual_card_pool(cards, cards_named_in(state));
    for (std::size_t i = 0; i < state.card_pool.size(); ++i) {
        const CardId card = state.card_pool[i];
        if (!cards[card].engine) continue;
        within("card_pool", [&] {
            within(i, [&] {
                throw BadInput(
                    fmt::format("\"{}\" is an engine card, which no pool holds", cards.name(card)));
            });
        });
    }
}

void complete(State& state, const Cards& cards, const json::object& given) {
    demand_range(state.turn, "turn", 1);
    demand(state.seat != Owner::neutral, "seat", "is red or blue");
    demand(state.initiative != Owner::neutral, "initiative", "is red or blue");
    demand(state.result.has_value() == (state.at == Step::over), "result",
           "is set when `at` is over, and only then");
    demand(state.cast_first != Owner::neutral, "cast_first", "is red or blue");
    if (state.realm == Realm::veldt) state.realm.reset();
    for_each_side(given, [&](Owner owner, const json::object& own) {
        if (owner != Owner::neutral && !own.contains("town_mana"))
            state.player(owner).town_mana = facts_of(state.player(owner).house).primary;
    });

    complete_groups(state, cards, given);
    complete_structures(state, given);
    complete_ids(state, given);
    complete_spells(state, cards, given);
    for_each_side(given, [&](Owner owner, const json::object& own) {
        if (owner != Owner::neutral) complete_orders_and_marks(state, cards, owner, own);
    });
    complete_stats(state, cards, given);
    complete_pool(state, cards);
    check_ages(state, given);

    const bool has_gathered = state.at == Step::checksum_terse || state.at == Step::checksum_verbose;
    if (has_gathered && !object_at(given, "checksum").contains("sums"))
        state.checksum.sums = gather_sums(state);
}

}  // namespace
}  // namespace turnspec::sanctum::defaults

namespace turnspec::sanctum {

void complete_state(State& state, const Cards& cards, const json::object& given) {
    defaults::complete(state, cards, given);
}

}  // namespace turnspec::sanctum
