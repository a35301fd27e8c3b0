// Boils failing cases down to faults.
#pragma once

#include <functional>
#include <map>

#include "impl/judge/shrink.hpp"

namespace turnspec {

/// One thing that is wrong with the port, however many cases hit it.
struct Fault {
    std::string case_name;  ///< the first that hit it
    Failure failure;
    std::size_t cases = 1;
    std::shared_ptr<const CardLibrary> library{};  ///< null if no case had begun
    Script script{};
    std::size_t inputs_before = 0;
    bool is_shrunk = false;
    bool needs_earlier_cases = false;  ///< it does not show on a fresh process
    std::string file{};                ///< of the reproduction
};

class FaultFinder {
  public:
    /// Takes a failing case, in the order of the run. Returns the number of its group: the cases that
    /// fail alike, of which only the first is kept.
    std::size_t add(const Case& test_case, Outcome outcome);

    /// Shrinks the first case of each group, unless a fault that is already found explains it, and
    /// checks it on a fresh process. A null port leaves the cases as they are. Throws Interrupted.
    void investigate(const CheckContext& context, Port* port, bool shrinks,
                     const std::function<void(std::string_view)>& show_progress);

    /// The faults, and for each group the index of its fault.
    [[nodiscard]] std::pair<std::vector<Fault>, std::vector<std::size_t>> conclude() const;

  private:
    struct Group {
        Case test_case;
        Fault fault;
        bool is_generated = false;
        bool is_investigated = false;
        ClauseSet lead_in{};  ///< all that took effect on the way, if its reproduction needs several turns
    };

    [[nodiscard]] static bool explains(const Group& origin, const Group& other);
    static void reproduce(const CheckContext& context, Port& port, Group& group, bool shrinks);

    std::vector<Group> groups_;
    std::map<std::string, std::size_t> by_likeness_;
};

}  // namespace turnspec
