// Start of Turn.
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// The owner of the recruit group that stands in a structure, if one does.
std::optional<Owner> garrison_of(const State& state, const Structure& structure) {
    const auto found = group_at(state, structure.square);
    return found && !found.group->is_monsters() ? std::optional(found.owner) : std::nullopt;
}

void add_to_delta(State& state, Owner owner, int change) {
    if (owner != Owner::neutral) state.player(owner).delta = bounded_sum(state.player(owner).delta, change);
}

Mana mana_picked(Play& play, const Structure& structure) {
    Player& captor = play.state.player(structure.owner);
    const std::optional<Mana> picked = std::exchange(captor.capture_mana[structure.square], std::nullopt);
    play.note_if(picked.has_value(), clause::start_captor_picks,
                 place::structure(play.state, structure, "mana"));
    play.note_if(picked.has_value(), clause::start_captor_picks_ahead, place::capture_mana(structure.owner));
    return picked.value_or(captor.town_mana);
}

void capture(Play& play, Structure& structure, Owner captor) {
    State& state = play.state;
    add_to_delta(state, captor, +1);
    add_to_delta(state, structure.owner, -1);
    structure.owner = captor;
    structure.captured = true;
    play.note(clause::start_capture_by_recruits, place::structure(state, structure, "captured"),
              place::deltas);

    structure.novices = 0;
    structure.guests.clear();
    structure.novice_in = structure.full_countdown();
    play.note(clause::start_capture_resets, place::structure(state, structure, "novices"),
              place::structure(state, structure, "guests"), place::structure(state, structure, "novice_in"));

    structure.mana = captor == Owner::neutral ? std::nullopt : std::optional(mana_picked(play, structure));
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
    add_novice(play, structure, std::nullopt);
    structure.novice_in = structure.full_countdown();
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
    for (const Owner owner : all<Owner>) {
        for (Group& group : play.state.side(owner).groups) {
            for (Minion& minion : group.minions) {
                if (minion.experience != Experience::qualified || minion.card) continue;
                StatsBefore stats(play, {minion.id});
                minion.experience = Experience::awarded;
                play.note(clause::start_experience, place::group(group.id));
                stats.follow();
            }
        }
    }
}

void fire_at_start(Play& play) {
    play.note(clause::start_at_start, place::everything);
    run_down_clocks(play);
    send_to_players(play, Trigger::at_start);
}

void fire_after_start(Play& play) {
    play.note(clause::start_after_start, place::everything);
    send_to_players(play, Trigger::after_start, Harm::also_heat);
}

void draw_cards(Play& play) {
    for (const Owner who : both_players) {
        Player& player = play.state.player(who);
        if (is_forbidden(play, who, Deed::draw)) {
            play.note(clause::op_forbid, place::hand(who), place::deck(who));
            continue;
        }
        while (count(player.hand) < full_hand && !player.deck.empty()) draw_top(player.deck, player.hand);
        play.note(clause::start_draw, place::hand(who), place::deck(who));
        play.note(clause::start_hand_of_five, place::hand(who), place::deck(who));
    }
}

void capture_structures(Play& play) {
    play.note(clause::start_capture, place::structures);
    for (Structure& structure : play.state.structures) {
        if (structure.kind == StructureKind::sanctum) continue;
        play.note(clause::start_capture_by_recruits, place::structure(play.state, structure, "owner"));
        const auto garrison = garrison_of(play.state, structure);
        if (garrison && garrison != structure.owner) capture(play, structure, *garrison);
    }
}

void produce_novices(Play& play) {
    play.note(clause::start_novices, place::structures);
    for (Structure& structure : play.state.structures) produce_novice(play, structure);
}

void update_initiative(Play& play) {
    auto& [red, blue, neutral] = play.state.players;
    play.note(clause::start_initiative, place::initiative, place::deltas);
    if (red.delta == blue.delta) {
        play.note(clause::start_initiative_tie, place::initiative);
    } else {
        play.state.initiative = red.delta > blue.delta ? Owner::red : Owner::blue;
        play.note(clause::start_higher_delta, place::initiative);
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
