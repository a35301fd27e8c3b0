// How spells begin and end.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

/// The spells that a recheck of this host looks at.
Scratch<int> rechecked_with(const View& view, const Host& host) {
    const Group* group = find_host(view.state, host).group;
    return spells_where(view.state, [&](const Spell& spell) {
        if (view.cards[spell.card].keeps.empty()) return false;
        return group != nullptr ? is_in(*group, spell.on) : spell.on == host;
    });
}

Owner owner_of_spell(const State& state, int spell) {
    if (find_by(state.players.red.spells, spell, &Spell::id) != nullptr) return Owner::red;
    return find_by(state.players.blue.spells, spell, &Spell::id) != nullptr ? Owner::blue : Owner::neutral;
}

int tokens_of(const View& view, const Copy& copy) {
    const int tokens = bounded_sum(view.cards[copy.card].tokens, copy.mark.tokens);
    view.note_if(tokens > 0, clause::hand_tokens, place::everything);
    return tokens;
}

}  // namespace

Spell new_spell(Play& play, Owner caster, const Copy& copy, const Host& host) {
    const Card& card = play.cards[copy.card];
    return {take_id(play.state, caster), copy.card, host, card.turns, tokens_of(play, copy), copy.mark.house};
}

void begin_spell(Play& play, Owner caster, const Spell& spell) {
    learn(play, play.cards[spell.card].effects, spell.on.minion.has_value());
    play.journal.note_card(spell.card);
    StatsBefore stats(play, {spell.on.minion});
    play.state.side(caster).spells.push_back(spell);
    make_newest(play, {.spell = spell.id});
    stats.follow();
}

std::optional<int> execute(Play& play, const Cast& cast, const Host& host, std::optional<int> bound_group) {
    const Card& card = play.cards[cast.copy.card];
    Source source{cast.caster, cast.copy.card, host};
    play.journal.note_card(source.card);
    tell_of_card(play, Told::executes, clause::spells_in_order, cast.caster, source.card, host);
    play.note_if(cast.copy.mark.house && card.summons(), clause::hand_altered_creature, place::all_groups);
    play.note_if(cast.copy.mark.house && card.lasts(), clause::hand_altered, place::all_spells);
    if (card.lasts()) {
        Spell spell = new_spell(play, cast.caster, cast.copy, host);
        if (bound_group) spell.bound = Host{.group = bound_group};
        source.spell = spell.id;
        begin_spell(play, cast.caster, spell);
    } else {
        source.tokens = tokens_of(play, cast.copy);
    }
    fire(play, source, {Trigger::cast});
    recheck(play, host);
    return source.spell;
}

AbsentSpell lift_spell(Play& play, int spell) {
    AbsentSpell lifted{*find_spell(play.state, spell), owner_of_spell(play.state, spell)};
    std::erase_if(play.state.side(lifted.owner).spells, [&](const Spell& one) { return one.id == spell; });
    forget_age(play, {.spell = spell});
    return lifted;
}

void erase_spell(Play& play, int spell) {
    const AbsentSpell ended = lift_spell(play, spell);
    if (find_by(play.cards[ended.card].effects, Trigger::ends, &Effect::when) != nullptr)
        play.workings.ended.push_back(ended);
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
