// How the two stats that a minion stores follow those that are worked out (sa.stats.follow).
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {

StatsBefore::StatsBefore(Play& play, std::initializer_list<std::optional<int>> touched) : play_(play) {
    for (const std::optional<int> minion : touched) {
        if (minion) touched_.push_back(*minion);
    }
    before_ = read();
}

StatsBefore::Readings StatsBefore::read() const {
    Journal unread;
    const View view = View(play_).noting_in(unread);
    const bool has_auras = repertoire(view).has_auras;
    const auto is_read = [&](const Minion& minion) { return has_auras || contains(touched_, minion.id); };
    Readings readings;
    if (!has_auras && touched_.empty()) return readings;

    for (const auto& found : groups_in_board_order(
             view.state, [&](const Group& group) { return std::ranges::any_of(group.minions, is_read); })) {
        const Group& group = *found.group;
        const Scratch<Cover> covers = covers_of(view, group);
        const GroupStats stats = stats_of(view, group, covers);
        for (int slot = 0; slot < count(stats); ++slot) {
            if (is_read(group.minions[slot]))
                readings.minions.push_back({group.minions[slot].id, stats[slot]});
        }
        for (const Cover& cover : covers) {
            if (cover.effect->stats.changes_hit_points()) readings.on_hit_points.push_back(cover);
        }
    }
    return readings;
}

void StatsBefore::forget(int minion) {
    const auto is_its = [&](const auto& item) { return item.minion == minion; };
    Scratch<Cover>& covers = before_.on_hit_points;
    covers.erase(std::remove_if(covers.begin(), covers.end(), is_its), covers.end());
    before_.minions.erase(std::remove_if(before_.minions.begin(), before_.minions.end(), is_its),
                          before_.minions.end());
}

void StatsBefore::welcome_back(int minion) {
    touch(minion);
    returned_.push_back(minion);
}

void StatsBefore::follow_level(Found<Group> found, const Stats& after) const {
    Minion& minion = found.minion();
    const Reading* before = find_by(before_.minions, minion.id, &Reading::minion);
    const int was = before != nullptr ? before->stats.fair_level : minion.level;
    play_.note_if(after.at_bound || (before != nullptr && before->stats.at_bound), clause::state_bound,
                  place::group(found.group->id));
    if (after.fair_level == was) return;

    minion.level = before != nullptr ? std::clamp(minion.level + after.fair_level - was, 0, max_level)
                                     : after.fair_level;
    const Place level = place::level(found.group->id, minion.id);
    play_.note(clause::effect_level, level);
    play_.note_if(after.traits.has(Trait::no_level), clause::stats_none, level);
    if (before != nullptr && contains(touched_, minion.id)) return;
    play_.note(clause::stats_follow, level);
    play_.note(clause::stats_aura, level);
}

/// The minion's hit points with those of the effects that have begun, or none if no effect has begun or
/// ended.
std::optional<int> StatsBefore::hit_points_lent(const Minion& minion, const Readings& after) const {
    std::optional<int> hp;
    for (const Cover& cover : after.on_hit_points) {
        if (cover.minion == minion.id && !contains(before_.on_hit_points, cover))
            hp = bounded_sum(hp.value_or(minion.hp), cover.effect->stats.hp);
    }
    for (const Cover& cover : before_.on_hit_points) {
        if (cover.minion == minion.id && !contains(after.on_hit_points, cover)) hp = hp.value_or(minion.hp);
    }
    return hp;
}

void StatsBefore::follow(std::optional<int> gain) {
    const Readings after = read();
    Scratch<int> dying;
    for (const auto& [id, stats] : after.minions) {
        const auto found = find_minion(play_.state, id);
        Minion& minion = found.minion();
        follow_level(found, stats);

        const bool is_touched = contains(touched_, id);
        std::optional<int> hp = contains(returned_, id) ? minion.hp : hit_points_lent(minion, after);
        if (gain && is_touched) hp = bounded_sum(hp.value_or(minion.hp), *gain);
        if (!hp) continue;
        const Place group = place::group(found.group->id);
        play_.note(clause::effect_hit_points, group);
        if (!is_touched || find_by(before_.minions, id, &Reading::minion) == nullptr) {
            play_.note(clause::stats_follow, group, place::graveyards);
            play_.note(clause::stats_aura, group, place::graveyards);
        }
        const int held = std::max(std::min(*hp, stats.max_hp), 0);
        if (minion.hp > 0 && held == 0) dying.push_back(id);
        minion.hp = held;
    }
    for (const int id : dying) take_away(play_, id, Fate::dies);
    run_aftermath(play_);
}

}  // namespace turnspec::sanctum
