// Which squares and minions an effect reaches.
#include <cstdlib>

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

bool is_a(const Minion& minion, MinionKind kind) {
    switch (kind) {
        case MinionKind::recruit: return !minion.is_monster();
        case MinionKind::monster: return minion.is_monster();
    }
    no_such_case();
}

Scratch<const Group*> groups_in_scope(const State& state, const Firing& firing, Scope scope) {
    const bool by_host = firing.host_group && (scope == Scope::host || scope == Scope::group);
    Scratch<const Group*> groups;
    for (const Owner owner : all<Owner>) {
        for (const Group& group : state.side(owner).groups) {
            // A group that is about to leave or to be joined may share the mover's square.
            const bool hidden = firing.mover && group.square == firing.here && group.id != firing.mover;
            const bool reached =
                by_host ? group.id == firing.host_group : in_scope(firing, scope, group.square);
            if (reached && !hidden) groups.push_back(&group);
        }
    }
    std::ranges::sort(groups, {},
                      [](const Group* group) { return std::pair(group->square.index(), group->id); });
    return groups;
}

}  // namespace

bool is_of_kind(const Minion& minion, const Filter& filter) {
    if (filter.kind && !is_a(minion, *filter.kind)) return false;
    return !filter.nation || minion.nation == filter.nation;
}

bool is_wide(Scope scope) {
    switch (scope) {
        case Scope::host:
        case Scope::group:
        case Scope::here: return false;
        case Scope::adjacent:
        case Scope::block:
        case Scope::board:
        case Scope::caster:
        case Scope::owner:
        case Scope::occupant: return true;
    }
    no_such_case();
}

bool in_scope(const Firing& firing, Scope scope, Square square) {
    if (!firing.here) return scope == Scope::board;
    const int dx = std::abs(square.x - firing.here->x);
    const int dy = std::abs(square.y - firing.here->y);
    switch (scope) {
        case Scope::host:
        case Scope::group:
        case Scope::here:
        case Scope::caster:
        case Scope::owner:
        case Scope::occupant: return square == firing.here;
        case Scope::adjacent: return dx + dy == 1;
        case Scope::block: return dx <= 1 && dy <= 1;
        case Scope::board: return true;
    }
    no_such_case();
}

Scratch<int> minions_in_scope(Play& play, const Firing& firing, const Effect& effect) {
    const Filter& only = effect.only;
    const std::optional<int> lone_host =
        effect.scope == Scope::host ? firing.source.host.minion : std::nullopt;
    const bool filtered = only.kind || only.nation || only.chance || !only.without.empty();
    play.note_if(is_wide(effect.scope), clause::effect_scope, place::all_groups);

    Scratch<int> ids;
    for (const Group* group : groups_in_scope(play.state, firing, effect.scope)) {
        play.note_if(effect.scope == Scope::group, clause::effect_scope, place::group(group->id));
        play.note_if(filtered, clause::effect_filter, place::group(group->id), place::rng);
        const GroupStats stats =
            only.without.empty() ? GroupStats{} : stats_of(play.state, play.cards, *group);
        for (int slot = 0; slot < count(group->minions); ++slot) {
            const Minion& minion = group->minions[slot];
            if ((lone_host && lone_host != minion.id) || !is_of_kind(minion, only)) continue;
            if (!stats.empty() && stats[slot].traits.has_any(only.without)) continue;
            if (!only.chance || play.percent(*only.chance)) ids.push_back(minion.id);
        }
    }
    return ids;
}

}  // namespace turnspec::sanctum
