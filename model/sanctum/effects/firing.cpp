// Which sources fire, in what sequence, and under which conditions.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

const std::vector<Effect>& effects_of(const Cards& cards, const Source& source) {
    const Card& card = cards[source.card];
    return source.is_creature ? card.creature.abilities : card.effects;
}

bool has_trigger(const std::vector<Effect>& effects, Trigger trigger) {
    return find_by(effects, trigger, &Effect::when) != nullptr;
}

bool answers_move(const Host& host, Trigger trigger, const Group& mover) {
    switch (trigger) {
        case Trigger::move: return host.minion ? slot_of(mover, *host.minion) >= 0 : host.group == mover.id;
        case Trigger::enter: return host.square == mover.square;
        case Trigger::cast:
        case Trigger::while_:
        case Trigger::at_start:
        case Trigger::after_start:
        case Trigger::income:
        case Trigger::before_movement:
        case Trigger::after_movement:
        case Trigger::before_combat:
        case Trigger::after_all_combat: return false;
    }
    no_such_case();
}

Scratch<Source> sources_with(const Play& play, Trigger trigger) {
    Scratch<Source> sources;
    for (const Owner owner : play.state.initiative_sequence()) {
        const Side& side = play.state.side(owner);
        for (const Spell& spell : side.spells) {
            if (has_trigger(play.cards[spell.card].effects, trigger)) {
                sources.push_back({owner, spell.card, spell.on, spell.id});
            }
        }
        for (const Group& group : side.groups) {
            for (const Minion& minion : group.minions) {
                if (minion.card && has_trigger(play.cards[*minion.card].creature.abilities, trigger)) {
                    sources.push_back({owner, *minion.card, {.minion = minion.id}, std::nullopt, true});
                }
            }
        }
    }
    return sources;
}

/// The sources that fire for a trigger. With a mover, only those that answer its move do.
Scratch<Source> sources_for(const Play& play, Trigger trigger, std::optional<int> mover) {
    Scratch<Source> sources = sources_with(play, trigger);
    if (!mover) return sources;
    const auto moving = find_group(play.state, *mover);
    const auto others = std::ranges::remove_if(sources, [&](const Source& source) {
        return !moving || !answers_move(source.host, trigger, *moving.group);
    });
    sources.erase(others.begin(), others.end());
    return sources;
}

/// Whether a listed source is still there. A creature may have changed sides since it was listed.
bool refresh(const State& state, Source& source) {
    if (!source.is_creature)
        return find_by(state.side(source.caster).spells, source.spell, &Spell::id) != nullptr;
    const auto found = find_host(state, source.host);
    source.caster = found.owner;
    return static_cast<bool>(found);
}

bool is_met(Condition condition, const Firing& firing) {
    switch (condition) {
        case Condition::occupied: return firing.occupant.has_value();
        case Condition::unoccupied: return !firing.occupant;
    }
    no_such_case();
}

void note_sources(Play& play, SanctumClause clause, const Scratch<Source>& sources, Trigger trigger) {
    for (const Source& source : sources) note_reach(play, clause, effects_of(play.cards, source), trigger);
}

void note_sequence(Play& play, const Scratch<Source>& sources, Trigger trigger, bool for_mover) {
    if (for_mover) note_sources(play, clause::movement_effects, sources, trigger);
    if (count(sources) < 2) return;
    const auto spells = std::ranges::count(sources, false, &Source::is_creature);
    if (spells > 1 || sources.front().caster != sources.back().caster)
        note_sources(play, clause::effect_sequence, sources, trigger);
    if (spells < count(sources)) note_sources(play, clause::effect_sequence_creatures, sources, trigger);
    if (for_mover) note_sources(play, clause::effect_sequence_moves, sources, trigger);
}

/// When the list is drawn up matters once the firing has changed it, unless a lone source has just ended.
void note_changed_list(Play& play, const Scratch<Source>& before, const Scratch<Source>& after,
                       Trigger trigger) {
    const auto is_same = [](const Source& one, const Source& other) {
        return one.caster == other.caster && one.spell == other.spell && one.host == other.host;
    };
    if (std::ranges::equal(before, after, is_same) || (count(before) == 1 && after.empty())) return;
    note_sources(play, clause::effect_sequence_list, before, trigger);
    note_sources(play, clause::effect_sequence_list, after, trigger);
}

