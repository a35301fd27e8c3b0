// The vocabulary in which a game writes its turn loop as a hierarchical Boost.MSM machine: the outer
// machine's states are phases, and each phase is a sub-machine whose states are steps.
//
//   Run    the step's rule, and the step that always follows it, if there is one
//   Take   an input that the step waits for, who may give it, and its rule
//   Next   on to another step of the phase, if a guard holds
//   Leave  on to another phase, or to the end, if a guard holds
//
// Next and Leave are tried after a rule has left the step as it was, so their guards see what the rule
// did. Guards are pure, and the guards that leave one step exclude each other.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <type_traits>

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

// Events.

/// Takes a new machine to the step at which a state stands.
template <class G>
struct Resume {
    typename G::Step at;
};

/// Runs the rule of a step that does not wait.
template <class G>
struct Advance {
    BasicPlay<G>& play;
};

/// An input. Each verb is an event of its own.
template <class G, auto Verb>
struct Given {
    BasicPlay<G>& play;
    const typename G::Input& input;
    std::optional<typename G::Refusal>& refusal;
};

/// Asks whether the step is over.
template <class G>
struct Proceed {
    BasicPlay<G>& play;
    const typename G::Input* input = nullptr;  ///< the one that was just accepted, if any
};

// Guards.

/// The words that a diagram shows for a guard.
template <std::size_t Size>
struct Label {
    std::array<char, Size> text{};
    constexpr Label(const char (&literal)[Size]) {  // NOLINT(*-avoid-c-arrays): a string literal is one
        std::copy_n(literal, Size, text.begin());
    }
};

/// The guard of a Next or a Leave: a predicate on the state or on the whole event.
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

/// Refuses an input under a clause.
template <auto Clause, auto Code>
struct Refuse {
    static void refuse(const auto& event) { event.refusal = event.play.refuse(Clause, Code); }
};

/// A predicate on the state and an input, and the refusal of an input that fails it. The refusal may rest
/// on `Rulings` as well as on its clause.
template <auto Holds, auto Clause, auto Code, auto... Rulings>
struct Needs {
    static bool admits(const auto& event) {
        if (Holds(event.play.state, event.input)) return true;
        (event.play.note(Rulings), ...);
        Refuse<Clause, Code>::refuse(event);
        return false;
    }
};

/// The guard of a Take: who may give the input. The first need that is not met refuses it.
template <Label Words, class... Need>
struct From {
    static constexpr std::string_view label{Words.text.data()};
    bool operator()([[maybe_unused]] const auto& event, auto&... /*machine_and_states*/) const {
        return (Need::admits(event) && ...);
    }
};

// States, rows and tables.

/// A step. Entering one is the only thing that ever sets `at`.
template <auto Id>
struct At : msm::front::state<> {
    static constexpr auto id = Id;
    static constexpr bool has_step(decltype(Id) step) { return step == Id; }

    void on_entry([[maybe_unused]] const auto& event, auto& /*machine*/) {
        if constexpr (requires { event.play; }) event.play.state.at = Id;
    }
};

template <class Part>
concept HasSteps = requires { typename Part::initial_state; };

/// A step as it is, or the running machine of a table.
template <class Part>
using AsState = std::conditional_t<HasSteps<Part>, msm::back::state_machine<Part>, Part>;

template <class G>
class Tables {
    using StepId = typename G::Step;
    using Stay = msm::front::none;  // the target of an internal row

    template <auto Rule>
    struct Do {
        void operator()([[maybe_unused]] const auto& event, auto&... /*machine_and_states*/) const {
            if constexpr (!std::is_null_pointer_v<decltype(Rule)>) Rule(event.play);
        }
    };

    template <auto Rule>
    struct DoWithInput {
        void operator()(const auto& event, auto&... /*machine_and_states*/) const {
            event.refusal = Rule(event.play, event.input);
        }
    };

    template <StepId Id, class When>
    struct IsAtAnd {
        bool operator()(const Proceed<G>& event, auto&... /*machine_and_states*/) const {
            return event.play.state.at == Id && When::holds(event);
        }
    };

    struct TargetHasTheStep {
        template <class Target>
        bool operator()(const Resume<G>& event, auto& /*machine*/, auto& /*source*/,
                        Target& /*target*/) const {
            return Target::has_step(event.at);
        }
    };

    /// Derive a named struct from a table. An alias would spell the rows out in every type that MSM makes
    /// of it, and their debug information would take more memory than a machine has.
    template <class... Row>
    struct Table : msm::front::state_machine_def<Table<Row...>> {
        using no_message_queue = int;
        using no_exception_thrown = int;

        using Rows = mp::mp_list<Row...>;
        /// The steps or phases, in the order of the rows.
        using Members = mp::mp_unique<mp::mp_list<typename Row::Source..., typename Row::Target...>>;
        using initial_state = mp::mp_front<Members>;

        template <class Member>
        using ResumeAt =
            msm::front::Row<initial_state, Resume<G>, Member, msm::front::none, TargetHasTheStep>;
        using transition_table = mp::mp_append<Rows, mp::mp_transform<ResumeAt, mp::mp_rest<Members>>>;

        static constexpr StepId id = initial_state::id;  // where a row that targets this table leads
        static constexpr bool has_step(StepId step) {
            return []<class... Member>(mp::mp_list<Member...>, StepId wanted) {
                return (Member::has_step(wanted) || ...);
            }(Members{}, step);
        }
    };

  public:
    using Over = At<StepId::over>;

    template <StepId Id, auto Rule, StepId Then = Id>
    struct Run
        : msm::front::Row<At<Id>, Advance<G>, std::conditional_t<Then == Id, Stay, At<Then>>, Do<Rule>> {
        static constexpr StepId step = Id;
        using Condition = Always;
    };

    /// The rule may still refuse the input, for what it asks.
    template <StepId Id, auto Verb, class Who, auto Rule>
    struct Take : msm::front::Row<At<Id>, Given<G, Verb>, Stay, DoWithInput<Rule>, Who> {
        static constexpr StepId step = Id;
        static constexpr auto verb = Verb;
        using Condition = Who;
    };

    /// It leads to the target's first step.
    template <class Source, StepId Id, class Target, class When = Always, auto Rule = nullptr>
    struct Leave
        : msm::front::Row<AsState<Source>, Proceed<G>, AsState<Target>, Do<Rule>, IsAtAnd<Id, When>> {
        static constexpr StepId step = Id;
        using Condition = When;
    };

    template <StepId Id, StepId Then, class When>
    using Next = Leave<At<Id>, Id, At<Then>, When>;

    /// A phase's table. It begins at the step of its first row.
    template <class... Row>
    using Phase = Table<Row...>;

    /// The outer table. An input for which the step has no row ends up here, and gets `NoRow`'s refusal.
    template <class NoRow, class... Row>
    struct Phases : Table<Row...> {
        template <auto Verb>
        void no_transition(const Given<G, Verb>& event, auto& /*machine*/, int /*state*/) {
            NoRow::refuse(event);
        }
        // Any other event may find nothing to do. MSM's default would abort.
        template <class Event>
        void no_transition(const Event& /*event*/, auto& /*machine*/, int /*state*/) {}
    };
};

}  // namespace turnspec::machine
