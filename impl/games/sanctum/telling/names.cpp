#include "impl/games/sanctum/telling/names.hpp"

namespace turnspec::sanctum::telling {

std::string square_name(Square square) { return fmt::format("[{},{}]", square.x, square.y); }

std::string card_name(const Cards& cards, CardId card) {
    return cards[card].name.empty() ? cards.name(card) : cards[card].name;
}

std::string kind_and_id(const Cards& cards, const Minion& minion) {
    return fmt::format("{} {}",
                       minion.card ? card_name(cards, *minion.card) : std::string(name_of(minion.class_)),
                       minion.id);
}

std::string minion_name(const Cards& cards, Found<const Group> found) {
    return fmt::format("{} {}", name_of(found.owner), kind_and_id(cards, found.minion()));
}

std::string group_name(Found<const Group> found) {
    return fmt::format("the {} group at {}", name_of(found.owner), square_name(found.group->square));
}

std::string roster_of(const Cards& cards, const Group& group) {
    Phrases minions;
    for (const Minion& minion : group.minions) {
        minions.push_back(fmt::format("{} ({}{})", kind_and_id(cards, minion),
                                      amount_of(minion.hp, "hit point"),
                                      minion.level == 1 ? "" : fmt::format(", level {}", minion.level)));
    }
    return in_a_row(minions, "and");
}

std::string host_name(const State& state, const Cards& cards, const Host& host) {
    if (host.square) return square_name(*host.square);
    if (!host.minion && !host.group) return "the globe";
    if (const auto found = find_host(state, host))
        return host.minion ? minion_name(cards, found) : group_name(found);
    return host.minion ? fmt::format("minion {}", *host.minion) : fmt::format("group {}", *host.group);
}

std::string pool_words(const Pool& pool) {
    Phrases parts;
    for (const Mana type : all<Mana>) {
        if (pool[type] != 0) parts.push_back(fmt::format("{} {}", pool[type], name_of(type)));
    }
    return parts.empty() ? "no mana" : in_a_row(parts, "and");
}

std::string order_words(const Input& input, std::string_view card) {
    const auto at = [](std::optional<Square> square) { return square ? square_name(*square) : "no square"; };
    const std::optional<Target>& target = input.target;
    switch (input.do_) {
        case Verb::train:
            return fmt::format(
                "train {} at {}{}", name_of(input.as.value_or(Training::swordsman)), at(input.square),
                input.novice ? fmt::format(", from the {} novice", name_of(*input.novice)) : "");
        case Verb::cast:
            return fmt::format("cast {}{}{}", card, target ? " at " + square_name(target->square) : "",
                               target && target->slot ? fmt::format(", slot {}", *target->slot) : "");
        case Verb::discard: return fmt::format("discard {}", card);
        case Verb::move: return fmt::format("move {} to {}", at(input.from), at(input.to));
        case Verb::cancel:
            return input.order ? fmt::format("cancel order {}", *input.order) : "cancel an order";
        case Verb::town_mana:
            return fmt::format("take {} from {}", input.mana ? name_of(*input.mana) : "the usual mana",
                               input.square ? "the capture of " + at(input.square) : "new towns");
        case Verb::confirm: return "confirm the orders";
        case Verb::concede: return input.who == Who::both ? "concede, for both players" : "concede";
        case Verb::offer_draw: return "offer a draw";
        case Verb::terse: return "send the seven sums";
        case Verb::verbose: return "send the entries that differ";
        case Verb::flagged:
            return fmt::format("flag {} for cheating", name_of(input.who.value_or(Who::both)));
    }
    no_such_case();
}

Rule clause_of(const Effect& effect) {
    switch (effect.op) {
        case Op::adjust:
        case Op::cancel:
            if (effect.when == Trigger::novice) return Rule::event_novice;
            if (effect.when == Trigger::casting) return Rule::cast_casting;
            if (effect.when == Trigger::strikes) return Rule::attack_amount;
            return effect.when == Trigger::after_armor ? Rule::damage_after_armor : Rule::damage_before_armor;
        case Op::aim:
            return effect.when == Trigger::attacks ? Rule::attack_victims : Rule::combat_must_attack;
        case Op::damage: return Rule::effect_damage;
        case Op::heal: return Rule::effect_heal;
        case Op::destroy: return Rule::effect_destroy;
        case Op::modify: return Rule::effect_modify;
        case Op::grant: return Rule::effect_grant;
        case Op::attach: return Rule::effect_attach;
        case Op::switch_side: return Rule::effect_switch_side;
        case Op::dispel: return Rule::effect_dispel;
        case Op::set_terrain: return Rule::effect_set_terrain;
        case Op::novices: return Rule::effect_novices;
        case Op::summon: return Rule::effect_summon;
        case Op::mana: return Rule::effect_mana;
        case Op::set: return Rule::op_set;
        case Op::become: return Rule::op_become;
        case Op::cast: return Rule::op_cast;
        case Op::transfer: return Rule::op_transfer;
        case Op::tokens: return Rule::op_tokens;
        case Op::take: return Rule::op_take;
        case Op::order: return Rule::movement_forced;
        case Op::attract: return Rule::movement_forced_attract;
        case Op::create: return Rule::op_create;
        case Op::muster:
        case Op::purge: return Rule::op_muster;
        case Op::drain: return Rule::op_drain;
        case Op::discard: return Rule::op_discard;
        case Op::select: return Rule::select_dying;
        case Op::redirect: return Rule::damage_redirect;
        case Op::revive: return Rule::death_dying;
        case Op::end_fight: return Rule::combat_withdraw;
        case Op::shroud: return Rule::target_shroud;
        case Op::forbid: return Rule::op_forbid;
        case Op::bar: return Rule::movement_barred;
        case Op::permit: return Rule::movement_permit;
        case Op::cost: return Rule::cost_changes;
        case Op::add: return Rule::deck_add;
        case Op::mill: return Rule::deck_mill;
        case Op::surface: return Rule::deck_surface;
        case Op::reveal: return Rule::deck_reveal;
        case Op::ban: return Rule::cast_ban;
        case Op::squander: return Rule::cast_before_spells;
        case Op::pierce: return Rule::target_pierce;
        case Op::build: return Rule::structure_build;
        case Op::convert: return Rule::structure_convert;
        case Op::raze: return Rule::structure_raze;
        case Op::vanish:
        case Op::appear: return Rule::structure_absent;
        case Op::repick: return Rule::structure_repick;
        case Op::seize: return Rule::structure_seize;
        case Op::relocate: return Rule::structure_relocate;
        case Op::yield: return Rule::structure_yield;
        case Op::swap: return Rule::op_swap;
        case Op::initiative: return Rule::initiative_set;
        case Op::hop: return Rule::hop_leave;
        case Op::recall:
        case Op::release: return Rule::hop_recall;
        case Op::create_away: return Rule::hop_hopper;
        case Op::teleport: return Rule::hop_teleport;
        case Op::exchange: return Rule::leave_exchange;
        case Op::hold: return Rule::control_hold;
        case Op::steer: return Rule::control_steer;
        case Op::mark:
        case Op::note:
        case Op::prolong: return Rule::op_mark;
        case Op::reclass: return Rule::form_reclass;
        case Op::adopt: return Rule::form_adopt;
        case Op::replace: return Rule::form_replace;
        case Op::transform: return Rule::form_transform;
        case Op::revert: return Rule::form_revert;
    }
    no_such_case();
}

}  // namespace turnspec::sanctum::telling
