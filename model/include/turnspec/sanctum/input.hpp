// Sanctum's inputs and refusals (spec/sanctum/state.md).
#pragma once

#include <map>

#include <turnspec/sanctum/checksum.hpp>

namespace turnspec::sanctum {

BOOST_DEFINE_FIXED_ENUM_CLASS(Verb, std::uint8_t, train, cast, discard, move, cancel, town_mana, confirm,
                              concede, offer_draw, terse, verbose, flagged)
BOOST_DEFINE_FIXED_ENUM_CLASS(Who, std::uint8_t, red, blue, both)

using Entries = std::map<Category, std::vector<Entry>>;

struct Input {
    Owner player = Owner::neutral;
    Verb do_ = Verb::confirm;
    std::optional<Square> square{};
    std::optional<Training> as{};
    std::optional<CardId> card{};
    std::optional<Target> target{};
    std::optional<Square> from{};
    std::optional<Square> to{};
    std::optional<int> order{};
    std::optional<Mana> mana{};
    std::optional<Sums> sums{};
    std::optional<Entries> entries{};
    std::optional<Who> who{};
    std::optional<Nation> novice{};
    std::optional<Mark> mark{};

    static constexpr Keys keys{
        .required = "player do",
        .omitted = "square as card target from to order mana sums entries who novice mark"};
};
BOOST_DESCRIBE_STRUCT(Input, (),
                      (player, do_, square, as, card, target, from, to, order, mana, sums, entries, who,
                       novice, mark))

BOOST_DEFINE_FIXED_ENUM_CLASS(Refusal, std::uint8_t, wrong_step, no_such_player, already_done, not_in_hand,
                              not_yours, bad_target, no_novice, group_full, once_a_turn, not_enough_mana,
                              forbidden)

/// The input that gives this order.
[[nodiscard]] Input input_for(Owner player, const Order& order);

/// What a client in this state sends to its peer at `checksum.terse` or `checksum.verbose`.
[[nodiscard]] Input checksum_message(const State& state);

}  // namespace turnspec::sanctum
