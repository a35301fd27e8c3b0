// What the judge has to know about Enchantoria's state.
#include "impl/games/enchantoria/kit.hpp"

namespace turnspec::enchantoria {
namespace {

constexpr std::array<Consequence, 11> consequences{{
    {"draw.cards", "/players/*/hand /players/*/deck /players/*/discard /players/*/eliminated /rng",
     "/players/*/hand /players/*/deck /players/*/discard /rng"},
    {"draw.mana", "/players/*/eliminated", "/players/*/mana"},
    {"preparation", "/players/*/hand /players/*/deck /players/*/discard",
     "/players/*/hand /players/*/deck /players/*/discard"},
    {"preparation combat", "/players/*/ready /players/*/eliminated /countdown /at",
     "/players/*/ready /countdown /at"},
    {"combat", "/casts", "/players/*/hand /players/*/mana /players/*/essence"},
    {"discard.resolve", "/casts /units/*/target",
     "/players/*/health /players/*/essence /units /effects /next_unit"},
    {"discard.resolve", "/players/*/health /players/*/eliminated", "/players/*/eliminated"},
    {"discard.resolve", "/players/*/eliminated", "/players/*/essence /units /effects"},
    {"discard.resolve", "/units /next_unit", "/units /effects /next_unit"},
    {"discard.cards", "/casts", "/players/*/discard"},
    {"discard.cards", "/players/*/eliminated /result /at", "/result /at /turn"},
}};

constexpr StateFacts state_facts{
    .chance_fields = "/players/*/hand/* /players/*/deck/*",
    .unordered = "/effects",
    .consequences = consequences,
    .phase_fields = {},
    .edition_keys = {},
    .id_kinds = "unit",
    .id_counters = "/next_unit",
    .sums_of_ids = "",
    .texts_of_ids = "",
    .clauses_on_order_of_ids = "",
    .idle_piles = "deck hand discard",
    .steps_without_cards = "draw.cards draw.mana preparation.recycle discard.decay discard.cards",
};

}  // namespace

const StateFacts& Kit::facts() { return state_facts; }

json::value Kit::stand_in_card(const json::object& /*holder*/) {
    // Any of its effects may be the one that describes a unit.
    const json::object summons{{"op", "summon"}, {"unit", "creature"}, {"health", bound}};
    return json::object{{"cost", 0}, {"effects", json::array(max_effects, summons)}};
}

}  // namespace turnspec::enchantoria
