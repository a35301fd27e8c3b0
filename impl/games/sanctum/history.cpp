#include "impl/games/sanctum/history.hpp"

#include "impl/games/sanctum/decks.hpp"

namespace turnspec::sanctum {
namespace {

bool is_on(const Spell& spell, const Group& group) {
    return spell.on.group == group.id || (spell.on.minion && slot_of(group, *spell.on.minion) >= 0);
}

class History {
  public:
    History(State& state, const Setting& setting, const Theme& theme, Dice dice)
        : state_(state), cards_(setting.cards), setting_(setting), theme_(theme), dice_(dice) {}

    void add() {
        // A stray card from outside the theme may draw too, and an empty pool would load as all cards.
        state_.card_pool = theme_.draws_from_pool ? small_card_pool(cards_, setting_.pool, dice_)
                                                  : random_pile(theme_.cards, dice_, 1);
        for (const Owner who : both_players) mark_copies(state_.player(who));
        if (theme_.ops.has(Op::ban) && dice_.percent(50))
            state_.banned = {identity_of(cards_, dice_.pick(theme_.cards))};
        for (const Owner owner : all<Owner>) {
            for (Group& group : state_.side(owner).groups) change_forms(group);
            for (Spell& spell : state_.side(owner).spells) add_memories(spell);
        }
        add_absent_groups();
        settle_holds();
        for (const Owner owner : all<Owner>) {
            for (Group& group : state_.side(owner).groups) {
                keep_viable(group);
                recall_stride(owner, group);
            }
        }
        for (Structure& town : std::span(state_.structures).subspan(both_players.size()))
            town.away = theme_.ops.has(Op::vanish) && dice_.percent(40);
    }

  private:
    std::optional<House> altered_house(CardId card, House house) {
        if (!theme_.alters_cards || house == cards_[card].house || dice_.percent(30)) return std::nullopt;
        return house;
    }

    Mark mark_for(CardId card, House house, bool is_in_hand) {
        Mark mark;
        if (theme_.ops.has(Op::add) && dice_.percent(50))
            mark = {.house = altered_house(card, house), .added = true};
        if (is_in_hand && cards_[card].revolves) mark.tokens = dice_.one_of({0, 1, 2, 5, 8, 9, 9});
        if (is_in_hand && cards_[card].recursive && dice_.percent(60)) {
            mark.tokens += dice_.between(1, 3);
            mark.added = true;
        }
        return mark;
    }

    void mark_pile(Pile& pile, std::vector<Mark>& marks, House house, bool is_hand) {
        for (const CardId card : pile) marks.push_back(mark_for(card, house, is_hand));
        // Enough to pass the limit of 4, for which they do not count.
        if (const auto added = std::ranges::find(marks, true, &Mark::added);
            added != marks.end() && !is_hand && dice_.percent(50)) {
            const Copy copy = copy_at(pile, marks, static_cast<int>(added - marks.begin()));
            pile.insert(pile.end(), max_copies, copy.card);
            marks.insert(marks.end(), max_copies, copy.mark);
        }
        while (!marks.empty() && marks.back() == Mark{}) marks.pop_back();
    }

    void mark_copies(Player& player) {
        mark_pile(player.hand, player.hand_marks, player.house, true);
        mark_pile(player.deck, player.deck_marks, player.house, false);
        for (Spell& spell : player.spells) {
            if (dice_.percent(40)) spell.house = altered_house(spell.card, player.house);
        }
    }

    void change_forms(Group& group) {
        const bool was_transformed = theme_.ops.has(Op::revert) && group.is_monsters() && dice_.percent(75);
        for (Minion& minion : group.minions) {
            if (was_transformed && dice_.percent(95))
                minion.was = Form{dice_.one_of({Class::swordsman, Class::archer}), dice_.pick(all<Nation>)};
            if (theme_.ops.has(Op::adopt) && dice_.percent(15)) minion.house = dice_.pick(all<House>);
            if (theme_.ops.has(Op::reclass) && minion.card && !minion.is_monster())
                minion.class_ = dice_.one_of({Class::swordsman, Class::archer});
        }
    }

    /// As its owner and its index there.
    std::optional<std::pair<Owner, int>> any_group() {
        const Owner owner = dice_.one_of({Owner::red, Owner::red, Owner::blue, Owner::blue, Owner::neutral});
        const int groups = count(state_.side(owner).groups);
        if (groups == 0) return std::nullopt;
        return std::pair(owner, dice_.between(0, groups - 1));
    }

    void add_memories(Spell& spell) {
        const Card& card = cards_[spell.card];
        if (has_op(card, {Op::mark}) && dice_.percent(80)) spell.marked = dice_.pick(setting_.arena);
        const auto chosen = any_group();
        if (!chosen) return;
        const Group& group = state_.side(chosen->first).groups[chosen->second];
        const bool can_be_bound = has_effect(card, [](const Effect& effect) {
            return effect.when == Trigger::bereaved || effect.of == Anchor::bound ||
                   effect.op == Op::create_away || (effect.bind && effect.op == Op::create) ||
                   (effect.where && effect.where->of == Anchor::bound);
        });
        if (can_be_bound && dice_.percent(90)) spell.bound = Host{.group = group.id};
        for (const Minion& minion : group.minions) {
            if (has_op(card, {Op::note}) && dice_.percent(60)) spell.noted.push_back({.minion = minion.id});
        }
    }

