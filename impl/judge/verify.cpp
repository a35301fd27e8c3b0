#include <fmt/format.h>

#include "impl/judge/verify.hpp"

namespace turnspec {
namespace {

class Verifier {
  public:
    Verifier(const json::object& header, const CompareOptions& comparing, const Observer& observer)
        : observer_(observer), library_(library_of_file(header)), judge_(library_->game(), comparing, true) {
        allow_keys(header, "format game title cards state");
        const json::value& state = member(header, "state");
        match_ = within("state", [&] { return library_->load(known_keys(state)); });
        log_.begin(*match_, comparing.own_rng);
    }

    void take(const json::object& line) {
        allow_keys(line, "input refused state note");
        if (!line.contains("input") && !line.contains("state"))
            throw BadInput("a line needs an input or a state");
        if (const json::value* input = line.if_contains("input")) {
            const json::value* refused = line.if_contains("refused");
            within("input", [&] {
                take_input(*input, refused != nullptr && !refused->is_null() && *refused != false ? refused
                                                                                                  : nullptr);
            });
        }
        if (const json::value* state = line.if_contains("state"); state != nullptr && !result.failure) {
            within("state", [&] { take_state(known_keys(*state)); });
        }
    }

    [[nodiscard]] const Match& match() const { return *match_; }

    Verification result;

  private:
    json::value known_keys(const json::value& state) {
        std::ignore = as_object(state);
        return known_part(library_->game().state_shape(), state, true, result.unknown_keys);
    }

    bool advance() {
        const std::string_view step = match_->at();
        if (!log_.advance(*match_)) return false;
        if (observer_) observer_({step, Move(), std::nullopt, log_.journal(), *match_});
        return true;
    }

    /// An engine need not log the peer's honest checksum messages.
    bool advance_past_peer() {
        if (advance()) return true;
        const Move answer = match_->peer_input();
        if (answer) give(*answer);
        return answer.has_value();
    }

    std::optional<std::string_view> give(const Move& input) {
        const std::string_view step = match_->at();
        const auto refusal = log_.input(*match_, *input);
        if (observer_) observer_({step, input, refusal, log_.journal(), *match_});
        return refusal;
    }

    void take_input(const json::value& input, const json::value* refused) {
        if (refused == nullptr) match_->check_spelling(input);
        ++result.inputs;
        // The trace may leave out the steps that lead to the one which takes this input. It does not
        // say when a refused input came, so that one is tried on a copy, and moves nothing on.
        const auto ahead = refused == nullptr ? nullptr : match_->clone();
        const auto verdict_at = [&](const Match& match) {
            Journal unread;
            return match.clone()->input(input, unread);
        };
        if (ahead && verdict_at(*ahead) == "wrong-step") {
            if (*refused == "wrong-step") return;
            Journal unread;
            while (verdict_at(*ahead) == "wrong-step" &&
                   (ahead->advance(unread) ||
                    (ahead->peer_input() && !ahead->input(*ahead->peer_input(), unread)))) {
            }
            if (verdict_at(*ahead)) return;
        }
        while (verdict_at(*match_) == "wrong-step" && advance_past_peer()) {
        }
        const auto refusal = give(input);
        if (refusal.has_value() != (refused != nullptr))
            result.failure = judge_.verdict_failure(log_, refusal, refused);
    }

    /// Runs on to the step and the turn that a logged state names, as far as the reference can go.
    void catch_up(const json::object& state) {
        const json::value* turn = state.if_contains("turn");
        const std::string_view name = text_member(state, "at");
        const std::string_view step = within("at", [&] { return library_->game().step_named(name); });
        const auto is_behind = [&] {
            return match_->at() != step || (turn != nullptr && integer_of(*turn) > match_->turn());
        };
        while (is_behind() && advance_past_peer()) {
        }
    }

    void take_state(const json::value& state) {
        ++result.states;
        const bool names_step = state.get_object().contains("at");
        if (names_step) catch_up(state.get_object());
        Judgement judgement = judge_.compare(log_, match_, state);
        // Without `at`, it may be the state at any step up to the next one that waits for a player.
        while (!names_step && !judgement.failures.empty() && advance_past_peer())
            judgement = judge_.compare(log_, match_, state);

        // `game` says nothing.
        result.values += judgement.values - std::min(judgement.values, state.get_object().count("game"));
        if (!judgement.failures.empty()) result.failure = judgement.failures.front();
        log_.begin(*match_, judge_.comparing().own_rng);
    }

    const Observer& observer_;
    std::shared_ptr<const CardLibrary> library_;
    Judge judge_;
    std::unique_ptr<Match> match_;
    MoveLog log_;
};

}  // namespace

Verification verify(Lines& trace, const CompareOptions& comparing,
                    const std::function<void(const Match&)>& started, const Observer& observer) {
    const auto header = next_json_line(trace);
    if (!header) throw BadInput(trace.name() + ": is empty");
    Verifier verifier =
        from_source(trace.place(), [&] { return Verifier(as_object(*header), comparing, observer); });
    if (started) started(verifier.match());

    while (!verifier.result.failure) {
        const auto line = next_json_line(trace);
        if (!line) break;
        verifier.result.place = trace.place();
        from_source(verifier.result.place, [&] { verifier.take(as_object(*line)); });
    }
    return std::move(verifier.result);
}

}  // namespace turnspec
