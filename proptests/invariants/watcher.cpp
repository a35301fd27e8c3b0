#include "proptests/invariants/watcher.hpp"

namespace turnspec::test {
namespace {

/// Until `spells.recruits` has run, each seat has only its own new recruits on the board.
bool seats_are_alike(const sanctum::State& state) {
    using namespace sanctum;
    const auto trains = [&](Owner who) {
        return std::ranges::any_of(state.player(who).orders, &Order::trains_recruit);
    };
    return (state.at > Step::spells_recruits && state.at != Step::over) ||
           std::ranges::none_of(both_players, trains);
}

sanctum::State from_across(sanctum::State state) {
    state.seat = state.remote();
    return state;
}

}  // namespace

bool OtherSeat::agrees_on(const Transition<sanctum::Rules>& move) {
    using namespace sanctum;
    if (!state_ && !seats_are_alike(move.before)) return true;
    if (!state_) state_ = from_across(move.before);

    Journal unread;
    if (move.input == nullptr) {
        Rules::advance(*state_, move.cards, unread);
    } else {
        Input input = *move.input;
        const bool is_from_peer = EnumSet{Verb::terse, Verb::verbose, Verb::flagged}.has(input.do_);
        if (is_from_peer && input.player != Owner::neutral) input.player = opponent(input.player);
        if (Rules::apply(*state_, move.cards, input, unread).has_value() != move.refused) return false;
    }
    return !seats_are_alike(move.after) || from_across(*state_) == move.after;
}

}  // namespace turnspec::test
