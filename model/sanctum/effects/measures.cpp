// The numbers that effects read off the state, and the tests on them (sa.select.given and sa.select.per).
#include <bit>

#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

int sum_of_stat(const View& view, const Scratch<int>& minions, Stat stat) {
    int sum = 0;
    for (const int id : minions) sum = bounded_sum(sum, stat_of(view, find_minion(view.state, id), stat));
    return sum;
}

int nations_among(const State& state, const Scratch<int>& minions) {
    EnumSet<Nation> nations;
    for (const int id : minions) {
        if (const auto nation = find_minion(state, id).minion().nation) nations.add(*nation);
    }
    return std::popcount(nations.bits);
}

int novices_in(const State& state, const Selection& selection) {
    int sum = 0;
    for (const Structure& structure : state.structures) {
        if (!structure.away && selection.covers(structure.square)) sum = bounded_sum(sum, structure.novices);
    }
    return sum;
}

int fallen_from(const std::optional<FightFacts>& fight, const std::optional<Frame>& frame) {
    if (!fight || !frame) return 0;
    const auto side = fight->side_of(frame->group);
    return side ? fight->fallen[*side] : 0;
}

int other_spells(const Firing& firing, const Scratch<int>& spells) {
    return count(spells) - (contains(spells, firing.source.spell) ? 1 : 0);
}

int fitting_top_cards(const View& view, const Firing& firing, const Measure& measure,
                      const std::optional<Frame>& frame) {
    return static_cast<int>(std::ranges::count_if(both_players, [&](Owner who) {
        const Player& player = view.state.player(who);
        return frame && owners_named(view, firing, *frame, measure.scope).has(who) && !player.deck.empty() &&
               fits(view, firing, measure.spells, {who, copy_at(player.deck, player.deck_marks, 0)});
    }));
}

int comrades_of(const State& state, std::optional<int> minion) {
    const auto found = find_host(state, {.minion = minion});
    return found ? count(found.group->minions) - 1 : 0;
}

int value_of(const View& view, const Firing& firing, const Measure& measure) {
    const Selection selection(view, firing, measure);
    const auto minions = [&] { return selection.minions(Selection::Doom::counts); };
    const std::optional<Cast> cast = firing.event != nullptr ? firing.event->cast : std::nullopt;
    const std::optional<FightFacts>& fight = view.workings.fight;
    const Blow blow = firing.event != nullptr && firing.event->blow != nullptr ? *firing.event->blow : Blow{};
    const auto one_if = [](bool holds) { return holds ? 1 : 0; };

    switch (measure.count) {
        case Quantity::minions: return count(minions());
        case Quantity::squares: return count(selection.squares());
        case Quantity::stat: return sum_of_stat(view, minions(), measure.stat);
        case Quantity::nations: return nations_among(view.state, minions());
        case Quantity::spells: return other_spells(firing, selection.spells(measure.kinds, measure.spells));
        case Quantity::novices: return novices_in(view.state, selection);
        case Quantity::turn: return view.state.turn;
        case Quantity::turns: return own_spell(view, firing).turns.value_or(0);
        case Quantity::tokens:
            return firing.source.spell ? own_spell(view, firing).tokens : firing.source.tokens;
        case Quantity::initiative: return one_if(view.state.initiative == firing.side);
        case Quantity::fight: return one_if(fight.has_value());
        case Quantity::round: return fight ? fight->round : 0;
        case Quantity::fallen: return fallen_from(fight, selection.frame());
        case Quantity::damage: return blow.amount;
        case Quantity::by_hand: return one_if(blow.attack == Attack::hand);
        case Quantity::by_missile: return one_if(blow.attack == Attack::missile);
        case Quantity::acted: return firing.earlier != nullptr ? firing.earlier->count : 0;
        case Quantity::cast:
            return one_if(cast && is_of_kinds(view.cards[cast->copy.card], measure.kinds) &&
                          fits(view, firing, measure.spells, *cast));
        case Quantity::cost: return cast ? total_cost(view.cards, cast->copy) : 0;
        case Quantity::top: return fitting_top_cards(view, firing, measure, selection.frame());
        case Quantity::away: return count(held_by(view.state, firing.source.spell));
        case Quantity::comrades: return comrades_of(view.state, firing.source.host.minion);
        case Quantity::roll: return view.dice->below(100);
    }
    no_such_case();
}

int reduced(const View& view, const Firing& firing, const Measure& measure) {
    const int value = value_of(view, firing, measure);
    return measure.mod ? (value % *measure.mod + *measure.mod) % *measure.mod : value;
}

bool is_met(Condition condition, const Frame& frame) {
    switch (condition) {
        case Condition::occupied: return frame.occupant.has_value();
        case Condition::unoccupied: return !frame.occupant;
    }
    no_such_case();
}

}  // namespace

int stat_of(const View& view, Found<const Group> minion, Stat stat) {
    const int hp = minion.minion().hp;
    if (stat == Stat::hp) return hp;  // which `while` effects may read
    const Stats stats = stats_of(view, minion);
    const auto damage_by = [&](Attack kind) {
        return kind == stats.attack || stats.traits.has(Trait::both_attacks)
                   ? std::max(stats.damage_by(kind), 0)
                   : 0;
    };
    switch (stat) {
        case Stat::hp:
        case Stat::max_hp: return stats.max_hp;
        case Stat::wounds: return std::max(bounded_sum(stats.max_hp, -hp), 0);
        case Stat::hand: return damage_by(Attack::hand);
        case Stat::missile: return damage_by(Attack::missile);
        case Stat::damage: return stats.highest_damage();
        case Stat::armor: return stats.armor;
        case Stat::level: return minion.minion().level;
        case Stat::attacks: return stats.attacks;
    }
    no_such_case();
}

int measured(const View& view, const Firing& firing, const Measure& measure) {
    return std::clamp(reduced(view, firing, measure), measure.least.value_or(-bound),
                      measure.most.value_or(bound));
}

bool all_hold(const View& view, const Firing& firing, const Tests& tests) {
    return std::ranges::all_of(tests, [&](const Measure& test) {
        const int value = reduced(view, firing, test);
        return value >= test.least.value_or(test.most ? -bound : 1) && value <= test.most.value_or(bound);
    });
}

bool allows(const View& view, const Firing& firing, const Effect& effect) {
    if (effect.if_ || effect.if_fought_none_of) {
        const Frame frame = frame_of(view, firing, effect.of).value_or(Frame{});
        if (effect.if_ && !is_met(*effect.if_, frame)) return false;
        if (effect.if_fought_none_of && (frame.foes.empty() || frame.foes.has(*effect.if_fought_none_of)))
            return false;
    }
    return all_hold(view, firing, effect.given);
}

}  // namespace turnspec::sanctum
