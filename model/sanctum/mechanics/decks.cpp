// The operations on decks, and the pool of random cards (spec/sanctum/rules/e-hands.md).
#include <set>

#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {
namespace {

/// Whether a card, or one that it leads to, draws from the pool.
bool draws_from_pool(const Cards& cards, Pile waiting) {
    std::set<CardId> seen;
    while (!waiting.empty()) {
        const CardId id = waiting.back();
        waiting.pop_back();
        if (!seen.insert(id).second) continue;
        for (const auto* effects : {&cards[id].effects, &cards[id].creature.abilities}) {
            for (const Effect& effect : *effects) {
                if (effect.from == Origin::pool) return true;
                if (!effect.from && EnumSet{Op::attach, Op::cast, Op::add}.has(effect.op))
                    waiting.push_back(effect.card);
                if (effect.creature) waiting.push_back(*effect.creature);
                if (effect.takes) waiting.push_back(*effect.takes);
            }
        }
    }
    return false;
}

std::optional<Copy> copy_to_add(Operation& it, Owner who) {
    if (!it.effect.from) return Copy{it.effect.card};
    switch (*it.effect.from) {
        case Origin::event: return it.event_copy();
        case Origin::pool: return it.drawn_from_pool(who, [](CardId) { return true; });
        case Origin::discarded: {
            const Order* order = find_by(it.play.state.player(who).orders, OrderKind::discard, &Order::do_);
            return order != nullptr ? std::optional(copy_of(*order)) : std::nullopt;
        }
    }
    no_such_case();
}

int index_for(const Play& play, Depth depth, const Pile& deck) {
    switch (depth) {
        case Depth::top: return 0;
        case Depth::bottom: return count(deck);
        case Depth::random: return deck.empty() ? 0 : play.below(count(deck) + 1);
    }
    no_such_case();
}

std::vector<std::string> names_of_first(const Cards& cards, const Pile& pile, int most) {
    std::vector<std::string> names;
    for (int index = 0; index < std::min(most, count(pile)); ++index)
        names.push_back(cards.name(pile[index]));
    return names;
}

std::vector<std::string> amounts_of(const Pool& pool) {
    std::vector<std::string> amounts;
    for (const Mana type : all<Mana>) {
        if (pool[type] > 0) amounts.push_back(std::to_string(pool[type]) + " " + std::string(name_of(type)));
    }
    if (amounts.empty()) amounts.emplace_back("none");
    return amounts;
}

std::vector<std::string> secrets_of(const Operation& it, Owner who) {
    const Play& play = it.play;
    const Player& player = play.state.player(who);
    const int most = it.effect.amount.value_or(1);
    switch (it.effect.shows) {
        case Secret::top: return names_of_first(play.cards, player.deck, most);
        case Secret::hand: {
            Pile both = player.hand;
            both.insert(both.end(), player.deck.begin(), player.deck.end());
            return names_of_first(play.cards, both, most);
        }
        case Secret::buried:
            if (count(player.deck) < 2) return {};
            return {play.cards.name(drawn_from(play, std::span(player.deck).subspan(1)))};
        case Secret::mana: return amounts_of(production(play.state, play.cards, who));
    }
    no_such_case();
}

/// Empty if nobody does.
std::string who_learns(const Operation& it) {
    if (it.effect.for_ == Scope::both) return "both learn";
    const Owner learner =
        it.effect.for_ ? it.named_owner().value_or(Owner::neutral) : it.firing.source.caster;
    return learner == Owner::neutral ? "" : std::string(name_of(learner)) + " learns";
}

}  // namespace

Pile usual_card_pool(const Cards& cards, const Pile& in_game) {
    if (!draws_from_pool(cards, in_game)) return {};
    std::vector<std::string> names = cards.names();
    std::ranges::sort(names);
    Pile pool;
    for (const std::string& name : names) {
        if (!cards[cards.id(name)].engine && count(pool) < max_deck) pool.push_back(cards.id(name));
    }
    return pool;
}

void op::add(Operation& it) {
    const Scratch<Owner> players = it.players();
    it.acted.count = 0;
    for (const Owner who : players) {
        Player& player = it.play.state.player(who);
        it.play.note(clause::deck_add, place::deck(who), place::deck_marks);
        for (int made = 0; made < it.effect.amount.value_or(1) && count(player.deck) < max_deck; ++made) {
            std::optional<Copy> copy = copy_to_add(it, who);
            if (!copy) break;
            copy->mark.added = true;
            if (it.effect.altered) copy->mark.house = player.house;
            if (copy->mark.house == it.play.cards[copy->card].house && it.effect.altered)
                copy->mark.house.reset();
            put_copy(player.deck, player.deck_marks, index_for(it.play, it.effect.at, player.deck), *copy);
            ++it.acted.count;
        }
        it.play.note(clause::deck_add_place, place::deck_marks);
        it.play.note_if(it.effect.at == Depth::random || count(player.deck) == max_deck,
                        clause::deck_add_place, place::deck(who), place::rng);
    }
}

void op::mill(Operation& it) {
    const Scratch<Owner> players = it.players();
    it.acted.count = 0;
    for (const Owner who : players) {
        Player& player = it.play.state.player(who);
        it.play.note(clause::deck_mill, place::deck(who), place::deck_marks);
        for (int left = it.amount(); left > 0 && !player.deck.empty(); --left) {
            take_copy(player.deck, player.deck_marks, 0);
            ++it.acted.count;
        }
    }
}

void op::surface(Operation& it) {
    for (const Owner who : it.players()) {
        Player& player = it.play.state.player(who);
        it.play.note(clause::deck_surface, place::deck(who), place::deck_marks);
        int risen = 0;
        for (int index = 0; index < count(player.deck); ++index) {
            if (fits(it.play, it.firing, it.effect.spells,
                     {who, copy_at(player.deck, player.deck_marks, index)}))
                put_copy(player.deck, player.deck_marks, risen++,
                         take_copy(player.deck, player.deck_marks, index));
        }
    }
}

void op::reveal(Operation& it) {
    it.play.note(clause::deck_reveal, place::chat, place::rng);
    const std::string learners = who_learns(it);
    for (const Owner who : it.players()) {
        if (learners.empty()) return;
        std::string told;
        for (const std::string& secret : secrets_of(it, who)) told += (told.empty() ? "" : ", ") + secret;
        if (told.empty()) continue;
        std::string line = "Turn " + std::to_string(it.play.state.turn) + ": ";
        line.append(learners).append(" of ").append(name_of(who)).append("'s ");
        tell(it.play.state, line.append(name_of(it.effect.shows)).append(": ").append(told));
    }
}

}  // namespace turnspec::sanctum
