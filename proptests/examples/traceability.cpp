// The links between the spec, the model, the machines' tables and the scenarios.
#include <gmock/gmock.h>

#include <boost/algorithm/string/erase.hpp>

#include "impl/reference/scenario.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::test {
namespace {

class Traceability : public testing::TestWithParam<const GameKit*> {
  protected:
    const GameKit& game = *GetParam();
    const std::vector<const ClauseText*> clauses = clauses_of(game.name());
};

INSTANTIATE_TEST_SUITE_P(Games, Traceability, testing::ValuesIn(all_games()),
                         [](const auto& one) { return std::string(one.param->name()); });

TEST_P(Traceability, every_clause_has_a_provenance_a_source_a_summary_and_real_steps) {
    ASSERT_FALSE(clauses.empty());
    for (const ClauseText* clause : clauses) {
        SCOPED_TRACE(clause->id);
        EXPECT_THAT(clause->provenance, testing::AnyOf("stated", "published", "ruling"));
        EXPECT_FALSE(clause->source.empty() || clause->summary.empty() || clause->steps.empty());
        EXPECT_EQ(clause->source == "this project", clause->provenance == "ruling");
        for (const std::string_view step : clause->steps) {
            EXPECT_TRUE(step == "any" || step == "none" || std::ranges::count(game.steps(), step) == 1)
                << step;
        }
    }
}

TEST_P(Traceability, no_stated_or_published_clause_holds_a_ruling) {
    for (const ClauseText* clause : clauses)
        EXPECT_TRUE(clause->is_ruling() || clause->body.find("Ruling") == std::string_view::npos)
            << clause->id;
}

TEST_P(Traceability, a_child_is_a_ruling_whose_id_begins_with_its_parents) {
    int children = 0;
    for (const ClauseText* clause : clauses) {
        if (!clause->parent) continue;
        SCOPED_TRACE(clause->id);
        ++children;
        const ClauseText& parent = text_of(*clause->parent);
        EXPECT_TRUE(clause->is_ruling());
        EXPECT_FALSE(parent.is_ruling());
        EXPECT_TRUE(clause->id.starts_with(std::string(parent.id) + '-'));
        EXPECT_TRUE(family_of(parent.clause).has(clause->clause));
        EXPECT_FALSE(family_of(clause->clause).has(parent.clause));
    }
    EXPECT_GT(children, 0);
}

TEST_P(Traceability, every_clause_is_noted_by_a_rule) {
    std::set<std::string> noted;
    for (const auto& [path, text] : embedded_under("model/" + std::string(game.name()) + "/")) {
        if (path.ends_with("invariants.cpp")) continue;  // they name clauses, and carry none out
        constexpr std::string_view marker = "clause::";
        for (std::size_t at = text.find(marker); at != std::string_view::npos;
             at = text.find(marker, at + 1)) {
            const std::string_view rest = text.substr(at + marker.size());
            noted.emplace(rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_")));
        }
    }
    for (const ClauseText* clause : clauses) {
        std::string enumerator(clause->id.substr(clause->id.find('.') + 1));
        std::ranges::replace_if(
            enumerator, [](char letter) { return letter == '.' || letter == '-'; }, '_');
        // Loading is no rule of the model: the runner notes it.
        EXPECT_TRUE(noted.contains(enumerator) || clause->clause == common_clause(game.name(), "state.load"))
            << clause->id;
    }
}

TEST_P(Traceability, every_scenario_passes_and_every_clause_takes_effect_in_one_that_lists_it) {
    ClauseSet shown;
    std::set<std::string> names;
    for (const Scenario& scenario : builtin_scenarios(game)) {
        SCOPED_TRACE(scenario.source);
        EXPECT_TRUE(names.insert(scenario.name).second) << "the name is taken";
        EXPECT_TRUE(scenario.checks_something() && !scenario.clauses.empty());
        const Replay replay = run_scenario(scenario, [&](const Event& event) {
            for (const Note& note : event.journal.notes()) {
                EXPECT_TRUE(text_of(note.clause).acts_in(event.step))
                    << id_of(note.clause) << " is noted in " << event.step;
                if (!note.place) continue;
                // It throws for a key that the state lacks.
                std::ignore = game.state_shape().at(boost::erase_all_copy(note.place->pointer(), "#"));
            }
        });
        EXPECT_EQ(replay.failure, std::nullopt);
        for (const Clause clause : scenario.clauses) {
            if (replay.reached.has(clause)) shown.add(clause);
        }
    }
    // setup.cpp holds the others.
    for (const ClauseText* clause : clauses)
        EXPECT_EQ(shown.has(clause->clause), clause->is_testable()) << clause->id;
}

TEST_P(Traceability, every_real_card_is_cast_in_a_scenario) {
    std::set<std::string> cast;
    for (const Scenario& scenario : builtin_scenarios(game)) {
        std::ignore = run_scenario(scenario, [&](const Event& event) {
            if (event.move && !event.refusal && event.move->at("do") == "cast")
                cast.emplace(event.move->at("card").as_string());
        });
    }
    for (const auto& [id, definition] : game.starter()->definitions())
        EXPECT_TRUE(cast.contains(std::string(id)) || definition.as_object().contains("engine")) << id;
}

TEST_P(Traceability, the_spec_states_each_invariant_of_the_machine) {
    std::string_view page = embedded("spec/" + std::string(game.name()) + "/invariants.md");
    page = page.substr(0, page.find("## Two replicas"));
    std::set<std::string_view> in_spec;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("### ")) in_spec.insert(line.substr(4));
    }
    std::set<std::string_view> in_model;
    for (const Violation& invariant : game.invariants()) in_model.insert(invariant.id);
    EXPECT_EQ(in_model, in_spec);
    EXPECT_EQ(in_model.size(), game.invariants().size());
}

TEST_P(Traceability, every_step_has_one_clause_of_its_own) {
    for (const Chart::Step& step : game.chart().steps) {
        EXPECT_EQ(std::ranges::count_if(clauses,
                                        [&](const ClauseText* clause) {
                                            return clause->rank == 0 && clause->names_step(step.id);
                                        }),
                  1)
            << step.id;
    }
}

TEST_P(Traceability, the_specs_table_of_steps_is_that_of_the_machine) {
    using Row = std::pair<std::string_view, bool>;
    std::vector<Row> in_spec;
    for (const std::string_view line :
         split(embedded("spec/" + std::string(game.name()) + "/README.md"), '\n')) {
        if (line.starts_with("| `"))
            in_spec.emplace_back(split(line, '`')[1], trimmed(split(line, '|')[2]) == "yes");
    }
    std::vector<Row> in_machine;
    for (const auto& [id, waits] : game.chart().steps) in_machine.emplace_back(id, waits);
    EXPECT_EQ(in_machine, in_spec);
    for (std::size_t i = 0; i < in_spec.size(); ++i) {
        EXPECT_TRUE(game.chart().has_edge(in_spec[i].first, in_spec[(i + 1) % in_spec.size()].first))
            << in_spec[i].first;
    }
}

}  // namespace
}  // namespace turnspec::test
