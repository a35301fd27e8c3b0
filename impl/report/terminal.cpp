#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/judge/shrink.hpp"
#include "impl/report/progress.hpp"
#include "impl/report/report.hpp"
#include "impl/report/retelling.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"
#include "impl/system/shell.hpp"

namespace turnspec {
namespace {

constexpr std::string_view indent = "      ";
constexpr std::size_t log_lines = 12;

std::string indented(std::string_view line) {
    return fmt::format("{}{}\n", indent, without_ci_commands(line));
}

/// A failure's detail may end in a table.
std::string indented_lines(std::string_view lines) {
    std::string text;
    for (const std::string_view line : split(lines, '\n')) text += indented(line);
    return text;
}

std::string end_of_log(const std::string& log) {
    if (trimmed(log).empty()) return "";
    const auto lines = split(trimmed(log), '\n');
    std::string text = indented("The end of its log:");
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), log_lines))) {
        // The end of a long line is where the latest words are.
        constexpr std::size_t width = 300;
        const std::string_view content = line.substr(0, line.find_last_not_of('\r') + 1);
        text += indented("  | " + printable(content.size() > width
                                                ? "..." + std::string(content.substr(content.size() - width))
                                                : std::string(content)));
    }
    return text;
}

/// The first lines of a failure. Where the evidence leaves several clauses, they stand side by side.
std::string headline(const Failure& failure, const std::string& heading, bool in_colour) {
    const std::string mark = in_colour ? coloured(Colour::red, "FAIL") : "FAIL";
    if (!failure.is_about_rules()) return fmt::format("{}  {}\n", mark, heading);
    if (!failure.card.empty()) return fmt::format("{}  {:<40}  {}\n", mark, heading, failure.culprit());
    const auto name = [](Clause clause) {
        return fmt::format("{} ({})", id_of(clause), text_of(clause).provenance);
    };
    if (failure.candidates.size() < 2) {
        return fmt::format("{}  {:<40}  {}\n", mark, heading, name(failure.clause)) +
               indented(text_of(failure.clause).summary);
    }
    std::string text = fmt::format("{}  {:<40}  one of {} clauses, which the evidence does not tell apart\n",
                                   mark, heading, failure.candidates.size());
    for (const Clause clause : failure.candidates)
        text += indented(fmt::format("{}: {}", name(clause), text_of(clause).summary));
    return text;
}

std::string why_this_card(const Fault& fault, const RunReport& report) {
    std::vector<std::string> command{"turnspec", "cards", std::string(report.game), fault.failure.card};
    if (report.team_cards.contains(fault.failure.card)) command.insert(command.end(), {"--cards", "FILE"});
    return indented(fault.cards.is_proven
                        ? "The same definition passes under another id, so it is this card that is wrong."
                        : "Every failure involves this card, and the same clauses pass without it.") +
           indented(fmt::format("`{}` says what it should do.", printable(command_line(command))));
}

std::string how_to_rerun(const Fault& fault) {
    const std::size_t inputs = inputs_in(fault.script.moves);
    std::string lead =
        fault.is_shrunk && inputs < fault.inputs_before
            ? fmt::format("Shrunk from {} to {}", counted(fault.inputs_before, "input"), inputs)
            : fmt::format("{} with {}", fault.is_shrunk ? "Shrunk," : "Not shrunk,",
                          counted(inputs, "input"));
    if (fault.needs_earlier_cases || fault.file.empty() || !fault.failure.place.empty() ||
        fault.failure.kind == Failure::Kind::odds)
        lead = "To see it again";
    return fault.rerun.empty() ? "" : indented(fmt::format("{}:  {}", lead, command_line(fault.rerun)));
}

std::string against_the_list(const RunReport& report) {
    using Status = KnownResult::Status;
    const auto number = [&](Status status) {
        return std::ranges::count(report.known_results, status, &KnownResult::status);
    };
    std::string text;
    for (const KnownResult& known : report.known_results) {
        if (known.status() == Status::still_failing) {
            text += fmt::format("{} {}: still failing in {}{}\n", coloured(Colour::yellow, "KNOWN"),
                                printable(known.entry.text),
                                counted(known.cases, report.is_of_traces ? "trace" : "case"),
                                known.entry.by_chance ? ", unless another fault is the cause" : "");
        } else if (known.status() == Status::fixed) {
            text += fmt::format("{} {}: take it off the list\n", coloured(Colour::green, "FIXED"),
                                printable(known.entry.text));
        }
    }
    if (report.known_results.empty()) return text;
    text += fmt::format("NOTE  Against the known-failing list: {} new, {} still failing, {} fixed",
                        report.faults.size(), number(Status::still_failing), number(Status::fixed));
    if (number(Status::not_reached) > 0)
        text += fmt::format(", {} not judged in this run", number(Status::not_reached));
    return text + '\n';
}

}  // namespace

std::string command_line(std::vector<std::string> words) {
    for (std::string& word : words) word = quoted_for_user(word);
    return fmt::to_string(fmt::join(words, " "));
}

