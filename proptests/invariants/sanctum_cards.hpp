// The cards of one made-up Sanctum state.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::test {

/// The shipped cards, with invented ones and crosses of two. It is for use inside `rc::gen::exec`.
class CardTable {
  public:
    /// On a plain table no creature has an ability, and no card is made up.
    explicit CardTable(bool is_plain);

    [[nodiscard]] const sanctum::Cards& cards() const {
        return extended_ ? *extended_ : sanctum::starter_cards();
    }
    [[nodiscard]] const json::object& made_up() const { return made_up_; }
    /// A card that `fits`, as likely as not one that is made up.
    [[nodiscard]] CardId any(bool (*fits)(const sanctum::Card&)) const;

  private:
    void add_cross();

    bool is_plain_;
    std::optional<sanctum::Cards> extended_;  ///< only if a card is made up, since the copy is slow
    json::object made_up_;
};

}  // namespace turnspec::test
