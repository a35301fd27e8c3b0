// Start of Turn.
#include "model/sanctum/mechanics/mechanics.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// The owner of the recruit group that stands in a structure, if one does.
std::optional<Owner> garrison_of(const State& state, const Structure& structure) {
    const auto found = group_at(state, structure.square);
    return found && !found.group->is_monsters() ? std::optional(found.owner) : std::nullopt;
}

void capture(Play& play, Structure& structure, Owner captor) {
    const State& state = play.state;
    change_hands(play, structure, captor);
    play.note(clause::start_capture_by_recruits, place::structure(state, structure, "captured"),
              place::deltas);
    play.note(clause::start_capture_resets, place::structure(state, structure, "novices"),
              place::structure(state, structure, "guests"), place::structure(state, structure, "novice_in"));
    play.note(clause::start_capture_mana, place::structure(state, structure, "mana"));
    send(play, clause::event_captured, Trigger::captured,
         {.group = group_at(state, structure.square).group->id});
}

void produce_novice(Play& play, Structure& structure) {
    const Place novices = place::structure(play.state, structure, "novices");
    const Place countdown = place::structure(play.state, structure, "novice_in");
    if (structure.captured) {
        structure.captured = false;
        play.note(clause::start_captured_no_novice, novices, countdown,
                  place::structure(play.state, structure, "captured"));
        return;
    }
    play.note(clause::start_novice_countdown, novices, countdown);
    if (structure.owner == Owner::neutral) return;
    if (is_idle(play, Deed::novices, structure)) {
        play.note(clause::op_idle_structure, novices, countdown);
        return;
    }

    play.note_if(structure.novice_in == 0, clause::start_novices_full, novices, countdown);
    structure.novice_in = std::max(0, structure.novice_in - 1);
    if (structure.novice_in > 0) return;
    if (structure.novices >= max_novices) {
        play.note(clause::start_novices_full, novices, countdown);
        return;
    }
    play.note_if(structure.away, clause::structure_absent, novices);
    structure.novice_in = structure.full_countdown();
    add_novice(play, structure.square, std::nullopt);
}

void note_mana_sources(Play& play, Owner who) {
    const Player& player = play.state.player(who);
    const Place pool = place::mana(who);
    play.note(clause::start_mana, pool, place::mana_due(who), place::mana_bonus(who));
    play.note_if(player.mana != Pool{}, clause::start_mana_replaced, pool);
    play.note_if(player.trained_mana != Pool{}, clause::start_mana_trained, pool);
    play.note_if(player.mana_due != Pool{} || player.mana_bonus != Pool{}, clause::start_mana_spells, pool,
                 place::mana_due(who), place::mana_bonus(who));
    for (const Structure& structure : play.state.structures) {
        play.note_if(structure.owner == who && structure.mana, clause::start_mana_towns, pool);
    }
    play.note_if(is_heard(play, Trigger::income), clause::effect_mana, pool);
    play.note_if(is_heard(play, Trigger::income), clause::start_mana_spells, pool);
}

void run_down_clocks(Play& play) {
    for (const Owner owner : all<Owner>) {
        for (Spell& spell : play.state.side(owner).spells) {
            if (!spell.turns || spell.turns == 0) continue;
            --*spell.turns;
            play.note(clause::start_clocks, place::turns(spell.id));
        }
    }
}

}  // namespace

void award_experience(Play& play) {
    const auto is_due = [](const Minion& minion) {
        return minion.experience == Experience::qualified && !minion.card;
    };
    Scratch<int> due;
    for (const Owner owner : all<Owner>) {
        for (const Group& group : play.state.side(owner).groups) {
            for (const Minion& minion : group.minions) {
                if (is_due(minion)) due.push_back(minion.id);
            }
        }
    }
    for (const int id : due) {
        const auto found = find_minion(play.state, id);
        if (!found) continue;
        StatsBefore stats(play, {id});
        found.minion().experience = Experience::awarded;
        play.note(clause::start_experience, place::group(found.group->id));
        stats.follow();
    }
}

