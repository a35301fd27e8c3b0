// The random choices that built-in players and generators make.
#pragma once

#include <initializer_list>

#include <turnspec/core/rng.hpp>

#include "impl/json/edition.hpp"

namespace turnspec {

/// Its calls draw in the order in which they are made, so never make two in the arguments of one
/// function: compilers differ in which comes first.
class Dice {
  public:
    explicit Dice(Rng& rng, int edition = latest_edition) : rng_(rng), edition_(edition) {}

    /// Whoever holds these dice makes up nothing that needs a later one.
    [[nodiscard]] int edition() const { return edition_; }

    bool percent(int chance) { return rng_.below(100) < chance; }
    /// From `least` to `most`, both included.
    int between(int least, int most) { return least + rng_.below(most - least + 1); }

    decltype(auto) pick(auto&& items) { return items[rng_.below(count(items))]; }
    template <class T>
    T one_of(std::initializer_list<T> items) {
        return items.begin()[rng_.below(count(items))];
    }

    Rng& rng() { return rng_; }
    /// A generator of its own.
    Rng fork() { return Rng::seeded(rng_.next()); }

    /// A position's generator. Now and then its first output is just past a third of the range, where a
    /// `below` that loses low bits goes wrong.
    Rng position_rng() {
        constexpr std::uint32_t on_edge = 0x42b9d648;
        static_assert(Rng{{0, on_edge}}.next() == 0x55555556);
        Rng rng = fork();
        if (percent(20)) rng.words[1] = on_edge;
        return rng;
    }

  private:
    Rng& rng_;
    int edition_;
};

}  // namespace turnspec
