// A move in words, with each line's clauses.
#pragma once

#include <turnspec/core/describe.hpp>

#include "impl/game/game.hpp"

namespace turnspec {

/// What a reader may want to jump to.
BOOST_DEFINE_FIXED_ENUM_CLASS(Moment, std::uint8_t, none, fight, capture, death, elimination, mismatch)

struct ToldLine {
    int depth = 0;                ///< it belongs to the last line before it that is less deep
    std::string text;             ///< a sentence, which may hold any name that a user has written
    std::vector<Clause> clauses;  ///< at least one
    Moment moment = Moment::none;
};
using Telling = std::vector<ToldLine>;

struct ToldMove {
    Telling lines;  ///< none if nothing happened
    std::optional<std::string_view> refusal;
    std::vector<Clause> clauses;  ///< all that were noted, each once, in the order in which they first were
};

/// One game's way with words.
class Teller {
  public:
    virtual ~Teller() = default;
    /// Makes the move, and tells it. Without `draws`, they come from the state's generator. Throws BadInput
    /// for an input that is malformed.
    [[nodiscard]] virtual ToldMove make(Match& match, const Move& move, Draws* draws) const = 0;
    /// What two states alone can tell. Its clauses say only where the rules speak of such a change.
    [[nodiscard]] virtual Telling changes(const Match& before, const Match& after) const = 0;
};

}  // namespace turnspec
