// The inputs of a player that are not orders, the end of the Orders phase, and the end of the game.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

/// Notes the ruling that admits an input from a player who is not giving orders.
void note_if_between_orders(Play& play, Owner who, SanctumClause ruling) {
    play.note_if(play.state.at != Step::orders_issue || play.state.player(who).confirmed, ruling);
}

}  // namespace

Verdict choose_town_mana(Play& play, const Input& input) {
    Player& player = play.state.player(input.player);
    if (input.square) {
        const Structure* structure = structure_at(play.state, *input.square);
        if (structure == nullptr || structure->kind == StructureKind::sanctum)
            return play.refuse(clause::start_captor_picks_ahead, Refusal::bad_target);
        player.capture_mana[*input.square] = input.mana;
        play.note(clause::start_captor_picks_ahead, place::capture_mana(input.player),
                  place::town_mana(input.player));
        return std::nullopt;
    }
    player.town_mana = input.mana.value_or(player.town_mana);
    play.note(clause::orders_town_mana, place::town_mana(input.player), place::structures);
    return std::nullopt;
}

Verdict confirm(Play& play, const Input& input) {
    play.state.player(input.player).confirmed = true;
    play.note(clause::orders_confirm, place::at);
    play.note_if(!play.state.player(opponent(input.player)).confirmed, clause::orders_confirm,
                 place::confirmed(input.player));
    return std::nullopt;
}

Verdict concede(Play& play, const Input& input) {
    const bool crossed = input.who == Who::both;
    note_if_between_orders(play, input.player, clause::end_concede_any_time);
    play.note(clause::end_concede);
    play.note(clause::end_concede, place::result, place::at);
    play.note_if(crossed, clause::end_concede_crossed, place::result);
    end_game(play, crossed ? std::nullopt : std::optional(opponent(input.player)), Ending::concession);
    return std::nullopt;
}

Verdict offer_draw(Play& play, const Input& input) {
    bool& offers = play.state.player(input.player).offers_draw;
    if (offers) return play.refuse(clause::end_agree_draw_offer, Refusal::already_done);
    offers = true;
    note_if_between_orders(play, input.player, clause::end_agree_draw_any_time);
    play.note(clause::end_agree_draw);
    play.note(clause::end_agree_draw, place::result, place::at);
    play.note(clause::end_agree_draw_offer, place::offers_draw(input.player));
    if (play.state.player(opponent(input.player)).offers_draw)
        end_game(play, std::nullopt, Ending::agreement);
    return std::nullopt;
}

void end_orders(Play& play) {
    play.note(clause::orders_confirm, place::at);
    for (const Owner who : both_players) {
        play.state.player(who).confirmed = false;
        play.note(clause::orders_confirm_resets, place::confirmed(who));
    }
}

void end_game(Play& play, std::optional<Owner> winner, Ending by) {
    play.state.result = Result{winner, by};
    play.note(clause::end_concede_freezes, place::turn, place::initiative, place::terrain, place::structures,
              place::players, place::sums, place::mismatch, place::chat);
}

}  // namespace turnspec::sanctum
