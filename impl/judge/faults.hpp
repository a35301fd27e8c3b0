// Boils failing cases down to faults.
#pragma once

#include <functional>
#include <map>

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
    std::string file{};                ///< of the reproduction
    std::vector<std::string> rerun{};  ///< the words of the command that shows it again

    /// Whether two shards have found the same thing.
    [[nodiscard]] bool is_same_as(const Fault& other) const;
};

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

    /// Shrinks the first case of each group, unless a fault that is already found explains it, and
    /// checks it on a fresh process. Without a retrial, the cases stay as they are. Throws Interrupted.
    void investigate(const Retrial* retrial);

    /// The faults, and for each group the index of its fault.
    [[nodiscard]] std::pair<std::vector<Fault>, std::vector<std::size_t>> conclude() const;

  private:
    struct Group {
        Case test_case;
        Fault fault;
        bool is_investigated = false;
        ClauseSet lead_in{};  ///< all that took effect on the way, if its reproduction needs several turns
    };

    [[nodiscard]] static bool explains(const Group& origin, const Group& other);
    static void reproduce(const Retrial& retrial, Group& group);

    const GameKit& game_;
    std::vector<Group> groups_;
    std::map<std::string, std::size_t> by_likeness_;
};

}  // namespace turnspec
