// The one concept through which everything else sees a game.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <turnspec/core/card_set.hpp>
#include <turnspec/core/draws.hpp>
#include <turnspec/core/flaw.hpp>
#include <turnspec/core/journal.hpp>

namespace turnspec {

/// A machine's transition tables, as plain data.
struct Chart {
    struct Step {
        std::string_view id;
        bool waits = false;
    };
    struct Edge {
        std::string_view from;
        std::string_view to;
        std::string_view guard;  ///< empty if there is none
    };
    /// A verb that a waiting step admits.
    struct Input {
        std::string_view step;
        std::string_view verb;
        std::string_view guard;  ///< who may give it
    };

    std::vector<Step> steps;  ///< in the order of the tables, without "over"
    std::vector<Edge> edges;
    std::vector<Input> inputs{};  ///< in the order of the tables

    [[nodiscard]] bool has_edge(std::string_view from, std::string_view to) const;
};

/// One advance, or one input.
template <class G>
struct Transition {
    const typename G::Cards& cards;
    const typename G::State& before;
    const typename G::State& after;
    const typename G::Input* input = nullptr;  ///< null for an advance
    bool refused = false;
    const Journal* journal = nullptr;  ///< of this move alone, if it was recorded

    /// Whether this is the advance that ran the step.
    [[nodiscard]] bool ran(typename G::Step step) const { return input == nullptr && before.at == step; }
    [[nodiscard]] bool accepted() const { return input != nullptr && !refused; }
};

/// What every transition from a well-formed state keeps true.
template <class G>
struct Invariant {
    std::string_view name;
    Clause clause;
    bool (*holds)(const Transition<G>&);
    bool spans_steps = false;        ///< it also holds across several advances taken as one
    std::string_view id{};           ///< its heading in spec/GAME/invariants.md
    bool reads_bookkeeping = false;  ///< so it cannot be held against a state whose bookkeeping is a guess
};

template <class G>
concept Game =
    std::regular<typename G::State> && requires(typename G::State state, const typename G::Cards cards,
                                                const typename G::Input input, Journal journal) {
        { G::name } -> std::convertible_to<std::string_view>;
        { G::advance(state, cards, journal) } -> std::same_as<bool>;
        { G::apply(state, cards, input, journal) } -> std::same_as<std::optional<typename G::Refusal>>;
        { G::chart() } -> std::same_as<const Chart&>;
        { G::invariants() } -> std::same_as<std::span<const Invariant<G>>>;
    };

/// The first invariant that a transition breaks, or null.
template <Game G>
[[nodiscard]] const Invariant<G>* broken_invariant(const Transition<G>& transition) {
    for (const Invariant<G>& invariant : G::invariants()) {
        if (!invariant.holds(transition)) return &invariant;
    }
    return nullptr;
}

}  // namespace turnspec
