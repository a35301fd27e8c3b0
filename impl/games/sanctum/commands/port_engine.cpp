#include "impl/games/sanctum/commands/port_engine.hpp"

#include <cctype>

#include "impl/games/sanctum/commands/port_state.hpp"
#include "impl/games/sanctum/commands/seating.hpp"
#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/lockstep/words.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

/// A sentence as the cause in another one.
std::string as_clause(std::string sentence) {
    if (sentence.ends_with('.')) sentence.pop_back();
    if (!sentence.empty())
        sentence[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

std::string position_in_words(const State& state) {
    if (state.result)
        return fmt::format("the end of the game in turn {} ({})", state.turn, result_in_words(*state.result));
    return fmt::format("{} of turn {}", name_of(state.at), state.turn);
}

/// Whether Legit has just run, with either outcome.
bool follows_legit(const State& state) {
    return state.at == Step::checksum_terse || (state.result && state.result->by == Ending::cheat);
}

}  // namespace

PortEngine::PortEngine(Port& port) : port_(port) {
    asking([&] { abilities_ = port_.hello(); });
}

bool PortEngine::advance(State& state) {
    load_if_it_can(state);
    State next = state;
    if (!reference_engine().advance(next)) return false;
    if (is_loaded_ && every_port_stops_at(next.at)) {
        State own = run_up_to(next);
        // Whom to flag is the port's decision, as the sums are.
        if (follows_legit(own) && follows_legit(next)) {
            next.at = own.at;
            next.result = own.result;
        }
        check_course(own, next);
        next = std::move(own);
    }
    state = std::move(next);
    return true;
}

std::optional<Refusal> PortEngine::apply(State& state, const Input& input) {
    State next = state;
    const auto refusal = reference_engine().apply(next, input);
    if (!is_loaded_) {
        state = std::move(next);
        return refusal;
    }

    const json::value request = Kit::write_input({starter_cards()}, input);
    asking([&] {
        const json::value* code = port_.input(request);
        if (code != nullptr && !refusal) {
            fail(fmt::format("the port refuses {} with {}, which the rules allow in its state",
                             shown(request), shown(*code)));
        }
        if (code == nullptr && refusal) {
            fail(fmt::format("the port accepts {}, which the rules refuse in its state as {}", shown(request),
                             name_of(*refusal)));
        }
        // After the last confirm, a port may be anywhere on its way to the next sums.
        if (refusal || !every_port_stops_at(next.at)) return;
        State own = read(port_.state(), next);
        check_course(own, next);
        next = std::move(own);
    });
    state = std::move(next);
    return refusal;
}

void PortEngine::tamper(State& state, const std::function<void(State&)>& change) {
    if (is_loaded_) {
        State own = run_up_to(state);
        check_course(own, state);
        state = std::move(own);
    }
    change(state);
    load(state);
}

void PortEngine::asking(const std::function<void()>& requests) {
    try {
        requests();
    } catch (const PortFault& fault) {
        fail(as_clause(fault.what()));
    } catch (const Unsupported& why) {
        fail(fmt::format("the port does not support {}: {}", abridged(port_.last_request(), 60), why.what()));
    }
}

void PortEngine::fail(const std::string& cause) {
    has_failed_ = true;
    throw EngineFault(cause);
}

void PortEngine::load(const State& state) {
    const auto match = kit().starter()->load(Kit::write_state({starter_cards()}, state));
    asking([&] { port_.load(*match); });
    is_loaded_ = true;
}

void PortEngine::load_if_it_can(const State& state) {
    if (!is_loaded_ && state.at == first_load(abilities_)) load(state);
}

State PortEngine::run_up_to(const State& expected) {
    State own;
    asking([&] {
        // No way from one waiting step to the next takes a step twice.
        for (std::size_t advances = 1;; ++advances) {
            const json::value& reply = port_.advance();
            const json::value* at = at_pointer(reply, "/at");
            const auto step = at != nullptr && at->is_string() ? named<Step>(at->get_string()) : std::nullopt;
            if (step && step != expected.at && !every_port_stops_at(*step)) {
                if (advances < enum_size<Step>) continue;
                fail(fmt::format("the port is still at {} after {} advances, short of {}", name_of(*step),
                                 advances, position_in_words(expected)));
            }
            own = read(reply, expected);
            return;
        }
    });
    return own;
}

State PortEngine::read(const json::value& reply, const State& expected) {
    try {
        State own = read_port_state(reply, expected, abilities_);
        demand(own.seat == expected.seat, "seat", fmt::format("should be {}", name_of(expected.seat)));
        return own;
    } catch (const BadInput& fault) {
        fail(fmt::format("the port's state at {} is malformed: {}", position_in_words(expected),
                         fault.what()));
    }
}

/// The exchanges rest on these values, and no sum would show the peer a fault in them.
void PortEngine::check_course(const State& state, const State& expected) {
    if (state.at != expected.at || state.turn != expected.turn || state.result != expected.result) {
        fail(fmt::format("the port came to {}, and the rules lead from its last state to {}",
                         position_in_words(state), position_in_words(expected)));
    }
    if (state.at == Step::over) return;
    for (const Owner player : both_players) {
        const bool confirmed = expected.player(player).confirmed;
        if (state.player(player).confirmed != confirmed)
            fail(fmt::format("the port's players.{}.confirmed should be {}", name_of(player), confirmed));
    }
    const bool has_compared = state.at > Step::checksum_terse;
    if (has_compared && state.checksum.mismatch != expected.checksum.mismatch)
        fail("the port's checksum.mismatch is not the list of the sums that differ");
}

}  // namespace turnspec::sanctum::lockstep
