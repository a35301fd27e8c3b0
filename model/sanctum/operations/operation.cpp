#include "model/sanctum/operations/operation.hpp"

#include <functional>

namespace turnspec::sanctum {
namespace {

/// sa.select.pick. `score` is for the preferences that rank, which only minions have.
template <class T>
Scratch<T> picked(const Play& play, const std::optional<Pick>& pick, Scratch<T> left,
                  const std::function<int(T)>& score = {}) {
    if (!pick || count(left) <= pick->n) return left;
    const auto next = [&] {
        switch (pick->by) {
            case Preference::random: return left.begin() + play.below(count(left));
            case Preference::first: return left.begin();
            case Preference::last: return left.end() - 1;
            case Preference::most_damaged:
            case Preference::highest_damage: return std::ranges::max_element(left, {}, score);
        }
        no_such_case();
    };
    Scratch<T> taken;
    while (count(taken) < pick->n) {
        const auto one = next();
        taken.push_back(*one);
        left.erase(one);
    }
    return taken;
}

}  // namespace

void Operation::measure() {
    if (!effect.per || effect.per->of != Anchor::each) times_ = multiplier(play, firing, effect);
}

Scratch<int> Operation::minions(Selection::Doom doom) {
    play.note_if(is_wide(effect.scope), clause::effect_scope, place::all_groups);
    Scratch<int> ids = picked<int>(play, effect.pick, selection.minions(doom), [&](int id) {
        const bool by_wounds = effect.pick && effect.pick->by == Preference::most_damaged;
        return stat_of(play, find_minion(play.state, id).read_only(),
                       by_wounds ? Stat::wounds : Stat::damage);
    });
    measure();
    return ids;
}

Scratch<Square> Operation::squares() {
    Scratch<Square> found = picked(play, effect.pick, selection.squares());
    measure();
    return found;
}

Scratch<int> Operation::spells() {
    play.note_if(is_wide(effect.scope), clause::effect_scope, place::all_groups, place::all_spells);
    Scratch<int> ids = selection.spells(effect.kinds, effect.spells);
    if (effect.pick) sort_by_age(play.state, ids);
    return picked(play, effect.pick, ids);
}

Scratch<Owner> Operation::players() {
    Scratch<Owner> found;
    for (const Owner player : both_players) {
        const std::optional<Frame>& frame = selection.frame();
        if (frame && owners_named(play, firing, *frame, effect.scope).has(player)) found.push_back(player);
    }
    measure();
    acted.count = count(found);
    return found;
}

int Operation::amount(int otherwise) const {
    const int least = effect.amount.value_or(otherwise);
    return bounded_product(effect.up_to ? least + play.below(*effect.up_to - least + 1) : least, times_);
}

std::optional<Owner> Operation::named_owner() const {
    const std::optional<Frame>& frame = selection.frame();
    return effect.for_ ? owner_named(play, firing, frame.value_or(Frame{}), *effect.for_) : std::nullopt;
}

std::optional<Owner> Operation::owner_on(std::optional<Square> square, Scope otherwise) const {
    return owner_named(play, firing, frame_of(play, {.square = square}), effect.for_.value_or(otherwise));
}

std::optional<Copy> Operation::event_copy() const {
    return firing.event->cast ? std::optional(firing.event->cast->copy) : std::nullopt;
}

Acted operate(Play& play, const Firing& firing, const Effect& effect) {
    Operation it(play, firing, effect);
    switch (effect.op) {
        case Op::damage: op::damage(it); break;
        case Op::heal: op::heal(it); break;
        case Op::destroy: op::destroy(it); break;
        case Op::modify: op::modify(it); break;
        case Op::set: op::set(it); break;
        case Op::grant: op::grant(it); break;
        case Op::become: op::become(it); break;
        case Op::select: op::select(it); break;
        case Op::attach: op::attach(it); break;
        case Op::cast: op::cast(it); break;
        case Op::transfer: op::transfer(it); break;
        case Op::dispel: op::dispel(it); break;
        case Op::tokens: op::tokens(it); break;
        case Op::switch_side: op::switch_side(it); break;
        case Op::take: op::take(it); break;
        case Op::order: op::order(it); break;
        case Op::attract: op::attract(it); break;
        case Op::summon: op::summon(it); break;
        case Op::create: op::create(it); break;
        case Op::set_terrain: op::set_terrain(it); break;
        case Op::novices:
        case Op::muster: op::add_novices(it); break;
        case Op::purge: op::purge(it); break;
        case Op::mana: op::mana(it); break;
        case Op::discard: op::discard(it); break;
        case Op::adjust: op::adjust(it); break;
        case Op::cancel: op::cancel(it); break;
        case Op::redirect: op::redirect(it); break;
        case Op::revive: op::revive(it); break;
        case Op::aim: op::aim(it); break;
        case Op::end_fight: op::end_fight(it); break;
        case Op::add: op::add(it); break;
        case Op::mill: op::mill(it); break;
        case Op::surface: op::surface(it); break;
        case Op::reveal: op::reveal(it); break;
        case Op::ban: op::ban(it); break;
        case Op::squander: op::squander(it); break;
        case Op::build: op::build(it); break;
        case Op::raze: op::raze(it); break;
        case Op::convert: op::convert(it); break;
        case Op::seize: op::seize(it); break;
        case Op::relocate: op::relocate(it); break;
        case Op::vanish: op::vanish(it); break;
        case Op::appear: op::appear(it); break;
        case Op::repick: op::repick(it); break;
        case Op::initiative: op::initiative(it); break;
        case Op::hop: op::hop(it); break;
        case Op::recall: op::recall(it); break;
        case Op::release: op::release(it); break;
        case Op::create_away: op::create_away(it); break;
        case Op::teleport: op::teleport(it); break;
        case Op::exchange: op::exchange(it); break;
        case Op::mark: op::mark(it); break;
        case Op::note: op::note(it); break;
        case Op::prolong: op::prolong(it); break;
        case Op::reclass: op::reclass(it); break;
        case Op::adopt: op::adopt(it); break;
        case Op::replace: op::replace(it); break;
        case Op::transform: op::transform(it); break;
        case Op::revert: op::revert(it); break;
        case Op::cost:
        case Op::pierce:
        case Op::yield:
        case Op::swap:
        case Op::hold:
        case Op::steer:
        case Op::drain:
        case Op::shroud:
        case Op::forbid:
        case Op::bar:
        case Op::permit: no_such_case();  // these never fire: effects/standing.hpp
    }
    return it.acted;
}

}  // namespace turnspec::sanctum
