// Adds up the outcomes of a run, case by case, into its report.
#pragma once

#include "impl/judge/card_inquiry.hpp"
#include "impl/judge/run_report.hpp"

namespace turnspec {

class Tally {
  public:
    /// Fills in what is known before the first case: the clauses, what stands in their way, and the list.
    Tally(RunReport& report, const Judge& judge, const Excuses& excuses,
          std::shared_ptr<const CardLibrary> library, bool keeps_results);

    /// `may_show_fixed` is false if part of the case was left unchecked.
    void add(std::size_t index, bool is_generated, bool may_show_fixed, Outcome outcome);
    void skip(std::size_t index, const std::string& reason);

    [[nodiscard]] FaultFinder& finder() { return finder_; }
    /// Both come after the finder has investigated. The first needs a port, and throws what `play_case` does.
    void try_cards(const Retrial& retrial) { cards_.try_suspects(finder_, retrial); }
    void conclude();

  private:
    std::size_t add_standing_alone(std::size_t index, Finding finding);

    RunReport& report_;
    bool keeps_results_;
    FaultFinder finder_;
    CardInquiry cards_;
    std::vector<Fault> standing_alone_;  ///< a hit counts these down from the highest number
};

/// The clauses that an engine can be asked about.
[[nodiscard]] std::vector<Clause> testable_clauses(const GameKit& game);

}  // namespace turnspec
