// The places that an effect could change, for the clauses that decide whether and when it fires.
#include "model/sanctum/effects/selection.hpp"

namespace turnspec::sanctum {
namespace {

constexpr EnumSet later_areas{Scope::cross, Scope::ring, Scope::wide_block, Scope::contiguous, Scope::lines};

void note_selection_words(const auto& keys, auto note) {
    if (keys.of != Anchor::host) note(clause::select_anchor);
    if (later_areas.has(keys.scope) || later_areas.has(keys.only.within.value_or(Scope::host)))
        note(clause::select_area);
    if (keys.only.has_later_minion_keys() || keys.only.has_square_keys() || !keys.except.empty())
        note(clause::select_filter);
}

}  // namespace

void note_reach(const View& view, SanctumClause clause, const Effect& effect) {
    if (!view.journal.on()) return;
    // A minion that dies is buried, and its spells end.
    const auto note_minions = [&] {
        view.note(clause, place::all_groups, place::graveyards, place::all_spells);
    };
    view.note_if(effect.only.chance || effect.pick || effect.up_to || !effect.given.empty(), clause,
                 place::rng);
    switch (effect.op) {
        case Op::heal:
        case Op::grant:
        case Op::switch_side:
        case Op::adopt:
        case Op::take: view.note(clause, place::all_groups); break;
        case Op::damage:
        case Op::destroy:
        case Op::modify:
        case Op::set:
        case Op::dispel:
        case Op::transfer:
        case Op::tokens:
        case Op::mark:
        case Op::note:
        case Op::prolong:
        case Op::reclass:
        case Op::exchange:
        case Op::revive: note_minions(); break;
        case Op::become:
        case Op::adjust:
        case Op::cancel:
        case Op::redirect:
        case Op::aim:
        case Op::end_fight:
            note_minions();
            view.note(clause, place::rng);
            view.note_if(effect.when == Trigger::novice, clause, place::structures);
            view.note_if(effect.when == Trigger::casting, clause, place::everything);
            break;
        case Op::attach:
        case Op::replace:
        case Op::create:
            note_minions();
            view.note(clause, place::counters);
            break;
        case Op::set_terrain:
            note_minions();
            view.note(clause, place::terrain, place::swamp_exits);
            break;
        case Op::novices:
        case Op::muster:
        case Op::purge: view.note(clause, place::structures); break;
        case Op::summon: view.note(clause, place::all_groups, place::counters); break;
        case Op::mana:
        case Op::drain:
            for (const Owner who : both_players) view.note(clause, place::mana(who), place::mana_due(who));
            break;
        case Op::discard: view.note(clause, place::hands); break;
        case Op::order:
        case Op::attract: view.note(clause, place::all_orders, place::rng); break;
        case Op::add:
        case Op::mill:
        case Op::surface: view.note(clause, place::decks, place::deck_marks, place::rng); break;
        case Op::reveal: view.note(clause, place::chat, place::rng); break;
        case Op::squander: view.note(clause, place::all_orders, place::rng); break;
        case Op::initiative: view.note(clause, place::initiative); break;
        case Op::build:
        case Op::convert:
        case Op::raze:
        case Op::vanish:
        case Op::appear:
        case Op::repick:
        case Op::seize:
        case Op::relocate:
            view.note(clause, place::structures, place::terrain, place::all_spells, place::deltas,
                      place::rng);
            break;
        case Op::hop:
        case Op::recall:
        case Op::release:
        case Op::create_away:
        case Op::teleport:
        case Op::transform:
        case Op::revert:
            note_minions();
            view.note(clause, place::away, place::all_orders, place::counters, place::rng);
            break;
        case Op::cost:
        case Op::ban:
        case Op::pierce:
        case Op::yield:
        case Op::swap:
        case Op::hold:
        case Op::steer:
        case Op::cast:
        case Op::select:
        case Op::shroud:
        case Op::forbid:
        case Op::bar:
        case Op::permit: view.note(clause, place::everything); break;
    }
}

void note_reach(const View& view, SanctumClause clause, const std::vector<Effect>& effects, Trigger trigger) {
    if (!view.journal.on()) return;
    bool is_answering = false;
    for (const Effect& effect : effects) {
        if (effect.when != Trigger::then) is_answering = effect.when == trigger;
        if (is_answering) note_reach(view, clause, effect);
    }
}

void note_entering(const View& view, SanctumClause clause, Square square) {
    if (!view.journal.on()) return;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : view.state.side(owner).spells) {
            if (spell.on.square == square)
                note_reach(view, clause, view.cards[spell.card].effects, Trigger::enter);
        }
    }
}

void note_words(const View& view, const Effect& effect, std::optional<Place> only_place) {
    if (!view.journal.on()) return;
    const auto note = [&](SanctumClause clause) {
        only_place ? view.note(clause, *only_place) : note_reach(view, clause, effect);
    };
    note_selection_words(effect, note);
    for (const Measure& test : effect.given) note_selection_words(test, note);
    if (effect.per) note_selection_words(*effect.per, note);
    if (!effect.given.empty()) note(clause::select_given);
    if (effect.per) note(clause::select_per);
    if (effect.pick) note(clause::select_pick);
    if (effect.up_to) note(clause::select_up_to);
    if (effect.per && effect.when == Trigger::while_ && effect.stats.level != 0) note(clause::stats_comrades);
    if (effect.traits.has(Trait::no_nation)) note(clause::form_no_nation);
    if (effect.local != 0) note(clause::structure_local_mana);
    if (effect.stats.attacks != 0) note(clause::stats_attacks);
    if (effect.traits.has_any({Trait::no_attack, Trait::no_armor, Trait::no_level})) note(clause::stats_none);
}

void note_words(const View& view, const Tests& tests, Place place) {
    if (!view.journal.on()) return;
    view.note_if(!tests.empty(), clause::select_given);
    for (const Measure& test : tests)
        note_selection_words(test, [&](SanctumClause clause) { view.note(clause, place); });
}

}  // namespace turnspec::sanctum
