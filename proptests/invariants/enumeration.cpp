#include "proptests/invariants/enumeration.hpp"

#include "proptests/invariants/watcher.hpp"

namespace turnspec::test {
namespace {

/// Goes through every sequence of choices that a function can make, one sequence a run.
class Odometer {
  public:
    int below(int n) {
        if (next_ == digits_.size()) digits_.push_back({0, n});
        return digits_[next_++].value;
    }
    bool flag() { return below(2) == 1; }

    /// False once there is no other sequence.
    bool turn() {
        next_ = 0;
        while (!digits_.empty() && ++digits_.back().value == digits_.back().base) digits_.pop_back();
        return !digits_.empty();
    }

  private:
    struct Digit {
        int value;
        int base;
    };
    std::vector<Digit> digits_;
    std::size_t next_ = 0;
};

template <class Kit>
class SmallStates;

/// Two players and three cards. The first has 0 or 2 health, 0 or 2 mana, up to one essence, and up to one
/// card, anywhere. The second may have cast at it. Either may be ready or eliminated. There is up to one unit
/// or effect.
template <>
class SmallStates<enchantoria::Kit> {
  public:
    SmallStates() {
        enchantoria::Kit::read_cards(cards, parse_json(R"({
            "bolt": {"cost": 1, "essence": {"fire": 1},
                     "effects": [{"op": "damage", "amount": 2}, {"op": "damage", "amount": 1, "turns": 1}]},
            "foil": {"cost": "x", "effects": [{"op": "counter"}, {"op": "essence", "element": "fire", "amount": "x", "turns": 1}]},
            "imp": {"cost": 2, "effects": [{"op": "summon", "health": 1, "guard": 1, "action": {"op": "damage", "amount": 1}}]}})")
                                                .as_object());
    }

    [[nodiscard]] enchantoria::State state(Odometer& choose) const {
        using namespace enchantoria;
        State state;
        state.at = all<Step>.at(choose.below(enum_size<Step>));
        state.players.resize(2);
        state.players[1].team = state.players[1].health = 1;
        if (state.at == Step::over) state.result = Result{0};
        if (state.at == Step::combat_countdown) state.countdown = choose.below(2);
        for (Player& player : state.players) {
            player.eliminated = choose.flag();
            player.ready = choose.flag();
        }
        Player& first = state.players[0];
        first.health = 2 * choose.below(2);
        first.mana = 2 * choose.below(2);
        if (choose.flag()) first.essence.push_back({"fire", 1, 1, choose.flag()});
        if (choose.flag()) {
            const auto card = static_cast<CardId>(choose.below(3));
            const std::array piles{&first.hand, &first.deck, &first.discard};
            const int place = choose.below(4);
            place < 3 ? piles.at(place)->push_back(card) : state.casts.push_back({0, card, {.player = 1}, 1});
        }
        if (choose.flag()) state.casts.push_back({1, static_cast<CardId>(choose.below(2)), {.player = 0}, 1});
        const int thing = choose.below(3);
        if (thing == 1)
            state.units.push_back({1, cards.id("imp"), 0, 1, 0,
                                   choose.flag() ? std::optional(Target{.player = 1}) : std::nullopt});
        if (thing == 2) state.effects.push_back({Op::damage, 2, {.player = 0}, 1, choose.flag()});
        return state;
    }

    [[nodiscard]] static std::vector<enchantoria::Input> inputs() {
        using namespace enchantoria;
        std::vector<Input> inputs{{.do_ = Verb::tick}};
        for (const int seat : {0, 1}) {
            for (const Verb verb : {Verb::pass, Verb::ready, Verb::countdown}) inputs.push_back({seat, verb});
            inputs.push_back({.player = seat, .do_ = Verb::act, .unit = 1});
        }
        for (const CardId card : {CardId{0}, CardId{1}, CardId{2}}) {
            inputs.push_back({0, Verb::recycle, card});
            for (const Target& target : {Target{.player = 1}, Target{.unit = 1}}) {
                for (const int x : {0, 2}) inputs.push_back({0, Verb::cast, card, std::nullopt, target, x});
            }
        }
        return inputs;
    }

