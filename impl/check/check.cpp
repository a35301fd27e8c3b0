#include "impl/check/check.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <boost/scope_exit.hpp>

#include "impl/check/plan.hpp"
#include "impl/check/pool.hpp"
#include "impl/game/card_index.hpp"
#include "impl/judge/tally.hpp"
#include "impl/judge/trials.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {
namespace {

// After this many the run stops, since each costs a timeout or a restart.
constexpr std::size_t most_timeouts = 3;
constexpr std::size_t most_crashes = 10;

/// All of a hello that bears on the cases. The name does not, and may hold the number of a build.
json::object settings_of(const Abilities& abilities) {
    const auto listed = [](const auto& items) {
        return items ? json::value(json::array(items->begin(), items->end())) : json::value();
    };
    return {{"stops", name_of(abilities.stops)}, {"loads", listed(abilities.loads)},
            {"cards", listed(abilities.cards)},  {"rng", abilities.own_rng},
            {"ids", abilities.own_ids},          {"omits", listed(&abilities.omits)},
            {"deals", abilities.deals},          {"omits_empty", abilities.omits_empty},
            {"edition", abilities.edition}};
}

/// The steps that a port can be taken through, from those that it can be loaded at.
std::set<std::string_view> reachable_steps(const GameKit& game, const StepPlan& steps) {
    std::set<std::string_view> reachable;
    for (const std::string_view step : game.steps()) {
        if (steps.loads_at(step)) reachable.insert(step);
    }
    for (std::size_t known = 0; known != reachable.size();) {
        known = reachable.size();
        for (const Chart::Edge& edge : game.chart().edges) {
            if (reachable.contains(edge.from)) reachable.insert(edge.to);
        }
    }
    return reachable;
}

class Run {
  public:
    Run(const GameKit& game, const CheckOptions& options, Plan plan, RemotePort& port, RunReport& report)
        : options_(options),
          port_(port),
          report_(report),
          context_{game,
                   {game, port.hello(), options.only},
                   {game, options.comparing, port.hello(), false},
                   std::move(plan.excuses),
                   options.fail_fast,
                   !options.baseline_file.empty(),
                   options.repeats},
          cases_(context_.steps, plan.library, std::move(plan.scenarios), options.seed, plan.games),
          tally_(report, context_.judge, context_.excuses, plan.library, options.keeps_results) {
        note_obstacles();
        add_trials(context_, {options.seed, options.odds, !options.scenario_files.empty()}, cases_, report);
        report.edition = port.hello().edition;
        report.withheld = cases_.withheld();
        report.keep_clauses_up_to(report.edition);
        note_cards_on_offer();
        note_stranded_cards();
        report.case_names = cases_.scenario_names();
        report.all_cases = cases_.size();
        report.can_find_fixed = options.scenario_files.empty();
        report.settings["hello"] = settings_of(port.hello());
        if (!options.only.empty())
            report.limits.push_back(printable(fmt::format("Only: {}", fmt::join(options.only, " "))));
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
            if (next >= cases_.size() && options_.shards > 1 && report_.can_find_fixed)
                look_beyond_this_shard();
            const Retrial retrial{context_, port_, !options_.no_shrink, show_progress};
            tally_.finder().investigate(&retrial);
            tally_.try_cards(retrial);
        } catch (const PortGone& gone) {
            stop_reason_ = "the port is gone";
            (next < cases_.size() ? report_.breakdowns : report_.remarks).emplace_back(gone.what());
            tally_.finder().investigate(nullptr);
        } catch (const Interrupted&) {
            report_.interrupted = true;
            stop_reason_ = "the run was interrupted";
            tally_.finder().investigate(nullptr);
        }
        show_progress("");
        report_.is_cut_short = next < cases_.size();
        for (; next < cases_.size(); next += options_.shards) tally_.skip(next, "not run: " + stop_reason_);
        tally_.conclude();
    }

  private:
    void note_cards_on_offer() {
        for (const std::string& card : real_cards(*cases_.library(), report_.edition)) {
            if (!cases_.usable_cards() || std::ranges::binary_search(*cases_.usable_cards(), card))
                report_.cards.on_offer.push_back(card);
        }
    }

    void note_stranded_cards() {
        constexpr std::size_t longest_list = 1000;
        std::vector<std::string> pairs;
        for (const auto& [card, lacking] : cases_.stranded_cards())
            pairs.push_back(fmt::format("{} names {}", card, lacking));
        if (pairs.empty()) return;
        report_.remarks.push_back(printable(abridged(
            fmt::format(
                "{} of the port's cannot be checked until its hello lists the cards that they name: {}",
                counted(pairs.size(), "card"), fmt::join(pairs, ", ")),
            longest_list)));
    }

    void note_obstacles() {
        const StepPlan& steps = context_.steps;
        const std::set<std::string_view> reachable = reachable_steps(context_.game, steps);
        for (const Clause clause : report_.clauses) {
            std::vector<std::string_view> its_steps = context_.game.steps();
            std::erase_if(its_steps, [&](std::string_view step) { return !text_of(clause).acts_in(step); });
            if (std::ranges::none_of(its_steps,
                                     [&](std::string_view step) { return steps.selects(clause, step); }))
                report_.obstacles.emplace(clause, "--only leaves it out");
            if (std::ranges::none_of(its_steps,
                                     [&](std::string_view step) { return reachable.contains(step); }))
                report_.obstacles.emplace(clause, "the port cannot be loaded at any step that leads there");
        }
    }

