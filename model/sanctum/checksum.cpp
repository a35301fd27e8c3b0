// The Checksum phase: Legit, Gather, Terse and Verbose.
#include <tuple>

#include "model/sanctum/effects/standing.hpp"

namespace turnspec::sanctum {
namespace {

/// The most copies of one card in deck and hand, counted no further than one too many.
int most_copies(const View& view, const Player& player) {
    const Cards& cards = view.cards;
    boost::container::small_vector<std::uint8_t, max_cards> copies(cards.names().size());
    int most = 0;
    for (const auto& [pile, marks] :
         {std::tie(player.deck, player.deck_marks), std::tie(player.hand, player.hand_marks)}) {
        for (int index = 0; index < count(pile); ++index) {
            const Copy copy = copy_at(pile, marks, index);
            view.note_if(copy.mark.added, clause::hand_added, place::result, place::at);
            if (copy.mark.added) continue;
            const CardId identity = identity_of(cards, copy.card);
            most = std::max<int>(most, ++copies[static_cast<std::size_t>(identity)]);
            view.note_if(identity != copy.card, clause::target_same_as, place::result, place::at);
            if (most > max_copies) return most;
        }
    }
    return most;
}

/// Whether an owner has something that fair play cannot produce. A test is noted where it fails or comes
/// close.
bool owns_the_impossible(Play& play, Owner who) {
    bool found = false;
    const auto test = [&](SanctumClause clause, bool fails, bool is_close) {
        if (who == Owner::neutral) {
            play.note_if(fails, clause::checksum_legit_owner, place::result, place::at);
        } else {
            play.note_if(fails || is_close, clause, place::result, place::at);
        }
        found = found || fails;
    };
    for (const Group& group : play.state.side(who).groups) {
        const GroupStats stats = stats_of(play, group);
        for (int slot = 0; slot < count(stats); ++slot) {
            const Minion& minion = group.minions[slot];
            const Stats& own = stats[slot];
            test(clause::checksum_legit_hit_points, minion.hp > own.max_hp, minion.hp == own.max_hp);
            test(clause::checksum_legit_level, minion.level != own.fair_level, minion.level != 1);
            play.note_if(own.enchanted, clause::effect_while, place::result, place::at);
        }
    }
    for (const Structure& structure : play.state.structures) {
        if (structure.owner != who) continue;
        test(clause::checksum_legit_novices, structure.novices > max_novices,
             structure.novices == max_novices);
    }
    if (who == Owner::neutral) return found;

    const Player& player = play.state.player(who);
    test(clause::checksum_legit_mana, player.mana != production(play, who), player.mana != Pool{});
    const int copies = most_copies(play, player);
    test(clause::checksum_legit_copies, copies > max_copies, copies == max_copies);
    return found;
}

void end_by_cheat(Play& play, Who flagged) {
    switch (flagged) {
        case Who::red: end_game(play, Owner::blue, Ending::cheat); break;
        case Who::blue: end_game(play, Owner::red, Ending::cheat); break;
        case Who::both:
            end_game(play, std::nullopt, Ending::cheat);
            play.note(clause::checksum_both_flagged, place::result);
            break;
    }
}

void trim_chat(std::vector<std::string>& chat) {
    if (count(chat) > chat_kept) chat.erase(chat.begin(), chat.end() - chat_kept);
}

}  // namespace

void tell(State& state, std::string message) {
    state.chat.push_back(std::move(message));
    trim_chat(state.chat);
}

void check_legit(Play& play) {
    play.note(clause::checksum_legit, place::result, place::at);
    const bool red = owns_the_impossible(play, Owner::red);
    const bool blue = owns_the_impossible(play, Owner::blue);
    if (play.journal.on()) owns_the_impossible(play, Owner::neutral);  // it flags nobody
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
    play.note_if(find_by(play.state.structures, true, &Structure::away) != nullptr,
                 clause::structure_absent_square, place::sums);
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

Verdict tell_of_mismatch(Play& play, const Input& input) {
    std::vector<std::string>& chat = play.state.chat;
    for (const Category category : all<Category>) {
        if (!play.state.checksum.mismatch.has(category)) continue;
        tell(play.state, "Checksum mismatch in turn " + std::to_string(play.state.turn) + ": " +
                             std::string(name_of(category)));
        play.note(clause::checksum_verbose_message, Place{"/chat/*"});
        play.note_if(input.entries.has_value(), clause::checksum_verbose_entries, place::terrain,
                     place::structures, place::players, place::sums);
    }
    play.note_if(count(chat) >= chat_kept, clause::checksum_verbose_chat_limit, place::chat);
    trim_chat(chat);
    play.note(clause::checksum_verbose, place::chat);
    play.note(clause::checksum_play_goes_on, place::result, place::at);
    return std::nullopt;
}

void end_exchange(Play& play) {
    if (play.state.checksum.mismatch.empty()) {
        play.note(clause::checksum_verbose_empty, place::at);
    } else {
        play.note(clause::checksum_verbose_mismatch_stays, place::mismatch);
    }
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
