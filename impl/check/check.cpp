#include "impl/check/check.hpp"

#include <fmt/format.h>
#include <boost/scope_exit.hpp>

#include "impl/check/pool.hpp"
#include "impl/files/files.hpp"
#include "impl/files/known_failing.hpp"
#include "impl/judge/faults.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

using Status = CaseResult::Status;

// After this many the run stops, since each costs a timeout or a restart.
constexpr std::size_t most_timeouts = 3;
constexpr std::size_t most_crashes = 10;
constexpr std::size_t most_skip_reasons = 20;

/// All that a run reads before it starts the port, so that a wrong file costs no start.
struct Plan {
    std::shared_ptr<const CardLibrary> library;
    std::vector<Scenario> scenarios;
    std::vector<KnownEntry> known;
    std::vector<std::string> left_out;
    Selection selection;

    Plan(const GameKit& game, const CheckOptions& options)
        : library(library_with_file(game, options.cards_file)) {
        const FoundFiles found = find_scenarios(options.scenario_files);
        left_out = found.left_out;
        for (const FoundFile& file : found.files) {
            const Scenario& scenario = scenarios.emplace_back(read_scenario(file));
            from_source(file.path, [&] {
                demand(&scenario.library->game() == &game, "game", fmt::format("is not {}", game.name()));
                if (const auto failure = run_scenario(scenario).failure)
                    throw BadInput("fails on the reference itself: " + *failure);
            });
        }
        std::vector<std::string> names;
        for (const Scenario& scenario : scenarios) names.push_back(scenario.name);
        const bool runs_built_in = scenarios.empty() && !options.no_scenarios;
        if (runs_built_in || !options.known_failing_file.empty()) {
            std::vector<Scenario> built_in = builtin_scenarios(game);
            for (const Scenario& scenario : built_in) names.push_back(scenario.name);
            if (runs_built_in) scenarios = std::move(built_in);
        }

        selection.only = options.only;
        for (const std::string& id : options.waived)
            selection.waived.add(
                family_of(from_source("--waive", [&] { return clause_named(id, game.name()); })));
        if (options.no_rulings) selection.waived.add(rulings_of(game.name()));
        if (!options.known_failing_file.empty())
            known = read_known_failing(options.known_failing_file, game, names);
        for (const KnownEntry& entry : known) {
            if (entry.clause) selection.known.add(family_of(*entry.clause));
        }
        std::ignore = StepPlan(game, {}, selection);
        std::ignore = Judge(game, options.comparing, false);
    }
};

class Run {
  public:
    Run(const GameKit& game, const CheckOptions& options, Plan plan, RemotePort& port, CheckReport& report,
        bool keeps_results)
        : options_(options),
          known_(std::move(plan.known)),
          port_(port),
          report_(report),
          keeps_results_(keeps_results),
          context_{
              game,
              {game, report.abilities, plan.selection},
              {game, {options.comparing.strict, report.abilities.own_rng, options.comparing.ignored}, false}},
          cases_(context_.steps, plan.library, std::move(plan.scenarios), options.seed,
                 options.games.value_or(options.scenario_files.empty() ? default_games : 0)) {
        report.scenario_names = cases_.scenario_names();
        if (!cases_.unknown_cards().empty()) {
            report.remarks.push_back(printable(fmt::format(
                "The reference lacks {} of the port's, such as \"{}\". Define them with --cards FILE.",
                counted(cases_.unknown_cards().size(), "card"), abridged(cases_.unknown_cards().front()))));
        }
    }

    void go(const OutputFile* transcript) {
        std::size_t next = options_.shard - 1;
        try {
            run_cases(context_, cases_, next, options_.shards, port_, options_.jobs,
                      [&](std::size_t index, Outcome outcome) {
                          if (transcript != nullptr)
                              transcript->write(
                                  well_encoded(json::serialize(json::object{{"case", cases_.name(index)}})) +
                                  '\n' + outcome.transcript);
                          next = index + options_.shards;
                          show_progress(fmt::format("Case {} of {}, {} failed", index + 1, cases_.size(),
                                                    report_.failed));
                          return collect(index, std::move(outcome));
                      });
            if (next >= cases_.size()) judge_known_clauses();
            finder_.investigate(context_, &port_, !options_.no_shrink, show_progress);
        } catch (const PortGone& gone) {
            stop_reason_ = "the port is gone";
            (next < cases_.size() ? report_.problems : report_.remarks).emplace_back(gone.what());
            finder_.investigate(context_, nullptr, false, show_progress);
        } catch (const Interrupted&) {
            report_.interrupted = true;
            stop_reason_ = "the run was interrupted";
            finder_.investigate(context_, nullptr, false, show_progress);
        }
        show_progress("");
        for (; next < cases_.size(); next += options_.shards)
            record(next, Status::skipped, reason_number("not run: " + stop_reason_));
        conclude();
    }

