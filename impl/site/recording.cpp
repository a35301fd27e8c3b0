#include "impl/site/recording.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "impl/check/check.hpp"
#include "impl/check/plan.hpp"
#include "impl/files/files.hpp"
#include "impl/game/card_index.hpp"
#include "impl/judge/verify.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/reference/registry.hpp"
#include "impl/reference/simulate.hpp"
#include "impl/report/report.hpp"
#include "impl/report/retelling.hpp"
#include "impl/site/html.hpp"
#include "impl/site/recorder.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

namespace fs = std::filesystem;

/// A recorder whose moves are few enough to be part of the replay.
class ShortRecorder : public Recorder {
  public:
    explicit ShortRecorder(const Match& start)
        : Recorder(start, [this](const json::value& entry) { entries_.push_back(entry); }) {}

    [[nodiscard]] Recording recording(std::string_view title, std::string_view origin) {
        json::object replay = finish(title, origin);
        replay["moves"] = std::move(entries_);
        return {&match().library()->game(), std::move(replay)};
    }

  private:
    json::array entries_;
};

json::object difference_json(const Difference& difference) {
    json::object row{{"pointer", difference.pointer}, {"path", difference.path}};
    if (difference.expected) row["expected"] = *difference.expected;
    if (difference.actual) row["actual"] = *difference.actual;
    return row;
}

