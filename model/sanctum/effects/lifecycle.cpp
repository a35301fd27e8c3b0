// How spells begin and end.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

/// The spells that a recheck of this host looks at.
Scratch<int> rechecked_with(const View& view, const Host& host) {
    const Group* group = find_host(view.state, host).group;
    return spells_where(view.state, [&](const Spell& spell) {
        if (view.cards[spell.card].keeps.empty()) return false;
        if (group == nullptr) return spell.on == host;
        return spell.on.minion ? slot_of(*group, *spell.on.minion) >= 0 : spell.on.group == group->id;
    });
}

Owner owner_of_spell(const State& state, int spell) {
    if (find_by(state.players.red.spells, spell, &Spell::id) != nullptr) return Owner::red;
    return find_by(state.players.blue.spells, spell, &Spell::id) != nullptr ? Owner::blue : Owner::neutral;
}

}  // namespace

int begin_spell(Play& play, Owner caster, CardId card, const Host& host) {
    const Spell spell{take_id(play.state, caster), card, host, play.cards[card].turns};
    learn(play, play.cards[card].effects, host.minion.has_value());
    play.journal.note_card(card);
    StatsBefore stats(play, {host.minion});
    play.state.side(caster).spells.push_back(spell);
    make_newest(play, {.spell = spell.id});
    stats.follow();
    return spell.id;
}

void execute(Play& play, Owner caster, CardId card, const Host& host) {
    Source source{caster, card, host};
    play.journal.note_card(card);
    if (play.cards[card].lasts()) source.spell = begin_spell(play, caster, card, host);
    fire(play, source, {Trigger::cast});
    recheck(play, host);
}

void erase_spell(Play& play, int spell) {
    std::erase_if(play.state.side(owner_of_spell(play.state, spell)).spells,
                  [&](const Spell& one) { return one.id == spell; });
    forget_age(play, {.spell = spell});
}

void end_spell(Play& play, int spell) {
    const Spell* found = find_spell(play.state, spell);
    if (found == nullptr) return;
    const Host host = found->on;
    StatsBefore stats(play, {host.minion});
    erase_spell(play, spell);
    stats.follow();
    recheck(play, host);
}

void recheck(Play& play, const Host& host) {
    Scratch<int> spells = rechecked_with(play, host);
    if (spells.empty()) return;
    sort_by_age(play.state, spells);
    for (auto id = spells.rbegin(); id != spells.rend(); ++id) {
        const Spell* spell = find_spell(play.state, *id);
        if (spell == nullptr) continue;
        const Tests& keeps = play.cards[spell->card].keeps;
        play.journal.note_card(spell->card);
        play.note(clause::spells_keeps, place::spell(*id), place::all_groups);
        play.note_if(count(spells) > 1 || spell->on != host, clause::spells_keeps_when, place::spell(*id));
        note_words(play, keeps, place::spell(*id));

        const View view = View(play).standing();
        const Firing firing =
            begin_firing(view, {owner_of_spell(play.state, *id), spell->card, spell->on, *id});
        if (!all_hold(view, firing, keeps)) end_spell(play, *id);
    }
}

}  // namespace turnspec::sanctum
