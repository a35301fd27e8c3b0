// The inputs that a search tries.
#include "impl/games/sanctum/explore/spaces.hpp"

namespace turnspec::sanctum {
namespace {

/// Where a group stands or can be trained, and the squares around.
std::vector<Square> busy_squares(const State& state, int steps) {
    const auto is_busy = [&](Square square) {
        const Structure* structure = structure_at(state, square);
        return group_at(state, square) || (structure != nullptr && structure->novices > 0);
    };
    std::vector<Square> squares;
    std::ranges::copy_if(board, std::back_inserter(squares), [&](Square square) {
        return std::ranges::any_of(
            board, [&](Square other) { return steps_between(square, other) <= steps && is_busy(other); });
    });
    return squares;
}

void add_orders_at(const State& state, Owner who, Square square, std::vector<Input>& inputs) {
    const HouseFacts house = facts_of(state.player(who).house);
    for (const Training as :
         {Training::swordsman, Training::archer, training_of(house.primary), training_of(house.secondary)})
        inputs.push_back({who, Verb::train, square, as});
    for (const Direction way : all<Direction>)
        inputs.push_back({.player = who, .do_ = Verb::move, .from = square, .to = square.towards(way)});
    for (const CardId card : state.player(who).hand) {
        for (const std::optional<int> slot : {std::optional<int>(), std::optional(0), std::optional(1)})
            inputs.push_back(
                {.player = who, .do_ = Verb::cast, .card = card, .target = Target{square, slot}});
    }
}

}  // namespace

std::vector<Input> every_order(const State& state, int orders, int steps) {
    std::vector<Input> inputs;
    for (const Owner who : both_players) {
        inputs.push_back({who, Verb::confirm});
        for (int index = 0; index < orders; ++index)
            inputs.push_back({.player = who, .do_ = Verb::cancel, .order = index});
        for (const CardId card : state.player(who).hand)
            inputs.push_back({.player = who, .do_ = Verb::discard, .card = card});
        for (const Square square : busy_squares(state, steps)) add_orders_at(state, who, square, inputs);
    }
    return inputs;
}

}  // namespace turnspec::sanctum
