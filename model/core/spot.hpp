// How each game's `flaw_in` walks a state, and names the place of the first flaw.
#pragma once

#include <optional>
#include <string_view>

#include <turnspec/core/amount.hpp>
#include <turnspec/core/card_set.hpp>
#include <turnspec/core/flaw.hpp>

namespace turnspec {

/// A place in a state. It refers to the spot that it was made from, which has to outlive it. A demand that
/// fails throws a StateFlaw.
class Spot {
  public:
    Spot() = default;

    [[nodiscard]] Spot operator/(std::string_view key) const { return {this, key, 0}; }
    [[nodiscard]] Spot operator/(int index) const { return {this, {}, index}; }

    void demand(bool holds, std::string_view problem) const {
        if (!holds) fail(std::string(problem));
    }
    void demand_range(int value, int least, int most = bound) const;
    void demand_card(const CardNames& cards, CardId card) const;
    void demand_cards(const CardNames& cards, const Pile& pile) const;
    [[noreturn]] void fail(std::string problem) const;

    /// Calls `check(item, its spot)` for each item of the list that is here.
    void each(const auto& items, auto check) const {
        for (int index = 0; index < count(items); ++index) check(items[index], *this / index);
    }

  private:
    Spot(const Spot* parent, std::string_view key, int index) : parent_(parent), key_(key), index_(index) {}

    const Spot* parent_ = nullptr;
    std::string_view key_;  ///< empty for an index
    int index_ = 0;
};

/// The flaw that `check(the whole state's spot)` throws, if any.
[[nodiscard]] std::optional<StateFlaw> first_flaw(auto check) {
    try {
        check(Spot());
        return std::nullopt;
    } catch (const StateFlaw& flaw) {
        return flaw;
    }
}

}  // namespace turnspec