  private:
    std::size_t reason_number(const std::string& reason) {
        auto& reasons = report_.skip_reasons;
        const auto found = std::ranges::find(reasons, reason, &std::pair<std::string, std::size_t>::first);
        if (found != reasons.end()) return static_cast<std::size_t>(found - reasons.begin());
        if (reasons.size() >= most_skip_reasons && reason.starts_with("unsupported:"))
            return reason_number("unsupported, for other reasons");
        reasons.emplace_back(reason, 0);
        return reasons.size() - 1;
    }

    void record(std::size_t index, Status status, std::size_t detail = 0) {
        ++*std::array{&report_.passed, &report_.failed, &report_.skipped, &report_.known}.at(
            static_cast<std::size_t>(status));
        if (status == Status::skipped) ++report_.skip_reasons[detail].second;
        if (keeps_results_) report_.results.push_back({index, status, detail});
    }

    void mark_stale(const KnownEntry& entry) {
        report_.problems.push_back(printable(
            fmt::format("{}: \"{}\" is listed as failing, and now passes", entry.place, entry.name)));
    }

    bool collect(std::size_t index, Outcome outcome) {
        exercised_.add(outcome.exercised);
        known_hits_.add(outcome.known_hits);
        report_.comparisons += outcome.comparisons;
        report_.values += outcome.values;
        report_.excused += outcome.excused;
        report_.by_chance += outcome.by_chance;

        const auto listed = std::ranges::find(known_, cases_.name(index), &KnownEntry::name);
        const bool is_listed = listed != known_.end() && !listed->unknown;
        if (outcome.failure && !is_listed) return collect_failure(index, std::move(outcome));
        if (outcome.failure || !outcome.known_hits.empty()) {
            report_.known_mismatches += outcome.mismatches + (outcome.failure ? 1 : 0);
            record(index, Status::known);
        } else if (outcome.skip) {
            record(index, Status::skipped, reason_number(*outcome.skip));
        } else {
            record(index, Status::passed);
            if (is_listed && outcome.excused == 0 && options_.only.empty()) mark_stale(*listed);
        }
        return true;
    }

    bool collect_failure(std::size_t index, Outcome outcome) {
        const Failure& failure = outcome.failure.value();
        if (options_.fail_fast) stop_reason_ = "--fail-fast";
        if (failure.kind == Failure::Kind::timeout && ++timeouts_ == most_timeouts)
            stop_reason_ = "the port keeps hanging";
        if (failure.ends_port() && ++crashes_ == most_crashes) stop_reason_ = "the port keeps breaking down";
        record(index, Status::failed, finder_.add(cases_[index], std::move(outcome)));
        return stop_reason_.empty();
    }

    /// A clause is stale if it holds in the whole run. Each entry belongs to one shard, which looks
    /// through the other shards' cases if its own have not shown the fault.
    void judge_known_clauses() {
        ClauseSet seen = exercised_;
        std::size_t next = 0;
        for (std::size_t i = options_.shard - 1; i < known_.size() && options_.scenario_files.empty();
             i += options_.shards) {
            const auto clause = known_[i].clause;
            for (; clause && options_.shards > 1 && !known_hits_.has(*clause) && next < cases_.size();
                 ++next) {
                if (next % options_.shards == options_.shard - 1) continue;
                const Outcome outcome = play_case(context_, port_, cases_[next]);
                if (outcome.failure && outcome.failure->ends_port()) return;
                seen.add(outcome.exercised);
                known_hits_.add(outcome.known_hits);
            }
            if (clause && !known_hits_.has(*clause) && seen.has(*clause)) mark_stale(known_[i]);
        }
    }

