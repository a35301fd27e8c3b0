#include "impl/games/sanctum/aiming.hpp"

namespace turnspec::sanctum {
namespace {

/// Each copies the state.
constexpr int most_aims = 12;

void add_targets_of(std::vector<Target>& targets, const State& state, const Card& card, Owner owner) {
    if (card.target == TargetKind::structure) {
        for (const Structure& structure : state.structures) {
            if (structure.owner == owner && structure.kind != StructureKind::sanctum && !structure.away)
                targets.push_back({structure.square});
        }
        return;
    }
    for (const Group& group : state.side(owner).groups) {
        if (card.on_group() && is_target_for(card.target, group.minions.front()))
            targets.push_back({group.square});
        for (int slot = 0; card.on_minion() && slot < count(group.minions); ++slot) {
            if (is_target_for(card.target, group.minions[slot])) targets.push_back({group.square, slot});
        }
        if (!card.on_square()) continue;
        for (const Direction way : all<Direction>) targets.push_back({group.square.towards(way)});
    }
}

bool is_free_for(const Card& card, const State& state, Square square) {
    return square.on_board() && card.terrain.value_or(state.terrain[square]) == state.terrain[square] &&
           structure_at(state, square) == nullptr && !group_at(state, square) && !is_entrance(state, square);
}

/// The likeliest first.
std::vector<Target> targets_for(const State& state, const Card& card, Owner player, Owner favoured,
                                Dice dice) {
    std::vector<Target> likeliest;
    std::vector<Target> others;
    for (const Owner owner : all<Owner>) {
        if (!card.friendly || owner == player)
            add_targets_of(owner == favoured ? likeliest : others, state, card, owner);
    }
    if (card.target == TargetKind::square) {
        for (const Square square : board) others.push_back({square});
        for (std::vector<Target>* targets : {&likeliest, &others})
            std::erase_if(*targets, [&](const Target& one) { return !is_free_for(card, state, one.square); });
    }
    dice.rng().shuffle(likeliest);
    dice.rng().shuffle(others);
    if (!others.empty()) likeliest.resize(std::min<std::size_t>(likeliest.size(), most_aims / 2));
    likeliest.insert(likeliest.end(), others.begin(), others.end());
    likeliest.resize(std::min<std::size_t>(likeliest.size(), most_aims));
    return likeliest;
}

}  // namespace

bool is_target_for(TargetKind kind, const Minion& minion) {
    if (kind == TargetKind::recruit || kind == TargetKind::recruit_group) return !minion.is_monster();
    if (kind == TargetKind::monster || kind == TargetKind::monster_group) return minion.is_monster();
    if (kind == TargetKind::archer) return minion.class_ == Class::archer;
    return kind != TargetKind::swordsman || minion.class_ == Class::swordsman;
}

Input input_for_copy(const State& state, Owner player, Verb verb, int index) {
    const Copy copy = copy_at(state.player(player).hand, state.player(player).hand_marks, index);
    return {.player = player,
            .do_ = verb,
            .card = copy.card,
            .mark = copy.mark == Mark{} ? std::nullopt : std::optional(copy.mark)};
}

bool can_pay_for(const State& state, const Cards& cards, Owner player, int index) {
    const Player& payer = state.player(player);
    const Pool cost = cost_of(state, cards, player, copy_at(payer.hand, payer.hand_marks, index));
    return std::ranges::all_of(all<Mana>, [&](Mana type) { return cost[type] <= payer.mana[type]; });
}

std::optional<Input> legal_cast(const State& state, const Cards& cards, Owner player, int index,
                                Owner favoured, Dice dice) {
    if (!can_pay_for(state, cards, player, index)) return std::nullopt;

    const CardId card = state.player(player).hand[index];
    Input input = input_for_copy(state, player, Verb::cast, index);
    if (cards[card].target == TargetKind::globe)
        return accepts<Rules>(state, cards, input) ? std::optional(input) : std::nullopt;
    for (const Target& target : targets_for(state, cards[card], player, favoured, dice)) {
        input.target = target;
        if (accepts<Rules>(state, cards, input)) return input;
    }
    return std::nullopt;
}

}  // namespace turnspec::sanctum
