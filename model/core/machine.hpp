// Sends a game's machine its events, and reads its tables as a Chart. tables.hpp has the vocabulary.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>

#include "model/core/tables.hpp"

namespace turnspec::machine {

/// A state's `at` is the machine's whole position, so each call resumes a new machine there.
template <class G, class TurnTable>
class Driver {
  public:
    /// Whether the state went on to another step.
    static bool advance(BasicPlay<G>& play) {
        const Step before = play.state.at;
        Turn turn;
        resume(turn, before);
        turn.process_event(Advance<G>{play});
        if (play.state.at == before) turn.process_event(Proceed<G>{play});
        return play.state.at != before;
    }

    static std::optional<typename G::Refusal> apply(BasicPlay<G>& play, const typename G::Input& input) {
        Turn turn;
        resume(turn, play.state.at);
        std::optional<typename G::Refusal> refusal;
        mp::mp_with_index<enum_size<Verb>>(static_cast<std::size_t>(input.do_), [&](auto index) {
            turn.process_event(Given<G, static_cast<Verb>(decltype(index)::value)>{play, input, refusal});
        });
        if (!refusal) turn.process_event(Proceed<G>{play, &input});
        return refusal;
    }

    static Chart chart() {
        static_assert(std::ranges::all_of(all<Step>, Turn::has_step), "a step is in no table");
        static_assert(std::ranges::all_of(all<Verb>, is_taken), "no row takes one of the verbs");

        Chart chart;
        for_each_phase([&]<class Phase>() {
            for_each_type<typename Phase::Members>([&]<class Member>() {
                chart.steps.push_back({name_of(Member::id), true});
                add_rows<typename Phase::Rows>(chart, Member::id);
                add_rows<typename Turn::Rows>(chart, Member::id);
            });
        });
        return chart;
    }

  private:
    using Turn = AsState<TurnTable>;
    using Step = typename G::Step;
    using Verb = decltype(G::Input::do_);

    static void resume(Turn& turn, Step at) {
        turn.start();
        turn.process_event(Resume<G>{at});  // to the phase
        turn.process_event(Resume<G>{at});  // to the step within it
    }

    template <class List>
    static constexpr void for_each_type(auto visit) {
        mp::mp_for_each<mp::mp_transform<mp::mp_identity, List>>(
            [&](auto type) { visit.template operator()<typename decltype(type)::type>(); });
    }

    static constexpr void for_each_phase(auto visit) {
        for_each_type<mp::mp_remove<typename Turn::Members, At<Step::over>>>(visit);
    }

    static constexpr bool is_taken(Verb verb) {
        bool taken = false;
        for_each_phase([&]<class Phase>() {
            for_each_type<typename Phase::Rows>([&]<class Row>() {
                if constexpr (requires { Row::verb; }) taken = taken || Row::verb == verb;
            });
        });
        return taken;
    }

    /// Adds what a table says of the chart's last step.
    template <class Rows>
    static void add_rows(Chart& chart, Step step) {
        for_each_type<Rows>([&]<class Row>() {
            if (Row::step != step) return;
            if constexpr (std::is_same_v<typename Row::Evt, Advance<G>>) chart.steps.back().waits = false;
            if constexpr (requires { Row::verb; })
                chart.inputs.push_back({name_of(step), name_of(Row::verb), Row::Condition::label});
            // MSM gives an internal row its source as its target.
            if constexpr (!std::is_same_v<typename Row::Source, typename Row::Target>)
                chart.edges.push_back({name_of(step), name_of(Row::Target::id), Row::Condition::label});
        });
    }
};

}  // namespace turnspec::machine
