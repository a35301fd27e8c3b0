// The vocabulary in which a game writes its turn loop as a hierarchical Boost.MSM machine: the outer
// machine's states are phases, and each phase is a sub-machine whose states are steps.
//
// A step's rule runs first. One event then asks the tables what comes next, so that a guard can
// look at what the rule did. Guards are pure, and the guards that leave one step exclude each other.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include <boost/mp11/algorithm.hpp>
#include <boost/mp11/mpl.hpp>
#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>

#include <turnspec/core/describe.hpp>

#include "model/core/play.hpp"

namespace turnspec::machine {

namespace msm = boost::msm;
namespace mp = boost::mp11;

template <class G>
struct Proceed {
    BasicPlay<G>& play;
    const typename G::Input* input = nullptr;  ///< the one that was just accepted, if any
};

/// A step that runs a rule. Entering it is the only thing that ever sets `at`.
template <auto Id, auto Rule>
struct Runs : msm::front::state<> {
    static constexpr auto id = Id;
    static constexpr bool waits = std::is_null_pointer_v<decltype(Rule)>;

    static void run(auto& play) {
        if constexpr (!waits) Rule(play);
    }
    void on_entry(const auto& event, auto& /*machine*/) { event.play.state.at = Id; }
};

/// A step that waits for inputs, and the end of the game.
template <auto Id>
using Waits = Runs<Id, nullptr>;

template <std::size_t Size>
struct Label {
    std::array<char, Size> text{};
    constexpr Label(const char (&literal)[Size]) {  // NOLINT(*-avoid-c-arrays): a string literal is one
        std::copy_n(literal, Size, text.begin());
    }
};

/// A guard: a predicate on the state or on the whole event, and the words that a diagram shows for it.
template <auto Holds, Label Words>
struct If {
    static constexpr std::string_view label{Words.text.data()};
    static bool holds(const auto& event) {
        if constexpr (std::is_invocable_v<decltype(Holds), decltype(event)>) {
            return Holds(event);
        } else {
            return Holds(event.play.state);
        }
    }
};

struct Always {
    static constexpr std::string_view label{};
    static bool holds(const auto& /*event*/) { return true; }
};

template <class Part>
concept HasSteps = requires { typename Part::initial_state; };

/// A step as it is, or the running machine of a phase's table.
template <class Part>
using AsState = std::conditional_t<HasSteps<Part>, msm::back::state_machine<Part>, Part>;

template <class G>
struct Tables {
    template <class From, class Guard>
    struct GuardAt {
        bool operator()(const Proceed<G>& event, auto&... /*machine_and_states*/) const {
            return event.play.state.at == From::id && Guard::holds(event);
        }
    };

    template <auto Action>
    struct Act {
        void operator()(const Proceed<G>& event, auto&... /*machine_and_states*/) const {
            if constexpr (!std::is_null_pointer_v<decltype(Action)>) Action(event.play);
        }
    };

    /// A row of the outer table: from one step of a phase to the first step of another, or to the end.
    template <class Source, class FromStep, class Target, class When = Always, auto Action = nullptr>
    struct Leave : msm::front::Row<AsState<Source>, Proceed<G>, AsState<Target>, Act<Action>,
                                   GuardAt<FromStep, When>> {
        using From = FromStep;
        using Condition = When;
    };

    /// A row of a phase's table.
    template <class From, class To, class When = Always>
    using Next = Leave<From, From, To, When>;

    /// Derive a named struct from this. An alias would spell the table out in every type that MSM makes of
    /// it, and their debug information would take more memory than a machine has.
    template <class First, class... Rows>
    struct Machine : msm::front::state_machine_def<Machine<First, Rows...>> {
        using no_message_queue = int;
        using no_exception_thrown = int;
        using initial_state = AsState<First>;
        using transition_table = mp::mp_list<Rows...>;
        using Members = mp::mp_unique<mp::mp_list<initial_state, typename Rows::Target...>>;

        static constexpr auto id = First::id;  // where a row that targets this phase leads

        // MSM's default would abort, or drop the event.
        void no_transition(const auto& /*event*/, auto& /*machine*/, int /*state*/) {}
    };
};

/// Drives an outer machine. The state's `at` is its whole position, so it can resume at any step.
template <class G, class TurnTable>
class Driver {
  public:
    static bool advance(const Proceed<G>& event) {
        return advancers[static_cast<std::size_t>(event.play.state.at)](event);
    }

    /// Follows up an input that the rules have accepted or refused. Only a waiting step accepts one,
    /// and it has no rule to run, so this only asks its guards.
    static auto apply(BasicPlay<G>& play, const typename G::Input& input,
                      std::optional<typename G::Refusal> refusal) {
        if (!refusal) advance({play, &input});
        return refusal;
    }

    static Chart chart() {
        Chart chart;
        for_each_step([&]<class Phase, class Step>() {
            chart.steps.push_back({name_of(Step::id), Step::waits});
            add_edges<typename Phase::transition_table, Step>(chart);
            add_edges<typename Turn::transition_table, Step>(chart);
        });
        return chart;
    }

  private:
    using Turn = AsState<TurnTable>;
    using Advancer = bool (*)(const Proceed<G>&);

    template <class List>
    static constexpr void for_each_type(auto visit) {
        mp::mp_for_each<mp::mp_transform<mp::mp_identity, List>>(
            [&](auto type) { visit.template operator()<typename decltype(type)::type>(); });
    }

    static constexpr void for_each_step(auto visit) {
        for_each_type<typename Turn::Members>([&]<class Phase>() {
            if constexpr (Phase::id != G::Step::over) {
                for_each_type<typename Phase::Members>(
                    [&]<class Step>() { visit.template operator()<Phase, Step>(); });
            }
        });
    }

    template <class Table, class Step>
    static void add_edges(Chart& chart) {
        for_each_type<Table>([&]<class Row>() {
            if constexpr (Row::From::id == Step::id) {
                chart.edges.push_back({name_of(Step::id), name_of(Row::Target::id), Row::Condition::label});
            }
        });
    }

    // MSM has no setter for its position; current_state() points at the live id.
    template <class State, class Machine>
    static void put(Machine& machine) {
        *const_cast<int*>(machine.current_state()) =
            msm::back::get_state_id<typename Machine::stt, State>::value;
    }

    template <class Phase, class Step>
    static bool advance_from(const Proceed<G>& event) {
        Step::run(event.play);
        Turn turn;
        put<Phase>(turn);
        put<Step>(turn.template get_state<Phase&>());
        return (turn.process_event(event) & msm::back::HANDLED_TRUE) != 0;
    }

    static constexpr auto advancers = [] {
        std::array<Advancer, enum_size<typename G::Step>> table{};
        table.fill([](const Proceed<G>&) { return false; });
        for_each_step([&]<class Phase, class Step>() {
            table[static_cast<std::size_t>(Step::id)] = &advance_from<Phase, Step>;
        });
        return table;
    }();
};

}  // namespace turnspec::machine
