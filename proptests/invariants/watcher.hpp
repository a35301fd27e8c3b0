// Makes moves, and holds each to the invariants.
#pragma once

#include <turnspec/enchantoria.hpp>
#include <turnspec/sanctum.hpp>

namespace turnspec::test {

inline constexpr std::string_view replicas_agree = "sa.invariant.replicas-agree";

/// Sanctum's other seat, which is given the same moves whenever its state follows from this seat's.
class OtherSeat {
  public:
    [[nodiscard]] bool agrees_on(const Transition<sanctum::Rules>& move);
    [[nodiscard]] static bool agrees_on(const Transition<enchantoria::Rules>& /*move*/) { return true; }

  private:
    std::optional<sanctum::State> state_;
};

template <Game Rules>
class Watcher {
  public:
    /// With `only`, the id of an invariant, all others are left out.
    Watcher(const typename Rules::Cards& cards, typename Rules::State start, std::string_view only = {})
        : cards_(cards), state_(std::move(start)), only_(only) {}

    /// Gives an input, or else advances. Returns the id of the first invariant that this breaks.
    std::optional<std::string_view> take(const typename Rules::Input* input) {
        if (is_ill_formed_) return std::nullopt;
        const typename Rules::State before = state_;
        Journal journal = Journal::recording();
        refusal_ = input != nullptr ? Rules::apply(state_, cards_, *input, journal) : std::nullopt;
        if (input == nullptr) Rules::advance(state_, cards_, journal);

        const Transition<Rules> move{cards_, before, state_, input, refusal_.has_value(), &journal};
        for (const Invariant<Rules>& invariant : Rules::invariants()) {
            const bool is_premise = invariant.id.ends_with(".well-formed");
            if ((!wants(invariant.id) && !is_premise) || invariant.holds(move)) continue;
            is_ill_formed_ = is_premise;
            return wants(invariant.id) ? std::optional(invariant.id) : std::nullopt;
        }
        if (wants(replicas_agree) && !other_seat_.agrees_on(move)) return replicas_agree;
        return std::nullopt;
    }

    [[nodiscard]] const typename Rules::State& state() const { return state_; }
    /// Of the last move.
    [[nodiscard]] std::optional<typename Rules::Refusal> refusal() const { return refusal_; }

  private:
    [[nodiscard]] bool wants(std::string_view id) const { return only_.empty() || only_ == id; }

    const typename Rules::Cards& cards_;
    typename Rules::State state_;
    std::string_view only_;
    std::optional<typename Rules::Refusal> refusal_;
    bool is_ill_formed_ = false;  ///< the rules cannot go on from there
    OtherSeat other_seat_;
};

}  // namespace turnspec::test
