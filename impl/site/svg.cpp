// Lays a machine out without Graphviz. The steps stand in one column, in the order of the tables. An edge
// to the next step goes straight down, one that ends the game goes right, and any other goes round on the
// left.
#include <algorithm>

#include <fmt/format.h>

#include "impl/site/diagram.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

constexpr int step_width = 196;
constexpr int step_height = 28;
constexpr int step_gap = 14;
constexpr int guard_gap = 14;  ///< more room, under a step whose way down has a guard
constexpr int phase_top = 26;
constexpr int phase_side = 10;
constexpr int lane_width = 22;
constexpr int letter_width = 6;  ///< of a guard, at most
constexpr int input_height = 14;
constexpr int input_letters = 30;  ///< in one line of a step

struct InputLine {
    std::string_view kind;  ///< its CSS class
    std::string text;
};

/// What stands under the id of a step that waits: each giver, and then its verbs.
std::vector<InputLine> input_lines(const Chart& chart, std::string_view step) {
    std::vector<InputLine> lines;
    for (const auto& [giver, verbs] : admissions_of(chart, step)) {
        lines.push_back({"giver", fmt::format("{}:", giver)});
        for (const std::string_view verb : verbs) {
            InputLine& last = lines.back();
            if (last.kind == "verbs" && count(last.text) + count(verb) + 2 <= input_letters) {
                last.text += fmt::format(", {}", verb);
            } else {
                lines.push_back({"verbs", std::string(verb)});
            }
        }
    }
    return lines;
}

class Drawing {
  public:
    explicit Drawing(const GameKit& game) : chart_(game.chart()), steps_(game.steps()) {
        for (const Chart::Edge& edge : chart_.edges) {
            if (is_straight(edge)) continue;
            (edge.to == steps_.back() ? endings_ : detours_).push_back(edge);
        }
        // The shorter a detour, the nearer its lane, so that few of them cross.
        std::ranges::stable_sort(
            detours_, {}, [&](const Chart::Edge& edge) { return std::abs(row(edge.to) - row(edge.from)); });
        left_ = lane_width * (count(detours_) + 1);
        rail_ = right() + phase_side;
        for (const Chart::Edge& edge : endings_)
            rail_ = std::max(rail_, right() + 3 * phase_side + letter_width * count(edge.guard));
    }

