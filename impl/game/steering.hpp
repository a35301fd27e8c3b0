// Steers a generated case towards one clause: several games are drafted on the reference alone, which
// is cheap, and the journal says which of them is worth a port's time.
#pragma once

#include "impl/game/common.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec {

template <class Kit>
struct Draft {
    typename Kit::Rules::State start;
    std::vector<std::optional<typename Kit::Rules::Input>> moves{};
    Style style{};
    ClauseSet reached{};
};

template <class Kit>
void play_draft(Draft<Kit>& draft, const typename Kit::Rules::Cards& cards, Dice dice, int length) {
    using Rules = typename Kit::Rules;
    auto state = draft.start;
    Journal journal = Journal::recording();
    while (count(draft.moves) < length) {
        journal.clear();
        // Now and then an input comes when none is due, or an advance when one is.
        const bool untimely = dice.percent(draft.style.illegal / 8);
        const bool advanced = !untimely && Rules::advance(state, cards, journal);
        if (advanced || dice.percent(draft.style.illegal / 8)) {
            if (!advanced) Rules::advance(state, cards, journal);
            draft.moves.emplace_back();
        } else {
            const bool is_over = state.at == Rules::Step::over;
            const auto input =
                Kit::choose_input(state, cards, dice, untimely || is_over ? Style{100, 0} : draft.style);
            Rules::apply(state, cards, input, journal);
            draft.moves.emplace_back(input);
            if (is_over) length = 0;
        }
        for (const Note& note : journal.notes()) draft.reached.add(note.clause);
    }
}

template <class Kit>
Draft<Kit> best_draft(const typename Kit::Rules::Cards& cards, const Pile& pool, Dice dice,
                      const GenerationOptions& options) {
    constexpr int attempts = 24;
    std::optional<Draft<Kit>> best;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Draft<Kit> draft;
        if (options.from_first_turn) {
            draft = {Kit::deal(cards, pool, dice, dice.between(Kit::min_players, Kit::max_players))};
            draft.style = {8, 15};
            play_draft(draft, cards, dice, Kit::whole_game_moves);
            return draft;
        }
        draft = {Kit::position(cards, pool, dice, options.start_at)};
        draft.style = {dice.one_of({0, 10, 25}), dice.one_of({30, 60, 100})};
        play_draft(draft, cards, dice, Kit::position_moves);
        if (!options.aim || draft.reached.has(*options.aim)) return draft;
        if (!best || draft.reached.size() > best->reached.size()) best = std::move(draft);
    }
    return std::move(*best);
}

}  // namespace turnspec
