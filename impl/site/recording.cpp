#include "impl/site/recording.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "impl/check/check.hpp"
#include "impl/files/files.hpp"
#include "impl/game/card_index.hpp"
#include "impl/judge/verify.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/reference/simulate.hpp"
#include "impl/report/narrate.hpp"
#include "impl/report/report.hpp"
#include "impl/site/changes.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

namespace fs = std::filesystem;

class Recorder {
  public:
    explicit Recorder(const Match& start)
        : game_(start.library()->game()), cards_(start.cards()), start_(start.state()), state_(start_) {}

    void record(const Event& event) {
        json::value state = event.match.state();
        json::object move{{"step", event.step}};
        if (event.move) move["input"] = *event.move;
        if (event.refusal) move["refused"] = *event.refusal;
        move["clauses"] = ids_of(clauses_in(event.journal));
        move["changes"] = changes_between(state_, state);
        moves_.push_back(std::move(move));
        state_ = std::move(state);
    }

    /// `result` is shown in place of the state that the move leads to.
    void play(Match& match, const Move& move, const Match* result = nullptr) {
        Journal journal = Journal::recording();
        const std::string_view step = match.at();
        const auto refusal = move ? match.input(*move, journal) : std::nullopt;
        if (!move) match.advance(journal);
        record({step, move, refusal, journal, result != nullptr ? *result : match});
    }

    [[nodiscard]] const GameKit& game() const { return game_; }
    [[nodiscard]] const json::value& state() const { return state_; }

    [[nodiscard]] Recording finish(std::string_view title, std::string_view origin) {
        json::object replay{{"title", title}, {"origin", origin}};
        replay["cards"] = std::move(cards_);
        replay["start"] = std::move(start_);
        replay["moves"] = std::move(moves_);
        return {&game_, std::move(replay)};
    }

  private:
    const GameKit& game_;
    json::object cards_;
    json::value start_;
    json::value state_;
    json::array moves_;
};

json::object difference_json(const Difference& difference) {
    json::object row{{"pointer", difference.pointer}};
    if (difference.expected) row["expected"] = *difference.expected;
    if (difference.actual) row["actual"] = *difference.actual;
    return row;
}

/// `other` is "port" or "trace", and `report` what a terminal would show.
json::object failure_json(const Failure& failure, std::string_view other, std::string_view report) {
    json::object entry{
        {"other", other}, {"step", failure.step}, {"message", failure.message}, {"report", report}};
    if (failure.steps.size() > 1) entry["range"] = failure.step_range();
    if (failure.is_about_rules()) {
        if (failure.card.empty()) entry["clause"] = id_of(failure.clause);
        entry["related"] = ids_of(failure.related);
    }
    json::array& rows = entry["differences"].emplace_array();
    if (failure.has_field() || failure.kind == Failure::Kind::verdict)
        rows.push_back(difference_json(failure.difference));
    for (const Difference& difference : failure.others) rows.push_back(difference_json(difference));
    return entry;
}

json::object wrong_card_json(const CardLibrary& library, const std::string& card) {
    json::array lines;
    // A report that was read for a merge may name any card.
    if (library.definition(card) == nullptr) return {{"name", card}, {"lines", std::move(lines)}};
    for (const auto& [label, text] : card_in_words(library, card).lines)
        lines.emplace_back(fmt::format("{}: {}", label, text));
    return {{"name", card_name_in(library, card)}, {"lines", std::move(lines)}};
}

void add_other_side(json::object& entry, const Failure& failure, const Recorder& recorder) {
    entry["ownRng"] = failure.by_chance;
    if (!failure.port_state) return;
    entry["given"] = *failure.port_state;
    entry["state"] = overlaid(recorder.game().state_shape(), recorder.state(), *failure.port_state);
}

Recording record_trace(const std::string& path, std::string title, const CompareOptions& comparing) {
    TextInput trace(path);
    std::optional<Recorder> recorder;
    const TraceOptions options{.comparing = comparing,
                               .stops_at_failure = true,
                               .started = [&](const Match& start) { recorder.emplace(start); },
                               .observer = [&](const Event& event) { recorder->record(event); }};
    const Verification result = verify(trace, read_trace_header(trace), "", options);
    if (result.bad_input) throw BadInput(*result.bad_input);

    if (title.empty()) title = fs::path(trace.name()).filename().string();
    const Counts& counts = result.outcome.counts;
    Recording recording =
        recorder->finish(title, fmt::format("Trace with {} and {}", counted(counts.inputs, "input"),
                                            counted(counts.states, "state")));
    if (result.outcome.findings.empty()) return recording;

    const Failure& failure = result.outcome.findings.front().failures.front();
    recording.failure = describe(failure, "trace", false);
    json::object entry = failure_json(failure, "trace", *recording.failure);
    add_other_side(entry, failure, *recorder);
    recording.replay["failure"] = std::move(entry);
    return recording;
}

