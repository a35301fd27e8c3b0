#include "impl/site/diagram.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace turnspec::site {
namespace {

constexpr std::size_t longest_row = 5;  // a wider one would shrink the whole picture to fit a page

std::string mermaid_id(std::string_view step) {
    std::string id(step);
    std::ranges::replace_if(
        id, [](char letter) { return letter == '.' || letter == '-'; }, '_');
    return id;
}

std::string mermaid_arrow(std::string_view label) {
    return label.empty() ? "-->" : fmt::format("-->|\"{}\"|", label);
}

/// Names the step that an edge leaves, unless the picture shows it: the only way out is from the last.
std::string exit_label(const Chart& chart, const Chart::Edge& edge) {
    const bool is_plain = std::ranges::all_of(chart.edges, [&](const Chart::Edge& other) {
        if (phase_of(other.from) != phase_of(edge.from)) return true;
        return (other.from == edge.from) != (phase_of(other.to) == phase_of(edge.from));
    });
    if (is_plain) return std::string(edge.guard);
    return fmt::format("{}{}{}", edge.from, edge.guard.empty() ? "" : ":<br>", edge.guard);
}

/// The step's id, and under it what it waits for.
std::string waiting_label(const Chart& chart, std::string_view step, std::string_view line_break) {
    std::string label = fmt::format("{}{}(waits)", step, line_break);
    for (const auto& [giver, verbs] : admissions_of(chart, step))
        label += fmt::format("{}{}: {}", line_break, giver, fmt::join(verbs, ", "));
    return label;
}

}  // namespace

std::vector<Admission> admissions_of(const Chart& chart, std::string_view step) {
    std::vector<Admission> admissions;
    for (const Chart::Input& input : chart.inputs) {
        if (input.step != step) continue;
        if (admissions.empty() || admissions.back().giver != input.guard)
            admissions.push_back({input.guard, {}});
        admissions.back().verbs.push_back(input.verb);
    }
    return admissions;
}

std::vector<Phase> phases_of(const Chart& chart) {
    std::vector<Phase> phases;
    for (const Chart::Step& step : chart.steps) {
        if (phases.empty() || phases.back().name != phase_of(step.id))
            phases.push_back({phase_of(step.id), {}});
        phases.back().steps.push_back(step);
    }
    return phases;
}

std::string dot_diagram(const GameKit& game) {
    std::string text = fmt::format("digraph {} {{\n", game.name());
    text +=
        "  graph [fontname=\"Helvetica\", labeljust=l, ranksep=0.3];\n"
        "  node [fontname=\"Helvetica\", shape=box, style=rounded];\n"
        "  edge [fontname=\"Helvetica\", fontsize=11];\n";
    for (const Phase& phase : phases_of(game.chart())) {
        text += fmt::format("  subgraph cluster_{0} {{\n    label=\"{0}\";\n", phase.name);
        for (const Chart::Step& step : phase.steps) {
            text += step.waits
                        ? fmt::format(
                              R"(    "{}" [label="{}", shape=hexagon, style=filled, fillcolor="#fdf0cf"])",
                              step.id, waiting_label(game.chart(), step.id, "\\n"))
                        : fmt::format(R"(    "{}")", step.id);
            text += ";\n";
        }
        text += "  }\n";
    }
    text += "  \"over\" [shape=doublecircle];\n";
    for (const auto& [from, to, guard] : game.chart().edges) {
        text += fmt::format("  \"{}\" -> \"{}\"{};\n", from, to,
                            guard.empty() ? "" : fmt::format(" [label=\"{}\"]", guard));
    }
    return text + "}\n";
}

// Mermaid lays a phase out as a row only if no edge joins one of its steps to the outside. So the
// outer table's rows join whole phases, and lead to their first steps, as they do in the machine.
std::string mermaid_diagram(const GameKit& game) {
    const Chart& chart = game.chart();
    std::string text =
        "%%{init: {\"flowchart\": {\"nodeSpacing\": 16, \"rankSpacing\": 20, \"padding\": 8}}}%%\nflowchart "
        "TB\n";
    std::vector<Phase> phases = phases_of(chart);
    std::ranges::reverse(phases);  // of a cycle, Mermaid puts at the top the phase that is declared last
    for (const Phase& phase : phases) {
        text += fmt::format("  subgraph {}\n    direction {}\n", phase.name,
                            phase.steps.size() > longest_row ? "TB" : "LR");
        for (const Chart::Step& step : phase.steps) {
            text += step.waits ? fmt::format("    {}{{{{\"{}\"}}}}\n", mermaid_id(step.id),
                                             waiting_label(chart, step.id, "<br>"))
                               : fmt::format("    {}(\"{}\")\n", mermaid_id(step.id), step.id);
        }
        for (const auto& [from, to, guard] : chart.edges) {
            if (phase_of(from) == phase.name && phase_of(to) == phase.name)
                text += fmt::format("    {} {} {}\n", mermaid_id(from), mermaid_arrow(guard), mermaid_id(to));
        }
        text += "  end\n";
    }
    text += "  over(((\"over\")))\n";
    for (const Chart::Edge& edge : chart.edges) {
        if (phase_of(edge.from) == phase_of(edge.to)) continue;
        text += fmt::format("  {} {} {}\n", phase_of(edge.from), mermaid_arrow(exit_label(chart, edge)),
                            phase_of(edge.to));
    }
    return text;
}

}  // namespace turnspec::site
