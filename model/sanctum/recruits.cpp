// This turn's recruits: how each seat sees them during Player Orders, and how they arrive.
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

/// In fair play there is always room. A loaded state's orders may say otherwise.
bool has_room(const State& state, Owner player, const Order& order) {
    if (is_in_use(state, order.minion.value())) return false;
    const auto garrison = group_at(state, order.square.value());
    if (!garrison) return order.group != order.minion && !is_in_use(state, order.group.value());
    return garrison.owner == player && !garrison.group->is_monsters() &&
           count(garrison.group->minions) < max_group;
}

/// In fair play a new recruit never is.
bool is_needed_as_host(const State& state, Found<const Group> found) {
    const auto needs_it = [&](const Spell& spell) {
        return spell.on.minion == found.minion().id ||
               (spell.on.group == found.group->id && count(found.group->minions) == 1);
    };
    return !spells_where(state, needs_it).empty();
}

bool trains_recruit_on(const Player& player, Square square) {
    return std::ranges::any_of(
        player.orders, [&](const Order& order) { return order.trains_recruit() && order.square == square; });
}

/// By initiative, and then in the order of training.
Scratch<int> new_recruits(const State& state) {
    Scratch<int> ids;
    for (const Owner who : {state.initiative, opponent(state.initiative)}) {
        for (const Order& order : state.player(who).orders) {
            if (order.trains_recruit()) ids.push_back(order.minion.value());
        }
    }
    return ids;
}

void follow_auras(Play& play, int recruit) {
    const auto found = find_minion(play.state, recruit);
    if (!found || !repertoire(play).has_auras) return;
    play.note(clause::spells_arrival, place::group(found.group->id), place::graveyards);
    StatsBefore stats(play);
    stats.forget(recruit);
    stats.follow();
}

/// Training has changed the size of groups without any stats following (sa.stats.comrades).
void count_comrades_anew(Play& play) {
    if (!repertoire(play).has_auras) return;
    Journal unread;
    const View view = View(play).noting_in(unread);
    for (const auto& found : groups_in_board_order(play.state, [](const Group&) { return true; })) {
        for (const Cover& cover : covers_of(view, *found.group)) {
            if (!cover.effect->per || cover.effect->stats.level == 0) continue;
            const auto covered = find_minion(play.state, cover.minion);
            covered.minion().level = stats_of(view, covered).fair_level;
            play.note(clause::stats_comrades, place::level(found.group->id, cover.minion));
        }
    }
}

}  // namespace

bool raise_recruit(State& state, Owner player, const Order& order) {
    if (!order.trains_recruit() || !has_room(state, player, order)) return false;
    const Square square = order.square.value();
    std::vector<Group>& groups = state.player(player).groups;
    Group* group = find_by(groups, square, &Group::square);
    if (group == nullptr) group = &groups.emplace_back(Group{.id = order.group.value(), .square = square});
    group->minions.push_back(new_recruit(order.minion.value(),
                                         order.as == Training::archer ? Class::archer : Class::swordsman,
                                         order.guest.value_or(nation_of(state.player(player).house))));
    return true;
}

void lower_recruit(State& state, const Order& order) {
    const auto found = order.trains_recruit() ? find_host(state, {.minion = order.minion}) : Found<Group>{};
    if (!found || is_needed_as_host(state, found.read_only())) return;
    found.group->minions.erase(found.group->minions.begin() + found.slot);
    if (found.group->minions.empty()) lift_group(state, found);
}

void bring_in_recruits(Play& play) {
    const Owner remote = play.state.remote();
    for (const Order& order : play.state.player(remote).orders) {
        if (raise_recruit(play.state, remote, order))
            play.note(clause::spells_recruits, place::groups(remote));
    }
    run_aftermath(play);
    const Scratch<int> recruits = new_recruits(play.state);
    for (const int recruit : recruits) follow_auras(play, recruit);
    count_comrades_anew(play);
    for (const int recruit : recruits) {
        if (!find_minion(play.state, recruit)) continue;
        const int heard = send(play, clause::event_created, Trigger::created, {.minion = recruit}).sources;
        play.note_if(heard > 0, clause::spells_arrival, place::all_groups, place::all_spells);
    }
    play.note_if(is_heard(play, Trigger::before_spells), clause::cast_before_spells, place::everything);
    send_to_players(play, Trigger::before_spells);
}

Sight::Sight(Play& play, Owner viewer) : play_(play), viewer_(viewer) {
    const State& state = play.state;
    if (viewer == state.seat || new_recruits(state).empty()) return;
    seen_ = state;
    for (const Order& order : state.player(state.seat).orders) lower_recruit(*seen_, order);
    for (const Order& order : state.player(viewer).orders) raise_recruit(*seen_, viewer, order);
}

Found<const Group> Sight::group_on(Square square) const {
    const State& real = play_.state;
    play_.note_if(seen_ && trains_recruit_on(real.player(real.seat), square), clause::orders_hidden_recruits);
    play_.note_if(seen_ && trains_recruit_on(real.player(viewer_), square), clause::orders_remote_recruits);
    return group_at(state(), square);
}

}  // namespace turnspec::sanctum
