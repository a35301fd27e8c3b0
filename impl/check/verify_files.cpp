#include "impl/check/verify_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/check/plan.hpp"
#include "impl/files/files.hpp"
#include "impl/game/card_index.hpp"
#include "impl/judge/tally.hpp"
#include "impl/judge/verify.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

/// A real game's log often has cards that the kit lacks.
std::string with_advice(const std::string& fault) {
    if (fault.find("unknown card \"") == std::string::npos) return fault;
    return fault + " Define the engine's own cards with --cards FILE, or pass --opaque-cards.";
}

class Verifier {
  public:
    Verifier(const FoundFiles& traces, const VerifyOptions& options) : traces_(traces), options_(options) {
        report_.is_of_traces = true;
        report_.subject = traces.files.size() == 1 ? "the trace" : "the engine of these traces";
        report_.min_clauses = options.min_clauses;
        report_.must_be_complete = options.must_be_complete;
        report_.can_find_fixed = true;
        report_.all_cases = traces.files.size();
        report_.remarks = traces.left_out;
        for (const FoundFile& file : traces.files)
            report_.case_names.push_back(file.path == "-" ? "stdin" : file.name);
    }

    RunReport run() {
        for (std::size_t index = 0; index < traces_.files.size(); ++index) {
            show_progress(
                fmt::format("Trace {} of {}, {} failed", index + 1, traces_.files.size(), report_.failed));
            report_.is_cut_short = options_.fail_fast && report_.failed > 0;
            report_.is_cut_short ? skip(index, "not run: --fail-fast") : read(index);
        }
        show_progress("");
        if (!tally_) throw BadInput(fmt::to_string(fmt::join(report_.bad_inputs, "; ")));
        tally_->finder().investigate(nullptr);
        tally_->conclude();
        report_.keep_clauses_up_to(std::max(last_edition_, report_.edition));
        const CardIds on_offer = real_cards(*library_, std::max(last_edition_, report_.edition));
        report_.cards.on_offer.assign(on_offer.begin(), on_offer.end());
        list("Not keys of the state, so not compared", unknown_keys_);
        list("Carried along without a definition", opaque_cards_);
        return std::move(report_);
    }

  private:
    void skip(std::size_t index, const std::string& reason) {
        report_.record({index, CaseResult::Status::skipped, 0, report_.reason_number(reason)},
                       options_.keeps_results);
    }

    void list(std::string_view what, const std::set<std::string>& names) {
        if (!names.empty())
            report_.remarks.push_back(
                printable(abridged(fmt::format("{}: {}", what, fmt::join(names, ", ")), 1000)));
    }

    /// The first trace names the game, without which the options cannot be read.
    void begin(const GameKit& game) {
        std::vector<std::string> names = report_.case_names;
        if (!options_.known_failing_file.empty()) {
            // One list may serve `check` too.
            for (const Scenario& scenario : builtin_scenarios(game)) names.push_back(scenario.name);
        }
        library_ = library_with_file(game, options_.cards_file);
        report_.team_cards = team_cards_in(*library_);
        judging_ = {options_.comparing, options_.excuses(game, names),
                    report_.team_cards, options_.opaque_cards,
                    options_.fail_fast, !options_.baseline_file.empty()};
        tally_.emplace(report_, Judge(game, options_.comparing, {}, true), judging_.excuses, library_,
                       options_.keeps_results);
    }

    void read(std::size_t index) {
        std::optional<TextInput> trace;
        json::object header;
        const GameKit* game = nullptr;
        const auto can_read = [&](auto work) {
            try {
                work();
                return true;
            } catch (const BadInput& fault) {
                report_.bad_inputs.push_back(with_advice(fault.what()));
                skip(index, "it cannot be read");
                return false;
            }
        };
        const bool has_header = can_read([&] {
            header = read_trace_header(trace.emplace(traces_.files[index].path));
            from_source(trace->place(), [&] {
                game = &game_of_file(header);
                demand(!tally_ || game->name() == report_.game, "game",
                       fmt::format("is not {}, as the traces before it are; verify each game by itself",
                                   report_.game));
            });
        });
        if (!has_header) return;
        if (!tally_) begin(*game);
        can_read(
            [&] { add(index, trace->name(), verify(*trace, header, report_.case_name(index), judging_)); });
    }

    void add(std::size_t index, const std::string& path, Verification result) {
        constexpr std::size_t most_names = 200;
        report_.edition = std::min(report_.edition, result.edition);
        last_edition_ = std::max(last_edition_, result.edition);
        Outcome& outcome = result.outcome;
        const Counts& counts = outcome.counts;
        if (unknown_keys_.size() < most_names)
            unknown_keys_.insert(result.unknown_keys.begin(), result.unknown_keys.end());
        if (opaque_cards_.size() < most_names) opaque_cards_.merge(result.opaque_cards);
        if (result.bad_input) {
            report_.bad_inputs.push_back(with_advice(*result.bad_input));
            outcome.skip = "it cannot be read to its end";
        } else if (counts.values == 0) {
            outcome.skip = counts.unjudged_states > 0
                               ? "none of its states could be judged"
                               : "nothing was compared; it needs a state after its first line";
        } else if (outcome.findings.empty() && outcome.known_hits.empty()) {
            report_.held.push_back(fmt::format("{} holds: {} and {} in {}", printable(path),
                                               counted(counts.inputs - counts.unjudged_inputs, "input"),
                                               counted(counts.values, "value"),
                                               counted(counts.comparisons, "state")));
        }
        tally_->add(index, false, true, std::move(outcome));
    }

    const FoundFiles& traces_;
    const VerifyOptions& options_;
    RunReport report_;
    std::shared_ptr<const CardLibrary> library_;
    TraceOptions judging_;
    std::optional<Tally> tally_;
    int last_edition_ = first_edition;
    std::set<std::string> unknown_keys_;
    std::set<std::string> opaque_cards_;
};

}  // namespace

RunReport verify_files(const FoundFiles& traces, const VerifyOptions& options) {
    return Verifier(traces, options).run();
}

}  // namespace turnspec