    std::string draw(const std::function<std::string(std::string_view)>& address) {
        int y = 1;
        for (const Phase& phase : phases_of(chart_)) y = draw_phase(phase, y, address);
        tops_.push_back(y);
        draw_step(steps_.back(), "end", y, address);

        for (const Chart::Edge& edge : chart_.edges) {
            if (is_straight(edge)) draw_straight(edge);
        }
        for (int lane = 0; lane < count(detours_); ++lane) draw_detour(lane);
        for (const Chart::Edge& edge : endings_) draw_ending(edge);
        return fmt::format(
            R"(<svg class="diagram" viewBox="0 0 {0} {1}" width="{0}" role="group" aria-label="The turn loop">)"
            R"(<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" )"
            R"(orient="auto"><path d="M0 0L8 4L0 8z"/></marker>{2}</svg>)",
            std::max(rail_, right() + 3 * lane_width) + 2, y + step_height + 2, shapes_);
    }

  private:
    [[nodiscard]] int row(std::string_view step) const {
        return static_cast<int>(std::ranges::find(steps_, step) - steps_.begin());
    }
    [[nodiscard]] bool is_straight(const Chart::Edge& edge) const {
        return row(edge.to) == row(edge.from) + 1;
    }
    [[nodiscard]] int top(std::string_view step) const {
        return tops_.at(static_cast<std::size_t>(row(step)));
    }
    [[nodiscard]] int height(std::string_view step) const {
        return step_height + input_height * count(input_lines(chart_, step));
    }
    [[nodiscard]] int middle() const { return left_ + step_width / 2; }
    [[nodiscard]] int right() const { return left_ + step_width; }

    [[nodiscard]] int gap_under(std::string_view step) const {
        const bool is_guarded = std::ranges::any_of(chart_.edges, [&](const Chart::Edge& edge) {
            return edge.from == step && is_straight(edge) && !edge.guard.empty();
        });
        return step_gap + (is_guarded ? guard_gap : 0);
    }

    /// Returns where the next phase begins.
    int draw_phase(const Phase& phase, int y, const auto& address) {
        int bottom = y + phase_top;
        for (const Chart::Step& step : phase.steps) {
            tops_.push_back(bottom);
            bottom += height(step.id) + gap_under(step.id);
        }
        const int frame_height = tops_.back() + height(phase.steps.back().id) + phase_side - y;
        shapes_ += fmt::format(R"(<g class="phase"><rect x="{}" y="{}" width="{}" height="{}" rx="10"/>)"
                               R"(<text x="{}" y="{}">{}</text></g>)",
                               left_ - phase_side, y, step_width + 2 * phase_side, frame_height, left_,
                               y + 17, phase.name);
        for (const Chart::Step& step : phase.steps)
            draw_step(step.id, step.waits ? "waits" : "runs", top(step.id), address);
        return bottom + phase_side;
    }

    void draw_step(std::string_view step, std::string_view kind, int y, const auto& address) {
        const bool waits = kind == "waits";
        shapes_ +=
            fmt::format(R"(<a class="step {}" href="{}"><rect x="{}" y="{}" width="{}" height="{}" rx="{}"/>)"
                        R"(<text x="{}" y="{}">{}</text>)",
                        kind, markup_escaped(address(step)), left_, y, step_width, height(step),
                        waits ? step_height / 2 : 5, middle(), y + 18, step);
        if (waits) draw_inputs(step, y);
        shapes_ += "</a>\n";
    }

    void draw_inputs(std::string_view step, int y) {
        shapes_ +=
            fmt::format(R"(<title>Waits for input</title><path d="M{} {}v10m5 0v-10"/>)", left_ + 13, y + 9);
        int baseline = y + 19;
        for (const auto& [kind, text] : input_lines(chart_, step)) {
            baseline += input_height;
            shapes_ += fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, middle(), baseline,
                                   markup_escaped(text));
        }
    }

    void draw_edge(const Chart::Edge& edge, std::string_view path, std::string_view label_place) {
        shapes_ +=
            fmt::format(R"(<g class="edge"><title>{} to {}</title><path d="{}"/><text {}>{}</text></g>)",
                        edge.from, edge.to, path, label_place, markup_escaped(edge.guard));
    }

    void draw_straight(const Chart::Edge& edge) {
        const int y = top(edge.from) + height(edge.from);
        const bool leaves_phase = top(edge.to) - y > step_gap + guard_gap;
        draw_edge(
            edge, fmt::format("M{} {}V{}", middle(), y, top(edge.to)),
            fmt::format(R"(x="{}" y="{}")", middle() + 7, y + 17 + (leaves_phase ? phase_side + 1 : 0)));
    }

    void draw_detour(int lane) {
        const Chart::Edge& edge = detours_[static_cast<std::size_t>(lane)];
        const int x = left_ - lane_width * (lane + 1) + 2;
        const int from = top(edge.from) + step_height / 2;
        const int to = top(edge.to) + step_height / 2;
        draw_edge(edge, fmt::format("M{0} {1}H{2}V{3}H{0}", left_, from, x, to),
                  fmt::format(R"x(text-anchor="middle" transform="translate({} {}) rotate(-90)")x", x - 5,
                              (from + to) / 2));
    }

    void draw_ending(const Chart::Edge& edge) {
        const int y = top(edge.from) + step_height / 2;
        draw_edge(edge,
                  fmt::format("M{0} {1}H{2}V{3}H{0}", right(), y, rail_, tops_.back() + step_height / 2),
                  fmt::format(R"(x="{}" y="{}")", right() + phase_side + 6, y - 5));
    }

    const Chart& chart_;
    std::vector<std::string_view> steps_;
    std::vector<Chart::Edge> detours_;
    std::vector<Chart::Edge> endings_;
    std::vector<int> tops_;
    int left_ = 0;
    int rail_ = 0;
    std::string shapes_;
};

}  // namespace

std::string svg_diagram(const GameKit& game, const std::function<std::string(std::string_view)>& address) {
    return Drawing(game).draw(address);
}

}  // namespace turnspec::site
