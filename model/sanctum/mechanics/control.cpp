// Who owns and who controls a group, for good or for a time (spec/sanctum/rules/i-control.md).
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {
namespace {

/// With the control left out where it is the usual one.
Tenure tidied(Tenure tenure, const Group& group) {
    if (tenure.control == usual_control(tenure.owner, group)) tenure.control.reset();
    return tenure;
}

Tenure native_tenure(Found<const Group> found) {
    return found.group->native.value_or(Tenure{found.owner, found.group->control});
}

void hand_over(Play& play, Found<Group> found, Tenure tenure) {
    StatsBefore stats(play);
    Group& group = *found.group;
    group.control = tenure.control;
    if (control_of(tenure.owner, group) == Control::player) {
        group.heading.reset();
        group.stride.reset();
    }
    if (tenure.owner != found.owner)
        play.state.side(tenure.owner).groups.push_back(lift_group(play.state, found));
    stats.follow();
}

void hand_over_for_good(Play& play, Found<Group> found, Owner owner, std::optional<Control> control) {
    const Tenure tenure =
        tidied({owner, control ? control : native_tenure(found.read_only()).control}, *found.group);
    if (!found.group->native) {
        hand_over(play, found, tenure);
        return;
    }
    found.group->native = tenure;
    play.note(clause::control_hold_native, place::all_groups);
    run_aftermath(play);
}

/// What the holds on a group come to, if there are any.
std::optional<Tenure> held_tenure(const View& view, Found<const Group> found) {
    const auto newest_with = [&](auto key) {
        return newest_standing(view, Op::hold, [&](const Standing& one) {
            return one.effect->*key && one.covers_any(view, found);
        });
    };
    const auto on_owner = newest_with(&Effect::for_);
    const auto on_control = newest_with(&Effect::control);
    if (!on_owner && !on_control) return std::nullopt;

    Tenure tenure = native_tenure(found);
    if (on_owner) {
        const auto named =
            owner_named(view, on_owner->firing, {}, on_owner->effect->for_.value_or(Scope::caster));
        view.note_if(!named, clause::control_hold_native, place::all_groups);
        tenure.owner = named.value_or(tenure.owner);
    }
    if (on_control) tenure.control = on_control->effect->control;
    return tidied(tenure, *found.group);
}

}  // namespace

bool settle_one_hold(Play& play) {
    const bool has_holds = repertoire(play).standing.has(Op::hold);
    Journal unread;  // this is asked after every change, and seldom matters
    const View view = View(play).noting_in(unread);
    for (const auto& seen :
         groups_in_board_order(play.state, [&](const Group& group) { return has_holds || group.native; })) {
        const Tenure native = native_tenure(seen);
        const std::optional<Tenure> held = held_tenure(view, seen);
        const auto found = find_group(play.state, seen.group->id);
        play.note_if(held.has_value() != found.group->native.has_value(), clause::control_hold_native,
                     place::group(seen.group->id));
        found.group->native = held ? std::optional(native) : std::nullopt;
        if (held.value_or(native) == Tenure{found.owner, found.group->control}) continue;

        if (play.journal.on()) std::ignore = held_tenure(play, seen);
        play.note(clause::control_hold, place::all_groups);
        hand_over(play, found, held.value_or(native));
        return true;
    }
    return false;
}

void op::switch_side(Operation& it) {
    it.on_each_group([&](Found<Group> found) {
        const Owner owner = native_tenure(found.read_only()).owner;
        if (owner == Owner::neutral) {
            it.play.note(clause::effect_switch_side_neutral, place::group(found.group->id));
            return;
        }
        it.play.note(clause::effect_switch_side, place::groups(Owner::red), place::groups(Owner::blue));
        hand_over_for_good(it.play, found, opponent(owner), std::nullopt);
    });
}

void op::take(Operation& it) {
    const auto owner = it.named_owner();
    it.on_each_group([&](Found<Group> found) {
        it.play.note(clause::op_take, place::all_groups);
        hand_over_for_good(it.play, found, owner.value_or(native_tenure(found.read_only()).owner),
                           it.effect.control);
    });
}

}  // namespace turnspec::sanctum
