// How a fight keeps up with the board.
#include "model/sanctum/fight/fight.hpp"

namespace turnspec::sanctum {
namespace {

void note_changes(const Fight& fight, const Fighter* was, const Stats& now) {
    if (was == nullptr) {
        fight.note_if(now.enchanted, clause::effect_while);
        fight.note_if(now.at_bound || now.damage == bound, clause::state_bound);
        fight.note_if(fight.round() > 0, clause::combat_live_stats_round);
        return;
    }
    const bool is_filled_from = was->stats.armor != now.armor || was->stats.attacks != now.attacks;
    fight.note_if(is_filled_from || was->stats.damage != now.damage || was->stats.traits != now.traits,
                  clause::combat_live_stats);
    fight.note_if(is_filled_from && fight.round() > 0, clause::combat_live_stats_round);
}

/// A minion that has left its group is a newcomer if it comes back (sa.leave.exchange).
void forget_leaver(Band& band, int minion) {
    const auto leaver = std::ranges::find(band.fighters, minion, &Fighter::id);
    if (leaver != band.fighters.end()) band.fighters.erase(leaver);
    for (Fighter& fighter : band.fighters) {
        if (fighter.victim == minion) fighter.victim.reset();
    }
}

void read_band(Fight& fight, Band& band, const View& view) {
    const auto found = find_group(view.state, band.group);
    if (!found) {
        band.fighters.clear();
        return;
    }
    Band read{band.group, found.group->square, found.owner, is_feral(view.cards, *found.group)};
    const GroupStats stats = stats_of(view, *found.group);
    for (int slot = 0; slot < count(stats); ++slot) {
        const Minion& minion = found.group->minions[slot];
        const Fighter* was = band.find(minion.id);
        read.fighters.push_back(
            {was != nullptr ? Footing(*was) : Footing{}, minion.id, &minion, stats[slot]});
        if (!fight.play.journal.on()) continue;
        note_changes(fight, was, stats[slot]);
        if (minion.card) fight.play.journal.note_card(*minion.card);
    }
    band = read;
}

}  // namespace

Fighters Band::all() {
    Fighters pointers;
    for (Fighter& fighter : fighters) pointers.push_back(&fighter);
    return pointers;
}

boost::container::static_vector<int, max_group> Band::ids() const {
    boost::container::static_vector<int, max_group> list;
    for (const Fighter& fighter : fighters) list.push_back(fighter.id);
    return list;
}

void Fight::read_bands() {
    const bool is_stirred = std::exchange(play.workings.is_stirred, false);
    Journal unread;  // what covers the two groups was noted when it last changed
    const View view = is_stirred ? View(play) : View(play).noting_in(unread);
    for (const int minion : facts.leavers) {
        forget_leaver(first, minion);
        forget_leaver(second, minion);
    }
    facts.leavers.clear();
    read_band(*this, first, view);
    read_band(*this, second, view);
}

}  // namespace turnspec::sanctum
