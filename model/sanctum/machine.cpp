// Sanctum's turn loop. These tables alone decide what comes next.
#include "model/core/machine.hpp"

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

using namespace turnspec::machine;

bool decided(const State& state) { return state.result.has_value(); }
bool undecided(const State& state) { return !state.result; }
bool both_confirmed(const State& state) {
    return !state.result && state.players.red.confirmed && state.players.blue.confirmed;
}

// No key of the state says that the peer's message has come, so the event does.
bool sums_differ(const State& state) { return !state.result && !state.checksum.mismatch.empty(); }
bool sums_agree(const State& state) { return !state.result && state.checksum.mismatch.empty(); }
bool peer_spoke(const Proceed<Rules>& event) {
    return event.input != nullptr && (event.input->do_ == Verb::terse || event.input->do_ == Verb::verbose);
}
bool heard_mismatch(const Proceed<Rules>& event) {
    return peer_spoke(event) && sums_differ(event.play.state);
}
bool heard_agreement(const Proceed<Rules>& event) {
    return peer_spoke(event) && sums_agree(event.play.state);
}
bool entries_exchanged(const Proceed<Rules>& event) {
    return peer_spoke(event) || sums_agree(event.play.state);
}

struct Loop : Tables<Rules> {
    using Award = Runs<Step::start_experience, award_experience>;
    using AtStart = Runs<Step::start_at_start, fire_at_start>;
    using AfterStart = Runs<Step::start_after_start, fire_after_start>;
    using Draw = Runs<Step::start_draw, draw_cards>;
    using Capture = Runs<Step::start_capture, capture_structures>;
    using Novices = Runs<Step::start_novices, produce_novices>;
    using Initiative = Runs<Step::start_initiative, update_initiative>;
    using Income = Runs<Step::start_mana, generate_mana>;
    using EndCheck = Runs<Step::start_end_check, check_for_capture>;

    using Legit = Runs<Step::checksum_legit, check_legit>;
    using Gather = Runs<Step::checksum_gather, gather_checksum>;
    using Terse = Waits<Step::checksum_terse>;
    using Verbose = Waits<Step::checksum_verbose>;

    using Issue = Waits<Step::orders_issue>;

    using Recruits = Runs<Step::spells_recruits, raise_remote_recruits>;
    using FirstSpells = Runs<Step::spells_initiative, execute_initiative_spells>;
    using SecondSpells = Runs<Step::spells_non_initiative, execute_other_spells>;

    using BeforeMoves = Runs<Step::movement_before, before_movement>;
    using Moves = Runs<Step::movement_execute, execute_movement>;
    using AfterMoves = Runs<Step::movement_after, after_movement>;

    using BeforeFights = Runs<Step::combat_before, before_combat>;
    using Fights = Runs<Step::combat_fight, fight_all>;

    using AfterFights = Runs<Step::garbage_after_combat, fire_after_combat>;
    using Delete = Runs<Step::garbage_delete, delete_garbage>;

    using Over = Waits<Step::over>;

    // clang-format off
    struct Start : Machine<Award,
        Next<Award,      AtStart>,
        Next<AtStart,    AfterStart>,
        Next<AfterStart, Draw>,
        Next<Draw,       Capture>,
        Next<Capture,    Novices>,
        Next<Novices,    Initiative>,
        Next<Initiative, Income>,
        Next<Income,     EndCheck>> {};
    struct Sync : Machine<Legit,
        Next<Legit,  Gather,  If<undecided,      "nobody flagged">>,
        Next<Gather, Terse>,
        Next<Terse,  Verbose, If<heard_mismatch, "sums differ">>> {};
    struct Orders   : Machine<Issue> {};
    struct Spells   : Machine<Recruits, Next<Recruits, FirstSpells>, Next<FirstSpells, SecondSpells>> {};
    struct Movement : Machine<BeforeMoves, Next<BeforeMoves, Moves>, Next<Moves, AfterMoves>> {};
    struct Combat   : Machine<BeforeFights, Next<BeforeFights, Fights>> {};
    struct Garbage  : Machine<AfterFights, Next<AfterFights, Delete>> {};

    struct Turn : Machine<Start,
        Leave<Start,    EndCheck,     Sync,     If<undecided,         "both Sancta stand">>,
        Leave<Start,    EndCheck,     Over,     If<decided,           "a Sanctum captured">>,
        Leave<Sync,     Legit,        Over,     If<decided,           "cheat">>,
        Leave<Sync,     Terse,        Orders,   If<heard_agreement,   "sums agree">>,
        Leave<Sync,     Terse,        Over,     If<decided,           "flagged, conceded or drawn">>,
        Leave<Sync,     Verbose,      Orders,   If<entries_exchanged, "entries exchanged">>,
        Leave<Sync,     Verbose,      Over,     If<decided,           "conceded or drawn">>,
        Leave<Orders,   Issue,        Spells,   If<both_confirmed,    "both confirmed">, end_orders>,
        Leave<Orders,   Issue,        Over,     If<decided,           "conceded or drawn">>,
        Leave<Spells,   SecondSpells, Movement>,
        Leave<Movement, AfterMoves,   Combat>,
        Leave<Combat,   Fights,       Garbage>,
        Leave<Garbage,  Delete,       Start>> {};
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

}  // namespace turnspec::sanctum
