// The operations that make, move and end spells.
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum::op {
namespace {

bool has_room_for_spell(Play& play) {
    int active = 0;
    for (const Owner owner : all<Owner>) active += count(play.state.side(owner).spells);
    play.note_if(active >= max_active_spells - 1, clause::effect_attach_limit, place::all_groups,
                 place::all_spells, place::counters);
    return active < max_active_spells;
}

void note_owner(const Operation& it, Owner owner) {
    it.play.note_if(owner != it.firing.source.caster, clause::effect_engine_owner, place::all_spells,
                    place::counters, place::sums);
}

}  // namespace

void attach(Operation& it) {
    const Card& card = it.play.cards[it.effect.card];
    if (!card.lasts() || !card.on_minion()) return;  // a user's card has taken its id
    it.on_each_minion([&](Found<Group> found) {
        const Host host{.minion = found.minion().id};
        it.play.note(clause::effect_attach, place::group(found.group->id), place::all_spells);
        if (!has_room_for_spell(it.play)) return;
        note_owner(it, Owner::neutral);
        note_reach(it.play, clause::effect_attach_no_cast, card.effects, Trigger::cast);
        begin_spell(it.play, Owner::neutral, it.effect.card, host);
        recheck(it.play, host);
    });
}

void cast(Operation& it) {
    const Card& card = it.play.cards[it.effect.card];
    const Owner owner = it.named_owner().value_or(Owner::neutral);
    it.play.note(clause::op_cast, place::everything);
    const auto cast_on = [&](const Host& host) {
        if (card.lasts() && !has_room_for_spell(it.play)) return;
        if (card.lasts()) note_owner(it, owner);
        execute(it.play, owner, it.effect.card, host);
    };
    switch (card.aim()) {
        case Card::Aim::minion:
            it.on_each_minion([&](Found<Group> found) { cast_on({.minion = found.minion().id}); });
            break;
        case Card::Aim::group:
            it.on_each_group([&](Found<Group> found) { cast_on({.group = found.group->id}); });
            break;
        case Card::Aim::square:
            for (const Square square : it.squares()) {
                const Structure* structure = structure_at(it.play.state, square);
                const bool has_town = structure != nullptr && structure->kind != StructureKind::sanctum;
                if (card.target == TargetKind::structure && !has_town) continue;
                ++it.acted.count;
                cast_on({.square = square});
            }
            break;
        case Card::Aim::globe:
            if (!it.selection.frame()) break;
            ++it.acted.count;
            cast_on({});
            break;
    }
}

void transfer(Operation& it) {
    const Scratch<int> minions = it.minions();
    Spell* spell = find_spell(it.play.state, it.firing.source.spell);
    it.play.note(clause::op_transfer, place::all_spells, place::all_groups);
    if (spell == nullptr || minions.empty()) return;

    const int minion = minions.front();
    StatsBefore stats(it.play, {spell->on.minion, minion});
    spell->on = spell->on.minion ? Host{.minion = minion}
                                 : Host{.group = find_minion(it.play.state, minion).group->id};
    make_newest(it.play, {.spell = spell->id});
    it.acted.add(minion);
    stats.follow();
}

void dispel(Operation& it) {
    const Scratch<int> spells = it.spells();
    it.play.note(clause::effect_dispel, place::all_spells);
    it.acted.count = count(spells);
    for (const int spell : spells) end_spell(it.play, spell);
}

void tokens(Operation& it) {
    it.select_nothing();
    Spell* spell = find_spell(it.play.state, it.firing.source.spell);
    if (spell == nullptr) return;
    it.play.note(clause::op_tokens, place::spell(spell->id));
    spell->tokens = std::max(bounded_sum(spell->tokens, it.amount()), 0);
    ++it.acted.count;
}

}  // namespace turnspec::sanctum::op
