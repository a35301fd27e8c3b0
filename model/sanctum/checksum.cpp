// The Checksum phase: Legit, Gather, Terse and Verbose.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

bool has_fifth_copy(const Player& player, const Cards& cards) {
    boost::container::small_vector<std::uint8_t, max_cards> copies(cards.names().size());
    for (const Pile* pile : {&player.deck, &player.hand}) {
        for (const CardId card : *pile) {
            if (++copies[static_cast<std::size_t>(card)] > max_copies) return true;
        }
    }
    return false;
}

bool is_flagged(Play& play, Owner who) {
    const Player& player = play.state.player(who);
    bool flagged = false;
    const auto test = [&](SanctumClause clause, bool fails, bool is_close) {
        play.note_if(fails || is_close, clause, place::result);
        flagged = flagged || fails;
    };
    for (const Group& group : player.groups) {
        const GroupStats stats = stats_of(play.state, play.cards, group);
        for (int slot = 0; slot < count(stats); ++slot) {
            const Minion& minion = group.minions[slot];
            test(clause::checksum_legit_level, minion.level != stats[slot].fair_level, false);
            test(clause::checksum_legit_hit_points, minion.hp > stats[slot].max_hp, false);
        }
    }
    test(clause::checksum_legit_mana, player.mana != production(play.state, play.cards, who),
         player.mana != Pool{});
    for (const Structure& structure : play.state.structures) {
        if (structure.owner != who) continue;
        test(clause::checksum_legit_novices, structure.novices > max_novices,
             structure.novices == max_novices);
    }
    test(clause::checksum_legit_copies, has_fifth_copy(player, play.cards), false);
    return flagged;
}

void end_by_cheat(Play& play, Who flagged) {
    switch (flagged) {
        case Who::red: play.state.result = Result{Owner::blue, Ending::cheat}; break;
        case Who::blue: play.state.result = Result{Owner::red, Ending::cheat}; break;
        case Who::both:
            play.state.result = Result{std::nullopt, Ending::cheat};
            play.note(clause::checksum_both_flagged, place::result);
            break;
    }
}

}  // namespace

void check_legit(Play& play) {
    play.note(clause::checksum_legit, place::result, place::at);
    const bool red = is_flagged(play, Owner::red);
    const bool blue = is_flagged(play, Owner::blue);
    if (red && blue) {
        end_by_cheat(play, Who::both);
    } else if (red || blue) {
        end_by_cheat(play, red ? Who::red : Who::blue);
    }
}

void gather_checksum(Play& play) {
    play.state.checksum = {gather_sums(play.state), {}};
    play.note(clause::checksum_gather, place::sums, place::mismatch);
    play.note(clause::checksum_sums, place::sums);
}

Verdict compare_sums(Play& play, const Input& input) {
    const Sums theirs = input.sums.value_or(Sums{});
    Checksum& checksum = play.state.checksum;
    checksum.mismatch = {};
    for (const Category category : all<Category>) {
        const auto index = static_cast<std::size_t>(category);
        if (checksum.sums[index] != theirs[index]) checksum.mismatch.add(category);
    }
    play.note(clause::checksum_terse, place::at, place::mismatch);
    play.note_if(!checksum.mismatch.empty(), clause::checksum_mismatch, place::at, place::mismatch);
    play.note_if(!checksum.mismatch.empty(), clause::checksum_play_goes_on, place::result);
    return std::nullopt;
}

Verdict hear_of_cheat(Play& play, const Input& input) {
    play.note(clause::checksum_flagged, place::result, place::at);
    end_by_cheat(play, input.who.value_or(Who::both));
    return std::nullopt;
}

Verdict tell_of_mismatch(Play& play, const Input& /*input*/) {
    std::vector<std::string>& chat = play.state.chat;
    for (const Category category : all<Category>) {
        if (!play.state.checksum.mismatch.has(category)) continue;
        chat.push_back("Checksum mismatch in turn " + std::to_string(play.state.turn) + ": " +
                       std::string(name_of(category)));
    }
    if (count(chat) > chat_kept) chat.erase(chat.begin(), chat.end() - chat_kept);
    play.note(clause::checksum_verbose, place::chat);
    play.note(clause::checksum_play_goes_on, place::result, place::at);
    return std::nullopt;
}

Input checksum_message(const State& state) {
    if (state.at == Step::checksum_terse)
        return {.player = state.seat, .do_ = Verb::terse, .sums = state.checksum.sums};
    Entries entries;
    for (const Category category : all<Category>) {
        if (state.checksum.mismatch.has(category)) entries[category] = entries_of(state, category);
    }
    return {.player = state.seat, .do_ = Verb::verbose, .entries = entries};
}

}  // namespace turnspec::sanctum
