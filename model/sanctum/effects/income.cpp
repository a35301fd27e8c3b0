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
                add_mana(view, firing, effect, multiplier(view, firing, effect), player, pool);
        }
    });
}

/// The type of a structure's own mana, if it has one.
std::optional<Mana> type_yielded(const View& view, const Structure& structure) {
    if (!structure.mana) return std::nullopt;
    const auto changed = newest_standing(
        view, Op::yield, [&](const Standing& one) { return one.selection(view).covers(structure.square); });
    if (changed) note_reach(view, clause::structure_yield, *changed->effect);
    return changed ? changed->effect->type : structure.mana;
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

void add_mana(const View& view, const Firing& firing, const Effect& effect, int times, Owner player,
              Pool& pool) {
    add_mana(pool, view.state.player(player).house, effect, times);
    if (effect.local == 0) return;
    const std::optional<Square> here = frame_of(view, firing, effect.of).value_or(Frame{}).here;
    const Structure* structure = here ? structure_at(view.state, *here) : nullptr;
    const Mana type = (structure != nullptr ? type_yielded(view, *structure) : std::nullopt)
                          .value_or(view.state.player(player).town_mana);
    pool[type] = bounded_sum(pool[type], bounded_product(effect.local, std::max(times, 0)));
}

Pool production(const View& view, Owner player) {
    const Player& owner = view.state.player(player);
    Pool pool = owner.trained_mana;
    for (const Structure& structure : view.state.structures) {
        const auto type = structure.owner == player ? type_yielded(view, structure) : std::nullopt;
        if (!type) continue;
        view.note_if(structure.away, clause::structure_absent, place::mana(player));
        if (is_idle(view, Deed::mana, structure)) {
            view.note(clause::op_idle_structure, place::mana(player));
        } else {
            pool[*type] = bounded_sum(pool[*type], 1);
        }
    }
    add_income(view, player, Op::mana, pool);
    Pool drained;
    add_income(view, player, Op::drain, drained);
    for (const Mana type : all<Mana>)
        pool[type] = std::max(bounded_sum(pool[type], owner.mana_bonus[type]) - drained[type], 0);
    if (any_standing(view, Op::swap, [&](const Standing& one) { return one.covers(view, player); })) {
        std::swap(pool[facts_of(owner.house).primary], pool[facts_of(owner.house).secondary]);
        view.note(clause::op_swap, place::mana(player));
    }
    return pool;
}

Pool production(const State& state, const Cards& cards, Owner player) {
    Journal unread;
    const Workings none;
    return production(View(state, cards, unread, none), player);
}

}  // namespace turnspec::sanctum
