// The result of a check, of a verification, or of several shards together.
#pragma once

#include "impl/judge/faults.hpp"

namespace turnspec {

enum class Verdict { conforms, partial, fails };
BOOST_DESCRIBE_ENUM(Verdict, conforms, partial, fails)

struct CaseResult {
    enum class Status : std::uint8_t { passed, failed, skipped, known };
    BOOST_DESCRIBE_NESTED_ENUM(Status, passed, failed, skipped, known)

    /// How this very case showed a fault.
    struct Hit {
        std::size_t fault = 0;
        std::string heading;
        std::string detail;
    };

    std::size_t index = 0;
    Status status = Status::passed;
    float seconds = 0;
    std::size_t skip_reason = 0;
    std::vector<Hit> hits{};
};

struct KnownResult {
    enum class Status { still_failing, fixed, not_reached, unknown };

    KnownEntry entry;
    std::size_t cases = 0;  ///< in which it was needed
    bool is_fixed = false;  ///< as far as one case, or one shard, can tell

    [[nodiscard]] Status status() const;
};

/// The obstacle of a clause that does not count as exercised, even where the engine agreed with it.
inline constexpr std::string_view waived_obstacle = "waived";

/// Clauses of one phase that were not exercised, for one reason.
struct Unchecked {
    std::string_view phase;
    std::string why;
    std::vector<Clause> clauses;
};

struct RunReport {
    std::string_view game;
    std::string subject = "the port";
    bool is_of_traces = false;
    std::uint64_t seed = 0;
    int edition = latest_edition;  ///< the port's, or the earliest of the traces'
    std::size_t withheld = 0;      ///< scenarios of all shards that need a later one, and are no cases

    json::object settings;  ///< all that the shards of one run have in common
    std::size_t shard = 1;
    std::size_t shards = 1;
    std::size_t all_cases = 0;            ///< of all shards
    std::vector<std::string> case_names;  ///< of those that are not generated
    std::vector<CaseResult> results;  ///< of each case that failed, and of the others if they are asked for

    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t skipped = 0;
    std::size_t known = 0;
    std::vector<std::pair<std::string, std::size_t>> skip_reasons;
    Counts counts;

    std::vector<Clause> clauses;  ///< all that could be exercised
    ClauseSet exercised;
    ClauseSet excused_on;
    ClauseSet overtaken;  ///< see Outcome
    std::map<Clause, std::string>
        obstacles;  ///< why a clause could not be exercised, where that is known beforehand
    std::size_t min_clauses = 0;
    CardCoverage cards;  ///< it has no part in the verdict

    std::vector<Fault> faults;
    Agreements agreements;  ///< of a shard, so that `merge` can weigh the whole run
    std::vector<KnownResult> known_results;
    /// The cases, over all shards, are those that the known-failing list was written for.
    bool can_find_fixed = false;
    bool is_cut_short = false;
    std::set<Deviation> deviations;       ///< if they are asked for
    json::object team_cards;              ///< those of --cards
    std::vector<std::string> breakdowns;  ///< of the way to the port, which no case is to blame for
    std::vector<std::string> bad_inputs;  ///< files that could not be judged to their end
    std::vector<std::string> limits;      ///< the options and abilities by which less was checked
    std::vector<std::string> remarks;
    std::vector<std::string> held;  ///< a line on each trace that holds
    bool must_be_complete = false;
    bool interrupted = false;

    [[nodiscard]] std::string case_name(std::size_t index) const;
    [[nodiscard]] std::size_t reason_number(const std::string& reason);
    void record(CaseResult result, bool keeps_it);
    /// Takes the clauses of later editions out of the total.
    void keep_clauses_up_to(int last_edition);
    /// Counts each fault's cases, and finds the entries that are fixed. It is called once all results are in.
    void conclude();

    [[nodiscard]] std::size_t exercised_count() const;
    [[nodiscard]] std::vector<Clause> unexercised() const;
    [[nodiscard]] std::vector<Unchecked> unchecked() const;
    /// Those that only a later edition has kept from being exercised. --min-clauses counts them too.
    [[nodiscard]] std::size_t overtaken_count() const;
    /// All that the engine's edition has cost, in one line. Nothing if the game has not changed since.
    [[nodiscard]] std::optional<std::string> edition_in_words() const;
    /// Every reason for a verdict of `partial`, but for the clauses.
    [[nodiscard]] std::vector<std::string> shortfalls() const;
    /// What fails the run without being a fault, such as a stale entry of the known-failing list.
    [[nodiscard]] std::vector<std::string> problems() const;
    [[nodiscard]] bool compared_nothing() const;
    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] ExitCode exit_code() const;
    [[nodiscard]] std::string_view other_side() const { return is_of_traces ? "trace" : "port"; }
};

}  // namespace turnspec
