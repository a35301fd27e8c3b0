#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/report/report.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

constexpr std::string_view indent = "      ";
constexpr std::size_t log_lines = 12;

std::string indented(std::string_view line) {
    return fmt::format("{}{}\n", indent, without_ci_commands(line));
}

std::string rerun_command(const Fault& fault, std::string_view game, const CheckOptions& options) {
    std::vector<std::string> words{"turnspec", "check", std::string(game), "--scenario", fault.file};
    if (options.comparing.strict) words.emplace_back("--strict");
    if (!options.cards_file.empty()) words.insert(words.end(), {"--cards", options.cards_file});
    for (const std::string& pointer : options.comparing.ignored)
        words.insert(words.end(), {"--ignore", pointer});
    for (const std::string& prefix : options.only) words.insert(words.end(), {"--only", prefix});
    for (const std::string& clause : options.waived) words.insert(words.end(), {"--waive", clause});
    if (options.no_rulings) words.emplace_back("--no-rulings");
    if (!options.known_failing_file.empty())
        words.insert(words.end(), {"--known-failing", options.known_failing_file});
    std::ranges::copy(options.port.rerun_words(), std::back_inserter(words));
    for (std::string& word : words) word = shell_quoted(word);
    return fmt::to_string(fmt::join(words, " "));
}

std::string for_any_index(std::string_view pointer) {
    std::vector<std::string_view> segments = split(pointer, '/');
    const auto is_index = [](std::string_view segment) {
        return !segment.empty() && segment.find_first_not_of("0123456789") == std::string_view::npos;
    };
    std::ranges::replace_if(segments, is_index, "*");
    return printable(fmt::to_string(fmt::join(segments, "/")));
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

std::string summary(const CheckReport& report) {
    std::string text =
        fmt::format("{} passed, {} failed, {} skipped", report.passed, report.failed, report.skipped);
    if (report.known > 0) text += fmt::format(", {} known to fail", report.known);
    text += fmt::format("; {} of {} clauses exercised in {}", report.exercised.size(),
                        report.exercised.size() + report.unexercised.size(),
                        counted(report.comparisons, "comparison"));
    if (report.excused > 0) text += fmt::format("; {} excused", counted(report.excused, "difference"));
    if (report.by_chance > 0)
        text += fmt::format("; {} held to the invariants only", counted(report.by_chance, "random step"));
    return text;
}

}  // namespace

std::string step_range(const Failure& failure) {
    return failure.steps.size() > 1 ? fmt::format("{}..{}", failure.steps.front(), failure.steps.back())
                                    : std::string(failure.step);
}

std::string describe(const Failure& failure, std::string_view other_side, bool in_colour) {
    const ClauseText& clause = text_of(failure.clause);
    const std::string where = failure.turn == 0
                                  ? step_range(failure)
                                  : fmt::format("{}, turn {}", step_range(failure), failure.turn);
    std::string text = in_colour ? coloured(Colour::red, "FAIL") : "FAIL";
    text += failure.is_about_rules()
                ? fmt::format("  {:<40}  {} ({})\n", where, clause.id, clause.provenance) +
                      indented(clause.summary)
                : fmt::format("  {}\n", where);

    const Difference& difference = failure.difference;
    text += indented(failure.kind == Failure::Kind::difference
                         ? printable(difference.pointer) + "   " +
                               contrast(difference.expected, difference.actual, other_side)
                         : failure.message);
    if (failure.kind == Failure::Kind::difference && !difference.actual && difference.expected &&
        !difference.expected->is_object()) {
        text += indented("If the engine does not keep this field, pass --ignore " +
                         shell_quoted(for_any_index(difference.pointer)));
    }
    std::vector<std::string_view> others;
    for (const Clause other : failure.related) {
        if (other != failure.clause) others.push_back(id_of(other));
    }
    if (!others.empty()) text += indented(fmt::format("Also involved: {}", fmt::join(others, ", ")));
    return text;
}

std::string describe(const Fault& fault, const CheckReport& report, const CheckOptions& options,
                     bool in_colour) {
    const Failure& failure = fault.failure;
    std::string text = describe(failure, "port", in_colour);
    if (failure.kind != Failure::Kind::difference && failure.kind != Failure::Kind::invariant &&
        !failure.request.empty()) {
        text += indented("Request: " + printable(abridged(failure.request, 300)));
    }
    text += end_of_log(failure.log);
    if (fault.file.empty()) return text;

    text += indented(
        fmt::format("Seen in {}, such as {}.", counted(fault.cases, "case"), printable(fault.case_name)));
    if (fault.needs_earlier_cases) {
        text += indented(
            fmt::format("It does not show {}, only after earlier cases: does `load` reset everything?",
                        options.port.is_over_tcp() ? "when it is run again" : "on a fresh process"));
        text += indented("Or else the port is not deterministic.");
    }
    const std::size_t inputs = inputs_in(fault.script.moves);
    const std::string size =
        fault.is_shrunk && inputs < fault.inputs_before
            ? fmt::format("Shrunk from {} to {}", counted(fault.inputs_before, "input"), inputs)
            : fmt::format("{} with {}", fault.is_shrunk ? "Shrunk," : "Not shrunk,",
                          counted(inputs, "input"));
    return text + indented(fmt::format("{}:  {}", size, rerun_command(fault, report.game, options)));
}

std::string verdict_in_words(const CheckReport& report, const CheckOptions& options) {
    std::string verdict = "conforms to";
    if (!options.only.empty())
        verdict = printable(fmt::format("conforms, in {}, to", fmt::join(options.only, " and ")));
    const auto was_declined = [](const auto& skipped) { return skipped.first.starts_with("unsupported"); };
    if (std::ranges::any_of(report.skip_reasons, was_declined))
        verdict = "is not complete, but what it supports " + verdict;
    if (report.exit_code() == exit_wrong) verdict = "does not conform to";
    if (report.exit_code() == exit_bad_call)
        verdict = report.interrupted ? "was interrupted in" : "was not checked, for nothing was compared in";
    return verdict;
}

std::string terminal_report(const CheckReport& report, const CheckOptions& options) {
    std::string text;
    for (const Fault& fault : report.faults) text += describe(fault, report, options, true) + '\n';
    for (const std::string& problem : report.problems)
        text += fmt::format("{}  {}\n", coloured(Colour::red, "FAIL"), problem);
    for (const auto& [reason, cases] : report.skip_reasons) {
        text += fmt::format("{}  {}: {}\n", coloured(Colour::yellow, "SKIP"), counted(cases, "case"), reason);
    }
    for (const std::string& remark : report.remarks) text += fmt::format("NOTE  {}\n", remark);
    if (!options.comparing.ignored.empty())
        text += printable(fmt::format("NOTE  Ignored: {}", fmt::join(options.comparing.ignored, " "))) + '\n';

    const Colour colour = report.exit_code() == exit_holds ? Colour::green : Colour::red;
    text +=
        fmt::format("{} {} {} (seed {})\n{}\n", coloured(colour, without_ci_commands(report.abilities.name)),
                    verdict_in_words(report, options), report.game, report.seed, summary(report));
    return without_ci_commands(text);
}

}  // namespace turnspec
