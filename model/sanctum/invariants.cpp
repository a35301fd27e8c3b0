// Sanctum's invariants (spec/sanctum/invariants.md), each a predicate on one transition. The short ones are
// here, and the others in invariants/.
#include "model/core/invariants.hpp"

#include "model/sanctum/invariants/watch.hpp"

namespace turnspec::sanctum::watch {
namespace {

/// The step that has to follow a move that was not refused, and that has not ended the game.
Step step_due(const Move& move) {
    const State& before = move.before;
    const auto gave = [&](Verb verb) { return move.accepted() && move.input->do_ == verb; };
    const auto has_confirmed = [&](Owner who) {
        return before.player(who).confirmed || (gave(Verb::confirm) && move.input->player == who);
    };
    if (before.at == Step::checksum_terse) {
        if (!gave(Verb::terse)) return before.at;
        return move.input->sums == before.checksum.sums ? Step::orders_issue : Step::checksum_verbose;
    }
    if (before.at == Step::checksum_verbose)
        return gave(Verb::verbose) || before.checksum.mismatch.empty() ? Step::orders_issue : before.at;
    if (before.at == Step::orders_issue)
        return std::ranges::all_of(both_players, has_confirmed) ? Step::spells_recruits : before.at;
    return before.at == Step::garbage_delete ? Step::start_experience : step_after(before.at);
}

bool may_end_the_game(const Move& move) {
    if (move.input != nullptr)
        return EnumSet{Verb::concede, Verb::offer_draw, Verb::flagged}.has(move.input->do_);
    return EnumSet{Step::start_end_check, Step::checksum_legit, Step::over}.has(move.before.at);
}

bool steps_follow_the_table(const Move& move) {
    if (move.refused) return true;
    return (move.after.at == Step::over ? may_end_the_game(move) : move.after.at == step_due(move)) &&
           counts_turns(move, move.ran(Step::garbage_delete));
}

bool one_group_a_square(const Move& move) {
    SquareMap<bool> taken;
    return std::ranges::all_of(groups_of(move.after), [&](Found<const Group> found) {
        const Group& group = *found.group;
        return group.square.on_board() && !group.minions.empty() && !std::exchange(taken[group.square], true);
    });
}

bool garbage_is_collected(const Move& move) {
    if (!move.ran(Step::garbage_delete)) return true;
    return std::ranges::all_of(all<Owner>, [&](Owner owner) {
        const Side& side = move.after.side(owner);
        return side.graveyard.empty() &&
               std::ranges::none_of(move.before.side(owner).spells, [&](const Spell& spell) {
                   return spell.turns == 0 && find_by(side.spells, spell.id, &Spell::id) != nullptr;
               });
    });
}

bool the_dead_take_no_part(const Move& move) {
    const auto all_live = [](Found<const Group> found) {
        return std::ranges::all_of(found.group->minions, [](const Minion& minion) { return minion.hp > 0; });
    };
    const auto has_its_host = [&](const Spell& spell) {
        return (!spell.on.minion && !spell.on.group) || find_host(move.after, spell.on);
    };
    return std::ranges::all_of(groups_of(move.after), all_live) &&
           std::ranges::all_of(all<Owner>, [&](Owner owner) {
               return std::ranges::all_of(move.after.side(owner).spells, has_its_host);
           });
}

bool captured_structures_make_no_novice(const Move& move) {
    if (!move.ran(Step::start_capture) && !move.ran(Step::start_novices)) return true;
    if (any_answers(move, {Trigger::captured, Trigger::novice}))
        return true;  // an effect may add novices anywhere
    return std::ranges::equal(move.before.structures, move.after.structures,
                              [](const Structure& was, const Structure& is) {
                                  if (was.owner != is.owner) return is.captured && is.novices == 0;
                                  return !was.captured || is.novices == was.novices;
                              });
}

}  // namespace
}  // namespace turnspec::sanctum::watch

namespace turnspec::sanctum {

std::span<const Invariant<Rules>> Rules::invariants() {
    static constexpr auto list = std::to_array<Invariant<Rules>>({
        invariant("sa.invariant.refusal", "a refused input changes nothing", clause::input_refusal,
                  refusal_changes_nothing<Rules>),
        invariant("sa.invariant.one-group", "a square holds one group of 1 to 8", clause::movement_vote,
                  watch::one_group_a_square, true),
        invariant("sa.invariant.dead", "the dead take no part in anything", clause::minion_dies,
                  watch::the_dead_take_no_part, true),
        // Those below may assume this one.
        invariant("sa.invariant.well-formed", "the state stays well formed", clause::state_load,
                  stays_well_formed<Rules>, true),
        invariant("sa.invariant.steps", "steps follow the tables", clause::garbage_next_turn,
                  watch::steps_follow_the_table),
        invariant("sa.invariant.mana-ledger", "mana is never spent twice", clause::orders_pay,
                  watch::mana_ledger_balances),
        invariant("sa.invariant.movement", "movement makes no minion, and loses one only by a named rule",
                  clause::movement_execute, watch::movement_keeps_minions),
        invariant("sa.invariant.fights", "each adjacent hostile pair fights at most once",
                  clause::combat_fight, watch::each_pair_fights_once),
        invariant("sa.invariant.garbage", "nothing dead or expired outlives Garbage Collection",
                  clause::garbage_delete, watch::garbage_is_collected),
        invariant("sa.invariant.captured", "a captured structure makes no novice that turn",
                  clause::start_captured_no_novice, watch::captured_structures_make_no_novice),
        reading_bookkeeping(invariant("sa.invariant.fair-play", "fair play is never flagged",
                                      clause::checksum_legit, watch::fair_play_is_not_flagged)),
    });
    return list;
}

}  // namespace turnspec::sanctum
