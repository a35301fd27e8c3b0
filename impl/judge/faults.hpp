// Boils failing cases down to faults.
#pragma once

#include <functional>
#include <map>

#include "impl/judge/blame.hpp"
#include "impl/judge/shrink.hpp"

namespace turnspec {

/// One thing that is wrong with the engine, however many cases hit it.
struct Fault {
    std::string case_name;  ///< the first that hit it
    Failure failure;
    std::size_t cases = 1;
    std::shared_ptr<const CardLibrary> library{};  ///< null if no case had begun
    Script script{};
    std::size_t inputs_before = 0;
    std::size_t times = 1;  ///< comparisons that hit it, as far as they were counted
    bool is_shrunk = false;
    bool needs_earlier_cases = false;  ///< it does not show on a fresh process
    /// Of two cases that show one fault, the one with the lower numbers stands for it.
    std::vector<std::size_t> complexity{};
    std::size_t first_case = 0;
    CardSuspects cards{};
    std::string file{};                ///< of the reproduction
    std::vector<std::string> rerun{};  ///< the words of the command that shows it again
    std::vector<Symptom> symptoms{};   ///< of a shard, for `merge`; first that of its own case
    json::object weighings{};          ///< of its cause

    /// Whether two shards have found the same thing.
    [[nodiscard]] bool is_same_as(const Fault& other) const;
    /// Joins another sighting of the same thing. The plainer case stands for both.
    void take_in(Fault other);
};

/// Gives each of the shards' faults the clause that the evidence of them all points to.
void blame_together(const std::vector<Fault*>& faults, const Agreements& agreements);

/// A port on which cases can be tried again.
struct Retrial {
    const CheckContext& context;
    Port& port;
    bool shrinks = true;
    std::function<void(std::string_view)> show_progress;
};

class FaultFinder {
  public:
    explicit FaultFinder(const GameKit& game) : game_(game) {}

    /// Takes a finding, in the order of the run. Returns the number of its group: those that fail alike,
    /// of which only the first is kept.
    std::size_t add(std::size_t case_index, const std::string& case_name, bool is_generated, Finding finding);
    void add(const Agreements& more) { agreements_.add(more); }
    [[nodiscard]] const Agreements& agreements() const { return agreements_; }

    /// Sorts the groups into faults. Then shrinks the plainest case of each, and checks it on a fresh
    /// process. Without a retrial, the cases stay as they are. Throws Interrupted.
    void investigate(const Retrial* retrial);

    /// The faults, and for each group the index of its fault.
    [[nodiscard]] std::pair<std::vector<Fault>, std::vector<std::size_t>> conclude() const;

  private:
    struct Group {
        Case test_case;
        Fault fault;
        Symptom symptom;
    };

    /// The groups that have one cause.
    struct Family {
        std::vector<std::size_t> groups;  ///< the first stands for the rest
        std::optional<Cause> cause{};     ///< none if the port broke down
        ClauseSet lead_in{};  ///< all that took effect on the way, if its reproduction needs several turns
    };

    void sort_by_clause();
    void sort_breakdowns();
    void choose_representative(Family& family);
    void reproduce(const Retrial& retrial, Family& family);
    void join_late_effects();

    const GameKit& game_;
    Agreements agreements_;
    std::vector<Group> groups_;
    std::map<std::pair<std::string, Symptom>, std::size_t> by_likeness_;
    std::vector<Family> families_;
};

}  // namespace turnspec
