// Drafts the games that go to the limits.
#pragma once

#include <bit>

#include <turnspec/core/draws.hpp>

#include "impl/game/extremes.hpp"
#include "impl/game/steering.hpp"

namespace turnspec {

template <class Kit>
class ExtremeDrafter {
  public:
    using Rules = typename Kit::Rules;
    using State = typename Rules::State;

    ExtremeDrafter(const typename Rules::Cards& cards, const Pile& pool, Dice dice,
                   const GenerationOptions& options, const Extreme& extreme)
        : cards_(cards), pool_(pool), dice_(dice), options_(options), extreme_(extreme) {}

    Draft<Kit> draft() {
        switch (extreme_.kind) {
            case Extreme::Kind::all_numbers:
            case Extreme::Kind::long_lists:
            case Extreme::Kind::full_list: return staged();
            case Extreme::Kind::some_numbers: return widened();
            case Extreme::Kind::long_game: return long_game();
            case Extreme::Kind::rare_draw: return rare_draw();
        }
        no_such_case();
    }

  private:
    static constexpr int attempts = 48;
    /// More than a turn has, when the players do nothing.
    static constexpr int moves_to_any_step = 64;

    /// Keeps the range of the first draw.
    struct FirstDraw final : Draws {
        int below(int n) override {
            if (!range) range = n;
            return 0;
        }
        std::optional<int> range;
    };

    [[nodiscard]] bool loads_at(typename Rules::Step step) const {
        return !options_.loads || std::ranges::count(*options_.loads, name_of(step)) > 0;
    }

    ExtremeStart<Rules> start() {
        auto staging = Kit::extreme_start(cards_, pool_, dice_, extreme_, loads_at(Kit::main_step));
        leave_out_unread_bookkeeping<Kit>(staging.state, cards_, options_);
        return staging;
    }

    State position(std::optional<std::string_view> step) {
        return position_for_port<Kit>(cards_, pool_, dice_, options_, step, options_.own_rng);
    }

    Draft<Kit> staged() {
        const ExtremeStart<Rules> staging = start();
        Draft<Kit> draft{staging.state, {staging.opening.begin(), staging.opening.end()}, staging.style};
        std::optional<int> end;
        play_draft_while(draft, cards_, dice_, [&](const State& state) {
            if (!end && loads_at(state.at)) end = count(draft.moves) + staging.moves;
            return count(draft.moves) < end.value_or(moves_to_any_step);
        });
        return draft;
    }

    Draft<Kit> widened() {
        Draft<Kit> draft{position(dice_.percent(50) ? std::optional(Kit::drawing_step) : std::nullopt)};
        Widener widen(extreme_, dice_);
        Kit::widen(draft.start, cards_, widen);
        leave_out_unread_bookkeeping<Kit>(draft.start, cards_, options_);
        draft.style = {dice_.one_of({0, 10}), dice_.one_of({60, 100})};
        play_draft(draft, cards_, dice_, Kit::position_moves);
        return draft;
    }

    /// If the players keep on ending the game early, the last to try do nothing.
    Draft<Kit> long_game() {
        for (int attempt = 1;; ++attempt) {
            const ExtremeStart<Rules> staging = start();
            Draft<Kit> draft{staging.state, {}, attempt < attempts ? staging.style : Style{.idle = 100}};
            bool has_lasted = false;
            play_draft_while(draft, cards_, dice_, [&](const State& state) {
                has_lasted = state.turn > extreme_.size;
                return !has_lasted;
            });
            if (has_lasted || attempt == attempts) return draft;
        }
    }

    /// Whether the port makes the first draw, and its range does not divide the outputs evenly.
    [[nodiscard]] bool begins_with_uneven_draw(const Draft<Kit>& draft) const {
        State state = draft.start;
        Journal unread;
        FirstDraw first;
        bool is_loaded = false;
        for (const auto& input : draft.moves) {
            is_loaded = is_loaded || loads_at(state.at);
            if (input) {
                Rules::apply(state, cards_, *input, unread);
            } else {
                Rules::advance_with(first, state, cards_, unread);
            }
            if (first.range) return is_loaded && !std::has_single_bit(static_cast<unsigned>(*first.range));
        }
        return false;
    }

    Draft<Kit> rare_draw() {
        for (int attempt = 1;; ++attempt) {
            Draft<Kit> draft{position(Kit::drawing_step), {}, {0, 60}};
            draft.start.rng = rng_giving(extreme_.output, dice_);
            play_draft(draft, cards_, dice_, Kit::position_moves / 2);
            if (begins_with_uneven_draw(draft) || attempt == attempts) return draft;
        }
    }

    const typename Rules::Cards& cards_;
    const Pile& pool_;
    Dice dice_;
    const GenerationOptions& options_;
    Extreme extreme_;
};

}  // namespace turnspec
