// The parts from which a card's description is made. A phrase begins in lower case and has no full stop.
#pragma once

#include <fmt/format.h>

#include <turnspec/sanctum/cards.hpp>

#include "impl/game/card_words.hpp"

namespace turnspec::sanctum::wording {

/// Where a phrase stands, which decides what its anchors are called.
struct Voice {
    const Cards& cards;
    const Card& card;
    bool is_ability = false;
    Trigger trigger = Trigger::cast;  ///< under `then`, that of the effect that it follows
    Hearing hear = Hearing::host;

    [[nodiscard]] Card::Aim host() const { return is_ability ? Card::Aim::minion : card.aim(); }
    [[nodiscard]] std::string caster() const { return is_ability ? "this creature's owner" : "the caster"; }
};

/// What a selection is taken around.
struct Thing {
    std::string noun;
    Card::Aim kind = Card::Aim::minion;

    [[nodiscard]] std::string group() const;
    [[nodiscard]] std::string square() const;
};

/// The keys that an effect and a measure share.
struct Choice {
    Anchor of = Anchor::host;
    Scope scope = Scope::host;
    Filter only{};
    Filter except{};
    std::optional<Pick> pick{};

    [[nodiscard]] bool is_unfiltered() const { return only.empty() && except.empty(); }
};

template <class E>
[[nodiscard]] Phrases each_in(EnumSet<E> set, auto word) {
    Phrases words;
    for (const E value : all<E>) {
        if (set.has(value)) words.emplace_back(word(value));
    }
    return words;
}
/// For the values whose spelling is plain English already.
template <class E>
[[nodiscard]] std::string any_named(EnumSet<E> set) {
    return in_a_row(each_in(set, name_of<E>), "or");
}

// terms.cpp
[[nodiscard]] std::string card_title(const Cards& cards, CardId card);
[[nodiscard]] std::string card_titles(const Cards& cards, const std::vector<CardId>& some);
[[nodiscard]] std::string trait_words(Traits traits, std::string_view conjunction);
[[nodiscard]] std::string stat_word(Stat stat);
[[nodiscard]] std::string side_word(Allegiance side);
[[nodiscard]] std::string class_word(Class kind, bool plural);
[[nodiscard]] std::string modifier_words(const Modifiers& stats);
[[nodiscard]] Phrases mana_words(const Pool& mana, std::int64_t times = 1);
/// `noun` is "spell" or "spells".
[[nodiscard]] std::string spell_words(const Cards& cards, EnumSet<SpellKind> kinds, const SpellFilter& filter,
                                      std::string_view noun);

// triggers.cpp
[[nodiscard]] Thing thing_of(const Voice& voice, Anchor anchor);
/// Empty where it goes without saying.
[[nodiscard]] std::string trigger_words(const Voice& voice);

// selections.cpp
/// "each archer in", "archer in" or "archers in".
enum class Form : std::uint8_t { each, singular, plural };
[[nodiscard]] bool is_one_minion(const Voice& voice, const Choice& choice);
[[nodiscard]] bool is_one_square(const Choice& choice);
/// Such as "is an archer and is not a Hero", for a choice of one.
[[nodiscard]] std::string filter_words(const Voice& voice, const Choice& choice, bool is_of_minions);
[[nodiscard]] std::string minion_words(const Voice& voice, const Choice& choice, Form form = Form::each);
[[nodiscard]] std::string square_words(const Voice& voice, const Choice& choice, Form form = Form::each);
/// `lead` and `noun`, such as "a random" and "site", are for a `where` that can have several squares.
[[nodiscard]] std::string where_words(const Voice& voice, const Where& where, std::string_view lead,
                                      std::string_view noun);
[[nodiscard]] std::string group_words(const Voice& voice, const Choice& choice);
[[nodiscard]] std::string structure_words(const Voice& voice, const Choice& choice);
[[nodiscard]] std::string pick_words(const Pick& pick, const std::string& noun);
/// Whatever in the choice can bear spells of these kinds.
[[nodiscard]] std::string bearer_words(const Voice& voice, const Choice& choice, EnumSet<SpellKind> kinds,
                                       std::string_view conjunction = "and");
/// What is counted or forbidden concerns "any" minion of a choice, where an effect acts on "each".
[[nodiscard]] std::string as_anywhere(std::string text);
/// For the minion keys alone, where the square keys choose squares.
[[nodiscard]] std::string any_minion_words(const Voice& voice, const Choice& choice);
[[nodiscard]] std::string player_words(const Voice& voice, Anchor anchor, Scope scope);
[[nodiscard]] std::string deck_words(const Voice& voice, Anchor anchor, Scope scope);

// measures.cpp
/// A clause that can follow "if".
[[nodiscard]] std::string test_words(const Voice& voice, const Measure& test);
/// For the tests that read better without an "if", such as "in round 2". Empty for the others.
[[nodiscard]] std::string occasion_words(const Measure& test);
[[nodiscard]] std::string per_words(const Voice& voice, const Measure& per);

// cards.cpp
/// That of the effect itself or, under `then`, of the one that it follows.
[[nodiscard]] Trigger trigger_of(const std::vector<Effect>& effects, std::size_t index);
/// One of a card's effects, or of its creature's abilities, with its trigger.
[[nodiscard]] std::string effect_in_words(const Cards& cards, const Card& card, bool is_ability,
                                          std::size_t index);

// operations.cpp
[[nodiscard]] std::string operation_words(const Voice& voice, const Effect& effect);

}  // namespace turnspec::sanctum::wording
