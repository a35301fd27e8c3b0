// The command that lists the clauses, shows one, or says what an edition has brought.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

void show_clause(const ClauseText& clause) {
    std::vector<std::string> scenarios;
    for (const Scenario& scenario : builtin_scenarios(game_named(clause.game))) {
        if (std::ranges::count(scenario.clauses, clause.clause) > 0)
            scenarios.push_back(fmt::format("{}/{}", clause.game, scenario.name));
    }
    print(fmt::format("{} ({})\nSource: {}\nSteps:  {}\nSince:  edition {}\n\n{}\n",
                      coloured(Colour::bold, clause.id), clause.provenance, clause.source,
                      clause.is_testable() ? fmt::to_string(fmt::join(clause.steps, ", "))
                                           : "none; this is set-up, for a port that deals",
                      clause.edition, clause.body));
    if (clause.parent) print(fmt::format("\nThis ruling decides a detail of {}.\n", id_of(*clause.parent)));
    if (const auto children = children_of(clause.clause); !children.empty()) {
        print("\nThis project's rulings on its details:\n");
        for (const Clause child : children)
            print(fmt::format("  {}\n    {}\n", id_of(child), text_of(child).summary));
    }
    if (!scenarios.empty())
        print(
            fmt::format("\nScenarios, for `turnspec run --explain`:\n  {}\n", fmt::join(scenarios, "\n  ")));
}

std::string clause_line(const ClauseText& clause) {
    return fmt::format("{:<40} {:<10} {}{}\n", clause.id, clause.provenance,
                       clause.edition == first_edition ? "" : fmt::format("(edition {}) ", clause.edition),
                       clause.summary);
}

json::object clause_json(const ClauseText& clause) {
    json::object entry{
        {"id", clause.id},           {"game", clause.game},     {"provenance", clause.provenance},
        {"edition", clause.edition}, {"source", clause.source}, {"summary", clause.summary}};
    entry["steps"] = json::array(clause.steps.begin(), clause.steps.end());
    if (clause.parent) entry["parent"] = id_of(*clause.parent);
    return entry;
}

/// What a game has gained since an edition, beside its clauses.
struct Additions {
    std::vector<std::string> keys;
    std::vector<std::string> cards;

    Additions(const GameKit& game, int edition) {
        for (const Pattern& key : game.keys_after(edition))
            keys.push_back(fmt::format("/{}", fmt::join(key.segments(), "/")));
        for (const auto& entry : game.starter()->definitions()) {
            if (game.starter()->edition_of(entry.key()) > edition) cards.emplace_back(entry.key());
        }
        std::ranges::sort(cards);
    }
};

struct Spec {
    std::string wanted;
    std::optional<int> since;
    std::string json_file;

    void declare(Options& options) {
        options.text("ID", "", wanted, "A clause; or a game, or the beginning of some steps or ids");
        options.number("--since", since, "Just what a port of this edition has to add", first_edition,
                       latest_edition);
        options.report("--json", json_file, "Write the same as JSON");
    }

    [[nodiscard]] std::vector<const ClauseText*> selection() const {
        std::vector<const ClauseText*> clauses;
        for (const ClauseText& clause : all_clauses()) {
            if (clause.id == wanted && !since) return {&clause};
            const auto begins_so = [&](std::string_view name) { return name.starts_with(wanted); };
            if (begins_so(clause.id) || clause.game == wanted || std::ranges::any_of(clause.steps, begins_so))
                clauses.push_back(&clause);
        }
        if (clauses.empty()) {
            std::vector<std::string_view> names(clause_ids.begin(), clause_ids.end());
            for (const GameKit* game : all_games()) names.push_back(game->name());
            throw BadInput(printable(unknown_name("clause", wanted, names)));
        }
        std::erase_if(clauses, [&](const ClauseText* clause) { return clause->edition <= since; });
        return clauses;
    }

    /// Keys and cards belong to a game as a whole, and to no step or clause.
    [[nodiscard]] std::string list_additions(int edition, json::object& file) const {
        std::string listing;
        json::object keys;
        json::object cards;
        for (const GameKit* game : all_games()) {
            if (!wanted.empty() && wanted != game->name()) continue;
            const Additions added(*game, edition);
            keys[game->name()] = json::array(added.keys.begin(), added.keys.end());
            cards[game->name()] = json::array(added.cards.begin(), added.cards.end());
            if (!added.keys.empty())
                listing +=
                    fmt::format("\nKeys of the state in {}: {}\n", game->name(), fmt::join(added.keys, " "));
            if (!added.cards.empty())
                listing += fmt::format("\nCards in {}: {}\n", game->name(), fmt::join(added.cards, " "));
        }
        file["since"] = edition;
        file["state_keys"] = std::move(keys);
        file["cards"] = std::move(cards);
        return listing;
    }

    [[nodiscard]] int run() const {
        FileClaims files;
        files.report("--json", json_file);
        files.settle();
        const std::vector<const ClauseText*> clauses = selection();
        std::string listing;
        json::array entries;
        for (const ClauseText* clause : clauses) {
            listing += clause_line(*clause);
            entries.push_back(clause_json(*clause));
        }
        json::object file{{"format", format_version}, {"edition", latest_edition}};
        file["clauses"] = std::move(entries);
        if (since) listing += list_additions(*since, file);

        if (!since && clauses.front()->id == wanted) {
            show_clause(*clauses.front());
        } else {
            print(listing.empty() ? fmt::format("Nothing here is later than edition {}.\n", since.value_or(0))
                                  : listing);
        }
        if (!json_file.empty()) write_file(json_file, pretty(file));
        return exit_holds;
    }
};

}  // namespace

void add_spec_command(CommandLine& commands) {
    commands.add<Spec>("spec", "List the clauses, or show one", "en.discard.decay-skips-fresh");
}

}  // namespace turnspec::cli
