// The changes of terrain, structures, groups and minions.
#include "impl/games/sanctum/telling/changes.hpp"
#include "impl/games/sanctum/wording/phrases.hpp"

namespace turnspec::sanctum::telling {
namespace {

std::string structure_name(const Structure& structure) {
    return fmt::format("the {} {} at {}", name_of(structure.owner), name_of(structure.kind),
                       square_name(structure.square));
}

std::string form_of(const Cards& cards, const Minion& minion) {
    return strung({minion.nation ? std::string(name_of(*minion.nation)) : "",
                   minion.card ? card_name(cards, *minion.card) : "", std::string(name_of(minion.class_)),
                   minion.house ? fmt::format("of the house of {}", name_of(*minion.house)) : ""});
}

bool has_absent_minion(const State& state, int minion) {
    return std::ranges::any_of(all<Owner>, [&](Owner owner) {
        return std::ranges::any_of(state.side(owner).away,
                                   [&](const Group& group) { return slot_of(group, minion) >= 0; });
    });
}

}  // namespace

void Changes::tell_terrain() {
    for (const Square square : board) {
        if (was_.terrain[square] == now_.terrain[square]) continue;
        add({Rule::effect_set_terrain},
            fmt::format("the terrain at {} goes {}", square_name(square),
                        from_to(name_of(was_.terrain[square]), name_of(now_.terrain[square]))));
    }
}

void Changes::tell_structures() {
    for (const Structure& was : was_.structures) {
        const Structure* now = any_structure_at(now_, was.square);
        now != nullptr ? tell_structure(was, *now)
                       : add({Rule::structure_raze}, structure_name(was) + " is gone");
    }
    for (const Structure& now : now_.structures) {
        if (any_structure_at(was_, now.square) == nullptr)
            add({Rule::structure_build},
                fmt::format("{} appears, with {}", structure_name(now), amount_of(now.novices, "novice")));
    }
}

void Changes::tell_structure(const Structure& was, const Structure& now) {
    if (was == now) return;
    const std::string name = structure_name(now);
    if (was.owner != now.owner) {
        add({Rule::start_capture_by_recruits},
            now.owner == Owner::neutral
                ? structure_name(was) + " becomes neutral"
                : fmt::format("{} captures {}", name_of(now.owner), structure_name(was)),
            Moment::capture);
    }
    if (was.kind != now.kind)
        add({Rule::structure_convert},
            fmt::format("{} becomes a {}", structure_name(was), name_of(now.kind)));
    if (was.away != now.away)
        add({Rule::structure_absent}, name + (now.away ? " leaves the board" : " is back on the board"));
    if (was.mana != now.mana)
        add({Rule::start_capture_mana},
            fmt::format("{} now yields {}", name, now.mana ? name_of(*now.mana) : "no mana"));
    if (was.novices != now.novices) {
        add({Rule::start_novice_countdown, Rule::start_capture_resets, Rule::orders_train_where_at_once,
             Rule::orders_cancel},
            fmt::format("the novices of {} go {}", name, from_to(was.novices, now.novices)));
    }
    if (was.novice_in != now.novice_in) {
        add({Rule::start_novice_countdown, Rule::start_capture_resets},
            fmt::format("the countdown to a novice of {} goes {}", name,
                        from_to(was.novice_in, now.novice_in)));
    }
    if (was.captured && !now.captured)
        add({Rule::start_captured_no_novice}, name + " was just captured, and gets no novice");
}

void Changes::tell_groups(Owner owner) {
    for (const Group& group : now_.side(owner).groups) {
        const Found<const Group> now{owner, &group};
        if (const auto was = find_group(was_, group.id)) {
            tell_group(was, now);
        } else if (find_absent(was_, group.id) != nullptr) {
            add({Rule::hop_return},
                fmt::format("{} is back on the board: {}", group_name(now), roster_of(cards_, group)));
        } else {
            // What a minion loses by leaving its group is told after this.
            Group as_founded = group;
            for (Minion& minion : as_founded.minions) {
                if (const auto before = find_minion(was_, minion.id)) minion.hp = before.minion().hp;
            }
            add({Rule::orders_train_recruit, Rule::spells_recruits, Rule::leave_strays, Rule::leave_group},
                fmt::format("{} is new: {}", group_name(now), roster_of(cards_, as_founded)));
        }
    }
}

void Changes::tell_group(Found<const Group> was, Found<const Group> now) {
    const Group& old = *was.group;
    const Group& group = *now.group;
    if (was.owner != now.owner) {
        add({Rule::effect_switch_side, Rule::control_hold, Rule::control_hold_native},
            fmt::format("{} goes over to {}", group_name(was), name_of(now.owner)));
    }
    if (old.square != group.square)
        add({Rule::movement_advance, Rule::orders_cancel},
            fmt::format("{} is now at {}", group_name(was), square_name(group.square)));
    if (old.control != group.control) {
        add({Rule::movement_control, Rule::control_hold},
            fmt::format("{} is now controlled by the {}", group_name(now),
                        name_of(control_of(now.owner, group))));
    }
    const auto stride = group.heading ? stride_of(*group.heading) : group.stride;
    if (stride && (old.heading != group.heading || old.stride != group.stride) &&
        old.square == group.square) {
        add({Rule::movement_monsters_choose, Rule::control_steer, Rule::movement_forced},
            fmt::format("{} heads for {}", group_name(now), square_name(group.square.after(*stride))));
    }
    for (now.slot = 0; now.slot < count(group.minions); ++now.slot) {
        if (find_minion(was_, now.minion().id)) continue;
        add({Rule::orders_train_recruit, Rule::spells_recruits, Rule::hop_return},
            fmt::format("{} gains {}, with {}", group_name(now), kind_and_id(cards_, now.minion()),
                        amount_of(now.minion().hp, "hit point")));
    }
}

void Changes::tell_minions(Owner owner) {
    for (const Group& group : was_.side(owner).groups) {
        for (Found<const Group> was{owner, &group}; was.slot < count(group.minions); ++was.slot) {
            const int id = was.minion().id;
            if (const auto now = find_minion(now_, id)) {
                tell_minion(was, now);
            } else if (!has_absent_minion(now_, id) && (mourned_ == nullptr || !mourned_->contains(id))) {
                const bool is_buried =
                    std::ranges::count(now_.side(owner).graveyard, Grave{PieceKind::minion, id}) > 0;
                add({Rule::minion_buried, Rule::orders_cancel},
                    minion_name(cards_, was) + (is_buried ? " is in the graveyard" : " is gone"),
                    is_buried ? Moment::death : Moment::none);
            }
        }
    }
}

void Changes::tell_minion(Found<const Group> was, Found<const Group> now) {
    const Minion& old = was.minion();
    const Minion& minion = now.minion();
    if (was.group->id != now.group->id && find_group(was_, now.group->id))
        add({Rule::movement_join}, fmt::format("{} is now in {}", minion_name(cards_, was), group_name(now)));
    if (old == minion) return;

    const std::string name = minion_name(cards_, now);
    if (form_of(cards_, old) != form_of(cards_, minion))
        add({Rule::form_transform, Rule::form_reclass, Rule::form_revert},
            fmt::format("{} becomes {}", minion_name(cards_, was), with_article(form_of(cards_, minion))));
    if (old.boosts != minion.boosts) {
        add({Rule::effect_modify},
            fmt::format("{} now has {}", name,
                        minion.boosts.empty() ? "no boosts" : wording::modifier_words(minion.boosts)));
    }
    if (old.granted != minion.granted && !minion.granted.empty())
        add({Rule::effect_grant},
            fmt::format("{} has {} for this turn", name, wording::trait_words(minion.granted, "and")));
    if (old.experience != minion.experience) {
        constexpr std::array phrases{" has no experience", " qualifies for a level", " is awarded its level"};
        add({minion.experience == Experience::awarded ? Rule::start_experience : Rule::combat_qualifies},
            name + phrases.at(static_cast<std::size_t>(minion.experience)));
    }
    if (old.level != minion.level)
        add({Rule::effect_level, Rule::stats_comrades},
            fmt::format("the level of {} goes {}", name, from_to(old.level, minion.level)));
    if (old.hp != minion.hp)
        add({Rule::effect_hit_points},
            fmt::format("the hit points of {} go {}", name, from_to(old.hp, minion.hp)));
}

void Changes::tell_absent(Owner owner) {
    const auto time_of = [](const AbsentGroup& group) {
        return group.turns ? fmt::format("is due at {} in {}", square_name(group.exit),
                                         amount_of(*group.turns, "turn"))
                           : "waits to be recalled";
    };
    for (const AbsentGroup& now : now_.side(owner).away) {
        const AbsentGroup* was = find_absent(was_, now.id);
        if (was == nullptr) {
            add({Rule::hop_leave}, fmt::format("a {} group is off the board, and {}: {}", name_of(owner),
                                               time_of(now), roster_of(cards_, now)));
        } else if (time_of(*was) != time_of(now)) {
            add({Rule::hop_return}, fmt::format("the {} group that left {} {}", name_of(owner),
                                                square_name(now.square), time_of(now)));
        }
    }
    for (const AbsentGroup& was : was_.side(owner).away) {
        if (find_absent(now_, was.id) == nullptr && !find_minion(now_, was.minions.front().id))
            add({Rule::hop_return},
                fmt::format("the {} group that left {} is gone", name_of(owner), square_name(was.square)));
    }
}

}  // namespace turnspec::sanctum::telling
