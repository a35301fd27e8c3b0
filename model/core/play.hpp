// What every rule is handed, and the few helpers that both games' rules share.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include <turnspec/core/amount.hpp>
#include <turnspec/core/describe.hpp>
#include <turnspec/core/game.hpp>

namespace turnspec {

/// What a game's rules keep in mind within one step or input. None of it outlasts that.
template <class G>
struct WorkingsOf {};

template <class G>
struct BasicPlay {
    typename G::State& state;
    const typename G::Cards& cards;
    Journal& journal;
    Draws* draws = nullptr;  ///< in place of the state's generator
    WorkingsOf<G> workings{};

    [[nodiscard]] int below(int n) const { return draws != nullptr ? draws->below(n) : state.rng.below(n); }
    [[nodiscard]] bool percent(int chance) const {
        return draws != nullptr ? draws->percent(chance) : state.rng.below(100) < chance;
    }
    void shuffle(Pile& pile, int seat) const {
        draws != nullptr ? draws->shuffle(pile, seat) : state.rng.shuffle(pile);
    }

    /// Notes that a clause bears on these places.
    void note(typename G::Clause clause, const auto&... places) const {
        journal.note(as_clause(clause), places...);
    }

    void note_if(bool applies, typename G::Clause clause, const auto&... places) const {
        if (applies) note(clause, places...);
    }

    /// Tells the journal's audience, if it has one. The game's told.hpp says what the numbers are.
    void tell(NamedEnum auto kind, typename G::Clause clause, auto... numbers) const {
        tell_of(CardId::unknown, kind, clause, numbers...);
    }

    void tell_of(CardId card, NamedEnum auto kind, typename G::Clause clause, auto... numbers) const {
        if (Audience* audience = journal.audience()) [[unlikely]]
            audience->hear({name_of(kind), as_clause(clause), {static_cast<int>(numbers)...}, card});
    }

    [[nodiscard]] std::optional<typename G::Refusal> refuse(typename G::Clause clause,
                                                            typename G::Refusal code) const {
        note(clause);
        return code;
    }
};

/// The first item whose `key` is `value`, or null.
template <class Items, class Value, class Key>
[[nodiscard]] auto* find_by(Items& items, const Value& value, Key key) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.*key == value; });
    return found == items.end() ? nullptr : &*found;
}

[[nodiscard]] bool contains(const auto& items, const auto& value) {
    return std::ranges::find(items, value) != items.end();
}

/// Takes the first copy of a card out of a pile that holds it, and returns where it was.
inline int take_first(Pile& pile, CardId card) {
    const auto found = std::ranges::find(pile, card);
    const auto index = static_cast<int>(found - pile.begin());
    pile.erase(found);
    return index;
}

inline void draw_top(Pile& deck, Pile& hand) {
    hand.push_back(deck.front());
    deck.erase(deck.begin());
}

}  // namespace turnspec
