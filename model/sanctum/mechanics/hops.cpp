// Groups that leave the board, and how they return (spec/sanctum/rules/h-hops.md).
#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

void note_hop(const View& view, SanctumClause clause) {
    view.note(clause, place::all_groups, place::all_spells, place::away);
}

/// The ids of the groups off the board that match, for these owners in turn.
Scratch<int> absent_where(const State& state, const std::array<Owner, 3>& owners, auto matches) {
    Scratch<int> ids;
    for (const Owner owner : owners) {
        for (const AbsentGroup& absent : state.side(owner).away) {
            if (matches(absent)) ids.push_back(absent.id);
        }
    }
    return ids;
}

/// Takes an entry out of `away`.
std::pair<Owner, AbsentGroup> lift_absent(State& state, int group) {
    const AbsentGroup absent = *find_absent(state, group);
    const auto owner = *std::ranges::find_if(all<Owner>, [&](Owner one) {
        return std::erase_if(state.side(one).away,
                             [&](const AbsentGroup& other) { return other.id == group; }) > 0;
    });
    return {owner, absent};
}

/// Puts a group off the board with its spells. Stats have yet to follow.
void stow(Operation& it, Found<Group> found, Square exit, std::optional<int> turns) {
    Play& play = it.play;
    AbsentGroup absent{lift_group(play.state, found), exit, turns};
    absent.heading.reset();
    absent.stride.reset();
    absent.foes = {};
    for (Minion& minion : absent.minions) {
        minion.granted = {};
        forget_age(play, {.minion = minion.id});
    }

    Scratch<int> spells =
        spells_where(play.state, [&](const Spell& spell) { return is_in(absent, spell.on); });
    sort_by_age(play.state, spells);
    for (const int id : spells) absent.spells.push_back(lift_spell(play, id));
    if (it.effect.held && find_spell(play.state, it.firing.source.spell) != nullptr)
        absent.spell = it.firing.source.spell;
    play.note_if(it.effect.held, clause::hop_held, place::away);

    AbsentGroup& stowed = play.state.side(found.owner).away.emplace_back(std::move(absent));
    const Owner caster = it.firing.source.caster;
    if (it.effect.takes && play.cards[*it.effect.takes].lasts() && play.cards[*it.effect.takes].on_group())
        stowed.spells.push_back({new_spell(play, caster, {*it.effect.takes}, {.group = stowed.id}), caster});
    play.note(clause::hop_leave_details, place::away, place::counters, place::ages);
}

/// Only the board buries its dead, so nobody leaves it who has yet to be buried.
bool can_leave(const View& view, const Minion& minion) {
    return view.is_undoomed(minion.id) && minion.hp > 0;
}

/// `found` is the group, or the minion that is to hop alone.
void hop_one(Operation& it, Found<Group> found) {
    const auto exit = it.effect.where ? it.destination([](Square) { return true; }) : found.group->square;
    if (!exit) return;
    const auto turns = it.effect.amount ? std::optional(std::max(it.amount(), 0)) : std::nullopt;
    StatsBefore stats(it.play);
    stow(it, it.effect.alone ? leave_group(it.play, found) : found, *exit, turns);
    ++it.acted.count;
    stats.follow();
}

void bring_back(Play& play, int id, Square square) {
    const auto [owner, absent] = lift_absent(play.state, id);
    for (const Spell& spell : absent.spells)
        learn(play, play.cards[spell.card].effects, spell.on.minion.has_value());
    for (const Minion& minion : absent.minions) learn_of(play, minion);

    StatsBefore stats(play);
    Group& group = play.state.side(owner).groups.emplace_back(absent);
    place_without_moving(play.cards, {owner, &group}, square);
    for (const AbsentSpell& spell : absent.spells) {
        play.state.side(spell.owner).spells.push_back(spell);
        make_newest(play, {.spell = spell.id});
    }
    for (const Minion& minion : absent.minions) {
        give_age(play, minion);
        stats.welcome_back(minion.id);
    }
    note_hop(play, clause::hop_return_moment);
    play.note(clause::hop_return_moment, place::ages);
    stats.follow();
    recheck(play, {.group = id});
}

bool exists_anywhere(const State& state, int spell) {
    return find_spell(state, spell) != nullptr ||
           !absent_where(state, all<Owner>, [&](const AbsentGroup& absent) {
                return find_by(absent.spells, spell, &Spell::id) != nullptr;
            }).empty();
}

}  // namespace

bool can_land(const View& view, Square square, bool is_monsters) {
    return !view.workings.is_in_passes && !group_at(view.state, square) &&
           (!is_monsters || structure_at(view.state, square) == nullptr);
}

bool has_doomed(const View& view, const Group& group) {
    return std::ranges::any_of(group.minions,
                               [&](const Minion& minion) { return !view.is_undoomed(minion.id); });
}

