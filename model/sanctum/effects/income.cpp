// What a player's structures and spells yield in a turn (sa.start.mana).
#include "model/sanctum/effects/standing.hpp"

namespace turnspec::sanctum {
namespace {

/// Adds to a pool what the `income` effects of one operation come to for a player.
void add_income(const View& view, Owner player, Op op, Pool& pool) {
    if (!is_heard(view, Trigger::income)) return;
    for_each_source(view, all<Owner>, [&](const Source& source) {
        for (const Effect& effect : effects_of(view.cards, source)) {
            if (effect.when != Trigger::income || effect.op != op) continue;
            const Firing firing = begin_firing(view, source);
            const auto frame = frame_of(view, firing, effect.of);
            if (!frame || !owners_named(view, firing, *frame, effect.scope).has(player)) continue;
            view.journal.note_card(source.card);
            note_words(view, effect);
            if (op == Op::drain) note_reach(view, clause::op_drain, effect);
            if (allows(view, firing, effect))
                add_mana(pool, view.state.player(player).house, effect, multiplier(view, firing, effect));
        }
    });
}

}  // namespace

int multiplier(const View& view, const Firing& firing, const Effect& effect) {
    const int each = effect.each ? frame_of(view, firing, effect.of).value_or(Frame{}).occupants : 1;
    return effect.per ? bounded_product(each, measured(view, firing, *effect.per)) : each;
}

void add_mana(Pool& pool, House house, const Effect& effect, int times) {
    const auto add = [&](Mana type, int amount) {
        pool[type] = bounded_sum(pool[type], bounded_product(amount, std::max(times, 0)));
    };
    for (const Mana type : all<Mana>) add(type, effect.mana[type]);
    add(facts_of(house).primary, effect.primary);
    add(facts_of(house).secondary, effect.secondary);
}

Pool production(const View& view, Owner player) {
    const Player& owner = view.state.player(player);
    Pool pool = owner.trained_mana;
    for (const Structure& structure : view.state.structures) {
        if (structure.owner != player || !structure.mana) continue;
        if (is_idle(view, Deed::mana, structure)) {
            view.note(clause::op_idle_structure, place::mana(player));
        } else {
            pool[*structure.mana] = bounded_sum(pool[*structure.mana], 1);
        }
    }
    add_income(view, player, Op::mana, pool);
    Pool drained;
    add_income(view, player, Op::drain, drained);
    for (const Mana type : all<Mana>)
        pool[type] = std::max(bounded_sum(pool[type], owner.mana_bonus[type]) - drained[type], 0);
    return pool;
}

Pool production(const State& state, const Cards& cards, Owner player) {
    Journal unread;
    const Workings none;
    return production(View(state, cards, unread, none), player);
}

}  // namespace turnspec::sanctum
