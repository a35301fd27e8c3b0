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

void cast_on(Operation& it, const Cast& cast, const Host& host) {
    const bool lasts = it.play.cards[cast.copy.card].lasts();
    if (lasts && !has_room_for_spell(it.play)) return;
    if (lasts) note_owner(it, cast.caster);
    it.play.note_if(it.effect.bind, clause::relation_bond, place::all_spells);
    execute(it.play, cast, host, it.effect.bind ? it.firing.host.group : std::nullopt);
}

void cast_from_pool(Operation& it, Owner owner) {
    for (const Square square : it.squares()) {
        const Host host{.square = square};
        const auto copy = it.drawn_from_pool(owner, [&](CardId id) {
            const Card& card = it.play.cards[id];
            const View view = View(it.play).standing();
            return card.target == TargetKind::square &&
                   card.terrain.value_or(view.state.terrain[square]) == view.state.terrain[square] &&
                   all_hold(view, begin_firing(view, {owner, id, host}), card.requires_);
        });
        if (!copy) continue;
        ++it.acted.count;
        cast_on(it, {owner, *copy}, host);
    }
}

void transfer_to_square(Operation& it) {
    const Scratch<Square> squares = it.squares();
    Spell* spell = find_spell(it.play.state, it.firing.source.spell);
    it.play.note(clause::op_mark, place::all_spells);
    if (spell == nullptr || squares.empty()) return;
    StatsBefore stats(it.play);
    spell->on.square = squares.front();
    make_newest(it.play, {.spell = spell->id});
    ++it.acted.count;
    stats.follow();
}

bool is_colony(const State& state, Square square) {
    const Structure* structure = structure_at(state, square);
    return structure != nullptr && structure->kind == StructureKind::colony;
}

/// sa.structure.colony
Scratch<Square> colonies_undone_by(const Operation& it) {
    Scratch<Square> colonies;
    if (!it.effect.kinds.has(SpellKind::structure)) return colonies;
    for (const Square square : it.selection.squares()) {
        if (!is_colony(it.play.state, square)) continue;
        it.play.note(clause::structure_colony, place::structures, place::all_spells, place::deltas);
        if (!it.effect.pick && !it.effect.spells.narrows()) colonies.push_back(square);
    }
    return colonies;
}

}  // namespace

void attach(Operation& it) {
    const Card& card = it.play.cards[it.effect.card];
    if (!card.lasts() || !card.on_minion()) return;  // a user's card has taken its id
    it.on_each_minion([&](Found<Group> found) {
        const Host host{.minion = found.minion().id};
        it.play.note(clause::effect_attach, place::group(found.group->id), place::all_spells, place::counters,
                     place::ages);
        if (!has_room_for_spell(it.play)) return;
        note_owner(it, Owner::neutral);
        note_reach(it.play, clause::effect_attach_no_cast, card.effects, Trigger::cast);
        begin_spell(it.play, Owner::neutral, new_spell(it.play, Owner::neutral, {it.effect.card}, host));
        recheck(it.play, host);
    });
}

void cast(Operation& it) {
    const Owner owner = it.named_owner().value_or(Owner::neutral);
    it.play.note(clause::op_cast, place::everything);
    it.play.note_if(it.effect.from.has_value(), clause::cast_from, place::everything);
    if (it.effect.from == Origin::pool) {
        cast_from_pool(it, owner);
        return;
    }
    const std::optional<Copy> copy = it.effect.from ? it.event_copy() : Copy{it.effect.card};
    if (!copy) return;
    const Cast cast{owner, *copy};
    const Card& card = it.play.cards[copy->card];
    switch (card.aim()) {
        case Card::Aim::minion:
            it.on_each_minion([&](Found<Group> found) { cast_on(it, cast, {.minion = found.minion().id}); });
            break;
        case Card::Aim::group:
            it.on_each_group([&](Found<Group> found) { cast_on(it, cast, {.group = found.group->id}); });
            break;
        case Card::Aim::square:
            for (const Square square : it.squares()) {
                const Structure* structure = structure_at(it.play.state, square);
                const bool has_town = structure != nullptr && structure->kind != StructureKind::sanctum;
                if (card.target == TargetKind::structure && !has_town) continue;
                ++it.acted.count;
                cast_on(it, cast, {.square = square});
            }
            break;
        case Card::Aim::globe:
            if (!it.selection.frame()) break;
            ++it.acted.count;
            cast_on(it, cast, {});
            break;
    }
}

void transfer(Operation& it) {
    if (it.firing.source.host.square) {
        transfer_to_square(it);
        return;
    }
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
    it.play.note(clause::effect_dispel, place::all_spells, place::ages);
    const Scratch<Square> colonies = colonies_undone_by(it);
    it.acted.count = count(spells);
    for (const int spell : spells) end_spell(it.play, spell);
    for (const Square square : colonies) {
        if (is_colony(it.play.state, square)) sanctum::raze(it.play, square);
    }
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
