// The copies in hands and decks, and their marks (spec/sanctum/rules/e-hands.md).
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int revolver_costs = 10;

void drop_plain_at_end(std::vector<Mark>& marks) {
    while (!marks.empty() && marks.back() == Mark{}) marks.pop_back();
}

}  // namespace

std::optional<int> find_in_hand(const View& view, const Input& input) {
    const Player& player = view.state.player(input.player);
    std::optional<int> first;
    for (int index = 0; index < count(player.hand); ++index) {
        const Copy copy = copy_at(player.hand, player.hand_marks, index);
        if (copy.card != input.card) continue;
        view.note_if(input.mark || copy.mark != Mark{}, clause::hand_choice);
        view.note_if(input.mark || copy.mark != Mark{}, clause::hand_choice, place::hand(input.player),
                     place::mana(input.player), place::hand_marks);
        if (copy.mark == input.mark.value_or(Mark{})) return index;
        if (!first) first = index;
    }
    return input.mark ? std::nullopt : first;
}

Copy take_copy(Pile& pile, std::vector<Mark>& marks, int index) {
    const Copy copy = copy_at(pile, marks, index);
    pile.erase(pile.begin() + index);
    if (index < count(marks)) marks.erase(marks.begin() + index);
    drop_plain_at_end(marks);
    return copy;
}

void put_copy(Pile& pile, std::vector<Mark>& marks, int index, const Copy& copy) {
    pile.insert(pile.begin() + index, copy.card);
    if (copy.mark == Mark{} && index >= count(marks)) return;
    marks.resize(std::max(count(marks), index));
    marks.insert(marks.begin() + index, copy.mark);
}

Copy copy_of(const Order& order) { return {order.card.value(), order.mark.value_or(Mark{})}; }

void revolve(Play& play, Owner who) {
    Player& player = play.state.player(who);
    for (int index = 0; index < count(player.hand); ++index) {
        if (!play.cards[player.hand[index]].revolves) continue;
        play.note(clause::hand_revolver_moment, place::hand_marks);
        if (play.state.turn == 1) return;
        Copy copy = take_copy(player.hand, player.hand_marks, index);
        copy.mark.tokens = copy.mark.tokens + 1 < revolver_costs ? copy.mark.tokens + 1 : 0;
        put_copy(player.hand, player.hand_marks, index, copy);
        play.journal.note_card(copy.card);
        play.note(clause::hand_revolver, place::hand_marks);
    }
}

void recur(Play& play, Owner caster, const Copy& copy) {
    if (!play.cards[copy.card].recursive) return;
    Player& player = play.state.player(caster);
    play.note(clause::hand_recursive, place::hand(caster), place::hand_marks);
    if (count(player.hand) >= max_deck) return;
    const Mark dearer{.tokens = bounded_sum(copy.mark.tokens, 1), .house = copy.mark.house, .added = true};
    put_copy(player.hand, player.hand_marks, count(player.hand), {copy.card, dearer});
}

}  // namespace turnspec::sanctum
