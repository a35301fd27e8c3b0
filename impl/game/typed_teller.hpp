// Turns a game's Narrator into a Teller.
#pragma once

#include "impl/game/binding.hpp"
#include "impl/game/story.hpp"

namespace turnspec {

/// A Narrator is made from the state as it will change, its cards and a Story. It has `hear(happening)`,
/// `take(input, card)` with the card as the input spells it, `catch_up()`, `conclude()` and a static
/// `changes`.
template <class Kit, class Narrator>
class TypedTeller final : public Teller {
  public:
    [[nodiscard]] ToldMove make(Match& match, const Move& move, Draws* draws) const override {
        const auto& typed = dynamic_cast<const TypedMatch<Kit>&>(match);
        Session session(typed);
        std::optional<std::string_view> refusal;
        if (move) {
            const auto input = Kit::read_input({typed.typed_cards(), true}, *move);
            const json::value* card = at_pointer(*move, "/card");
            session.narrator.take(input, card != nullptr && card->is_string() ? as_text(*card) : "no card");
            refusal = match.input(*move, session.journal);
        } else {
            draws == nullptr ? match.advance(session.journal) : match.advance_with(*draws, session.journal);
        }
        if (refusal) {
            session.story.add_refusal(*refusal);
        } else if (session.left_out) {
            session.story.break_off(*session.left_out);
            session.narrator.catch_up();
        } else {
            session.narrator.conclude();
        }
        return {session.story.finish(), refusal, clauses_in(session.journal)};
    }

    [[nodiscard]] Telling changes(const Match& before, const Match& after) const override {
        const auto& was = dynamic_cast<const TypedMatch<Kit>&>(before);
        const Journal none;
        Story story(none);
        Narrator::changes(was.typed_state(), dynamic_cast<const TypedMatch<Kit>&>(after).typed_state(),
                          was.typed_cards(), story);
        return story.finish();
    }

  private:
    struct Session final : Audience {
        explicit Session(const TypedMatch<Kit>& match)
            : narrator(match.typed_state(), match.typed_cards(), story) {}

        void hear(const Happening& happening) override {
            if (!left_out && story.is_full()) left_out = happening.clause;
            if (!left_out) narrator.hear(happening);
        }

        Journal journal = Journal::recording(*this);
        Story story{journal};
        Narrator narrator;
        std::optional<Clause> left_out;  ///< that of the first happening for which there was no room
    };
};

}  // namespace turnspec
