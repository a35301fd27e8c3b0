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

/// The built-in players' next input, at a step that waits.
template <class Kit>
typename Kit::Rules::Input next_input(const typename Kit::Rules::State& state,
                                      const typename Kit::Rules::Cards& cards, Dice dice, Style style) {
    return style.idle > 0 && dice.percent(style.idle) ? Kit::idle_input(state)
                                                      : Kit::choose_input(state, cards, dice, style);
}

/// Adds moves after any inputs that the draft has, for as long as `goes_on(state)` and the game do.
template <class Kit>
void play_draft_while(Draft<Kit>& draft, const typename Kit::Rules::Cards& cards, Dice dice, auto goes_on) {
    using Rules = typename Kit::Rules;
    auto state = draft.start;
    Journal journal = Journal::recording();
    for (const auto& input : draft.moves) Rules::apply(state, cards, input.value(), journal);
    for (bool is_over = false; !is_over && goes_on(state);) {
        journal.clear();
        // Now and then an input comes when none is due, or an advance when one is.
        const bool untimely = dice.percent(draft.style.illegal / 8);
        const bool advanced = !untimely && Rules::advance(state, cards, journal);
        if (advanced || dice.percent(draft.style.illegal / 8)) {
            if (!advanced) Rules::advance(state, cards, journal);
            draft.moves.emplace_back();
        } else {
            is_over = state.at == Rules::Step::over;
            const auto input =
                next_input<Kit>(state, cards, dice, untimely || is_over ? Style{100, 0} : draft.style);
            Rules::apply(state, cards, input, journal);
            draft.moves.emplace_back(input);
        }
        for (const Note& note : journal.notes()) draft.reached.add(note.clause);
    }
}

template <class Kit>
void play_draft(Draft<Kit>& draft, const typename Kit::Rules::Cards& cards, Dice dice, int length) {
    play_draft_while(draft, cards, dice, [&](const auto& /*state*/) { return count(draft.moves) < length; });
}

/// A port that is loaded only at the first step of a turn need not honour the bookkeeping of a load.
template <class Kit>
bool reads_bookkeeping(const GenerationOptions& options) {
    const std::string_view first = name_of(typename Kit::Rules::State{}.at);
    return !options.loads || std::ranges::count(*options.loads, first) < count(*options.loads);
}

template <class Kit>
void leave_out_unread_bookkeeping(typename Kit::Rules::State& state, const typename Kit::Rules::Cards& cards,
                                  const GenerationOptions& options) {
    if (reads_bookkeeping<Kit>(options)) return;
    const json::value whole = Kit::write_state(Writer{cards}, state);
    state = Kit::read_state(cards, without_bookkeeping(Kit::state_shape(), whole));
}

template <class Kit>
typename Kit::Rules::State position_for_port(const typename Kit::Rules::Cards& cards, const Pile& pool,
                                             Dice dice, const GenerationOptions& options,
                                             std::optional<std::string_view> step, bool small_fights) {
    auto state = Kit::position(cards, pool, dice, step, small_fights);
    // The positions of the first edition have none that a port would not work out for itself.
    if (dice.edition() > first_edition) leave_out_unread_bookkeeping<Kit>(state, cards, options);
    return state;
}

template <class Kit>
Draft<Kit> best_draft(const typename Kit::Rules::Cards& cards, const Pile& pool, Dice dice,
                      const GenerationOptions& options, bool small_fights) {
    constexpr int attempts = 24;
    std::optional<Draft<Kit>> best;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Draft<Kit> draft;
        if (options.from_first_turn) {
            draft = {Kit::opening(cards, pool, dice, dice.between(Kit::min_players, Kit::max_players))};
            draft.style = {8, 15};
            play_draft(draft, cards, dice, Kit::whole_game_moves);
            return draft;
        }
        draft = {position_for_port<Kit>(cards, pool, dice, options, options.start_at, small_fights)};
        draft.style = {dice.one_of({0, 10, 25}), dice.one_of({30, 60, 100})};
        play_draft(draft, cards, dice, Kit::position_moves);
        if (!options.aim || draft.reached.has(*options.aim)) return draft;
        if (!best || draft.reached.size() > best->reached.size()) best = std::move(draft);
    }
    return std::move(*best);
}

}  // namespace turnspec
