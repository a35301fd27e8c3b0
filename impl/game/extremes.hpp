// The generated games that go to the limits, where an engine's narrow integers and fixed arrays give way.
#pragma once

#include <vector>

#include "impl/game/dice.hpp"
#include "impl/game/game.hpp"

namespace turnspec {

/// The ways in which one game goes to the limits.
struct Extreme {
    enum class Kind {
        all_numbers,   ///< each number of a small position is `size`, or as near as its limits allow
        some_numbers,  ///< a usual position, with many numbers just either side of `size`
        long_lists,    ///< each list has `size` items
        full_list,     ///< the list that a game's kit numbers `variant` is as long as it may be
        long_game,     ///< it lasts for `size` turns
        rare_draw,     ///< the generator's first output is `output`
    };

    Kind kind = Kind::some_numbers;
    int size = 0;
    int variant = 0;  ///< for all_numbers, 1 if those that can be negative are
    std::uint32_t output = 0;
};

/// The one that the options ask for, in a game with so many kinds of full list.
[[nodiscard]] std::optional<Extreme> extreme_for(const GenerationOptions& options, int full_lists);

/// A start at the limits, and how to play it. Large states get few moves, since each sends the whole state.
template <class Rules>
struct ExtremeStart {
    typename Rules::State state;
    int moves = 0;  ///< counted from the first step at which the port can be loaded
    Style style{.idle = 100};
    std::vector<typename Rules::Input> opening{};  ///< given first
};

/// Moves numbers out to the size of an Extreme.
class Widener {
  public:
    Widener(const Extreme& extreme, Dice dice) : extreme_(extreme), dice_(dice) {}

    [[nodiscard]] int edition() const { return dice_.edition(); }
    /// Whether it moves every number, and so also those that fair play keeps small.
    [[nodiscard]] bool moves_all() const { return extreme_.kind == Extreme::Kind::all_numbers; }
    /// False if it leaves this one as it is.
    bool operator()(int& number, int least = 0, int most = bound);
    /// An unsigned word, which has no bound but its 32 bits. Only if it moves every number.
    void operator()(std::uint32_t& word) const;
    /// The numbers under these keys, at any depth of some card definitions. Each keeps its sign.
    void operator()(json::value& cards, std::string_view keys);

  private:
    Extreme extreme_;
    Dice dice_;
};

/// A generator whose first output is this one.
[[nodiscard]] Rng rng_giving(std::uint32_t output, Dice dice);

/// Copies of one definition: more than a byte can number, and one with the longest id that there may be.
[[nodiscard]] json::object many_cards(const json::value& definition);

/// The pool without its repeats.
[[nodiscard]] Pile distinct(Pile pool);

}  // namespace turnspec
