// How Sanctum's built-in players try to win: train, cast, take towns and march on the enemy Sanctum.
// They keep nothing between orders, so they can take over any state.
#include "impl/games/sanctum/aiming.hpp"
#include "impl/games/sanctum/editions.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int mana_wanted = 8;

bool is_harmful(const Card& card) {
    return std::ranges::any_of(card.effects, [&](const Effect& effect) {
        const Modifiers& change = effect.stats;
        return !card.friendly &&
               (effect.op == Op::damage || effect.op == Op::destroy || effect.op == Op::dispel ||
                change.hand + change.missile + change.armor + change.level < 0);
    });
}

class Strategist {
  public:
    Strategist(const State& state, const Cards& cards, Owner who, Dice dice)
        : state_(state), cards_(cards), who_(who), player_(state.player(who)), dice_(dice) {}

    Input next() {
        for (const auto plan :
             {&Strategist::train, &Strategist::cast, &Strategist::march, &Strategist::discard}) {
            if (auto input = (this->*plan)()) return std::move(*input);
        }
        return {who_, Verb::confirm};
    }

  private:
    [[nodiscard]] bool is_legal(const Input& input) const { return accepts<Rules>(state_, cards_, input); }

    /// A type that the oldest card in the hand that is out of reach needs more of. Edition 1 has cheaper
    /// cards.
    [[nodiscard]] std::optional<Mana> lacking_mana() const {
        if (dice_.edition() < second_edition) return std::nullopt;
        const HouseFacts house = facts_of(player_.house);
        for (int index = 0; index < count(player_.hand); ++index) {
            const Pool cost = base_cost(cards_, copy_at(player_.hand, player_.hand_marks, index));
            for (const Mana type : {house.primary, house.secondary}) {
                const auto from_towns = std::ranges::count_if(state_.structures, [&](const Structure& town) {
                    return town.owner == who_ && town.mana == type;
                });
                if (cost[type] > player_.trained_mana[type] + from_towns) return type;
            }
        }
        return std::nullopt;
    }

    std::optional<Input> train() {
        int trained = 0;
        for (const int amount : player_.trained_mana.values) trained = bounded_sum(trained, amount);
        const HouseFacts house = facts_of(player_.house);
        for (const Structure& structure : state_.structures) {
            if (structure.owner != who_ || structure.novices == 0) continue;
            Input input{who_, Verb::train, structure.square,
                        dice_.one_of({Training::swordsman, Training::archer})};
            if (structure.kind == StructureKind::sanctum && (trained < mana_wanted || lacking_mana()) &&
                dice_.percent(85)) {
                input.as = training_of(dice_.one_of({house.primary, house.primary, house.secondary}));
                if (const auto type = lacking_mana()) input.as = training_of(*type);
            }
            if (is_legal(input)) return input;
        }
        return std::nullopt;
    }

    std::optional<Target> target_for(const Card& card) {
        if (card.target == TargetKind::globe) return std::nullopt;
        if (card.target == TargetKind::structure) return Target{dice_.pick(state_.structures).square};
        const bool at_enemy = is_harmful(card) || card.target == TargetKind::square;
        const std::vector<Group>& groups = state_.player(at_enemy ? opponent(who_) : who_).groups;
        if (groups.empty() || card.terrain) return Target{dice_.pick(board)};
        const Group& group = dice_.pick(groups);
        if (card.on_minion()) return Target{group.square, dice_.between(0, count(group.minions) - 1)};
        return Target{card.on_group() ? group.square : group.square.towards(dice_.pick(all<Direction>))};
    }

    std::optional<Input> cast() {
        for (int index = 0; index < count(player_.hand); ++index) {
            const Card& card = cards_[player_.hand[index]];
            if (!can_pay_for(state_, cards_, who_, index)) continue;
            Input input = input_for_copy(state_, who_, Verb::cast, index);
            input.target = target_for(card);
            if (is_legal(input)) return input;
            if (dice_.edition() < second_edition || !input.target) continue;
            const Owner favoured = is_harmful(card) ? opponent(who_) : who_;
            if (auto found = legal_cast(state_, cards_, who_, index, favoured, dice_)) return found;
        }
        return std::nullopt;
    }

