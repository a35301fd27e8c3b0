#include "impl/site/viewer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/report/progress.hpp"
#include "impl/report/report.hpp"
#include "impl/site/diagram.hpp"
#include "impl/site/html.hpp"
#include "impl/site/scripts.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

void add_bookkeeping(const Shape& shape, const std::string& pointer, json::array& pointers) {
    for (const Shape& item : shape.item) add_bookkeeping(item, pointer + "/*", pointers);
    for (const Field& field : shape.fields) {
        const std::string inner = fmt::format("{}/{}", pointer, field.key);
        if (field.bookkeeping) {
            pointers.emplace_back(inner);
        } else {
            add_bookkeeping(field.shape, inner, pointers);
        }
    }
}

json::object game_json(const GameKit& game) {
    json::array phases;
    for (const Phase& phase : phases_of(game.chart())) {
        json::array steps;
        for (const Chart::Step& step : phase.steps)
            steps.push_back(json::object{{"id", step.id}, {"waits", step.waits}});
        phases.push_back(json::object{{"name", phase.name}, {"steps", std::move(steps)}});
    }
    json::array edges;
    for (const auto& [from, to, guard] : game.chart().edges)
        edges.push_back(json::object{{"from", from}, {"to", to}, {"guard", guard}});
    json::object clauses;
    for (const ClauseText* clause : clauses_of(game.name())) {
        clauses[clause->id] = json::object{
            {"provenance", clause->provenance}, {"source", clause->source}, {"summary", clause->summary}};
    }
    json::array bookkeeping;
    add_bookkeeping(game.state_shape(), "", bookkeeping);
    return {{"name", capitalised(game.name())},
            {"phases", std::move(phases)},
            {"edges", std::move(edges)},
            {"clauses", std::move(clauses)},
            {"bookkeeping", std::move(bookkeeping)}};
}

std::string whole_page(const GameKit& game, std::string_view title, const json::object& show) {
    return html_document(
        title,
        fmt::format("<style>\n{}{}</style>", joined_assets("site/assets/base", ".css"), viewer_style(game)),
        fmt::format("{}<script>\n{}</script>", viewer_body(show), viewer_script(game)));
}

/// Whatever limits the verdict, so that the page claims no more than the terminal does.
json::array notes_of(const RunReport& report) {
    json::array notes;
    const auto add = [&](std::string_view lead, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) notes.emplace_back(fmt::format("{}{}", lead, line));
    };
    add("", report.problems());
    add("", report.bad_inputs);
    for (const auto& [reason, cases] : report.skip_reasons)
        notes.emplace_back(fmt::format("Skipped {}: {}", counted(cases, "case"), reason));
    for (const KnownResult& known : report.known_results) {
        if (known.cases > 0)
            notes.emplace_back(
                fmt::format("Known to fail in {}: {}", counted(known.cases, "case"), known.entry.text));
    }
    add("", report.limits);
    add("", report.remarks);
    if (report.verdict() == Verdict::partial) add("Not checked in ", unchecked_in_words(report));
    return notes;
}

}  // namespace

std::string viewer_style(const GameKit& game) {
    return joined_assets("site/assets/viewer/", ".css") +
           joined_assets(fmt::format("games/{}/viewer/", game.name()), ".css");
}

std::string viewer_script(const GameKit& game) {
    // A game without a viewer of its own is shown as JSON.
    const auto own = built_script(fmt::format("viewer-{}.js", game.name()));
    return fmt::format("{}turnspec.startViewer({}, turnspec.artist);\n",
                       own ? *own : built_script("viewer.js").value(), script_json(game_json(game)));
}

std::string viewer_body(const json::object& show) {
    return fmt::format(
        "<main id=\"viewer\"><noscript>The replay needs JavaScript.</noscript></main>\n"
        "<script id=\"show\" type=\"application/json\">{}</script>\n",
        script_json(show));
}

std::string replay_page(Recording recording) {
    json::object show;
    show["replays"].emplace_array().emplace_back(recording.replay);
    std::string page = whole_page(*recording.game, text_member(recording.replay, "title"), show);
    if (recording.long_moves.empty()) return page;

    // Each piece is let go as it is copied, so the moves are never in memory twice.
    const std::size_t middle = page.find(R"(<script id="show")");
    const std::string end = "]</script>\n" + page.substr(middle);
    page.resize(middle);
    page += R"(<script id="moves" type="application/json">[)";
    std::size_t size = page.size() + end.size();
    for (const std::string& piece : recording.long_moves) size += piece.size();
    page.reserve(size);
    for (std::string& piece : recording.long_moves) page += std::exchange(piece, {});
    page += end;
    return page;
}

std::string html_report(const RunReport& report) {
    json::object show;
    json::array& replays = show["replays"].emplace_array();
    for (const Fault& fault : report.faults) replays.emplace_back(record_fault(fault, report).replay);
    const std::string counts = fmt::to_string(fmt::join(summary_of(report), ". "));
    const std::string verdict = verdict_in_words(report, capitalised(report.game), false);
    std::vector<Clause> waived;
    for (const auto& [clause, obstacle] : report.obstacles) {
        if (obstacle == waived_obstacle) waived.push_back(clause);
    }
    show["check"] = json::object{
        {"verdict", verdict},       {"word", name_of(report.verdict())},
        {"waived", ids_of(waived)}, {"holds", !report.interrupted && report.exit_code() == exit_holds},
        {"counts", counts},         {"notes", notes_of(report)}};
    if (const auto progress = progress_of(report)) show["progress"] = progress_as_json(*progress);
    return whole_page(game_named(report.game), verdict, show);
}

}  // namespace turnspec::site
