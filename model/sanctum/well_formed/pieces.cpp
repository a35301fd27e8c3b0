// Well-formed groups, minions and spells, on the board and off it.
#include <set>

#include "model/sanctum/well_formed/parts.hpp"

namespace turnspec::sanctum::form {
namespace {

void check_boosts(const Modifiers& boosts, const Spot& at) {
    for_each_field<Modifiers>(
        [&](std::string_view key, auto member) { (at / key).demand_range(boosts.*member, -bound); });
}

void check_control(Owner owner, const Group& group, const Spot& at) {
    const bool is_bot = control_of(owner, group) == Control::computer;
    (at / "heading").demand(!group.heading || is_bot, "only a computer-controlled group has one");
    if (!group.stride) return;
    const Spot stride = at / "stride";
    stride.demand(is_bot, "only a computer-controlled group has one");
    stride.demand(contains(strides, *group.stride) && group.stride->is_long(),
                  "is a long one: two squares in a line, or one diagonally");
    stride.demand(!group.heading, "takes the place of a heading, so that is null");
}

/// The pieces that these name may be gone.
void check_bonds(const Spell& spell, const Spot& at) {
    if (spell.marked) check_square(*spell.marked, at / "marked");
    if (const auto tie = spell.bound) {
        (at / "bound")
            .demand(tie->group && tie == Host{.group = tie->group}, "names a group, and nothing else");
        check_id(tie->group.value(), at / "bound" / "group");
    }
    std::set<int> noted;
    (at / "noted").each(spell.noted, [&](const Host& one, const Spot& its) {
        its.demand(one.minion && one == Host{.minion = one.minion}, "names a minion, and nothing else");
        check_id(one.minion.value(), its / "minion");
        its.demand(noted.insert(one.minion.value()).second, "is listed twice");
    });
}

class Pieces {
  public:
    Pieces(const State& state, const Cards& cards) : state_(state), cards_(cards) {}

    void check_on_the_board(Owner owner, const Spot& at) {
        const Side& side = state_.side(owner);
        (at / "next_id").demand_range(side.next_id, 0, id_counts - 1);
        (at / "groups").each(side.groups, [&](const Group& group, const Spot& its) {
            check_group(owner, group, its);
            (its / "square")
                .demand(!std::exchange(occupied_[group.square], true), "another group stands on this square");
        });
        (at / "spells").each(side.spells, [&](const Spell& spell, const Spot& its) {
            check_spell(spell, its);
            (its / "on")
                .demand((!spell.on.minion && !spell.on.group) || find_host(state_, spell.on),
                        "no living piece has this id on the board");
        });
    }

    void check_away(Owner owner, const AbsentGroup& group, const Spot& at) {
        check_group(owner, group, at);
        check_square(group.exit, at / "exit");
        if (group.turns) (at / "turns").demand_range(*group.turns, 0);
        if (group.spell) check_id(*group.spell, at / "spell");
        (at / "spells").each(group.spells, [&](const Spell& spell, const Spot& its) {
            check_spell(spell, its);
            const bool is_on_a_minion = find_by(group.minions, spell.on.minion, &Minion::id) != nullptr;
            (its / "on")
                .demand(spell.on.group == group.id || is_on_a_minion,
                        "is neither this group nor one of its minions");
        });
    }

  private:
    void claim(int id, const Spot& at) {
        check_id(id, at / "id");
        (at / "id").demand(ids_.insert(id).second, "another group, minion or spell has this id");
    }

    void check_group(Owner owner, const Group& group, const Spot& at) {
        claim(group.id, at);
        check_square(group.square, at / "square");
        (at / "minions").demand(!group.minions.empty(), "a group holds 1 to 8 minions");
        (at / "minions").each(group.minions, [&](const Minion& minion, const Spot& its) {
            check_minion(minion, its);
            (its / "class")
                .demand(minion.is_monster() == group.is_monsters(),
                        "a group is all recruits or all monsters");
        });
        if (group.home) check_square(*group.home, at / "home");
        check_control(owner, group, at);
    }

    void check_minion(const Minion& minion, const Spot& at) {
        claim(minion.id, at);
        if (minion.card) {
            (at / "card").demand_card(cards_, *minion.card);
            const Card& card = cards_[*minion.card];
            (at / "card").demand(card.summons(), "this card summons nothing");
            (at / "class")
                .demand(
                    minion.is_monster() == (card.creature.class_ == Class::monster),
                    "is not the class on its card, and only a recruit can change class, to the other one");
        } else {
            (at / "card").demand(!minion.is_monster(), "a monster needs one");
        }
        (at / "nation")
            .demand(minion.nation.has_value() != minion.is_monster(),
                    "a recruit has one, and a monster has none");
        (at / "was")
            .demand(!minion.was || minion.was->class_ != Class::monster, "is a swordsman or an archer");
        (at / "hp").demand_range(minion.hp, 1);
        (at / "level").demand_range(minion.level, 0);
        (at / "granted")
            .demand(!minion.granted.has(Trait::no_level), "no-level comes only from a `while` effect");
        check_boosts(minion.boosts, at / "boosts");
    }

    void check_spell(const Spell& spell, const Spot& at) {
        claim(spell.id, at);
        (at / "card").demand_card(cards_, spell.card);
        const Card& card = cards_[spell.card];
        const Host& host = spell.on;
        (at / "card").demand(card.lasts(), "an instant is never an active spell");
        (at / "on").demand(host.minion.has_value() == card.on_minion() &&
                               host.group.has_value() == card.on_group() &&
                               host.square.has_value() == card.on_square(),
                           "is not the kind of host that this card has");
        if (host.square) check_square(*host.square, at / "on" / "square");
        if (spell.turns) (at / "turns").demand_range(*spell.turns, 0);
        (at / "tokens").demand_range(spell.tokens, 0);
        check_bonds(spell, at);
    }

    const State& state_;
    const Cards& cards_;
    std::set<int> ids_;
    SquareMap<bool> occupied_;
};

}  // namespace

void check_pieces(const State& state, const Cards& cards, const Spot& at) {
    Pieces pieces(state, cards);
    for (const Owner owner : all<Owner>) pieces.check_on_the_board(owner, at / name_of(owner));
    // These come last, so that it is they that are blamed for an id that a piece on the board has.
    for (const Owner owner : all<Owner>) {
        (at / name_of(owner) / "away")
            .each(state.side(owner).away,
                  [&](const AbsentGroup& group, const Spot& its) { pieces.check_away(owner, group, its); });
    }
}

}  // namespace turnspec::sanctum::form
