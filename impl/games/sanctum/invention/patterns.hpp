// Cards whose effects work together, which a flat draw of words would seldom bring about.
#pragma once

#include "impl/games/sanctum/invention/selections.hpp"

namespace turnspec::sanctum {

/// A card without its house, and with these blanks:
///
///     "a|b", {"any": [a, b]}   one of them; a null is left out of a list
///     "key?": a                the key is there half of the time
///     "...": a                 the keys of a
///     "$name"                  a phrase of that name
struct Pattern {
    /// The clauses that it is likely to reach, as the beginnings of their ids without "sa.".
    std::string_view clauses;
    std::string_view card;

    [[nodiscard]] bool serves(Clause clause) const;
};

/// In the order of the spec's chapters, so that neighbours have much to do with one another.
[[nodiscard]] std::span<const Pattern> patterns();

/// Each is a list of such cards, whose effects fail, lose their pieces or get in each other's way.
[[nodiscard]] std::span<const std::string_view> corners();

class PatternFiller {
  public:
    PatternFiller(Dice dice, SelectionInventor& words, bool small_fights)
        : dice_(dice), words_(words), small_fights_(small_fights) {}

    json::value fill(std::string_view text) { return filled(parse_json(text)); }

  private:
    json::value filled(const json::value& part);
    json::value filled_keys(const json::object& keys);
    json::value filled_word(std::string_view choices);
    json::value phrase(std::string_view name);

    Dice dice_;
    SelectionInventor& words_;
    bool small_fights_;
};

}  // namespace turnspec::sanctum
