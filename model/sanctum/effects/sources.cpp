#include "model/sanctum/effects/sources.hpp"

namespace turnspec::sanctum {
namespace {

void add_to(Repertoire& known, const std::vector<Effect>& effects, bool is_on_minion) {
    for (const Effect& effect : effects) {
        known.triggers.add(effect.when);
        if (effect.when != Trigger::while_) continue;
        known.standing.add(effect.op);
        if (effect.op != Op::modify && effect.op != Op::grant) continue;

        const auto is_stat = [](const Measure& measure) { return measure.count == Quantity::stat; };
        known.has_conditions = known.has_conditions || effect.per || !effect.given.empty();
        known.reads_hit_points = known.reads_hit_points || (effect.per && is_stat(*effect.per)) ||
                                 std::ranges::any_of(effect.given, is_stat);
        if (!effect.moves_stored_values()) continue;
        const auto can_change = [](const Filter& filter) { return filter.side || filter.has_square_keys(); };
        known.has_auras = known.has_auras || !is_on_minion || effect.scope != Scope::host || effect.per ||
                          can_change(effect.only) || can_change(effect.except);
    }
}

std::optional<Frame> enemy_frame(const View& view, const Firing& firing) {
    const std::optional<FightFacts>& fight = view.workings.fight;
    if (!fight) return std::nullopt;
    auto side = fight->side_of(firing.host.group);
    if (!side && firing.event != nullptr && firing.event->subject)
        side = fight->side_of(firing.event->subject->group);
    if (!side || !find_group(view.state, fight->groups[1 - *side])) return std::nullopt;
    return frame_of(view, {.group = fight->groups[1 - *side]});
}

std::optional<Frame> bound_frame(const View& view, const Firing& firing) {
    const std::optional<Host>& bound = own_spell(view, firing).bound;
    if (!bound) return std::nullopt;
    if (const AbsentGroup* absent = find_absent(view.state, bound->group)) {
        view.note(clause::relation_bond, place::all_groups);
        Frame frame = frame_of(view, {.square = absent->square});
        frame.group = absent->id;
        return frame;
    }
    return find_host(view.state, *bound) ? std::optional(frame_of(view, *bound)) : std::nullopt;
}

}  // namespace

const Spell& own_spell(const View& view, const Firing& firing) {
    static const Spell blank;
    if (firing.event != nullptr && firing.event->ended != nullptr) return *firing.event->ended;
    const Spell* spell = find_spell(view.state, firing.source.spell);
    return spell != nullptr ? *spell : blank;
}

const Repertoire& repertoire(const View& view) {
    if (view.workings.repertoire) return *view.workings.repertoire;
    Repertoire& known = view.workings.repertoire.emplace();
    for_each_source(view, all<Owner>, [&](const Source& source) {
        add_to(known, effects_of(view.cards, source), source.host.minion.has_value());
    });
    return known;
}

void learn(Play& play, const std::vector<Effect>& effects, bool is_on_minion) {
    Repertoire known = repertoire(play);
    add_to(known, effects, is_on_minion);
    play.workings.repertoire = known;
}

void learn_of(Play& play, const Minion& minion) {
    if (!minion.card) return;
    learn(play, play.cards[*minion.card].creature.abilities, true);
    play.journal.note_card(*minion.card);
}

Found<const Group> group_on(const View& view, Square square) {
    return find_group_if(view.state,
                         [&](const Group& group) { return group.square == square && view.sees(group); });
}

Frame frame_of(const View& view, const Host& host) {
    Frame frame{.minion = host.minion, .here = host.square};
    auto standing = find_host(view.state, host);
    if (standing) {
        frame.here = standing.group->square;
        frame.group = standing.group->id;
    } else if (host.square) {
        standing = group_on(view, *host.square);
    }
    if (standing) {
        frame.occupant = standing.owner;
        frame.occupants = count(standing.group->minions);
        frame.foes = standing.group->foes;
    }
    return frame;
}

Firing begin_firing(const View& view, const Source& source, Event* event) {
    Firing firing{source, source.caster, frame_of(view, source.host), event};
    if (source.caster == Owner::neutral && firing.host.group)
        firing.side = firing.host.occupant.value_or(Owner::neutral);
    return firing;
}

std::optional<Frame> frame_of(const View& view, const Firing& firing, Anchor anchor) {
    switch (anchor) {
        case Anchor::host: return firing.host;
        case Anchor::subject: return firing.event != nullptr ? firing.event->subject : std::nullopt;
        case Anchor::other: return firing.event != nullptr ? firing.event->other : std::nullopt;
        case Anchor::enemy: return enemy_frame(view, firing);
        case Anchor::sanctum:
            if (firing.source.caster == Owner::neutral) return std::nullopt;
            return frame_of(view, {.square = view.state.sanctum_of(firing.source.caster).square});
        case Anchor::picked: return std::nullopt;
        case Anchor::bound: return bound_frame(view, firing);
        case Anchor::marked: {
            const std::optional<Square> marked = own_spell(view, firing).marked;
            return marked ? std::optional(frame_of(view, {.square = marked})) : std::nullopt;
        }
        case Anchor::each:
            return firing.each ? std::optional(frame_of(view, {.minion = firing.each})) : std::nullopt;
    }
    no_such_case();
}

std::optional<Owner> owner_named(const View& view, const Firing& firing, const Frame& frame, Scope scope) {
    const Owner caster = firing.source.caster;
    if (scope == Scope::neutral) return Owner::neutral;
    if (scope == Scope::occupant) return frame.occupant;
    if (scope == Scope::actor)
        return firing.event != nullptr && firing.event->cast ? std::optional(firing.event->cast->caster)
                                                             : std::nullopt;
    if (scope == Scope::opponent)
        return caster == Owner::neutral ? std::nullopt : std::optional(opponent(caster));
    if (scope != Scope::owner) return caster;
    const Structure* structure = frame.here ? structure_at(view.state, *frame.here) : nullptr;
    return structure == nullptr ? std::nullopt : std::optional(structure->owner);
}

EnumSet<Owner> owners_named(const View& view, const Firing& firing, const Frame& frame, Scope scope) {
    if (scope == Scope::both) return {Owner::red, Owner::blue};
    const auto owner = owner_named(view, firing, frame, scope);
    return owner ? EnumSet{*owner} : EnumSet<Owner>{};
}

int age_of(const State& state, const Aged& aged) {
    const auto found = std::ranges::find(state.ages, aged);
    return found == state.ages.end() ? -1 : static_cast<int>(found - state.ages.begin());
}

void make_newest(Play& play, const Aged& aged) {
    forget_age(play, aged);
    play.state.ages.push_back(aged);
    play.note(clause::state_ages, place::ages);
}

void give_age(Play& play, const Minion& minion) {
    if (minion.card && !play.cards[*minion.card].creature.abilities.empty())
        make_newest(play, {.minion = minion.id});
}

void forget_age(Play& play, const Aged& aged) {
    play.note_if(std::erase(play.state.ages, aged) > 0, clause::state_ages, place::ages);
}

void sort_by_age(const State& state, Scratch<int>& spells) {
    Scratch<std::array<int, 3>> ranked;  // age, place among those of no age, id
    for (const Owner owner : state.initiative_sequence()) {
        for (const Spell& spell : state.side(owner).spells) {
            if (contains(spells, spell.id))
                ranked.push_back({age_of(state, {.spell = spell.id}), count(ranked), spell.id});
        }
    }
    std::ranges::sort(ranked);
    spells.clear();
    for (const auto& rank : ranked) spells.push_back(rank.back());
}

}  // namespace turnspec::sanctum
