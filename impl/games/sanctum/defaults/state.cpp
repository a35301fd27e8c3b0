// The defaults of a Sanctum state (spec/sanctum/state.md). The model says what makes one malformed.
#include <numeric>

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
        sancta.push_back(structure.owner);
    } else {
        require_keys(given, "square");
        if (!given.contains("mana") && structure.owner != Owner::neutral)
            structure.mana = state.player(structure.owner).town_mana;
    }
    if (!given.contains("novice_in")) structure.novice_in = structure.full_countdown();
}

/// Puts the Sancta first. Returns, for each structure, the index of the given one that answers for it.
std::vector<std::size_t> complete_structures(State& state, const json::object& given) {
    std::vector<Structure> structures = std::move(state.structures);
    std::vector<Owner> sancta;
    for_each_given(structures, given, "structures", [&](Structure& structure, const json::object& own) {
        complete_structure(state, structure, own, sancta);
    });
    for (const Owner owner : both_players) {
        if (std::ranges::count(sancta, owner) > 0) continue;
        Structure& sanctum = structures.emplace_back(
            Structure{owner == Owner::red ? red_sanctum : blue_sanctum, StructureKind::sanctum, owner});
        sanctum.novice_in = sanctum.full_countdown();
    }

    std::vector<std::size_t> origins(structures.size());
    std::iota(origins.begin(), origins.end(), 0);
    std::ranges::stable_sort(origins, {}, [&](std::size_t index) {
        return structures[index].kind == StructureKind::sanctum ? structures[index].owner : Owner::neutral;
    });
    state.structures.clear();
    for (std::size_t& origin : origins) {
        const Structure& structure = state.structures.emplace_back(structures[origin]);
        // A default Sanctum can be at fault only for sharing its square.
        if (structure.kind == StructureKind::sanctum && std::ranges::count(sancta, structure.owner) == 0)
            origin = std::ranges::find(structures, structure.square, &Structure::square) - structures.begin();
    }
    return origins;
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

void complete(State& state, const Cards& cards, const json::object& given) {
    if (state.realm == Realm::veldt) state.realm.reset();
    for_each_side(given, [&](Owner owner, const json::object& own) {
        if (owner != Owner::neutral && !own.contains("town_mana"))
            state.player(owner).town_mana = facts_of(state.player(owner).house).primary;
    });

    complete_groups(state, cards, given);
    const std::vector<std::size_t> origins = complete_structures(state, given);
    complete_ids(state, given);
    complete_spells(state, cards, given);
    for_each_side(given, [&](Owner owner, const json::object& own) {
        if (owner != Owner::neutral) complete_orders_and_marks(state, cards, owner, own);
    });

    std::optional<StateFlaw> flaw = flaw_in(state, cards);
    if (flaw && flaw->path.at(0) == "structures")
        flaw->path.at(1) = std::to_string(origins.at(std::stoul(flaw->path.at(1))));
    refuse(flaw);

    complete_stats(state, cards, given);
    // An empty one is left out when the state is written, so the two have to load alike.
    if (state.card_pool.empty()) state.card_pool = usual_card_pool(cards, cards_named_in(state));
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
