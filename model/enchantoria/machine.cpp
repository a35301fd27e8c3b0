// Enchantoria's turn loop. These tables alone decide what comes next.
#include "model/core/machine.hpp"

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

using namespace turnspec::machine;

bool countdown_started(const State& state) { return state.countdown && !everyone_ready(state); }
bool time_is_up(const State& state) { return !state.countdown || everyone_ready(state); }
bool decided(const State& state) { return state.result.has_value(); }
bool undecided(const State& state) { return !state.result; }

struct Loop : Tables<Rules> {
    using DrawCards = Runs<Step::draw_cards, draw_cards>;
    using DrawMana = Runs<Step::draw_mana, gain_mana>;
    using Recycle = Waits<Step::preparation_recycle>;
    using Declare = Waits<Step::combat_declare>;
    using Countdown = Waits<Step::combat_countdown>;
    using Resolve = Runs<Step::discard_resolve, resolve>;
    using Decay = Runs<Step::discard_decay, decay>;
    using DiscardCards = Runs<Step::discard_cards, discard_cards>;
    using Over = Waits<Step::over>;

    // clang-format off
    struct Draw        : Machine<DrawCards, Next<DrawCards, DrawMana>> {};
    struct Preparation : Machine<Recycle> {};
    struct Combat      : Machine<Declare, Next<Declare, Countdown, If<countdown_started, "countdown started">>> {};
    struct Discard     : Machine<Resolve, Next<Resolve, Decay>, Next<Decay, DiscardCards>> {};

    struct Turn : Machine<Draw,
        Leave<Draw,        DrawMana,     Preparation>,
        Leave<Preparation, Recycle,      Combat,  If<everyone_ready, "all ready">,             end_waiting>,
        Leave<Combat,      Declare,      Discard, If<everyone_ready, "all ready">,             end_waiting>,
        Leave<Combat,      Countdown,    Discard, If<time_is_up,     "all ready, or time up">, end_waiting>,
        Leave<Discard,     DiscardCards, Draw,    If<undecided,      "two teams stand">>,
        Leave<Discard,     DiscardCards, Over,    If<decided,        "one team or none">>> {};
    // clang-format on
};

using TurnDriver = Driver<Rules, Loop::Turn>;

}  // namespace

bool Rules::advance(State& state, const Cards& cards, Journal& journal) {
    Play play{state, cards, journal};
    return TurnDriver::advance({play});
}

std::optional<Refusal> Rules::apply(State& state, const Cards& cards, const Input& input, Journal& journal) {
    Play play{state, cards, journal};
    return TurnDriver::apply(play, input, take_input(play, input));
}

const Chart& Rules::chart() {
    static const Chart chart = TurnDriver::chart();
    return chart;
}

}  // namespace turnspec::enchantoria
