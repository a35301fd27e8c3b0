// Runs every built-in scenario on the marked model. It prints the clause of each mark, and then a line of
// JSON for each move, with the marks that it reached.
#include <iostream>
#include <set>

#include "impl/reference/scenario.hpp"
#include "proptests/lines/marks.hpp"

namespace turnspec::test {
namespace {

std::set<std::size_t> reached_marks;

/// False if it fails, which the marks must not make it do.
bool print_moves_of(const Scenario& scenario) {
    std::vector<json::array> marks_by_move;
    reached_marks.clear();
    const Replay replay = run_scenario(scenario, [&](const Event& event) {
        ClauseSet noted;
        for (const Note& note : event.journal.notes()) noted.add(note.clause);
        // The rules try some things out on a journal that they then throw away.
        std::erase_if(reached_marks, [&](std::size_t mark) { return !noted.has(marked_clauses.at(mark)); });
        marks_by_move.emplace_back(reached_marks.begin(), reached_marks.end());
        reached_marks.clear();
    });
    for (std::size_t move = 0; move < marks_by_move.size(); ++move) {
        std::cout << json::object{{"scenario", scenario.name},
                                  {"move", move + 1},
                                  {"moves", marks_by_move.size()},
                                  {"listed", ids_of(scenario.clauses)},
                                  {"marks", marks_by_move[move]}}
                  << '\n';
    }
    if (replay.failure)
        std::cerr << scenario.source << " fails on the marked model: " << *replay.failure << '\n';
    return !replay.failure;
}

}  // namespace

Clause unmarked(Clause clause) {
    if (static_cast<int>(clause) < first_mark) return clause;
    return marked_clauses.at(*reached_marks.insert(static_cast<std::size_t>(clause) - first_mark).first);
}

}  // namespace turnspec::test

int main() {
    using namespace turnspec;
    std::cout << ids_of(test::marked_clauses) << '\n';
    for (const GameKit* game : all_games()) {
        if (!std::ranges::all_of(builtin_scenarios(*game), test::print_moves_of)) return 1;
    }
    return 0;
}
