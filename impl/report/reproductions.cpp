// The scenario file of each fault.
#include <filesystem>

#include <fmt/format.h>

#include "impl/game/card_index.hpp"
#include "impl/judge/trials.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/report/report.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {

void write_reproductions(RunReport& report, const std::string& folder, FileClaims& files) {
    for (Fault& fault : report.faults) {
        if (!fault.library || fault.failure.step == new_step) continue;
        const Failure& failure = fault.failure;
        const ClauseText& clause = text_of(failure.clause);
        const bool is_about_rules = failure.is_about_rules();
        std::string stem(is_about_rules ? clause.id
                                        : fmt::format("{}-{}", name_of(failure.kind), failure.step));
        // A user's id may hold anything, and be too long for a file's name.
        constexpr std::size_t longest_stem = 100;
        if (!failure.card.empty())
            stem = well_encoded(card_id_for(failure.culprit()).substr(0, longest_stem));
        if (failure.kind == Failure::Kind::odds) stem += "-odds";
        std::ranges::replace(stem, '.', '-');

        const std::filesystem::path path = files.new_file(folder, stem, ".json");
        std::string title =
            is_about_rules ? clause.summary : fmt::format("The port gets through {}", failure.step);
        if (!failure.card.empty())
            title = fmt::format("The {} does what its definition says", failure.culprit());
        json::object scenario =
            write_scenario(*fault.library, fault.script, title, failure.difference.pointer);
        // A rerun has no other evidence of which clause it is about.
        if (is_about_rules)
            scenario["clauses"] =
                ids_of(failure.candidates.empty() ? std::vector{failure.clause} : failure.candidates);
        if (failure.kind == Failure::Kind::odds) scenario["clauses"] = ids_of(failure.related);
        // A load alone would be an empty run once the port is mended.
        if (fault.script.moves.empty())
            scenario.at("script").as_array().push_back(json::object{{"advance", 1}});
        write_file(path, pretty(scenario));
        // So that it cannot be taken for an option.
        fault.file = path.string().starts_with('-') ? "./" + path.string() : path.string();
        const auto option = std::ranges::find(fault.rerun, "--scenario");
        if (!fault.needs_earlier_cases && option != fault.rerun.end() && option + 1 != fault.rerun.end())
            option[1] = fault.file;
    }
}

}  // namespace turnspec