    void conclude() {
        auto [faults, fault_of] = finder_.conclude();
        report_.faults = std::move(faults);
        for (CaseResult& result : report_.results) {
            if (result.status == Status::failed) result.detail = fault_of[result.detail];
        }
        for (const KnownEntry& entry : known_) {
            if (entry.unknown) report_.problems.push_back(printable(entry.place) + ": " + *entry.unknown);
        }
        for (const ClauseText* text : clauses_of(context_.game.name())) {
            const bool counts =
                exercised_.has(text->clause) && !context_.steps.selection().waived.has(text->clause);
            if (text->is_testable())
                (counts ? report_.exercised : report_.unexercised).push_back(text->clause);
        }
        if (report_.exercised.size() < options_.min_clauses) {
            report_.problems.push_back(fmt::format("{} exercised, and --min-clauses asks for {}",
                                                   counted(report_.exercised.size(), "clause"),
                                                   options_.min_clauses));
        }
    }

    const CheckOptions& options_;
    std::vector<KnownEntry> known_;
    RemotePort& port_;
    CheckReport& report_;
    bool keeps_results_;
    CheckContext context_;
    Cases cases_;
    FaultFinder finder_;
    ClauseSet exercised_;
    ClauseSet known_hits_;
    std::size_t timeouts_ = 0;
    std::size_t crashes_ = 0;
    std::string stop_reason_;
};

/// False, with the reason in the report, if the port does not get through its hello.
bool greet(const GameKit& game, Port& port, CheckReport& report) {
    BOOST_SCOPE_EXIT_ALL(&) { show_progress(""); };
    show_progress("Waiting for the reply to hello. Does the port flush stdout?");
    try {
        report.abilities = port.hello();
        return true;
    } catch (const PortFault& fault) {
        const Clause load = common_clause(game.name(), "state.load");
        report.faults.push_back({"hello",
                                 {fault.kind,
                                  {"hello"},
                                  "hello",
                                  0,
                                  load,
                                  {load},
                                  {},
                                  fault.what(),
                                  port.last_request(),
                                  port.take_log()}});
        report.failed = 1;
    } catch (const Unsupported& why) {
        report.remarks.push_back(fmt::format("The port does not support {}: {}", game.name(), why.what()));
    } catch (const Interrupted&) {
        report.interrupted = true;
    }
    for (const ClauseText* text : clauses_of(game.name())) {
        if (text->is_testable()) report.unexercised.push_back(text->clause);
    }
    return false;
}

void part_from(const GameKit& game, RemotePort& port, CheckReport& report) {
    if (port.options().is_over_tcp() && std::ranges::any_of(report.faults, &Fault::is_shrunk)) {
        report.remarks.emplace_back(
            "Over TCP, no case was rerun on a fresh engine. If a rerun line passes on one, `load` leaves "
            "something over from earlier cases.");
    }
    const auto bad_exit = port.finish();
    if (!bad_exit) return;
    const Clause load = common_clause(game.name(), "state.load");
    report.faults.push_back({"exit",
                             {Failure::Kind::crash,
                              {"exit"},
                              "exit",
                              0,
                              load,
                              {load},
                              {},
                              bad_exit->message,
                              "",
                              bad_exit->log}});
    ++report.failed;
}

}  // namespace

bool CheckReport::compared_nothing() const {
    // `game` is one value in every comparison, and says nothing.
    return values <= comparisons && known_mismatches == 0;
}

ExitCode CheckReport::exit_code() const {
    if (!faults.empty()) return exit_wrong;
    if (compared_nothing() || interrupted) return exit_bad_call;
    return problems.empty() ? exit_holds : exit_wrong;
}

CheckReport check(const GameKit& game, const CheckOptions& options, bool keeps_results) {
    Plan plan(game, options);
    std::optional<OutputFile> transcript;
    if (!options.transcript_file.empty()) transcript.emplace(options.transcript_file);

    CheckReport report;
    report.game = game.name();
    report.seed = options.seed;
    report.remarks = plan.left_out;
    report.abilities.name = "the port";
    RemotePort port(game, options.port);
    const bool greeted = greet(game, port, report);
    if (transcript) transcript->write(port.take_transcript());
    if (greeted)
        Run(game, options, std::move(plan), port, report, keeps_results)
            .go(transcript ? &*transcript : nullptr);
    part_from(game, port, report);
    return report;
}

}  // namespace turnspec
