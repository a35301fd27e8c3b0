// What the judge has to know about Sanctum's state.
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {
namespace {

constexpr std::string_view effect_steps =
    "start.experience start.at-start start.after-start start.capture start.novices spells movement combat "
    "garbage";
constexpr std::string_view read_by_effects =
    "/players/*/groups /players/*/spells /players/*/orders /players/*/next_id /terrain /structures "
    "/initiative /swamp_exits /heroes /ages /realm /turn /rng /players/*/away /players/*/hand "
    "/players/*/hand_marks /players/*/deck /players/*/deck_marks /players/*/town_mana "
    "/players/*/capture_mana /players/*/trained_mana /card_pool /banned /cast_first";
constexpr std::string_view changed_by_effects =
    "/players/*/groups /players/*/spells /players/*/graveyard /players/*/next_id /players/*/mana_due "
    "/players/*/delta /players/*/hand /players/*/orders /terrain /structures /swamp_exits /heroes /ages "
    "/chat /rng /players/*/away /players/*/hand_marks /players/*/deck /players/*/deck_marks "
    "/players/*/capture_mana /initiative /banned /cast_first";
constexpr std::string_view on_the_board = "/players/*/groups /players/*/spells /terrain /structures";
constexpr std::string_view hands_and_decks =
    "/players/*/hand /players/*/deck /players/*/hand_marks /players/*/deck_marks";

constexpr std::array<Consequence, 15> consequences{{
    {effect_steps, read_by_effects, changed_by_effects},
    {"start.draw", hands_and_decks, hands_and_decks},
    {"start.draw", on_the_board, hands_and_decks},
    {"start.capture", "/players/*/groups /players/*/town_mana /players/*/capture_mana /structures",
     "/structures /players/*/delta /players/*/capture_mana"},
    {"start.mana", "/initiative /turn", "/players/*/mana"},
    {"start.initiative", "/players/*/delta", "/initiative"},
    {"start.initiative", on_the_board, "/initiative"},
    {"start.mana", on_the_board, "/players/*/mana"},
    {"start.mana", "/players/*/trained_mana /players/*/mana_due /players/*/mana_bonus",
     "/players/*/mana /players/*/mana_due /players/*/mana_bonus"},
    {"start.end-check checksum.legit", "/players/*/groups /players/*/spells /players/*/mana /structures",
     "/result"},
    {"checksum.gather", on_the_board, "/checksum"},
    {"checksum.terse checksum.verbose", "/checksum", "/checksum /chat /at"},
    {"orders", "/players/*/orders",
     "/players/*/hand /players/*/mana /players/*/trained_mana /players/*/groups /players/*/next_id "
     "/structures /players/*/hand_marks"},
    {"start.end-check checksum orders", "/result /at /players/*/confirmed /players/*/offers_draw",
     "/result /at /players/*/confirmed"},
    {"garbage.delete", "/at", "/turn"},
}};

constexpr std::array<PhaseFields, 1> phase_fields{{{"checksum", "/checksum /chat"}}};

constexpr std::array<EditionKeys, 1> edition_keys{
    {{2,
      "/realm /ages /players/*/capture_mana /players/*/groups/*/control /players/*/spells/*/tokens "
      "/players/*/groups/*/minions/*/boosts/attacks /players/*/orders/*/novice "
      "/players/*/orders/*/guest_slot /card_pool /banned /cast_first /structures/*/away /players/*/away "
      "/players/*/hand_marks /players/*/deck_marks /players/*/groups/*/stride /players/*/groups/*/native "
      "/players/*/groups/*/minions/*/house /players/*/groups/*/minions/*/was /players/*/spells/*/house "
      "/players/*/spells/*/marked /players/*/spells/*/bound /players/*/spells/*/noted "
      "/players/*/orders/*/mark /players/*/orders/*/paid /players/*/orders/*/fails"}}};

constexpr StateFacts state_facts{
    // A draw decides where a monster goes or who dies, and so may change nearly anything after it.
    .chance_fields =
        "/result /at /turn /initiative /terrain /structures /checksum /swamp_exits /players/*/groups "
        "/players/*/spells /players/*/graveyard /players/*/mana /players/*/mana_due "
        "/players/*/mana_bonus /players/*/next_id /players/*/delta /players/*/hand /players/*/deck "
        "/players/*/orders /players/*/capture_mana /heroes /ages /chat /players/*/away /players/*/hand_marks "
        "/players/*/deck_marks /banned /cast_first",
    .lasting_secrets = "/players/*/away /players/*/spells/*/marked /players/*/spells/*/noted",
    .unordered =
        "/players/*/graveyard /checksum/mismatch /heroes /players/*/groups/*/foes "
        "/players/*/groups/*/minions/*/granted /players/*/away/*/foes /players/*/away/*/minions/*/granted",
    .consequences = consequences,
    .phase_fields = phase_fields,
    .edition_keys = edition_keys,
    .id_kinds = "group minion spell",
    .other_lists_of_ids = "away=group",
    .id_counters = "/players/*/next_id /players/*/orders/*/next_id",
    .sums_of_ids = "/checksum/sums",
    .texts_of_ids = "/chat entries",
    .clauses_on_order_of_ids = "sa.combat.precedence-age sa.combat.feral-otherwise",
    .idle_piles = "deck hand heroes card_pool banned",
    .readers_of_piles = "op=surface count=top from=pool",
    .steps_without_cards = "start.end-check checksum.gather checksum.terse checksum.verbose",
};

}  // namespace

const StateFacts& Kit::facts() { return state_facts; }

json::value Kit::stand_in_card(const json::object& holder) {
    json::object card{{"house", "mind"}, {"type", "conjuration"}, {"target", "globe"}};
    const json::value* host = holder.if_contains("on");
    const json::object& aim = host != nullptr && host->is_object() ? host->get_object() : holder;
    const auto has = [&](std::string_view key) { return aim.contains(key) && !aim.at(key).is_null(); };
    if (holder.contains("hp") || holder.contains("class")) {
        json::object creature{{"hp", bound}};
        for (const std::string_view key : {"class", "nation"}) {
            if (has(key)) creature[key] = holder.at(key);
        }
        card["type"] = "summoning";
        card["target"] = "square";
        card["creature"] = std::move(creature);
    } else if (has("minion") || has("group")) {
        card["type"] = "alteration";
        card["target"] = has("minion") ? "minion" : "group";
    } else if (has("square") || has("target")) {
        card["target"] = "square";
    }
    return card;
}

}  // namespace turnspec::sanctum