    AbsentGroup& take_off(Owner owner, int index) {
        Group& group = state_.side(owner).groups[index];
        keep_viable(group);
        const GroupStats stats = stats_of(state_, cards_, group);
        for (int slot = 0; slot < count(stats); ++slot) {
            group.minions[slot].level = stats[slot].fair_level;
            group.minions[slot].hp =
                dice_.percent(30) ? dice_.between(1, stats[slot].max_hp) : stats[slot].max_hp;
        }
        AbsentGroup& absent = send_away(state_, owner, index);
        const Square exit = dice_.pick(setting_.arena);
        if (dice_.percent(50)) absent.exit = exit;
        return absent;
    }

    /// The spells that may hold a group. They are copies, since taking a group away takes spells too.
    std::vector<Spell> holders() {
        std::vector<Spell> found;
        for (const Owner owner : all<Owner>) {
            std::ranges::copy_if(state_.side(owner).spells, std::back_inserter(found),
                                 [&](const Spell& spell) {
                                     return has_effect(cards_[spell.card], [](const Effect& effect) {
                                         return effect.held || effect.op == Op::create_away;
                                     });
                                 });
        }
        return found;
    }

    void add_absent_groups() {
        for (const Spell& holder : holders()) {
            auto chosen = any_group();
            if (const auto bound = find_host(state_, holder.bound.value_or(Host{})))
                chosen = {bound.owner,
                          static_cast<int>(bound.group - state_.side(bound.owner).groups.data())};
            if (!chosen || is_on(holder, state_.side(chosen->first).groups[chosen->second]) ||
                dice_.percent(35))
                continue;
            AbsentGroup& absent = take_off(chosen->first, chosen->second);
            absent.spell = holder.id;
            if (!holder.bound && dice_.percent(30)) absent.turns = dice_.between(0, 2);
        }
        for (int left = theme_.ops.has(Op::hop) ? dice_.between(0, 2) : 0; left > 0; --left) {
            if (const auto chosen = any_group()) {
                AbsentGroup& absent = take_off(chosen->first, chosen->second);
                absent.turns = dice_.one_of({0, 1, 1, 2});
            }
        }
    }

    /// The rules themselves give each group to whoever holds it, on a board with no other spells to set off.
    void settle_holds() {
        State held = state_;
        bool has_holds = false;
        for (const Owner owner : all<Owner>) {
            std::erase_if(held.side(owner).spells, [&](const Spell& spell) {
                const bool holds = has_op(cards_[spell.card], {Op::hold});
                has_holds = has_holds || holds;
                return !holds && !cards_[spell.card].both_classes;
            });
        }
        if (!has_holds) return;
        held.at = Step::spells_recruits;
        Journal unread;
        Rules::advance(held, cards_, unread);
        for (const Owner owner : all<Owner>) {
            for (const Group& group : held.side(owner).groups) {
                if (group.native) hand_over(group, owner);
            }
        }
    }

    void hand_over(const Group& held, Owner owner) {
        const auto found = find_group(state_, held.id);
        if (!found) return;
        Group group = *found.group;
        group.control = held.control;
        group.native = held.native;
        std::erase_if(state_.side(found.owner).groups,
                      [&](const Group& other) { return other.id == held.id; });
        state_.side(owner).groups.push_back(group);
    }

    /// A new owner, house or class can bring a minion under an effect on its hit points.
    void keep_viable(Group& group) const {
        const GroupStats stats = stats_of(state_, cards_, group);
        for (int slot = 0; slot < count(stats); ++slot) {
            int& boost = group.minions[slot].boosts.max_hp;
            if (stats[slot].max_hp < 1) boost = bounded_sum(boost, bounded_sum(1, -stats[slot].max_hp));
        }
    }

    void recall_stride(Owner owner, Group& group) {
        if (state_.at != Step::combat_before || !theme_.traits.has(Trait::speed_two) ||
            control_of(owner, group) != Control::computer)
            return;
        const auto is_fast = [](const Stats& stats) { return stats.traits.has(Trait::speed_two); };
        if (std::ranges::all_of(stats_of(state_, cards_, group), is_fast))
            group.stride = dice_.pick(std::span(strides).subspan(enum_size<Direction>));
    }

    State& state_;
    const Cards& cards_;
    const Setting& setting_;
    const Theme& theme_;
    Dice dice_;
};

}  // namespace

void add_history(State& state, const Setting& setting, const Theme& theme, Dice dice) {
    History(state, setting, theme, dice).add();
}

AbsentGroup& send_away(State& state, Owner owner, int index) {
    Side& side = state.side(owner);
    AbsentGroup absent{side.groups[index], side.groups[index].square};
    side.groups.erase(side.groups.begin() + index);
    for (const Owner caster : all<Owner>) {
        std::erase_if(state.side(caster).spells, [&](const Spell& spell) {
            if (is_on(spell, absent)) absent.spells.push_back({spell, caster});
            return is_on(spell, absent);
        });
    }
    std::erase_if(state.ages, [&](const Aged& aged) {
        return (aged.minion && slot_of(absent, *aged.minion) >= 0) ||
               std::ranges::count(absent.spells, aged.spell.value_or(-1), &Spell::id) > 0;
    });
    return side.away.emplace_back(std::move(absent));
}

}  // namespace turnspec::sanctum
