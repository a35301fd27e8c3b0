// What is put right after each change (sa.effect.aftermath).
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

bool fire_one_ending(Play& play) {
    std::vector<AbsentSpell>& ended = play.workings.ended;
    if (ended.empty()) return false;
    const AbsentSpell spell = ended.front();
    ended.erase(ended.begin());
    note_reach(play, clause::effect_ends, play.cards[spell.card].effects, Trigger::ends);
    fire(play, {spell.owner, spell.card, spell.on, spell.id}, {.trigger = Trigger::ends, .ended = &spell});
    return true;
}

bool fire_one_bereavement(Play& play) {
    if (!is_heard(play, Trigger::bereaved)) return false;
    for (const Owner owner : all<Owner>) {
        for (Spell& spell : play.state.side(owner).spells) {
            const std::vector<Effect>& effects = play.cards[spell.card].effects;
            if (!spell.bound || find_by(effects, Trigger::bereaved, &Effect::when) == nullptr) continue;
            if (find_host(play.state, *spell.bound) || find_absent(play.state, spell.bound->group) != nullptr)
                continue;
            spell.bound.reset();
            play.note(clause::relation_bond, place::spell(spell.id));
            note_reach(play, clause::relation_bond, effects, Trigger::bereaved);
            fire(play, {owner, spell.card, spell.on, spell.id}, {Trigger::bereaved});
            return true;
        }
    }
    return false;
}

}  // namespace

void run_aftermath(Play& play) {
    while (settle_one_hold(play) || fire_one_ending(play) || remove_one_stranded(play) ||
           fire_one_bereavement(play)) {
        play.note(clause::effect_aftermath, place::all_groups, place::all_spells, place::graveyards);
        play.workings.is_stirred = true;
    }
}

}  // namespace turnspec::sanctum