    enchantoria::Cards cards;
};

/// Three squares in a row, each with up to one group, of which the outer two may have orders for the middle.
/// That has one of four terrains or a town. Red has 0 or 1 mana, and up to one card: in hand, on order or
/// active.
template <>
class SmallStates<sanctum::Kit> {
  public:
    [[nodiscard]] sanctum::State state(Odometer& choose) const {
        using namespace sanctum;
        State state = empty_;
        state.at = all<Step>.at(choose.below(enum_size<Step>));
        if (state.at == Step::over) state.result = Result{};
        if (state.at == Step::checksum_verbose) state.checksum.mismatch.add(Category::terrain);
        state.initiative = both_players.at(choose.below(2));
        if (choose.flag()) {
            state.terrain[middle] =
                std::array{Terrain::plains, Terrain::void_, Terrain::water, Terrain::ice}.at(choose.below(4));
        } else {
            state.structures.push_back(
                {middle, StructureKind::town, Owner::red, 1, 1, Mana::world, {}, choose.flag()});
        }

        if (choose.flag()) add_group(state, Owner::red, left, choose.flag() ? max_group : 1, choose.flag());
        if (choose.flag()) add_group(state, both_players.at(choose.below(2)), middle, 1, false);
        if (choose.flag()) add_group(state, both_players.at(choose.below(2)), right, 1, choose.flag());

        Player& red = state.players.red;
        red.mana[Mana::world] = choose.below(2);
        const int place = choose.below(4);
        if (place == 1) red.hand = {walk_};
        if (place == 2)
            red.orders.push_back(
                {.do_ = OrderKind::cast, .card = walk_, .target = Target{left, 0}, .minion = 3});
        if (place == 3) red.spells.push_back({300, walk_, {.minion = 3}, choose.below(2)});
        return state;
    }

    [[nodiscard]] std::vector<sanctum::Input> inputs() const {
        using namespace sanctum;
        std::vector<Input> inputs{{.player = Owner::red, .do_ = Verb::discard, .card = walk_},
                                  {.player = Owner::red, .do_ = Verb::town_mana, .mana = Mana::order},
                                  {Owner::red, Verb::train, middle, Training::archer},
                                  {.player = Owner::blue, .do_ = Verb::terse, .sums = Sums{}},
                                  {.player = Owner::blue, .do_ = Verb::terse, .sums = Sums{1}},
                                  {.player = Owner::blue, .do_ = Verb::verbose, .entries = Entries{}},
                                  {.player = Owner::blue, .do_ = Verb::flagged, .who = Who::red}};
        for (const Owner who : both_players) {
            for (const Verb verb : {Verb::confirm, Verb::concede, Verb::offer_draw})
                inputs.push_back({who, verb});
            for (const int order : {0, 1})
                inputs.push_back({.player = who, .do_ = Verb::cancel, .order = order});
            inputs.push_back({.player = who, .do_ = Verb::move, .from = right, .to = middle});
        }
        for (const Square square : {left, middle, right})
            inputs.push_back(
                {.player = Owner::red, .do_ = Verb::cast, .card = walk_, .target = Target{square, 0}});
        return inputs;
    }

    const sanctum::Cards& cards = sanctum::starter_cards();

  private:
    static constexpr sanctum::Square left{4, 5};
    static constexpr sanctum::Square middle{5, 5};
    static constexpr sanctum::Square right{6, 5};

    static void add_group(sanctum::State& state, sanctum::Owner owner, sanctum::Square square, int size,
                          bool moves) {
        using namespace sanctum;
        Group group{.id = take_id(state, owner), .square = square};
        for (int slot = 0; slot < size; ++slot)
            group.minions.push_back(new_recruit(take_id(state, owner), Class::swordsman, Nation::imp));
        state.side(owner).groups.push_back(group);
        if (moves)
            state.player(owner).orders.push_back(
                {.do_ = OrderKind::move, .from = square, .to = middle, .group = group.id});
    }

    sanctum::State empty_ = sanctum::Kit::read_state(cards, json::object());
    CardId walk_ = cards.id("xias-walk");
};

}  // namespace

template <class Kit>
Enumerated enumerate() {
    using Rules = typename Kit::Rules;
    const SmallStates<Kit> space;
    const std::vector<typename Rules::Input> inputs = space.inputs();
    const auto& steps = Rules::chart().steps;
    Enumerated result;
    Odometer odometer;
    do {
        const typename Rules::State state = space.state(odometer);
        if (!well_formed(state, space.cards)) continue;
        ++result.states;
        const auto try_move = [&](const typename Rules::Input* input) {
            ++result.moves;
            const auto broken = Watcher<Rules>(space.cards, state).take(input);
            if (!broken) return;
            result.failure =
                fmt::format("{} is broken by {} from\n{}", *broken,
                            input != nullptr ? shown(Kit::write_input({space.cards}, *input)) : "an advance",
                            pretty(Kit::write_state({space.cards}, state)));
        };
        try_move(nullptr);
        const auto step = std::ranges::find(steps, name_of(state.at), &Chart::Step::id);
        if (step == steps.end() || !step->waits) continue;
        for (const auto& input : inputs) try_move(&input);
    } while (result.failure.empty() && odometer.turn());
    return result;
}

template Enumerated enumerate<enchantoria::Kit>();
template Enumerated enumerate<sanctum::Kit>();

}  // namespace turnspec::test