/// Whether an effect finds what it acts on by "here", and not by its host alone.
bool looks_at_squares(const Firing& firing, const Effect& effect) {
    const bool by_host = firing.host_group && (effect.scope == Scope::host || effect.scope == Scope::group);
    return !by_host || effect.op == Op::set_terrain || effect.op == Op::novices ||
           effect.kinds.has(SpellKind::square);
}

void note_where_the_mover_stands(Play& play, const Firing& firing, const Effect& effect) {
    if (!firing.mover || !looks_at_squares(firing, effect)) return;
    if (effect.when == Trigger::move) note_reach(play, clause::movement_effects_square_first, effect);
    const auto is_beside_mover = [&](const Group& group) {
        return group.square == firing.here && group.id != firing.mover;
    };
    if (find_group_if(play.state, is_beside_mover)) note_reach(play, clause::movement_effects_alone, effect);
}

bool reaches_far(const std::vector<Effect>& effects, Trigger trigger) {
    return std::ranges::any_of(effects, [&](const Effect& effect) {
        return effect.when == trigger && effect.op != Op::mana && is_wide(effect.scope);
    });
}

}  // namespace

bool Firing::allows(const Effect& effect) const {
    if (effect.if_ && !is_met(*effect.if_, *this)) return false;
    return !effect.if_fought_none_of || (!foes.empty() && !foes.has(*effect.if_fought_none_of));
}

Firing begin_firing(const State& state, const Source& source, std::optional<int> mover) {
    Firing firing{source, mover, source.host.square};
    auto standing = find_host(state, source.host);
    if (standing) {
        firing.here = standing.group->square;
        firing.host_group = standing.group->id;
    } else if (firing.here) {
        standing = mover ? find_group(state, *mover) : group_at(state, *firing.here);
    }
    if (standing) {
        firing.occupant = standing.owner;
        firing.occupants = count(standing.group->minions);
        firing.foes = standing.group->foes;
    }
    return firing;
}

void fire(Play& play, const Source& source, Trigger trigger, std::optional<int> mover) {
    const Firing firing = begin_firing(play.state, source, mover);
    int fired = 0;
    for (const Effect& effect : effects_of(play.cards, source)) {
        if (effect.when != trigger) continue;
        const bool depends = ++fired > 1 || effect.if_ || effect.if_fought_none_of || effect.each;
        if (depends) note_reach(play, clause::effect_firing, effects_of(play.cards, source), trigger);
        if (play.journal.on()) note_where_the_mover_stands(play, firing, effect);
        if (firing.allows(effect)) operate(play, firing, effect);
    }
}

Fired fire_all(Play& play, Trigger trigger, std::optional<int> mover) {
    const Scratch<Source> sources = sources_for(play, trigger, mover);
    if (play.journal.on()) note_sequence(play, sources, trigger, mover.has_value());
    Fired fired{count(sources)};
    for (Source source : sources) {
        if (!refresh(play.state, source)) continue;
        fire(play, source, trigger, mover);
        fired.reached_far = fired.reached_far || reaches_far(effects_of(play.cards, source), trigger);
    }
    if (play.journal.on() && !sources.empty())
        note_changed_list(play, sources, sources_for(play, trigger, mover), trigger);
    return fired;
}

Pool production(const State& state, const Cards& cards, Owner player) {
    const Player& owner = state.player(player);
    Pool pool = owner.trained_mana;
    for (const Structure& structure : state.structures) {
        if (structure.owner == player && structure.mana)
            pool[*structure.mana] = bounded_sum(pool[*structure.mana], 1);
    }
    for (const Owner caster : all<Owner>) {
        for (const Spell& spell : state.side(caster).spells) {
            for (const Effect& effect : cards[spell.card].effects) {
                if (effect.when != Trigger::income) continue;
                const Firing firing = begin_firing(state, {caster, spell.card, spell.on});
                if (firing.allows(effect) && receiver(state, firing, effect) == player) {
                    add_mana(pool, owner.house, firing, effect);
                }
            }
        }
    }
    for (const Mana type : all<Mana>) pool[type] = bounded_sum(pool[type], owner.mana_bonus[type]);
    return pool;
}

}  // namespace turnspec::sanctum
