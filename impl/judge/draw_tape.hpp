// The draws of one step, kept so that it can be made again.
#pragma once

#include <turnspec/core/draws.hpp>

namespace turnspec {

struct DrawTape {
    std::vector<int> numbers;
    std::vector<Pile> piles;  ///< as each shuffle left them
};

/// Passes other draws on, and tapes them.
class TapingDraws final : public Draws {
  public:
    TapingDraws(Draws& source, DrawTape& tape) : source_(source), tape_(tape) {}

    int below(int n) override { return tape_.numbers.emplace_back(source_.below(n)); }
    bool percent(int chance) override {
        return tape_.numbers.emplace_back(source_.percent(chance) ? 1 : 0) == 1;
    }
    void shuffle(Pile& pile, int seat) override {
        source_.shuffle(pile, seat);
        tape_.piles.push_back(pile);
    }
    void checkpoint(int stage, std::uint64_t memory) override { source_.checkpoint(stage, memory); }

  private:
    Draws& source_;
    DrawTape& tape_;
};

/// For the same step, in the same state.
class TapedDraws final : public Draws {
  public:
    explicit TapedDraws(const DrawTape& tape) : tape_(tape) {}

    int below(int /*n*/) override { return tape_.numbers.at(numbers_++); }
    bool percent(int /*chance*/) override { return below(2) == 1; }
    void shuffle(Pile& pile, int /*seat*/) override { pile = tape_.piles.at(piles_++); }

  private:
    const DrawTape& tape_;
    std::size_t numbers_ = 0;
    std::size_t piles_ = 0;
};

}  // namespace turnspec