std::string describe(const Failure& failure, std::string_view other_side, bool in_colour) {
    std::string text =
        headline(failure, failure.heading(), in_colour) + indented_lines(failure.detail(other_side));
    const Difference& difference = failure.difference;
    if (failure.kind == Failure::Kind::impossible) text += indented(failure.message);
    if (failure.kind == Failure::Kind::difference && !difference.actual && difference.expected &&
        !difference.expected->is_object()) {
        text += indented("If the engine does not keep this field, pass --ignore " +
                         quoted_for_user(difference.pattern));
    }
    std::vector<std::string_view> others;
    for (const Clause other : failure.related) {
        if (!failure.card.empty() ||
            (other != failure.clause && std::ranges::count(failure.candidates, other) == 0))
            others.push_back(id_of(other));
    }
    if (!others.empty()) text += indented(fmt::format("Also involved: {}", fmt::join(others, ", ")));
    if (!failure.place.empty()) text += indented("At " + printable(failure.place));
    return text;
}

std::string describe(const Fault& fault, const RunReport& report, bool in_colour) {
    const Failure& failure = fault.failure;
    std::string text = describe(failure, report.other_side(), in_colour);
    for (const std::string& line : retell(fault, report.other_side())) text += indented(line);
    if (!failure.has_field() && failure.kind != Failure::Kind::invariant && !failure.request.empty())
        text += indented("Request: " + printable(abridged(failure.request, 300)));
    if (!failure.card.empty()) text += why_this_card(fault, report);
    text += end_of_log(failure.log);

    if (report.is_of_traces) {
        text += indented(
            fmt::format("Seen {} in {}.", counted(fault.times, "time"), counted(fault.cases, "trace")));
        if (!fault.file.empty())
            text += indented("As a scenario, from the last state that agreed: " + printable(fault.file));
    } else if (fault.library) {
        text += indented(
            fmt::format("Seen in {}, such as {}.", counted(fault.cases, "case"), printable(fault.case_name)));
    }
    if (fault.needs_earlier_cases) {
        text +=
            indented("It does not show by itself, only after earlier cases: does `load` reset everything?");
        text += indented("Or else the port is not deterministic.");
    }
    return text + how_to_rerun(fault);
}

std::string describe(const CaseResult::Hit& hit, const RunReport& report) {
    const Fault& fault = report.faults.at(hit.fault);
    std::string text = headline(fault.failure, hit.heading, false) + indented_lines(hit.detail);
    if (!fault.rerun.empty() && !report.is_of_traces)
        text += indented("The same fault by itself:  " + command_line(fault.rerun));
    return text;
}

std::string terminal_report(const RunReport& report) {
    constexpr std::size_t most_held = 50;
    std::string text;
    if (report.held.size() <= most_held) {
        for (const std::string& line : report.held) text += line + '\n';
    }
    for (const Fault& fault : report.faults) text += describe(fault, report, true) + '\n';
    for (const std::string& problem : report.problems())
        text += fmt::format("{}  {}\n", coloured(Colour::red, "FAIL"), problem);
    for (const std::string& hint : hints_for(report)) text += fmt::format("NOTE  {}\n", hint);
    text += against_the_list(report);
    for (const auto& [reason, cases] : report.skip_reasons) {
        text += fmt::format("{}  {}: {}\n", coloured(Colour::yellow, "SKIP"),
                            counted(cases, report.is_of_traces ? "trace" : "case"), reason);
    }
    for (const std::string& remark : report.remarks) text += fmt::format("NOTE  {}\n", remark);
    for (const std::string& limit : report.limits) text += fmt::format("NOTE  {}\n", limit);
    const bool verdict_gives_reasons =
        report.verdict() == Verdict::partial && !report.interrupted && !report.compared_nothing();
    if (const auto older = report.edition_in_words(); older && !verdict_gives_reasons)
        text += fmt::format("NOTE  Not all can be checked: {}\n", *older);
    if (report.shards > 1 && (report.min_clauses > 0 || report.must_be_complete)) {
        text +=
            "NOTE  --min-clauses and --complete say nothing of one shard. Its --json passes them on, and "
            "`turnspec merge` holds the whole run to them.\n";
    }
    if (report.verdict() == Verdict::partial && !report.compared_nothing() && report.shards == 1) {
        for (const std::string& line : unchecked_in_words(report))
            text += fmt::format("NOTE  Not checked in {}\n", line);
    }
    const json::value* only = report.settings.if_contains("--only");
    const bool is_whole = report.shards == 1 && (only == nullptr || *only == json::array());
    const bool shows_progress = is_whole && !report.compared_nothing() && lacks_cards(report);
    if (const auto progress = shows_progress ? progress_of(report) : std::nullopt)
        text += progress_in_words(*progress);
    return without_ci_commands(fmt::format("{}{}\n{}\n", text, verdict_in_words(report, report.game, true),
                                           fmt::join(summary_of(report), "\n")));
}

}  // namespace turnspec
