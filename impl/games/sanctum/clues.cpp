#include "impl/games/sanctum/clues.hpp"

#include "impl/game/clues.hpp"
#include "impl/games/sanctum/reactions.hpp"

namespace turnspec::sanctum {
namespace {

std::optional<int> number_at(const json::value& root, std::string_view pointer) {
    const json::value* value = at_pointer(root, pointer);
    const auto number = value == nullptr ? std::nullopt : integer_of(*value);
    return number && *number >= -bound && *number <= bound ? std::optional(static_cast<int>(*number))
                                                           : std::nullopt;
}

const json::array* list_at(const json::value& root, std::string_view pointer) {
    const json::value* value = at_pointer(root, pointer);
    return value == nullptr ? nullptr : value->if_array();
}

/// Whether a counter will come to the id of this minion, which a new one can take once it is buried.
bool may_be_reused(const State& state, int id) {
    constexpr int most_new_ids = 100'000;
    const int owners = count(all<Owner>);
    const int counter = state.side(all<Owner>.at(id % owners)).next_id;
    return (id / owners - counter + id_counts) % id_counts < most_new_ids;
}

}  // namespace

Kit::Clues::Clues(const State& before, const Cards& cards, const json::value& engine_state, bool is_next)
    : step_(before.at) {
    if (is_next && step_ == Step::combat_fight) {
        const Reactions reactions = reactions_to_fights(before, cards);
        hit_points_only_fall_ = !reactions.give_hit_points;
        fights_keep_apart_ = !reactions.reach_bystanders;
    }
    std::map<int, int> last_fights;
    if (step_ == Step::combat_fight) {
        int stage = 0;
        for (const Meeting& meeting : meetings(before, cards))
            last_fights[meeting.first] = last_fights[meeting.second] = stage++;
    }
    for (const Owner owner : all<Owner>) {
        for (const Group& group : before.side(owner).groups) {
            const auto last = last_fights.find(group.id);
            for (const Minion& minion : group.minions) {
                if (!may_be_reused(before, minion.id))
                    futures_[minion.id].last_fight = last == last_fights.end() ? -1 : last->second;
            }
        }
    }
    for (const Owner owner : all<Owner>) {
        const json::array* groups = list_at(engine_state, fmt::format("/players/{}/groups", name_of(owner)));
        lists_all_minions_ = lists_all_minions_ && groups != nullptr;
        if (groups == nullptr) continue;
        for (const json::value& group : *groups) read_group(group);
    }
}

void Kit::Clues::read_group(const json::value& group) {
    const auto [id, x, y] =
        std::tuple(number_at(group, "/id"), number_at(group, "/square/0"), number_at(group, "/square/1"));
    if (id && x && y && Square{*x, *y}.on_board()) squares_[*id] = {*x, *y};

    const json::array* minions = list_at(group, "/minions");
    lists_all_minions_ = lists_all_minions_ && minions != nullptr;
    if (minions == nullptr) return;
    for (const json::value& minion : *minions) {
        const auto minion_id = number_at(minion, "/id");
        lists_all_minions_ = lists_all_minions_ && minion_id;
        const auto known = minion_id ? futures_.find(*minion_id) : futures_.end();
        if (known == futures_.end() || known->second.survives) continue;
        Future& future = known->second;
        future.survives = true;
        ++survivors_;
        future.hp = number_at(minion, "/hp");
        if (const json::value* experience = at_pointer(minion, "/experience"))
            future.has_killed = *experience != "none";
    }
}

std::optional<int> Kit::Clues::doubts_about(const Minion& minion, const Future& future, int stage) const {
    const bool has_killed = minion.experience != Experience::none;
    if (has_killed && future.has_killed == false) return std::nullopt;

    const bool is_too_hurt = future.hp && minion.hp < *future.hp;
    if (is_too_hurt && hit_points_only_fall_) return std::nullopt;
    if (step_ != Step::combat_fight || stage <= future.last_fight) return is_too_hurt ? 1 : 0;

    const bool is_amiss = (lists_all_minions_ && !future.survives) ||
                          (future.hp && minion.hp != *future.hp) ||
                          (!has_killed && future.has_killed == true);
    if (is_amiss && fights_keep_apart_) return std::nullopt;
    return is_amiss ? 1 : 0;
}

int Kit::Clues::doubts_about_way(const Group& group, int stage) const {
    const auto goal = squares_.find(group.id);
    if (step_ != Step::movement_execute || goal == squares_.end() || goal->second == group.square) return 0;
    if (stage == turnspec::Clues::finished) return 1;
    const int distance = steps_between(group.square, goal->second);
    const Stride stride = group.heading ? stride_of(*group.heading) : group.stride.value_or(Stride{});
    return steps_between(group.square.after(stride), goal->second) > distance ? 1 : 0;
}

std::optional<int> Kit::Clues::doubts(const State& now, int stage) const {
    int total = 0;
    int survivors = 0;
    for (const Owner owner : all<Owner>) {
        for (const Group& group : now.side(owner).groups) {
            total += doubts_about_way(group, stage);
            for (const Minion& minion : group.minions) {
                const auto future = futures_.find(minion.id);
                if (future == futures_.end()) continue;
                const auto doubt = doubts_about(minion, future->second, stage);
                if (!doubt) return std::nullopt;
                total += *doubt;
                survivors += future->second.survives ? 1 : 0;
            }
        }
    }
    for (const Owner owner : all<Owner>) {
        for (const AbsentGroup& group : now.side(owner).away) {
            survivors += static_cast<int>(std::ranges::count_if(group.minions, [&](const Minion& minion) {
                const auto future = futures_.find(minion.id);
                return future != futures_.end() && future->second.survives;
            }));
        }
    }
    // One with no hit points may yet be healed or revived, and one off the board come back, but the buried
    // never return.
    return survivors < survivors_ ? std::nullopt : std::optional(total);
}

}  // namespace turnspec::sanctum
