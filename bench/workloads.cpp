#include "bench/workloads.hpp"

#include "model/sanctum/rules.hpp"

namespace turnspec::bench {
namespace {

using sanctum::Step;

constexpr int game_count = 32;
constexpr int last_turn = 200;
constexpr int position_count = 256;
constexpr int crowd = 60;

/// One advance, or else the built-in players' input, which is returned.
template <class Kit>
std::optional<typename Kit::Rules::Input> make_move(typename Kit::Rules::State& state, Dice dice) {
    Journal off;
    if (Kit::Rules::advance(state, starter<Kit>(), off)) return std::nullopt;
    auto input = Kit::choose_input(state, starter<Kit>(), dice, {});
    Kit::Rules::apply(state, starter<Kit>(), input, off);
    return input;
}

template <class Kit>
Recording<Kit> record_game(Rng rng) {
    const auto& cards = starter<Kit>();
    Recording<Kit> game{Kit::deal(cards, card_pool(cards, std::nullopt), Dice(rng), std::nullopt)};
    for (auto state = game.start; !state.result && state.turn <= last_turn;)
        game.moves.push_back(make_move<Kit>(state, Dice(rng)));
    return game;
}

/// Games from the deal seldom get crowded, so these start from the case generator's positions.
Positions reached(Step step, bool (*is_wanted)(const sanctum::State&)) {
    const sanctum::Cards& cards = sanctum::starter_cards();
    const Pile pool = card_pool(cards, std::nullopt);
    Positions found;
    for (Rng rng = Rng::seeded(1); count(found) < position_count;) {
        sanctum::State state = sanctum::Kit::position(cards, pool, Dice(rng), "orders");
        if (!is_wanted(state)) continue;
        while (state.at != step && !state.result) make_move<sanctum::Kit>(state, Dice(rng));
        if (state.at == step && is_wanted(state)) found.push_back(state);
    }
    return found;
}

bool is_crowded(const sanctum::State& state) {
    int minions = 0;
    for (const auto owner : all<sanctum::Owner>) {
        for (const auto& group : state.side(owner).groups) minions += count(group.minions);
    }
    return minions >= crowd;
}

auto* full_group(auto& player) {
    const auto found = std::ranges::find_if(
        player.groups, [](const auto& group) { return count(group.minions) == sanctum::max_group; });
    return found == player.groups.end() ? nullptr : &*found;
}

bool has_full_groups(const sanctum::State& state) {
    return full_group(state.players.red) != nullptr && full_group(state.players.blue) != nullptr;
}

/// A fight ends at once unless the groups are neighbours. Whoever is in the way changes places with blue's.
void bring_together(sanctum::State& state) {
    sanctum::Group& blue = *full_group(state.players.blue);
    for (const auto direction : all<sanctum::Direction>) {
        const sanctum::Square beside = full_group(state.players.red)->square.towards(direction);
        if (!beside.on_board()) continue;
        if (const auto other = sanctum::group_at(state, beside)) other.group->square = blue.square;
        blue.square = beside;
        return;
    }
}

/// A creature that has an ability becomes a recruit.
sanctum::State without_effects(sanctum::State state) {
    state.ages.clear();
    for (const auto owner : all<sanctum::Owner>) {
        state.side(owner).spells.clear();
        for (sanctum::Group& group : state.side(owner).groups) {
            for (sanctum::Minion& minion : group.minions) {
                if (minion.card && !sanctum::starter_cards()[*minion.card].creature.abilities.empty())
                    minion = sanctum::new_recruit(minion.id, sanctum::Class::swordsman,
                                                  all<sanctum::Nation>.front());
            }
        }
    }
    return state;
}

}  // namespace

template <class Kit>
const std::vector<Recording<Kit>>& games() {
    static const auto recordings = [] {
        std::vector<Recording<Kit>> list(game_count);
        for (int seed = 0; seed < game_count; ++seed) list[seed] = record_game<Kit>(Rng::seeded(seed));
        return list;
    }();
    return recordings;
}
template const std::vector<Recording<sanctum::Kit>>& games();
template const std::vector<Recording<enchantoria::Kit>>& games();

const Positions& typical_boards() {
    static const Positions positions = [] {
        Positions every;
        Journal off;
        for (const auto& game : games<sanctum::Kit>()) {
            sanctum::State state = game.start;
            for (const auto& input : game.moves) {
                if (state.at == Step::checksum_gather) every.push_back(state);
                if (input) sanctum::Rules::apply(state, sanctum::starter_cards(), *input, off);
                if (!input) sanctum::Rules::advance(state, sanctum::starter_cards(), off);
            }
        }
        Positions spread(position_count);
        for (int i = 0; i < position_count; ++i) spread[i] = every[i * count(every) / position_count];
        // Neighbours in a game are too much alike.
        Rng().shuffle(spread);
        return spread;
    }();
    return positions;
}

const Positions& crowded_boards() {
    static const Positions positions = reached(Step::checksum_gather, is_crowded);
    return positions;
}

const Positions& crowded_combats() {
    static const Positions positions = reached(Step::combat_before, is_crowded);
    return positions;
}

const Positions& full_fights() {
    static const Positions positions = [] {
        Positions found = reached(Step::combat_fight, has_full_groups);
        std::ranges::for_each(found, bring_together);
        return found;
    }();
    return positions;
}

const Positions& plain_fights() {
    static const Positions positions = [] {
        Positions plain;
        std::ranges::transform(full_fights(), std::back_inserter(plain), without_effects);
        return plain;
    }();
    return positions;
}

void fight_full_groups(sanctum::State& state, Journal& journal) {
    sanctum::Play play{state, sanctum::starter_cards(), journal};
    sanctum::fight(play, {full_group(state.players.red)->id, full_group(state.players.blue)->id}, 0);
}

void run_combat_phase(sanctum::State& state, Journal& journal) {
    while (state.at != Step::garbage_after_combat && state.at != Step::over)
        sanctum::Rules::advance(state, sanctum::starter_cards(), journal);
}

template <class Kit>
typename Kit::Rules::State game_with_decks(typename Kit::Rules::Cards& cards, int size) {
    Pile deck(size);
    for (int i = 0; i < size; ++i) deck[i] = cards.define(fmt::format("blank-{}", i / sanctum::max_copies));
    Journal off;
    if constexpr (std::is_same_v<Kit, sanctum::Kit>) {
        return sanctum::new_game({.deck = deck}, {.deck = deck}, Rng(), off);
    } else {
        return enchantoria::new_game(std::vector<enchantoria::Entrant>{{deck}, {deck}}, Rng(), off);
    }
}
template sanctum::State game_with_decks<sanctum::Kit>(sanctum::Cards&, int);
template enchantoria::State game_with_decks<enchantoria::Kit>(enchantoria::Cards&, int);

enchantoria::State battle_of_units(int units) {
    json::array listed;
    json::array effects;
    for (int id = 1; id <= units; ++id) {
        const json::object next{{"unit", id % units + 1}};
        listed.push_back(json::object{{"id", id},
                                      {"card", id % 2 == 0 ? "ash-hound" : "mist-font"},
                                      {"controller", id % 2},
                                      {"target", next}});
        effects.push_back(json::object{{"op", "protect"}, {"amount", 1}, {"on", next}, {"turns", 2}});
    }
    return enchantoria::Kit::read_state(
        enchantoria::starter_cards(),
        json::object{{"at", "discard.resolve"}, {"units", listed}, {"effects", effects}});
}

}  // namespace turnspec::bench
