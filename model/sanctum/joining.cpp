// When two groups can join, and how they do (sa.movement.join).
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/passes.hpp"

namespace turnspec::sanctum {
namespace {

bool is_joinable(Play& play, Found<Group> found) {
    if (found.group->is_monsters()) return false;
    const bool is_bot = control_of(found.owner, *found.group) == Control::computer;
    const bool cannot_join = has_trait(play, *found.group, Trait::cannot_join);
    play.note_if(is_bot, clause::movement_control, place::all_groups);
    play.note_if(cannot_join, clause::movement_cannot_join, place::all_groups);
    return !is_bot && !cannot_join;
}

bool share_a_relation(Play& play, int one, int other) {
    const Scratch<int> shared = spells_where(play.state, [&](const Spell& spell) {
        return spell.on.group == one && play.cards[spell.card].relation &&
               bears(play, {.group = other}, spell.card);
    });
    play.note_if(!shared.empty(), clause::relation_one, place::all_groups);
    return !shared.empty();
}

void rebind(Play& play, int joiner, int winner) {
    const auto follow = [&](Spell& spell) {
        if (spell.bound != Host{.group = joiner}) return;
        spell.bound = Host{.group = winner};
        play.note(clause::relation_bond, place::all_spells, place::all_groups);
    };
    for (const Owner owner : all<Owner>) {
        std::ranges::for_each(play.state.side(owner).spells, follow);
        for (AbsentGroup& absent : play.state.side(owner).away) std::ranges::for_each(absent.spells, follow);
    }
}

}  // namespace

bool can_join(Play& play, Found<Group> a, Found<Group> b) {
    if (hostile(a.owner, b.owner) || count(a.group->minions) + count(b.group->minions) > max_group)
        return false;
    return is_joinable(play, a) && is_joinable(play, b) && !share_a_relation(play, a.group->id, b.group->id);
}

void join(Play& play, Found<Group> joiner, int winner) {
    State& state = play.state;
    play.tell(Told::joins, clause::movement_join, joiner.group->id, winner);
    StatsBefore stats(play);
    const Group absorbed = lift_group(state, joiner);
    auto& minions = find_group(state, winner).group->minions;
    minions.insert(minions.end(), absorbed.minions.begin(), absorbed.minions.end());
    rebind(play, absorbed.id, winner);

    const auto is_joiners = [&](const Spell& spell) { return spell.on.group == absorbed.id; };
    for (const int id : spells_where(state, is_joiners)) {
        const CardId card = find_spell(state, id)->card;
        if (!play.cards[card].stacks && bears(play, {.group = winner}, card)) erase_spell(play, id);
    }
    for (const int id : spells_where(state, is_joiners)) find_spell(state, id)->on.group = winner;
    stats.follow();
    recheck(play, {.group = winner});
}

}  // namespace turnspec::sanctum
