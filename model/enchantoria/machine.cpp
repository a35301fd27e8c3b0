// Enchantoria's turn loop. These tables alone decide which rule runs, which inputs a step takes, and
// what comes next. core/tables.hpp explains the four kinds of row.
#include "model/core/machine.hpp"

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

using namespace turnspec::machine;

// Who may give an input.
bool has_seat(const State& state, const Input& input) {
    return seat_of(input) >= 0 && seat_of(input) < count(state.players);
}
bool is_in_game(const State& state, const Input& input) { return is_living(state, seat_of(input)); }
bool is_unready(const State& state, const Input& input) { return !state.players[seat_of(input)].ready; }

// When a step is over.
bool everyone_ready(const State& state) {
    return std::ranges::all_of(state.players,
                               [](const Player& player) { return player.ready || player.eliminated; });
}
bool countdown_started(const State& state) { return state.countdown && !everyone_ready(state); }
bool time_is_up(const State& state) { return !state.countdown || everyone_ready(state); }
bool decided(const State& state) { return state.result.has_value(); }
bool undecided(const State& state) { return !state.result; }

// clang-format off
using Seated      = Needs<has_seat,   clause::input_player,           Refusal::no_such_player>;
using InGame      = Needs<is_in_game, clause::state_eliminated_idle,  Refusal::eliminated>;
using NotReady    = Needs<is_unready, clause::combat_ready,           Refusal::already_done>;
using NotChosen   = Needs<is_unready, clause::preparation_once_ready, Refusal::already_done>;
// A state does not say whether a ready player has recycled or passed.
using NotRecycled = Needs<is_unready, clause::preparation_once,       Refusal::already_done,
                                      clause::preparation_once_ready>;

struct Clock    : From<"the clock"> {};
struct Living   : From<"a living player",        Seated, InGame> {};
struct Recycler : From<"a player yet to choose", Seated, InGame, NotRecycled> {};
struct Chooser  : From<"a player yet to choose", Seated, InGame, NotChosen> {};
struct Unready  : From<"a player not yet ready", Seated, InGame, NotReady> {};

struct Loop : Tables<Rules> {
    struct Draw : Phase<
        Run<Step::draw_cards, draw_cards, Step::draw_mana>,
        Run<Step::draw_mana,  gain_mana>> {};

    struct Preparation : Phase<
        Take<Step::preparation_recycle, Verb::recycle, Recycler, recycle>,
        Take<Step::preparation_recycle, Verb::pass,    Chooser,  pass>> {};

    struct Combat : Phase<
        Take<Step::combat_declare,   Verb::cast,      Unready, cast>,
        Take<Step::combat_declare,   Verb::act,       Unready, act>,
        Take<Step::combat_declare,   Verb::ready,     Unready, ready>,
        Take<Step::combat_declare,   Verb::countdown, Living,  start_countdown>,
        Next<Step::combat_declare,   Step::combat_countdown, If<countdown_started, "countdown started">>,
        Take<Step::combat_countdown, Verb::cast,      Unready, cast>,
        Take<Step::combat_countdown, Verb::act,       Unready, act>,
        Take<Step::combat_countdown, Verb::ready,     Unready, ready>,
        Take<Step::combat_countdown, Verb::tick,      Clock,   tick>> {};

    struct Discard : Phase<
        Run<Step::discard_resolve, resolve, Step::discard_decay>,
        Run<Step::discard_decay,   decay,   Step::discard_cards>,
        Run<Step::discard_cards,   discard_cards>> {};

    struct Turn : Phases<Refuse<clause::input_wrong_step, Refusal::wrong_step>,
        Leave<Draw,        Step::draw_mana,           Preparation>,
        Leave<Preparation, Step::preparation_recycle, Combat,  If<everyone_ready, "all ready">,             end_preparation>,
        Leave<Combat,      Step::combat_declare,      Discard, If<everyone_ready, "all ready">,             end_combat>,
        Leave<Combat,      Step::combat_countdown,    Discard, If<time_is_up,     "all ready, or time up">, end_combat>,
        Leave<Discard,     Step::discard_cards,       Draw,    If<undecided,      "two teams stand">>,
        Leave<Discard,     Step::discard_cards,       Over,    If<decided,        "one team or none">>> {};
};
// clang-format on

using TurnDriver = Driver<Rules, Loop::Turn>;

}  // namespace

bool Rules::advance(State& state, const Cards& cards, Journal& journal) {
    Play play{state, cards, journal};
    return TurnDriver::advance(play);
}

bool Rules::advance_with(Draws& draws, State& state, const Cards& cards, Journal& journal) {
    Play play{state, cards, journal, &draws};
    return TurnDriver::advance({play});
}

std::optional<Refusal> Rules::apply(State& state, const Cards& cards, const Input& input, Journal& journal) {
    Play play{state, cards, journal};
    const Verdict refusal = TurnDriver::apply(play, input);
    play.note_if(refusal.has_value(), clause::input_refusal, place::everything);
    return refusal;
}

const Chart& Rules::chart() {
    static const Chart chart = TurnDriver::chart();
    return chart;
}

}  // namespace turnspec::enchantoria
