// The end of a report: the verdict, and how much it rests on.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/report/report.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

std::string why_partial(const RunReport& report) {
    std::vector<std::string> reasons;
    if (const std::size_t left = report.unexercised().size(); left > 0)
        reasons.push_back(counted(left, "clause") + " not exercised");
    for (const std::string& shortfall : report.shortfalls()) reasons.push_back(shortfall);
    return fmt::to_string(fmt::join(reasons, "; "));
}

std::string how_much_was_judged(const Counts& counts) {
    std::string text = fmt::format("Of the log, {} of {} and {} of {} were judged",
                                   counts.states - counts.unjudged_states, counted(counts.states, "state"),
                                   counts.inputs - counts.unjudged_inputs, counted(counts.inputs, "input"));
    if (counts.other_lines > 0) text += fmt::format("; {} had neither", counted(counts.other_lines, "line"));
    return text;
}

}  // namespace

std::string verdict_in_words(const RunReport& report, std::string_view game, bool in_colour) {
    const auto sentence = [&](Colour colour, std::string_view words) {
        const std::string seed = report.is_of_traces ? "" : fmt::format(" (seed {})", report.seed);
        return fmt::format("{} {} {}{}",
                           in_colour ? coloured(colour, without_ci_commands(report.subject)) : report.subject,
                           words, game, seed);
    };
    switch (report.verdict()) {
        case Verdict::conforms: return sentence(Colour::green, "conforms to");
        case Verdict::fails: return sentence(Colour::red, "fails: it does not conform to");
        case Verdict::partial: break;
    }
    if (report.interrupted) return sentence(Colour::red, "has a partial result: it was interrupted in");
    if (report.compared_nothing())
        return sentence(Colour::red, "was not checked, for nothing was compared in");
    const Colour colour = report.exit_code() == exit_holds ? Colour::green : Colour::red;
    return fmt::format(
        "{}: {}", sentence(colour, "has a partial result: nothing failed, but less was checked than all of"),
        why_partial(report));
}

std::vector<std::string> summary_of(const RunReport& report) {
    const Counts& counts = report.counts;
    std::string text =
        fmt::format("{} passed, {} failed, {} skipped", report.passed, report.failed, report.skipped);
    if (report.known > 0) text += fmt::format(", {} known to fail", report.known);
    text += fmt::format("; {} of {} clauses exercised in {}", report.exercised_count(), report.clauses.size(),
                        counted(counts.comparisons, "comparison"));
    if (!report.cards.on_offer.empty())
        text += fmt::format("; {} of {} exercised", report.cards.exercised_count(),
                            counted(report.cards.on_offer.size(), "card"));
    if (counts.excused > 0) text += fmt::format("; {} excused", counted(counts.excused, "difference"));
    if (counts.by_chance > 0) text += fmt::format("; {} by the engine's own draws", counts.by_chance);
    if (counts.undecided > 0)
        text += fmt::format(", {} of them undecided and held to the invariants only", counts.undecided);
    if (!report.is_of_traces) return {text};
    return {text, how_much_was_judged(counts)};
}

std::vector<std::string> unchecked_in_words(const RunReport& report) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> lines;
    for (const auto& [phase, why, clauses] : report.unchecked()) {
        std::vector<std::string_view> ids;
        for (const Clause clause : clauses) ids.push_back(id_of(clause));
        const std::string which =
            ids.size() <= most_named ? fmt::to_string(fmt::join(ids, ", ")) : counted(ids.size(), "clause");
        lines.push_back(fmt::format("{}: {} ({})", phase, which, why));
    }
    return lines;
}

}  // namespace turnspec