/// `other` is "port" or "trace", and `report` what a terminal would show.
json::object failure_json(const Failure& failure, std::string_view other, std::string_view report) {
    json::object entry{
        {"other", other}, {"step", failure.step}, {"message", failure.message}, {"report", report}};
    if (!trimmed(failure.log).empty()) entry["log"] = failure.log;
    if (!failure.place.empty()) entry["place"] = failure.place;
    if (!failure.is_about_rules() && !failure.request.empty())
        entry["request"] = abridged(failure.request, 2'000);
    if (failure.candidates.size() > 1 && failure.card.empty())
        entry["candidates"] = ids_of(failure.candidates);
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
    entry["since"] = recorder.agreed_moves();
    if (!failure.port_state) return;
    entry["given"] = *failure.port_state;
    entry["state"] =
        overlaid(recorder.match().library()->game().state_shape(), recorder.state(), *failure.port_state);
    if (const auto departure = departure_of(recorder.agreed(), recorder.match(), *failure.port_state)) {
        entry["instead"] = json::value_from(departure->instead);
        entry["leftOut"] = json::value_from(departure->left_out);
    }
}

/// So that a path cannot be taken for an option.
std::string as_argument(const std::string& path) { return path.starts_with('-') ? "./" + path : path; }

std::string verify_command(const std::string& path, const TraceReading& reading) {
    const auto& [comparing, cards_file] = reading;
    std::vector<std::string> words{"turnspec", "verify", as_argument(path)};
    if (!cards_file.empty()) words.insert(words.end(), {"--cards", as_argument(cards_file)});
    if (comparing.strict) words.emplace_back("--strict");
    if (comparing.own_rng) words.emplace_back("--own-rng");
    for (const std::string& pointer : comparing.ignored) words.insert(words.end(), {"--ignore", pointer});
    for (const std::string& pointer : comparing.unordered)
        words.insert(words.end(), {"--unordered", pointer});
    return command_line(std::move(words));
}

void append_entry(std::vector<std::string>& chunks, const json::value& entry) {
    constexpr std::size_t chunk_size = 1 << 20;
    const std::string text = (chunks.empty() ? "" : ",") + script_json(entry);
    if (chunks.empty() || chunks.back().size() + text.size() > chunk_size)
        chunks.emplace_back().reserve(chunk_size);
    chunks.back() += text;
}

Recording record_trace(const std::string& path, std::string title, const TraceReading& reading,
                       bool is_file) {
    TextInput trace(path);
    const json::object header = read_trace_header(trace);
    const GameKit* game = from_source(trace.place(), [&] { return &game_of_file(header); });
    std::vector<std::string> chunks;
    std::optional<Recorder> recorder;
    const auto note = [&](const json::value& text) {
        recorder->note(text.is_string() ? std::string(text.get_string()) : json::serialize(text));
    };
    const auto start = [&](const Match& match) {
        recorder.emplace(match, [&](const json::value& entry) { append_entry(chunks, entry); });
        if (const json::value* text = header.if_contains("note"); text != nullptr && !text->is_null())
            note(*text);
    };
    const TraceOptions options{.comparing = reading.comparing,
                               .cards = team_cards_in(*library_with_file(*game, reading.cards_file)),
                               .stops_at_failure = true,
                               .started = start,
                               .observer = [&](const Event& event) { recorder->follow(event); },
                               .retraced = [&](const MoveLog& log) { recorder->retrace(log); },
                               .agreed = [&](const Match& match) { recorder->agree(match); },
                               .noted = note};
    const Verification result = verify(trace, header, "", options);
    if (result.bad_input) throw BadInput(*result.bad_input);

    if (title.empty()) title = fs::path(trace.name()).filename().string();
    const Counts& counts = result.outcome.counts;
    const std::string origin =
        fmt::format("Trace with {} and {}", counted(counts.inputs, "input"), counted(counts.states, "state"));
    Recording recording{game, recorder->finish(title, origin)};
    recording.long_moves = std::move(chunks);
    if (result.outcome.findings.empty()) return recording;

    const Failure& failure = result.outcome.findings.front().failures.front();
    recording.failure = describe(failure, "trace", false);
    json::object entry = failure_json(failure, "trace", *recording.failure);
    if (is_file) entry["rerun"] = verify_command(path, reading);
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
    ShortRecorder recorder(*scenario.library->load(scenario.setup));
    const Replay replay = run_scenario(scenario, [&](const Event& event) { recorder.follow(event); });
    Recording recording = recorder.recording(scenario.title, "Scenario " + scenario.name);
    recording.replay["shows"] = ids_of(scenario.clauses);
    recording.replay["script"] = scenario.script;
    if (replay.failure) {
        recording.failure = fmt::format("FAIL  {}\n      {}\n", printable(scenario.source), *replay.failure);
        recording.replay["failure"] = json::object{
            {"other", "scenario"},
            {"message", *replay.failure},
            {"differences", json::array()},
            {"rerun", command_line({"turnspec", "run", "--explain", as_argument(scenario.source)})}};
    }
    return recording;
}

Recording record_file(const std::string& path, const TraceReading& reading) {
    // A pipe can be read only once, so there is no looking at its first line.
    std::error_code ignored;
    if (path == "-" || fs::is_other(path, ignored)) return record_trace(path, "", reading, false);

    const auto header = trace_header(path);
    if (!header) return record_scenario(read_scenario(path));
    const json::value* title = header->if_contains("title");
    return record_trace(path, title != nullptr && title->is_string() ? std::string(title->get_string()) : "",
                        reading, true);
}

Recording record_simulation(const GameKit& game) {
    std::optional<ShortRecorder> recorder;
    // The trace has every input, and a state after every step.
    simulate(*game.starter(), {default_seed}, [&](const json::value& line) {
        const json::value* state = line.get_object().if_contains("state");
        if (!recorder) {
            recorder.emplace(*game.starter()->load(*state));
        } else if (state == nullptr) {
            recorder->play(Move(line.at("input")));
        } else if (as_text(state->at("at")) != recorder->match().at()) {
            recorder->play(std::nullopt);
        }
    });
    return recorder->recording("A whole game between the built-in players",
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
    if (!fault.rerun.empty()) entry["rerun"] = command_line(fault.rerun);
    if (fault.needs_earlier_cases) entry["needsEarlierCases"] = true;
    if (failure.by_chance && !failure.nearest) entry["ownRng"] = true;
    if (fault.library) {
        if (!failure.card.empty()) entry["card"] = wrong_card_json(*fault.library, failure.card);
        ShortRecorder recorder(*fault.library->load(fault.script.setup));
        const std::vector<Move>& moves = fault.script.moves;
        const std::size_t agreed = moves_before_failure(fault);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (i == agreed) recorder.agree(recorder.match());
            // The replay does not follow an engine's own draws, but it ends where they come nearest.
            failure.nearest&& i + 1 == moves.size()
                ? recorder.play_to(moves[i], *fault.library->load(*failure.nearest))
                : recorder.play(moves[i]);
        }
        add_other_side(entry, failure, recorder);
        const std::string origin =
            fmt::format("Seen in {}, such as {}", counted(fault.cases, "case"), fault.case_name);
        recording.replay = recorder.recording(title, origin).replay;
    }
    recording.replay["failure"] = std::move(entry);
    return recording;
}

}  // namespace turnspec::site
