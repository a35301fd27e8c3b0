// What a cast costs (spec/sanctum/rules/e-hands.md).
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {

Pool base_cost(const Cards& cards, const Copy& copy) {
    const HouseFacts printed = facts_of(cards[copy.card].house);
    const HouseFacts now = facts_of(house_of(cards, copy));
    Pool cost = cards[copy.card].cost;
    const int primary = std::exchange(cost[printed.primary], 0);
    const int secondary = std::exchange(cost[printed.secondary], 0);
    cost[now.primary] = bounded_sum(bounded_sum(cost[now.primary], primary), copy.mark.tokens);
    cost[now.secondary] = bounded_sum(cost[now.secondary], secondary);
    return cost;
}

Pool cost_of(const View& view, Owner caster, const Copy& copy, const Host& host) {
    Pool cost = base_cost(view.cards, copy);
    const auto note_cost = [&](SanctumClause clause) {
        view.note(clause);
        view.note(clause, place::mana(caster), Place{"/players/*/orders/*/paid"});
    };
    if (copy.mark.tokens > 0 || copy.mark.house) note_cost(clause::cost_base);

    const auto concerns = [&](const Standing& one) {
        return one.covers(view, caster) && is_about(view, one, {caster, copy}, host);
    };
    for_each_standing(view, Op::cost, concerns, [&](const Standing& one) {
        note_cost(clause::cost_changes);
        Pool change;
        add_mana(change, house_of(view.cards, copy), *one.effect, 1);
        for (const Mana type : all<Mana>)
            cost[type] =
                bounded_sum(cost[type], bounded_product(change[type], one.effect->amount.value_or(0)));
    });
    for (int& amount : cost.values) amount = std::max(amount, 0);
    return cost;
}

Pool cost_of(const State& state, const Cards& cards, Owner player, const Copy& copy) {
    Journal unread;
    const Workings none;
    return cost_of(View(state, cards, unread, none), player, copy, {});
}

}  // namespace turnspec::sanctum
