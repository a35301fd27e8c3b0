// What a telling of Sanctum calls things.
#pragma once

#include <turnspec/sanctum.hpp>

#include "impl/game/story.hpp"

namespace turnspec::sanctum::telling {

using Rule = SanctumClause;

/// "[4,5]"
[[nodiscard]] std::string square_name(Square square);
[[nodiscard]] std::string card_name(const Cards& cards, CardId card);
/// "archer 12", or "Ogre 15".
[[nodiscard]] std::string kind_and_id(const Cards& cards, const Minion& minion);
/// "red archer 12"
[[nodiscard]] std::string minion_name(const Cards& cards, Found<const Group> found);
/// "the red group at [4,5]"
[[nodiscard]] std::string group_name(Found<const Group> found);
/// "archer 12 (8 hit points) and swordsman 15 (3 hit points, level 2)"
[[nodiscard]] std::string roster_of(const Cards& cards, const Group& group);
/// A piece that the state does not have goes by its id alone.
[[nodiscard]] std::string host_name(const State& state, const Cards& cards, const Host& host);
/// "2 will and 1 clarity", or "no mana".
[[nodiscard]] std::string pool_words(const Pool& pool);
/// "cast Fireball at [4,5]". `card` is the name of the input's card.
[[nodiscard]] std::string order_words(const Input& input, std::string_view card);

/// The clause that says what an effect's operation does.
[[nodiscard]] Rule clause_of(const Effect& effect);

}  // namespace turnspec::sanctum::telling