void fire_at_start(Play& play) {
    play.note(clause::start_at_start, place::everything);
    run_down_clocks(play);
    return_those_due(play);
    send_to_players(play, Trigger::at_start);
}

void fire_after_start(Play& play) {
    play.note(clause::start_after_start, place::everything);
    send_to_players(play, Trigger::after_start, Harm::also_heat);
}

void draw_cards(Play& play) {
    for (const Owner who : both_players) {
        Player& player = play.state.player(who);
        revolve(play, who);
        if (is_forbidden(play, who, Deed::draw)) {
            play.note(clause::op_forbid, place::hand(who), place::deck(who));
            continue;
        }
        play.note_if(!player.deck_marks.empty(), clause::hand_marks, place::hand_marks, place::deck_marks);
        while (count(player.hand) < full_hand && !player.deck.empty())
            put_copy(player.hand, player.hand_marks, count(player.hand),
                     take_copy(player.deck, player.deck_marks, 0));
        play.note(clause::start_draw, place::hand(who), place::deck(who), Place{"/players/*/hand/*"},
                  Place{"/players/*/deck/*"});
        play.note(clause::start_hand_of_five, place::hand(who), place::deck(who));
    }
}

void capture_structures(Play& play) {
    play.note(clause::start_capture, place::structures);
    for (const Square square : squares_of_structures(play.state)) {
        Structure* structure = any_structure_at(play.state, square);
        if (structure == nullptr || structure->kind == StructureKind::sanctum) continue;
        const Place owner = place::structure(play.state, *structure, "owner");
        play.note(structure->away ? clause::structure_absent : clause::start_capture_by_recruits, owner);
        const auto garrison = garrison_of(play.state, *structure);
        if (garrison && garrison != structure->owner && !structure->away)
            capture(play, *structure, *garrison);
    }
}

void produce_novices(Play& play) {
    play.note(clause::start_novices, place::structures);
    for (const Square square : squares_of_structures(play.state)) {
        if (Structure* structure = any_structure_at(play.state, square)) produce_novice(play, *structure);
    }
}

void update_initiative(Play& play) {
    auto& [red, blue, neutral] = play.state.players;
    play.note(clause::start_initiative, place::initiative, place::deltas);
    if (red.delta == blue.delta) {
        play.note(clause::start_initiative_tie, place::initiative);
        give_initiative(play, play.state.initiative);
    } else {
        play.note(clause::start_higher_delta, place::initiative);
        give_initiative(play, red.delta > blue.delta ? Owner::red : Owner::blue);
    }
    red.delta = blue.delta = 0;
}

void generate_mana(Play& play) {
    for (const Owner who : both_players) {
        if (play.journal.on()) note_mana_sources(play, who);
        Player& player = play.state.player(who);
        player.mana_bonus = std::exchange(player.mana_due, {});
        player.mana = production(play, who);
        play.note_if(contains(player.mana.values, bound), clause::state_bound, place::mana(who));
    }
}

void check_for_capture(Play& play) {
    State& state = play.state;
    const bool red_wins = garrison_of(state, state.sanctum_of(Owner::blue)) == Owner::red;
    const bool blue_wins = garrison_of(state, state.sanctum_of(Owner::red)) == Owner::blue;
    play.note(clause::start_end_check, place::result, place::at);
    if (red_wins && blue_wins) {
        end_game(play, std::nullopt, Ending::capture);
        play.note(clause::start_both_fall, place::result);
    } else if (red_wins || blue_wins) {
        end_game(play, red_wins ? Owner::red : Owner::blue, Ending::capture);
        play.note(clause::start_sanctum_falls,
                  place::structure(state, state.sanctum_of(red_wins ? Owner::blue : Owner::red), "owner"));
    }
    play.note(clause::start_sanctum_falls, place::result, place::at);
}

}  // namespace turnspec::sanctum
