// How minions die, and how spells begin and end.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

/// `host` is the key of a Host that names the piece.
void end_with_host(Play& play, std::optional<int> Host::*host, int id) {
    auto& [red, blue, neutral] = play.state.players;
    for (std::vector<Spell>* spells : {&red.spells, &blue.spells, &neutral.spells}) {
        for (auto spell = spells->begin(); spell != spells->end();) {
            if (spell->on.*host != id) {
                ++spell;
                continue;
            }
            play.note(clause::minion_spell_ends_with_host, place::spell(spell->id));
            spell = spells->erase(spell);
        }
    }
}

/// Runs `change`, which begins or ends a spell, and lets its host's `hp` and `level` follow.
void with_host_following(Play& play, const Spell& spell, bool begins, auto change) {
    const auto host = find_host(play.state, {.minion = spell.on.minion});
    if (!host) {
        change();
        return;
    }
    const Stats before = stats_of(play, host);
    change();

    std::optional<int> hp;
    for (const Effect& effect : play.cards[spell.card].effects) {
        if (effect.when != Trigger::while_ || !is_of_kind(host.minion(), effect.only)) continue;
        if (!effect.stats.changes_hit_points()) continue;
        hp = bounded_sum(hp.value_or(host.minion().hp), begins ? effect.stats.hp : 0);
    }
    follow_stats(play, host.minion().id, before, hp);
}

SanctumClause clause_of(Fate fate) {
    switch (fate) {
        case Fate::dies: return clause::minion_dies;
        case Fate::removed: return clause::minion_removed;
    }
    no_such_case();
}

}  // namespace

Stats stats_of(const Play& play, Found<Group> minion) {
    return stats_of(play.state, play.cards, *minion.group)[minion.slot];
}

Group lift_group(State& state, Found<Group> found) {
    std::vector<Group>& groups = state.side(found.owner).groups;
    Group group = *found.group;
    groups.erase(groups.begin() + (found.group - groups.data()));
    return group;
}

void take_away(Play& play, int minion, Fate fate) { take_away(play, find_minion(play.state, minion), fate); }

void take_away(Play& play, Found<Group> found, Fate fate) {
    const int minion = found.minion().id;
    std::vector<Grave>& graveyard = play.state.side(found.owner).graveyard;
    const int group = found.group->id;
    const bool dies = fate == Fate::dies;
    play.note(clause_of(fate), place::group(group), place::graveyards);

    found.group->minions.erase(found.group->minions.begin() + found.slot);
    if (dies) graveyard.push_back({PieceKind::minion, minion});
    end_with_host(play, &Host::minion, minion);
    if (!found.group->minions.empty()) return;

    lift_group(play.state, found);
    if (dies) graveyard.push_back({PieceKind::group, group});
    end_with_host(play, &Host::group, group);
}

void hurt(Play& play, int minion, int damage) {
    int& hp = find_minion(play.state, minion).minion().hp;
    hp -= damage;
    if (hp <= 0) take_away(play, minion, Fate::dies);
}

void follow_stats(Play& play, int minion, const Stats& before, std::optional<int> hp) {
    const auto found = find_minion(play.state, minion);
    const Stats after = stats_of(play, found);
    Minion& piece = found.minion();
    play.note_if(before.at_bound || after.at_bound, clause::state_bound, place::group(found.group->id));

    if (after.fair_level != before.fair_level) {
        piece.level = std::clamp(piece.level + after.fair_level - before.fair_level, 0, max_level);
        play.note(clause::effect_level, place::level(found.group->id, minion));
    }
    if (hp) {
        piece.hp = std::min(*hp, after.max_hp);
        play.note(clause::effect_hit_points, place::group(found.group->id));
        if (piece.hp <= 0) take_away(play, minion, Fate::dies);
    }
}

int begin_spell(Play& play, Owner caster, CardId card, const Host& host) {
    const Spell spell{take_id(play.state, caster), card, host, play.cards[card].turns};
    with_host_following(play, spell, true, [&] { play.state.side(caster).spells.push_back(spell); });
    return spell.id;
}

void end_spell(Play& play, int spell) {
    for (const Owner owner : all<Owner>) {
        std::vector<Spell>& spells = play.state.side(owner).spells;
        const auto found = std::ranges::find(spells, spell, &Spell::id);
        if (found != spells.end())
            with_host_following(play, Spell(*found), false, [&] { spells.erase(found); });
    }
}

}  // namespace turnspec::sanctum
