// Draws that a search chooses, and can make again.
#pragma once

#include "impl/judge/route.hpp"

namespace turnspec {

struct Choice {
    std::uint32_t number = 0;  ///< any will do, since it is taken modulo the range
    std::uint32_t range = 1;   ///< as it was when the draw was last made
};
/// The outcome of each draw of a step, in order.
using Choices = std::vector<Choice>;
/// Those of each advance along a route. A step that draws once more leaves the later steps' draws as they
/// are.
using Way = std::vector<Choices>;

/// Takes its draws from a list, and makes the list longer where it runs out.
class ListedDraws : public Draws {
  public:
    ListedDraws(Choices& choices, const Walker& walker, const Clues* clues)
        : choices_(choices), walker_(walker), clues_(clues) {}

    int below(int n) final {
        if (!is_replaying()) choices_.push_back({choose()});
        Choice& choice = choices_[used_++];
        choice.range = static_cast<std::uint32_t>(n);
        return static_cast<int>(choice.number % choice.range);
    }
    /// Only whether it can go either way matters here, and not how likely each is.
    bool percent(int chance) final { return chance >= 100 || (chance > 0 && below(2) == 0); }
    void shuffle(Pile& pile, int seat) final {
        clues_->shuffle(walker_.match(), pile, seat);
        has_shuffled = has_shuffled || pile.size() > 1;
    }

    void follow(const Clues* clues) { clues_ = clues; }
    [[nodiscard]] std::size_t used() const { return used_; }

    bool has_shuffled = false;

  protected:
    virtual std::uint32_t choose() = 0;
    [[nodiscard]] bool is_replaying() const { return used_ < choices_.size(); }
    [[nodiscard]] const Match& match() const { return walker_.match(); }
    [[nodiscard]] const Clues& clues() const { return *clues_; }

  private:
    Choices& choices_;
    const Walker& walker_;
    const Clues* clues_;
    std::size_t used_ = 0;
};

class RandomDraws final : public ListedDraws {
  public:
    RandomDraws(Choices& choices, const Walker& walker, Rng& rng)
        : ListedDraws(choices, walker, nullptr), rng_(rng) {}

  private:
    std::uint32_t choose() override { return rng_.next(); }

    Rng& rng_;
};

/// The clues of a step, read only if it draws.
class LazyClues final : public Clues {
  public:
    explicit LazyClues(std::function<std::unique_ptr<Clues>()> read) : read_(std::move(read)) {}

    [[nodiscard]] std::optional<int> doubts(const Match& now, int stage) const override {
        return clues().doubts(now, stage);
    }
    void shuffle(const Match& now, Pile& pile, int seat) const override { clues().shuffle(now, pile, seat); }

  private:
    [[nodiscard]] const Clues& clues() const { return clues_ ? *clues_ : *(clues_ = read_()); }

    std::function<std::unique_ptr<Clues>()> read_;
    mutable std::unique_ptr<Clues> clues_;
};

}  // namespace turnspec
