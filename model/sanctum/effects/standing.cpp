// The `while` effects that stop or allow something: bar, permit, shroud and forbid.
#include "model/sanctum/effects/standing.hpp"

namespace turnspec::sanctum {
namespace {

std::optional<Owner> owner_of_target(const State& state, const Card& card, const Host& host) {
    if (const auto found = find_host(state, host)) return found.owner;
    const Structure* structure = host.square ? structure_at(state, *host.square) : nullptr;
    return card.target == TargetKind::structure && structure != nullptr ? std::optional(structure->owner)
                                                                        : std::nullopt;
}

bool covers_host(const View& view, const Standing& one, const Host& host) {
    const auto found = find_host(view.state, host);
    if (!found) return host.square && one.selection(view).covers(*host.square);
    return host.minion ? one.selection(view).covers(found) : one.covers_any(view, found);
}

}  // namespace

bool Standing::covers(const View& view, Owner player) const {
    const std::optional<Frame> frame = frame_of(view.standing(), firing, effect->of);
    return frame && owners_named(view, firing, *frame, effect->scope).has(player);
}

bool Standing::covers_any(const View& view, Found<const Group> group) const {
    const Selection selected = selection(view);
    for (group.slot = 0; group.slot < count(group.group->minions); ++group.slot) {
        if (selected.covers(group)) return true;
    }
    return false;
}

bool is_about(const View& view, const Standing& one, const Cast& cast, const Host& host) {
    const Card& card = view.cards[cast.copy.card];
    const SpellFilter& spells = one.effect->spells;
    if (!is_of_kinds(card, one.effect->kinds) || !fits(view, one.firing, spells, cast)) return false;
    if (!spells.side) return true;
    const auto owner = owner_of_target(view.state, card, host);
    return owner && (owner == cast.caster) == (spells.side == Allegiance::friendly);
}

bool is_barred(const View& view, Deed deed, Square square, const Group& group) {
    return any_standing(view, Op::bar, [&](const Standing& one) {
        if (!one.effect->what.has(deed) || !one.selection(view).covers(square)) return false;
        view.note(clause::movement_barred, place::group(group.id), place::rng);
        return one.selection(view).applies_to_any(find_group(view.state, group.id));
    });
}

bool is_idle(const View& view, Deed deed, const Structure& structure) {
    return any_standing(view, Op::bar, [&](const Standing& one) {
        return one.effect->what.has(deed) && one.selection(view).covers(structure.square);
    });
}

bool is_permitted(const View& view, Square square, Found<const Group> minion) {
    return any_standing(view, Op::permit, [&](const Standing& one) {
        if (!one.selection(view).covers(square)) return false;
        view.note(clause::movement_permit, place::group(minion.group->id), place::graveyards);
        return one.selection(view).applies_to(minion);
    });
}

bool is_shrouded(const View& view, const Cast& cast, const Host& host) {
    return any_standing(view, Op::shroud, [&](const Standing& one) {
        if (!covers_host(view, one, host)) return false;
        view.note(clause::target_shroud);
        return is_about(view, one, cast, host);
    });
}

bool is_forbidden_to_cast(const View& view, const Cast& cast, const Host& host) {
    return any_standing(view, Op::forbid, [&](const Standing& one) {
        if (!one.effect->what.has(Deed::cast) || !one.covers(view, cast.caster)) return false;
        view.note(clause::target_forbidden);
        return is_about(view, one, cast, host);
    });
}

bool is_forbidden(const View& view, Owner player, Deed deed) {
    return any_standing(view, Op::forbid, [&](const Standing& one) {
        return one.effect->what.has(deed) && one.covers(view, player);
    });
}

}  // namespace turnspec::sanctum
