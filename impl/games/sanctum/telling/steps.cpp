// Inputs, and the steps whose changes alone would not say why.
#include "impl/games/sanctum/telling/narrator.hpp"

namespace turnspec::sanctum::telling {
namespace {

Rule rule_of(const Input& input) {
    switch (input.do_) {
        case Verb::train:
            return mana_of(input.as.value_or(Training::swordsman)) ? Rule::orders_train_mana
                                                                   : Rule::orders_train_recruit;
        case Verb::cast: return Rule::orders_cast;
        case Verb::discard: return Rule::orders_discard;
        case Verb::move: return Rule::orders_move;
        case Verb::cancel: return Rule::orders_cancel;
        case Verb::town_mana: return input.square ? Rule::start_captor_picks_ahead : Rule::orders_town_mana;
        case Verb::confirm: return Rule::orders_confirm;
        case Verb::concede: return Rule::end_concede;
        case Verb::offer_draw: return Rule::end_agree_draw_offer;
        case Verb::terse: return Rule::checksum_terse;
        case Verb::verbose: return Rule::checksum_verbose;
        case Verb::flagged: return Rule::checksum_flagged;
    }
    no_such_case();
}

/// Without those that an effect has added.
std::map<CardId, int> own_copies(const Cards& cards, const Player& player) {
    std::map<CardId, int> copies;
    for (const auto& [pile, marks] :
         {std::tie(player.deck, player.deck_marks), std::tie(player.hand, player.hand_marks)}) {
        for (int index = 0; index < count(pile); ++index) {
            if (!copy_at(pile, marks, index).mark.added) ++copies[identity_of(cards, pile[index])];
        }
    }
    return copies;
}

}  // namespace

void Narrator::take(const Input& input, std::string_view card) {
    input_ = input;
    const bool is_known = input.card && input.card != CardId::unknown;
    add(rule_of(input),
        fmt::format("{}: {}", name_of(input.player),
                    order_words(input, is_known ? card_name(cards_, *input.card) : std::string(card))));
    story_.depth = 1;
}

void Narrator::conclude() {
    if (input_) return follow_input();
    if (step_ == Step::start_initiative) tell_initiative();
    if (step_ == Step::checksum_gather) {
        add(Rule::checksum_gather, "the seven sums are gathered");
        story_.depth = 1;
    }
    for (const Owner who : both_players) {
        if (step_ == Step::start_draw) tell_draw(who);
        if (step_ == Step::start_mana) tell_mana(who);
        if (step_ == Step::checksum_legit && state_.result && state_.result->winner != who) tell_flag(who);
    }
    catch_up();
}

void Narrator::follow_input() {
    const Verb verb = input_->do_;
    Player& seen = seen_.player(input_->player);
    const Player& now = state_.player(input_->player);
    const bool is_order =
        verb == Verb::train || verb == Verb::cast || verb == Verb::discard || verb == Verb::move;
    if (is_order && !now.orders.empty()) seen.orders.push_back(now.orders.back());
    if (verb == Verb::cast || verb == Verb::discard)
        std::tie(seen.hand, seen.hand_marks) = std::tie(now.hand, now.hand_marks);
    seen.town_mana = now.town_mana;
    for (const Owner who : both_players) seen_.player(who).confirmed = state_.player(who).confirmed;
    if (verb == Verb::terse) seen_.checksum.mismatch = {};
    catch_up();
    if (verb == Verb::terse && state_.checksum.mismatch.empty())
        add(Rule::checksum_terse, "they agree with this side's");
    if (verb == Verb::confirm && state_.at != step_)
        add(Rule::orders_confirm, "both have confirmed, so the orders are carried out");
}

void Narrator::tell_draw(Owner who) {
    Player& seen = seen_.player(who);
    const Player& now = state_.player(who);
    Phrases drawn;
    while (count(seen.hand) < count(now.hand)) {
        const Copy copy = copy_at(now.hand, now.hand_marks, count(seen.hand));
        if (copy.mark != Mark{}) {
            seen.hand_marks.resize(seen.hand.size());
            seen.hand_marks.push_back(copy.mark);
        }
        seen.hand.push_back(copy.card);
        drawn.push_back(card_name(cards_, copy.card));
    }
    std::tie(seen.deck, seen.deck_marks) = std::tie(now.deck, now.deck_marks);
    if (!drawn.empty())
        add(Rule::start_draw, fmt::format("{} draws {}", name_of(who), in_a_row(drawn, "and")));
    if (count(now.hand) < full_hand && !now.deck.empty())
        add(Rule::op_forbid, fmt::format("an effect forbids {} to draw", name_of(who)));
}

void Narrator::tell_initiative() {
    const int red = seen_.players.red.delta;
    const int blue = seen_.players.blue.delta;
    const bool keeps = std::exchange(seen_.initiative, state_.initiative) == state_.initiative;
    add(red == blue ? Rule::start_initiative_tie : Rule::start_higher_delta,
        fmt::format("{} {} the initiative, with red's delta at {} and blue's at {}",
                    name_of(state_.initiative), keeps ? "keeps" : "takes", red, blue));
    if (const auto held = story_.latest_of({as_clause(Rule::initiative_held)})) {
        story_.extend(", while an effect holds it");
        story_.cite(*held);
    }
}

void Narrator::tell_mana(Owner who) {
    const Player& now = state_.player(who);
    Player& seen = seen_.player(who);
    std::tie(seen.mana, seen.mana_due) = std::tie(now.mana, now.mana_due);
    add(Rule::start_mana, fmt::format("{} has {} for this turn", name_of(who), pool_words(now.mana)));

    Pool towns;
    for (const Structure& structure : state_.structures) {
        if (structure.owner == who && structure.mana) ++towns[*structure.mana];
    }
    Pool rest;
    for (const Mana type : all<Mana>)
        rest[type] = bounded_sum(bounded_sum(now.mana[type], -now.trained_mana[type]),
                                 -bounded_sum(towns[type], now.mana_bonus[type]));
    const auto part = [&](Rule rule, const Pool& pool, std::string_view source) {
        if (pool != Pool{}) add(rule, fmt::format("{} {}", pool_words(pool), source));
    };
    story_.depth = 1;
    part(Rule::start_mana_trained, now.trained_mana, "from training");
    part(Rule::start_mana_towns, towns, "from structures");
    part(Rule::start_mana_spells, now.mana_bonus, "from the last turn's spells");
    part(Rule::start_mana_spells, rest, "by effects that are in play");
    story_.depth = 0;
}

void Narrator::tell_flag(Owner who) {
    const Player& player = state_.player(who);
    add(Rule::checksum_legit, fmt::format("{} is flagged for cheating", name_of(who)));
    story_.depth = 1;
    for (const Group& one : player.groups) {
        const GroupStats stats = stats_of(state_, cards_, one);
        for (int slot = 0; slot < count(stats); ++slot) {
            const Minion& its = one.minions[slot];
            if (its.hp > stats[slot].max_hp)
                add(Rule::checksum_legit_hit_points,
                    fmt::format("{} has {}, above its maximum of {}", minion(its.id),
                                amount_of(its.hp, "hit point"), stats[slot].max_hp));
            if (its.level != stats[slot].fair_level)
                add(Rule::checksum_legit_level,
                    fmt::format("{} has level {}, where {} is fair", minion(its.id), its.level,
                                stats[slot].fair_level));
        }
    }
    for (const Structure& structure : state_.structures) {
        if (structure.owner == who && structure.novices > max_novices)
            add(Rule::checksum_legit_novices,
                fmt::format("the {} at {} has {} novices", name_of(structure.kind),
                            square_name(structure.square), structure.novices));
    }
    if (const Pool fair = production(state_, cards_, who); player.mana != fair)
        add(Rule::checksum_legit_mana,
            fmt::format("the pool has {}, where {} is fair", pool_words(player.mana), pool_words(fair)));
    for (const auto& [card, copies] : own_copies(cards_, player)) {
        if (copies > max_copies)
            add(Rule::checksum_legit_copies,
                fmt::format("hand and deck have {} copies of {}", copies, card_name(cards_, card)));
    }
    story_.depth = 0;
}

}  // namespace turnspec::sanctum::telling
