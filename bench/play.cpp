// Fights, whole games and the machine, with the journal off.
#include <benchmark/benchmark.h>

#include "bench/workloads.hpp"

namespace turnspec::bench {
namespace {

using Combat = void (*)(sanctum::State&, Journal&);

class AttackCounter final : public Audience {
  public:
    void hear(const Happening& happening) override {
        attacks += has_word("hits misses dodged", happening.kind) ? 1 : 0;
    }

    int attacks = 0;
};

int attacks_in(Positions states, Combat play) {
    AttackCounter counter;
    Journal journal = Journal::recording(counter);
    for (sanctum::State& state : states) play(state, journal);
    return counter.attacks;
}

/// Callgrind counts inside this function, by name.
[[gnu::noinline]] void play_combats(Positions& states, Combat play) {
    Journal off;
    for (sanctum::State& state : states) play(state, off);
}

/// Putting the states back is not timed.
void combat(benchmark::State& run, const Positions& starts, Combat play) {
    Positions states = starts;
    for (sanctum::State& state : states) {
        for (const auto owner : all<sanctum::Owner>) state.side(owner).graveyard.reserve(256);  // warm
    }
    while (run.KeepRunningBatch(count(starts))) {
        run.PauseTiming();
        states = starts;
        run.ResumeTiming();
        play_combats(states, play);
    }
    run.counters["attacks"] = attacks_in(starts, play);
}

void plain_fight(benchmark::State& run) { combat(run, plain_fights(), fight_full_groups); }
void fight_with_effects(benchmark::State& run) { combat(run, full_fights(), fight_full_groups); }
void combat_phase(benchmark::State& run) { combat(run, crowded_combats(), run_combat_phase); }
BENCHMARK(plain_fight)->Name("combat/plain-fight");
BENCHMARK(fight_with_effects)->Name("combat/fight");
BENCHMARK(combat_phase)->Name("combat/phase");

/// Callgrind counts inside this function, by name.
template <class Kit>
[[gnu::noinline]] void replay_game(const Recording<Kit>& game, typename Kit::Rules::State& state) {
    game.replay(state);
}

template <class Kit>
void whole_games(benchmark::State& run) {
    const auto& recordings = games<Kit>();
    typename Kit::Rules::State state;
    std::size_t steps = 0;
    while (run.KeepRunningBatch(count(recordings))) {
        for (const Recording<Kit>& game : recordings) {
            state = game.start;
            replay_game(game, state);
            steps += game.moves.size();
        }
    }
    run.counters["steps"] = {static_cast<double>(steps), benchmark::Counter::kAvgIterations};
}
BENCHMARK(whole_games<enchantoria::Kit>)->Name("game/enchantoria");
BENCHMARK(whole_games<sanctum::Kit>)->Name("game/sanctum");

/// Sanctum's own machine, on a step that has no rule: it resumes, leaves one phase and enters another.
void machine_step(benchmark::State& run) {
    const sanctum::Cards& cards = sanctum::starter_cards();
    sanctum::State state;
    Journal off;
    while (run.KeepRunning()) {
        state.at = sanctum::Step::checksum_verbose;
        if (!sanctum::Rules::advance(state, cards, off)) run.SkipWithError("the machine did not move");
    }
}
BENCHMARK(machine_step)->Name("machine/step");

template <class Kit>
void idle_game(benchmark::State& run) {
    typename Kit::Rules::Cards cards;
    const auto start = game_with_decks<Kit>(cards, static_cast<int>(run.range(1)));
    auto state = start;
    while (run.KeepRunning()) {
        state = start;
        idle<Kit>(state, cards, static_cast<int>(run.range(0)), [](const auto&) {});
    }
}

void tenfold(benchmark::internal::Benchmark* sizes) {
    sizes->ArgNames({"turns", "deck"})->Args({100, 100})->Args({1000, 100})->Args({100, 1000});
}
BENCHMARK(idle_game<enchantoria::Kit>)->Name("scale/enchantoria")->Apply(tenfold);
BENCHMARK(idle_game<sanctum::Kit>)->Name("scale/sanctum")->Apply(tenfold);

/// With the journal on, as `check` and `run` have it.
void resolve_units(benchmark::State& run) {
    const enchantoria::State start = battle_of_units(static_cast<int>(run.range(0)));
    enchantoria::State state;
    Journal journal = Journal::recording();
    while (run.KeepRunning()) {
        state = start;
        journal.clear();
        enchantoria::Rules::advance(state, enchantoria::starter_cards(), journal);
    }
}
BENCHMARK(resolve_units)->Name("scale/resolve")->ArgName("units")->Arg(100)->Arg(1000);

}  // namespace
}  // namespace turnspec::bench
