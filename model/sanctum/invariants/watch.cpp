#include "model/sanctum/invariants/watch.hpp"

namespace turnspec::sanctum::watch {

std::vector<Found<const Group>> groups_of(const State& state) {
    std::vector<Found<const Group>> groups;
    for (const Owner owner : all<Owner>) {
        for (const Group& group : state.side(owner).groups) groups.push_back({owner, &group});
    }
    return groups;
}

std::vector<const Effect*> effects_in_play(const Move& move) {
    std::vector<const Effect*> effects;
    const auto add = [&](const std::vector<Effect>& list) {
        for (const Effect& effect : list) effects.push_back(&effect);
    };
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : move.before.side(owner).spells) add(move.cards[spell.card].effects);
    }
    for (const auto& found : groups_of(move.before)) {
        for (const Minion& minion : found.group->minions) {
            if (minion.card) add(move.cards[*minion.card].creature.abilities);
        }
    }
    return effects;
}

bool any_answers(const Move& move, EnumSet<Trigger> triggers) {
    return any_effect(move, [&](const Effect& effect) { return triggers.has(effect.when); });
}

}  // namespace turnspec::sanctum::watch
