// What the judge has to know about a game's state, beyond its shape. Each list has spaces between its words.
#pragma once

#include <span>
#include <string_view>

namespace turnspec {

/// In any game's cards, states and inputs, a text under one of these, or in a list there, is a card's id.
inline constexpr std::string_view keys_that_name_cards = "card cards creature bears same_as takes";
/// Those of them by which a definition brings that card into play, and does not only ask about it.
inline constexpr std::string_view keys_that_bring_cards = "card creature takes";

/// A list whose key is that of a pile and then this has an item for each of the pile's first cards.
inline constexpr std::string_view marks_suffix = "_marks";

/// In the steps that begin with one of `steps`, a difference in any of `from` can lead to one in `to`.
struct Consequence {
    std::string_view steps;
    std::string_view from;
    std::string_view to;
};

/// Fields that only one phase writes.
struct PhaseFields {
    std::string_view phase;
    std::string_view fields;
};

/// The keys of a state that one edition brought.
struct EditionKeys {
    int edition = 0;
    std::string_view keys;  ///< pointers, in which * is any one segment but the last
};

struct StateFacts {
    std::string_view chance_fields;  ///< all that a draw can decide
    /// Bookkeeping that a draw can decide, and that may not show for several turns.
    std::string_view lasting_secrets{};
    std::string_view unordered;  ///< lists whose order no rule reads
    std::span<const Consequence> consequences;
    std::span<const PhaseFields> phase_fields;
    std::span<const EditionKeys> edition_keys;  ///< an older engine is neither given them nor asked for them

    /// The pieces that have ids. They are in lists named by the plural, and keys of these names refer to
    /// them.
    std::string_view id_kinds;
    std::string_view other_lists_of_ids{};  ///< each as list=kind
    std::string_view id_counters;
    std::string_view sums_of_ids;   ///< a list of numbers that ids go into, in the state and in inputs
    std::string_view texts_of_ids;  ///< fields and keys of inputs that quote ids
    /// Those that go by which id is the lower. Their notes name the pieces.
    std::string_view clauses_on_order_of_ids;

    std::string_view idle_piles;  ///< where a card has no effect
    /// Each as key=value. A card whose definition has one goes by what the cards in those piles are.
    std::string_view readers_of_piles{};
    std::string_view steps_without_cards;  ///< in which no card in play has one
};

}  // namespace turnspec