    bool collect(std::size_t index, Outcome outcome) {
        if (options_.fail_fast && !outcome.findings.empty()) stop_reason_ = "--fail-fast";
        if (const Failure* failure = outcome.breakdown()) {
            if (failure->kind == Failure::Kind::timeout && ++timeouts_ == most_timeouts)
                stop_reason_ = "the port keeps hanging";
            if (++crashes_ == most_crashes) stop_reason_ = "the port keeps breaking down";
        }
        tally_.add(index, index >= report_.case_names.size(), options_.only.empty(), std::move(outcome));
        return stop_reason_.empty();
    }

    /// A bare clause is fixed if it holds in the whole run, and pipelines without `merge` rely on a shard to
    /// say so. Each such entry belongs to one shard, which goes through the others' cases if its own do not
    /// need it.
    void look_beyond_this_shard() {
        ClauseSet seen = report_.exercised;
        std::set<std::size_t> needed;
        std::size_t next = 0;
        for (std::size_t i = options_.shard - 1; i < report_.known_results.size(); i += options_.shards) {
            KnownResult& known = report_.known_results[i];
            if (!known.entry.clause || !known.entry.is_bare() || known.cases > 0) continue;
            for (; !needed.contains(i) && next < cases_.size(); ++next) {
                if (next % options_.shards == options_.shard - 1) continue;
                Outcome outcome = play_case(context_, port_, cases_[next]);
                if (outcome.breakdown() != nullptr) return;
                seen.add(outcome.exercised);
                needed.merge(outcome.known_hits);
            }
            known.is_fixed = !needed.contains(i) && seen.has(*known.entry.clause);
        }
    }

    const CheckOptions& options_;
    RemotePort& port_;
    RunReport& report_;
    CheckContext context_;
    Cases cases_;
    Tally tally_;
    std::size_t timeouts_ = 0;
    std::size_t crashes_ = 0;
    std::string stop_reason_;
};

Failure& fail_outside_cases(RunReport& report, std::string_view when, Failure::Kind kind,
                            std::string message) {
    const Clause load = common_clause(report.game, "state.load");
    ++report.failed;
    Fault& fault = report.faults.emplace_back(
        Fault{std::string(when), {kind, {when}, when, 0, load, {load}, {}, std::move(message)}});
    fault.first_case = report.all_cases;
    return fault.failure;
}

void part_from(RemotePort& port, RunReport& report) {
    if (port.options().is_over_tcp() && std::ranges::any_of(report.faults, &Fault::is_shrunk)) {
        report.remarks.emplace_back(
            "Over TCP, no case was rerun on a fresh engine. If a rerun line passes on one, `load` leaves "
            "something over from earlier cases.");
    }
    if (const auto bad_exit = port.finish())
        fail_outside_cases(report, "exit", Failure::Kind::crash, bad_exit->message).log = bad_exit->log;
}

/// False, with the reason in the report, if the port does not get through its hello.
bool greet(const GameKit& game, Port& port, RunReport& report) {
    BOOST_SCOPE_EXIT_ALL(&) { show_progress(""); };
    show_progress("Waiting for the reply to hello. Does the port flush stdout?");
    try {
        report.subject = port.hello().name;
        std::ranges::copy(port.hello().slips, std::back_inserter(report.remarks));
        return true;
    } catch (const PortFault& fault) {
        Failure& failure = fail_outside_cases(report, "hello", fault.kind, fault.what());
        failure.request = port.last_request();
        failure.log = port.take_log();
    } catch (const Unsupported& why) {
        report.remarks.push_back(fmt::format("The port does not support {}: {}", game.name(), why.what()));
    } catch (const Interrupted&) {
        report.interrupted = true;
    }
    report.clauses = testable_clauses(game);
    report.is_cut_short = true;
    return false;
}

}  // namespace

RunReport check(const GameKit& game, const CheckOptions& options) {
    Plan plan(game, options);
    std::optional<OutputFile> transcript;
    if (!options.transcript_file.empty()) transcript.emplace(options.transcript_file);

    RunReport report;
    report.game = game.name();
    report.seed = options.seed;
    report.settings = plan.settings;
    report.shard = options.shard;
    report.shards = options.shards;
    report.min_clauses = options.min_clauses;
    report.must_be_complete = options.must_be_complete;
    report.team_cards = team_cards_in(*plan.library);
    report.remarks = plan.left_out;
    RemotePort port(game, options.port);
    const bool greeted = greet(game, port, report);
    if (transcript) transcript->write(port.take_transcript());
    if (greeted && !plan.outdated.empty() && port.hello().edition == latest_edition)
        throw BadInput(plan.outdated.front());
    for (const std::string& fault : plan.outdated)
        report.remarks.push_back(fault + ". It is played as far as that step.");
    if (greeted) Run(game, options, std::move(plan), port, report).go(transcript ? &*transcript : nullptr);
    part_from(port, report);
    return report;
}

}  // namespace turnspec
