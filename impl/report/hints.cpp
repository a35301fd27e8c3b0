// Failures that may only show how an engine is unlike the reference, and what it would have to declare.
#include <algorithm>

#include <fmt/format.h>

#include "impl/reference/registry.hpp"
#include "impl/report/report.hpp"

namespace turnspec {
namespace {

bool any_difference(const RunReport& report, auto is_sought) {
    return std::ranges::any_of(report.faults, [&](const Fault& fault) {
        const Failure& failure = fault.failure;
        return failure.has_field() &&
               (is_sought(failure.difference) || std::ranges::any_of(failure.others, is_sought));
    });
}

/// False for traces, whose first lines the report does not keep.
bool hello_says(const RunReport& report, std::string_view key, const json::value& value) {
    const json::value* hello = report.settings.if_contains("hello");
    const json::value* given = hello == nullptr ? nullptr : at_pointer(*hello, fmt::format("/{}", key));
    return given != nullptr && *given == value;
}

bool runs_past_a_step(const RunReport& report) {
    return any_difference(report, [&](const Difference& difference) {
        return difference.pointer == "/at" &&
               std::ranges::any_of(game_named(report.game).chart().steps, [&](const Chart::Step& step) {
                   return !step.waits && difference.expected == json::value(step.id);
               });
    });
}

}  // namespace

std::vector<std::string> hints_for(const RunReport& report) {
    std::vector<std::string> hints;
    const auto hint = [&](std::string_view habit, std::string_view words) {
        hints.push_back(fmt::format("If the engine {}, put {} in {}.", habit, words,
                                    report.is_of_traces ? "each trace's first line" : "its hello"));
    };
    if (hello_says(report, "stops", "step") && runs_past_a_step(report))
        hint("cannot pause after every step", R"("stops":"phase" or "stops":"input")");
    if (any_difference(report, [](const Difference& one) { return one.pointer.starts_with("/rng"); }))
        hint("has a random generator of its own", R"("rng":"own")");
    if (!hello_says(report, "ids", true) &&
        any_difference(report, [](const Difference& one) { return one.pointer.ends_with("/id"); }))
        hint("numbers new pieces its own way", R"("ids":"own")");
    return hints;
}

}  // namespace turnspec