/// The first line, if the file is a trace. Otherwise it is for the scenario reader to say what is wrong.
std::optional<json::object> trace_header(const std::string& path) {
    try {
        TextInput input(path);
        const auto line = next_json_line(input);
        if (!line || !line->is_object()) return std::nullopt;
        const json::object& header = line->get_object();
        if (header.contains("script") || header.contains("setup")) return std::nullopt;
        if (header.contains("state") || next_json_line(input)) return header;
        return std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace

Recording record_scenario(const Scenario& scenario) {
    Recorder recorder(*scenario.library->load(scenario.setup));
    const Replay replay = run_scenario(scenario, [&](const Event& event) { recorder.record(event); });
    Recording recording = recorder.finish(scenario.title, "Scenario " + scenario.name);
    recording.replay["shows"] = ids_of(scenario.clauses);
    recording.replay["script"] = scenario.script;
    if (replay.failure) {
        recording.failure = fmt::format("FAIL  {}\n      {}\n", printable(scenario.source), *replay.failure);
        recording.replay["failure"] =
            json::object{{"other", "scenario"}, {"message", *replay.failure}, {"differences", json::array()}};
    }
    return recording;
}

Recording record_file(const std::string& path, const CompareOptions& comparing) {
    // A pipe can be read only once, so there is no looking at its first line.
    std::error_code ignored;
    if (path == "-" || fs::is_other(path, ignored)) return record_trace(path, "", comparing);

    const auto header = trace_header(path);
    if (!header) return record_scenario(read_scenario(path));
    const json::value* title = header->if_contains("title");
    return record_trace(path, title != nullptr && title->is_string() ? std::string(title->get_string()) : "",
                        comparing);
}

Recording record_simulation(const GameKit& game) {
    std::unique_ptr<Match> match;
    std::optional<Recorder> recorder;
    // The trace has every input, and a state after every step.
    simulate(*game.starter(), {default_seed}, [&](const json::value& line) {
        const json::value* state = line.get_object().if_contains("state");
        if (!match) {
            match = game.starter()->load(*state);
            recorder.emplace(*match);
        } else if (state == nullptr) {
            recorder->play(*match, Move(line.at("input")));
        } else if (as_text(state->at("at")) != match->at()) {
            recorder->play(*match, std::nullopt);
        }
    });
    return recorder->finish("A whole game between the built-in players",
                            fmt::format("turnspec simulate {} --seed {}", game.name(), default_seed));
}

Recording record_fault(const Fault& fault, const RunReport& report) {
    const Failure& failure = fault.failure;
    const std::string text = describe(fault, report, false);
    json::object entry = failure_json(failure, report.other_side(), text);
    const std::string title = failure.is_about_rules()
                                  ? fmt::format("{} at {}", failure.culprit(), failure.step)
                                  : fmt::format("The port fails at {}", failure.step_range());
    Recording recording{
        &game_named(report.game), {{"title", title}, {"origin", "Before any case began"}}, text};
    if (fault.library) {
        if (!failure.card.empty()) entry["card"] = wrong_card_json(*fault.library, failure.card);
        const auto match = fault.library->load(fault.script.setup);
        Recorder recorder(*match);
        // The replay does not follow an engine's own draws, but it ends where they come nearest.
        const auto nearest = failure.nearest ? fault.library->load(*failure.nearest) : nullptr;
        for (const Move& move : fault.script.moves)
            recorder.play(*match, move, &move == &fault.script.moves.back() ? nearest.get() : nullptr);
        add_other_side(entry, failure, recorder);
        const std::string origin =
            fmt::format("Seen in {}, such as {}", counted(fault.cases, "case"), fault.case_name);
        recording.replay = recorder.finish(title, origin).replay;
    }
    recording.replay["failure"] = std::move(entry);
    return recording;
}

}  // namespace turnspec::site