    std::optional<Input> discard() {
        if (count(player_.hand) < full_hand || dice_.percent(60)) return std::nullopt;
        const Input input{.player = who_, .do_ = Verb::discard, .card = dice_.pick(player_.hand)};
        return is_legal(input) ? std::optional(input) : std::nullopt;
    }

    /// Some houses build up for longer, which crowds the board.
    [[nodiscard]] int storm_turn() const { return 20 + 5 * static_cast<int>(player_.house); }

    /// A group's id settles its role, so that it keeps to it from turn to turn.
    [[nodiscard]] bool is_goal(const Group& group, const Structure& structure) const {
        if (structure.owner == who_) return false;
        const bool towns_are_left =
            std::ranges::count(state_.structures, who_, &Structure::owner) + 1 < count(state_.structures);
        const bool storms =
            count(group.minions) >= 5 || fmix32(static_cast<std::uint32_t>(group.id)) % 4 == 0;
        if (structure.kind != StructureKind::sanctum) return !storms || state_.turn < storm_turn();
        return !towns_are_left || (storms && state_.turn >= storm_turn());
    }

    /// Small groups wait in their own structures for more recruits.
    [[nodiscard]] bool is_mustering(const Group& group) const {
        const Structure* structure = structure_at(state_, group.square);
        const int wanted = 2 + static_cast<int>(fmix32(static_cast<std::uint32_t>(group.id) + 1) % 5);
        return structure != nullptr && structure->owner == who_ && count(group.minions) < wanted;
    }

    /// The first step of a shortest safe path to a goal.
    [[nodiscard]] std::optional<Square> first_step(const Group& group) const {
        const GroupStats stats = stats_of(state_, cards_, group);
        const auto all_have = [&](Trait trait) {
            return std::ranges::all_of(stats, [&](const Stats& own) { return own.traits.has(trait); });
        };
        EnumSet safe{Terrain::plains, Terrain::barren, Terrain::forest,
                     Terrain::desert, Terrain::ice,    Terrain::lava};
        if (all_have(Trait::waterwalk)) safe.add(Terrain::water);
        if (all_have(Trait::mountainwalk)) safe.add(Terrain::mountain);

        const auto steps =
            std::span(strides).first(all_have(Trait::speed_two) ? strides.size() : enum_size<Direction>);

        SquareMap<std::optional<Square>> begun_with;
        boost::container::static_vector<Square, board.size() + 1> queue{group.square};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Square here = queue[next];
            const Structure* structure = next == 0 ? nullptr : structure_at(state_, here);
            if (structure != nullptr && is_goal(group, *structure)) return begun_with[here];
            for (const Stride stride : steps) {
                const Square there = here.after(stride);
                if (!there.on_board() || begun_with[there] || !safe.has(state_.terrain[there])) continue;
                begun_with[there] = begun_with[here].value_or(there);
                queue.push_back(there);
            }
        }
        return std::nullopt;
    }

    std::optional<Input> march() {
        for (const Group& group : player_.groups) {
            const bool has_order = std::ranges::any_of(
                player_.orders, [&](const Order& order) { return order.from == group.square; });
            if (control_of(who_, group) != Control::player || has_order || is_mustering(group)) continue;
            if (const auto to = first_step(group))
                return Input{.player = who_, .do_ = Verb::move, .from = group.square, .to = to};
        }
        return std::nullopt;
    }

    const State& state_;
    const Cards& cards_;
    Owner who_;
    const Player& player_;
    Dice dice_;
};

}  // namespace

Input planned_order(const State& state, const Cards& cards, Owner player, Dice dice) {
    return Strategist(state, cards, player, dice).next();
}

}  // namespace turnspec::sanctum
