// Sanctum's turn loop. These tables alone decide which rule runs, which inputs a step takes, and
// what comes next. core/tables.hpp explains the four kinds of row.
#include "model/core/machine.hpp"

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

using namespace turnspec::machine;

// Who may give an input.
bool is_player(const State& /*state*/, const Input& input) { return input.player != Owner::neutral; }
bool is_remote(const State& state, const Input& input) { return input.player != state.seat; }
bool is_unconfirmed(const State& state, const Input& input) { return !state.player(input.player).confirmed; }

// When a step is over.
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

// clang-format off
using Seated       = Needs<is_player,      clause::input_player,         Refusal::no_such_player>;
using Remote       = Needs<is_remote,      clause::checksum_from_remote, Refusal::not_yours>;
using NotConfirmed = Needs<is_unconfirmed, clause::orders_confirm_final, Refusal::already_done>;

struct Either      : From<"either player",           Seated> {};
struct Peer        : From<"the peer",                Seated, Remote> {};
struct Unconfirmed : From<"a player yet to confirm", Seated, NotConfirmed> {};

struct Loop : Tables<Rules> {
    struct Start : Phase<
        Run<Step::start_experience,  award_experience,   Step::start_at_start>,
        Run<Step::start_at_start,    fire_at_start,      Step::start_after_start>,
        Run<Step::start_after_start, fire_after_start,   Step::start_draw>,
        Run<Step::start_draw,        draw_cards,         Step::start_capture>,
        Run<Step::start_capture,     capture_structures, Step::start_novices>,
        Run<Step::start_novices,     produce_novices,    Step::start_initiative>,
        Run<Step::start_initiative,  update_initiative,  Step::start_mana>,
        Run<Step::start_mana,        generate_mana,      Step::start_end_check>,
        Run<Step::start_end_check,   check_for_capture>> {};

    struct Sync : Phase<
        Run <Step::checksum_legit,   check_legit>,
        Next<Step::checksum_legit,   Step::checksum_gather, If<undecided, "nobody flagged">>,
        Run <Step::checksum_gather,  gather_checksum, Step::checksum_terse>,
        Take<Step::checksum_terse,   Verb::terse,      Peer,   compare_sums>,
        Take<Step::checksum_terse,   Verb::flagged,    Peer,   hear_of_cheat>,
        Take<Step::checksum_terse,   Verb::concede,    Either, concede>,
        Take<Step::checksum_terse,   Verb::offer_draw, Either, offer_draw>,
        Next<Step::checksum_terse,   Step::checksum_verbose, If<heard_mismatch, "sums differ">>,
        Take<Step::checksum_verbose, Verb::verbose,    Peer,   tell_of_mismatch>,
        Take<Step::checksum_verbose, Verb::concede,    Either, concede>,
        Take<Step::checksum_verbose, Verb::offer_draw, Either, offer_draw>> {};

    struct Orders : Phase<
        Take<Step::orders_issue, Verb::train,      Unconfirmed, order_training>,
        Take<Step::orders_issue, Verb::cast,       Unconfirmed, order_cast>,
        Take<Step::orders_issue, Verb::discard,    Unconfirmed, order_discard>,
        Take<Step::orders_issue, Verb::move,       Unconfirmed, order_move>,
        Take<Step::orders_issue, Verb::cancel,     Unconfirmed, cancel_order>,
        Take<Step::orders_issue, Verb::town_mana,  Unconfirmed, choose_town_mana>,
        Take<Step::orders_issue, Verb::confirm,    Unconfirmed, confirm>,
        Take<Step::orders_issue, Verb::concede,    Either,      concede>,
        Take<Step::orders_issue, Verb::offer_draw, Either,      offer_draw>> {};

    struct Spells : Phase<
        Run<Step::spells_recruits,       bring_in_recruits,         Step::spells_initiative>,
        Run<Step::spells_initiative,     execute_initiative_spells, Step::spells_non_initiative>,
        Run<Step::spells_non_initiative, execute_other_spells>> {};

    struct Movement : Phase<
        Run<Step::movement_before,  before_movement,  Step::movement_execute>,
        Run<Step::movement_execute, execute_movement, Step::movement_after>,
        Run<Step::movement_after,   after_movement>> {};

    struct Combat : Phase<
        Run<Step::combat_before, before_combat, Step::combat_fight>,
        Run<Step::combat_fight,  fight_all>> {};

    struct Garbage : Phase<
        Run<Step::garbage_after_combat, fire_after_combat, Step::garbage_delete>,
        Run<Step::garbage_delete,       delete_garbage>> {};

    struct Turn : Phases<Refuse<clause::input_wrong_step, Refusal::wrong_step>,
        Leave<Start,    Step::start_end_check,       Sync,   If<undecided,         "both Sancta stand">>,
        Leave<Start,    Step::start_end_check,       Over,   If<decided,           "a Sanctum captured">>,
        Leave<Sync,     Step::checksum_legit,        Over,   If<decided,           "cheat">>,
        Leave<Sync,     Step::checksum_terse,        Orders, If<heard_agreement,   "sums agree">>,
        Leave<Sync,     Step::checksum_terse,        Over,   If<decided,           "flagged, conceded or drawn">>,
        Leave<Sync,     Step::checksum_verbose,      Orders, If<entries_exchanged, "entries exchanged">, end_exchange>,
        Leave<Sync,     Step::checksum_verbose,      Over,   If<decided,           "conceded or drawn">>,
        Leave<Orders,   Step::orders_issue,          Spells, If<both_confirmed,    "both confirmed">, end_orders>,
        Leave<Orders,   Step::orders_issue,          Over,   If<decided,           "conceded or drawn">>,
        Leave<Spells,   Step::spells_non_initiative, Movement>,
        Leave<Movement, Step::movement_after,        Combat>,
        Leave<Combat,   Step::combat_fight,          Garbage>,
        Leave<Garbage,  Step::garbage_delete,        Start>> {};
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

}  // namespace turnspec::sanctum