Scratch<int> held_by(const State& state, std::optional<int> spell) {
    return absent_where(state, all<Owner>,
                        [&](const AbsentGroup& absent) { return spell && absent.spell == spell; });
}

void return_those_due(Play& play) {
    for (const Owner owner : all<Owner>) {
        for (AbsentGroup& absent : play.state.side(owner).away) {
            play.note_if(absent.turns > 0, clause::hop_return_moment, place::away);
            if (absent.turns > 0) --*absent.turns;
            note_hop(play, clause::hop_return);
        }
    }
    const auto is_due = [](const AbsentGroup& absent) { return absent.turns == 0; };
    for (const int id : absent_where(play.state, play.state.initiative_sequence(), is_due)) {
        const AbsentGroup* absent = find_absent(play.state, id);
        if (absent != nullptr && can_land(play, absent->exit, absent->is_monsters()))
            bring_back(play, id, absent->exit);
    }
}

bool remove_one_stranded(Play& play) {
    const Scratch<int> stranded = absent_where(play.state, all<Owner>, [&](const AbsentGroup& absent) {
        return absent.spell && !exists_anywhere(play.state, *absent.spell);
    });
    if (stranded.empty()) return false;
    const auto [owner, absent] = lift_absent(play.state, stranded.front());
    std::vector<Grave>& graveyard = play.state.side(owner).graveyard;
    for (const Minion& minion : absent.minions) graveyard.push_back({PieceKind::minion, minion.id});
    graveyard.push_back({PieceKind::group, absent.id});
    play.note(clause::hop_held, place::graveyards, place::away);
    return true;
}

void op::hop(Operation& it) {
    note_reach(it.play, clause::hop_leave, it.effect);
    const Scratch<int> minions = it.minions();
    if (it.effect.alone) {
        for (const int id : minions) {
            const auto found = find_minion(it.play.state, id);
            if (found && can_leave(it.play, found.minion())) {
                hop_one(it, found);
            } else if (found) {
                note_hop(it.play, clause::hop_leave_details);
            }
        }
        return;
    }
    for (const int id : groups_of(it.play.state, minions)) {
        const auto found = find_group(it.play.state, id);
        const auto is_able = [&](const Minion& minion) { return can_leave(it.play, minion); };
        if (found && std::ranges::all_of(found.group->minions, is_able)) {
            hop_one(it, found);
        } else if (found) {
            note_hop(it.play, clause::hop_leave_details);
        }
    }
}

void op::recall(Operation& it) {
    note_reach(it.play, clause::hop_recall, it.effect);
    for (const int id : held_by(it.play.state, it.firing.source.spell)) {
        const AbsentGroup* absent = find_absent(it.play.state, id);
        if (absent == nullptr) continue;
        const auto is_open = [&](Square square) { return can_land(it.play, square, absent->is_monsters()); };
        const auto square = it.effect.where ? it.destination(is_open) : absent->exit;
        if (!square || !is_open(*square)) continue;
        for (const Minion& minion : absent->minions) it.acted.add(minion.id);
        bring_back(it.play, id, *square);
    }
}

void op::release(Operation& it) {
    it.play.note(clause::hop_recall, place::away, place::graveyards);
    for (const Owner owner : all<Owner>) {
        for (AbsentGroup& absent : it.play.state.side(owner).away) {
            if (!absent.spell || absent.spell != it.firing.source.spell) continue;
            absent.spell.reset();
            absent.turns = 0;
            ++it.acted.count;
        }
    }
}

void op::create_away(Operation& it) {
    Play& play = it.play;
    it.select_nothing();
    play.note(clause::hop_hopper, place::away, place::counters, place::all_groups, place::all_spells);
    const CardId card = it.effect.creature.value();
    const Creature& creature = play.cards[card].creature;
    const std::optional<Square> here = it.selection.frame().value_or(Frame{}).here;
    const Square exit = here.value_or(play.state.sanctum_of(Owner::red).square);
    const auto owner = it.owner_on(here, creature.neutral ? Scope::neutral : Scope::caster);
    const int wanted = std::min(it.amount(creature.count), max_group);
    Spell* spell = find_spell(play.state, it.firing.source.spell);
    if (spell == nullptr || !owner || wanted <= 0 || !play.cards[card].summons()) return;

    AbsentGroup absent{{.id = take_id(play.state, *owner), .square = exit}, exit, std::nullopt, spell->id};
    while (count(absent.minions) < wanted)
        absent.minions.push_back(new_creature(take_id(play.state, *owner), play.cards, card));
    if (absent.is_monsters()) absent.home = exit;
    spell->bound = Host{.group = absent.id};
    play.state.side(*owner).away.push_back(absent);
    ++it.acted.count;
}

}  // namespace turnspec::sanctum
