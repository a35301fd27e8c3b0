// The changes of spells, of what the players hold, and of the game as a whole.
#include "impl/games/sanctum/telling/changes.hpp"

#include <map>

namespace turnspec::sanctum::telling {
namespace {

std::map<int, const Spell*> by_id(const std::vector<Spell>& spells) {
    std::map<int, const Spell*> map;
    for (const Spell& spell : spells) map.emplace(spell.id, &spell);
    return map;
}

bool bears_off_board(const State& state, int spell) {
    return std::ranges::any_of(all<Owner>, [&](Owner owner) {
        return std::ranges::any_of(state.side(owner).away, [&](const AbsentGroup& group) {
            return std::ranges::any_of(group.spells, [&](const Spell& one) { return one.id == spell; });
        });
    });
}

Phrases copy_names(const Cards& cards, const Pile& pile, const std::vector<Mark>& marks) {
    Phrases names;
    for (int index = 0; index < count(pile); ++index) {
        const auto [card, mark] = copy_at(pile, marks, index);
        const std::string remarks = strung({mark.tokens > 0 ? amount_of(mark.tokens, "token") : "",
                                            mark.house ? std::string(name_of(*mark.house)) : ""},
                                           ", ");
        names.push_back(card_name(cards, card) + (remarks.empty() ? "" : " (" + remarks + ")"));
    }
    return names;
}

Phrases order_names(const Cards& cards, Owner who, const std::vector<Order>& orders) {
    Phrases names;
    for (const Order& order : orders)
        names.push_back(order_words(input_for(who, order), order.card ? card_name(cards, *order.card) : ""));
    return names;
}

}  // namespace

void Changes::add(Rules rules, std::string phrase, Moment moment, std::optional<Place> place) {
    std::vector<Clause> clauses;
    for (const Rule rule : rules) clauses.push_back(as_clause(rule));
    story_.add(story_.latest_of(clauses, place).value_or(cause_ ? as_clause(*cause_) : clauses.front()),
               std::move(phrase), moment);
}

void Changes::tell() {
    if (was_.terrain != now_.terrain) tell_terrain();
    if (was_.structures != now_.structures) tell_structures();
    for (const Owner owner : all<Owner>) {
        if (was_.side(owner).spells != now_.side(owner).spells) tell_spells(owner);
    }
    for (const Owner owner : all<Owner>) {
        if (was_.side(owner).groups != now_.side(owner).groups) {
            tell_groups(owner);
            tell_minions(owner);
        }
        tell_absent(owner);
    }
    for (const Owner who : both_players) {
        tell_player(who);
        tell_piles(who);
    }
    tell_game();
}

void Changes::tell_spells(Owner owner) {
    const auto name_in = [&](const State& state, const Spell& spell) {
        return fmt::format("{}'s {} on {}", name_of(owner), card_name(cards_, spell.card),
                           host_name(state, cards_, spell.on));
    };
    const auto earlier = by_id(was_.side(owner).spells);
    const auto later = by_id(now_.side(owner).spells);
    for (const Spell& was : was_.side(owner).spells) {
        if (const auto now = later.find(was.id); now != later.end()) {
            if (was != *now->second) tell_spell(name_in(was_, was), was, *now->second);
        } else if (bears_off_board(now_, was.id)) {
            add({Rule::hop_leave}, name_in(was_, was) + " leaves the board with its host");
        } else {
            add({Rule::garbage_expiry, Rule::minion_spell_ends_with_host, Rule::effect_dispel,
                 Rule::spells_keeps, Rule::effect_terrain_ends_spell, Rule::movement_join_spells,
                 Rule::relation_bond},
                name_in(was_, was) + " ends", Moment::none, Place{"/players/*/spells/#%", {was.id}});
        }
    }
    for (const Spell& now : now_.side(owner).spells) {
        if (earlier.contains(now.id)) continue;
        add({Rule::spells_lasting, Rule::hop_return},
            fmt::format("{} is active{}", name_in(now_, now),
                        now.turns ? fmt::format(", with its clock at {}", *now.turns) : ""));
    }
}

void Changes::tell_spell(const std::string& name, const Spell& was, const Spell& now) {
    if (was.on != now.on) {
        const bool has_joined = was.on.group && now.on.group && !find_group(now_, *was.on.group);
        add({Rule::movement_join_spells},
            fmt::format("{} passes to {}", name,
                        has_joined ? "the group that its host is now in" : host_name(now_, cards_, now.on)));
    }
    if (was.turns != now.turns) {
        const auto clock = [](const Spell& spell) {
            return spell.turns ? std::to_string(*spell.turns) : "none";
        };
        add({Rule::start_clocks},
            fmt::format("the clock of {} goes {}", name, from_to(clock(was), clock(now))));
    }
    if (was.tokens != now.tokens)
        add({Rule::op_tokens}, fmt::format("the tokens of {} go {}", name, from_to(was.tokens, now.tokens)));
    if (was.marked != now.marked && now.marked)
        add({Rule::op_mark}, fmt::format("{} marks {}", name, square_name(*now.marked)));
    if (was.bound != now.bound && now.bound)
        add({Rule::relation_bond},
            fmt::format("{} is bound to {}", name, host_name(now_, cards_, *now.bound)));
    for (const Host& minion : lacking_in(was.noted, now.noted))
        add({Rule::op_mark}, fmt::format("{} notes {}", name, host_name(now_, cards_, minion)));
}

void Changes::tell_player(Owner who) {
    const Player& was = was_.player(who);
    const Player& now = now_.player(who);
    const auto pool = [&](std::string_view what, Pool Player::*member, Rules rules) {
        if (was.*member != now.*member)
            add(rules, fmt::format("{}'s {} goes {}", name_of(who), what,
                                   from_to(pool_words(was.*member), pool_words(now.*member))));
    };
    pool("pool", &Player::mana,
         {Rule::start_mana, Rule::orders_pay, Rule::orders_train_mana, Rule::orders_cancel});
    pool("trained mana", &Player::trained_mana, {Rule::orders_train_mana, Rule::orders_cancel});
    pool("mana for the next turn", &Player::mana_due, {Rule::effect_mana});
    if (was.town_mana != now.town_mana)
        add({Rule::orders_town_mana},
            fmt::format("{}'s new towns will yield {}", name_of(who), name_of(now.town_mana)));
    if (was.confirmed != now.confirmed)
        add({Rule::orders_confirm},
            fmt::format("{}'s orders are {}confirmed", name_of(who), now.confirmed ? "" : "no longer "));
    if (was.orders == now.orders || (was_.turn != now_.turn && now.orders.empty())) return;
    const Phrases earlier = order_names(cards_, who, was.orders);
    const Phrases later = order_names(cards_, who, now.orders);
    for (const std::string& order : lacking_in(later, earlier)) {
        add({Rule::orders_cancel, Rule::orders_cancel_cascades, Rule::orders_move_replaces,
             Rule::orders_recheck, Rule::movement_forced_order},
            fmt::format("{}'s order to {} is gone", name_of(who), order));
    }
    for (const std::string& order : lacking_in(earlier, later))
        add({Rule::orders_issue, Rule::movement_forced_order},
            fmt::format("{} has an order to {}", name_of(who), order));
}

void Changes::tell_piles(Owner who) {
    const Player& was = was_.player(who);
    const Player& now = now_.player(who);
    const auto pile = [&](std::string_view what, Pile Player::*cards, std::vector<Mark> Player::*marks,
                          Rules rules) {
        if (was.*cards == now.*cards && was.*marks == now.*marks) return;
        add(rules, fmt::format("{}'s {} {}", name_of(who), what,
                               pile_change(copy_names(cards_, was.*cards, was.*marks),
                                           copy_names(cards_, now.*cards, now.*marks))));
    };
    pile("hand", &Player::hand, &Player::hand_marks,
         {Rule::orders_card_in_hand, Rule::orders_cancel, Rule::hand_revolver, Rule::hand_recursive});
    pile("deck", &Player::deck, &Player::deck_marks, {Rule::start_draw});
}

void Changes::tell_game() {
    if (was_.initiative != now_.initiative)
        add({Rule::start_initiative, Rule::initiative_set, Rule::initiative_held},
            fmt::format("the initiative goes to {}", name_of(now_.initiative)));
    for (const CardId card : lacking_in(was_.banned, now_.banned))
        add({Rule::cast_ban}, fmt::format("the card {} is banned", card_name(cards_, card)));
    for (const Category category : all<Category>) {
        const auto index = static_cast<std::size_t>(category);
        if (was_.checksum.sums.at(index) != now_.checksum.sums.at(index))
            add({Rule::checksum_sums},
                fmt::format("the sum of {} is {}", name_of(category), now_.checksum.sums.at(index)));
        if (!was_.checksum.mismatch.has(category) && now_.checksum.mismatch.has(category))
            add({Rule::checksum_mismatch}, fmt::format("the two sums of {} differ", name_of(category)),
                Moment::mismatch);
    }
    for (const std::string& message : lacking_in(was_.chat, now_.chat))
        add({Rule::checksum_verbose_message, Rule::event_limit, Rule::deck_reveal},
            fmt::format("the chat says \"{}\"", message));
    for (const Owner owner : all<Owner>) {
        if (!was_.side(owner).graveyard.empty() && now_.side(owner).graveyard.empty())
            add({Rule::garbage_delete}, fmt::format("{}'s graveyard is emptied", name_of(owner)));
    }
    if (was_.turn != now_.turn) add({Rule::garbage_next_turn}, fmt::format("turn {} begins", now_.turn));
    if (!now_.result || was_.result == now_.result) return;

    const auto [winner, by] = *now_.result;
    constexpr std::array reasons{"by the capture of a Sanctum", "by a flag for cheating", "by concession",
                                 "by agreement"};
    add({Rule::start_end_check, Rule::start_sanctum_falls, Rule::checksum_legit, Rule::checksum_flagged,
         Rule::checksum_both_flagged, Rule::end_concede, Rule::end_concede_crossed, Rule::end_agree_draw},
        fmt::format("{}, {}", winner ? fmt::format("{} wins", name_of(*winner)) : "the game is drawn",
                    reasons.at(static_cast<std::size_t>(by))),
        by == Ending::capture ? Moment::capture : Moment::none);
}

}  // namespace turnspec::sanctum::telling
