// The `while` effects that stop or allow something: bar, permit, shroud and forbid.
#include "model/sanctum/effects/standing.hpp"

namespace turnspec::sanctum {
namespace {

/// Whether an effect of this operation holds now, and `concerns` its selection.
bool any_standing(const View& asked, Op op, auto concerns) {
    if (!is_heard(asked, Trigger::while_)) return false;
    const View view = asked.standing();
    bool found = false;
    for_each_source(view, all<Owner>, [&](const Source& source) {
        for (const Effect& effect : effects_of(view.cards, source)) {
            if (effect.op != op) continue;
            const Firing firing = begin_firing(view, source);
            if (!concerns(firing, effect, Selection(view, firing, effect))) continue;
            view.journal.note_card(source.card);
            note_words(view, effect, place::everything);
            found = found || all_hold(view, firing, effect.given);
        }
    });
    return found;
}

std::optional<Owner> owner_of_target(const State& state, const Card& card, const Host& host) {
    if (const auto found = find_host(state, host)) return found.owner;
    const Structure* structure = host.square ? structure_at(state, *host.square) : nullptr;
    return card.target == TargetKind::structure && structure != nullptr ? std::optional(structure->owner)
                                                                        : std::nullopt;
}

/// Whether a shroud or a forbid is about this cast.
bool is_about(const View& view, const Effect& effect, Owner caster, CardId id, const Host& host) {
    const Card& card = view.cards[id];
    if ((!effect.kinds.empty() && !effect.kinds.has(card.kind())) || !fits(view.cards, effect.spells, id))
        return false;
    if (!effect.spells.side) return true;
    const auto owner = owner_of_target(view.state, card, host);
    return owner && (owner == caster) == (effect.spells.side == Allegiance::friendly);
}

bool covers_host(const State& state, const Selection& selection, const Host& host) {
    auto found = find_host(state, host);
    if (!found) return host.square && selection.covers(*host.square);
    if (host.minion) return selection.covers(found);
    for (found.slot = 0; found.slot < count(found.group->minions); ++found.slot) {
        if (selection.covers(found)) return true;
    }
    return false;
}

bool any_forbid(const View& view, Owner player, Deed deed, auto is_meant) {
    return any_standing(
        view, Op::forbid, [&](const Firing& firing, const Effect& effect, const Selection& selection) {
            const std::optional<Frame>& frame = selection.frame();
            return effect.what.has(deed) && frame &&
                   owners_named(view, firing, *frame, effect.scope).has(player) && is_meant(effect);
        });
}

}  // namespace

bool is_barred(const View& view, Deed deed, Square square, const Group& group) {
    return any_standing(view, Op::bar, [&](const Firing&, const Effect& effect, const Selection& selection) {
        if (!effect.what.has(deed) || !selection.covers(square)) return false;
        view.note(clause::movement_barred, place::group(group.id), place::rng);
        return selection.applies_to_any(find_group(view.state, group.id));
    });
}

bool is_idle(const View& view, Deed deed, const Structure& structure) {
    return any_standing(view, Op::bar, [&](const Firing&, const Effect& effect, const Selection& selection) {
        return effect.what.has(deed) && selection.covers(structure.square);
    });
}

bool is_permitted(const View& view, Square square, Found<const Group> minion) {
    return any_standing(view, Op::permit, [&](const Firing&, const Effect&, const Selection& selection) {
        if (!selection.covers(square)) return false;
        view.note(clause::movement_permit, place::group(minion.group->id), place::graveyards);
        return selection.applies_to(minion);
    });
}

bool is_shrouded(const View& view, Owner caster, CardId card, const Host& host) {
    return any_standing(view, Op::shroud,
                        [&](const Firing&, const Effect& effect, const Selection& selection) {
                            if (!covers_host(view.state, selection, host)) return false;
                            view.note(clause::target_shroud);
                            return is_about(view, effect, caster, card, host);
                        });
}

bool is_forbidden_to_cast(const View& view, Owner caster, CardId card, const Host& host) {
    return any_forbid(view, caster, Deed::cast, [&](const Effect& effect) {
        view.note(clause::target_forbidden);
        return is_about(view, effect, caster, card, host);
    });
}

bool is_forbidden(const View& view, Owner player, Deed deed) {
    return any_forbid(view, player, deed, [](const Effect&) { return true; });
}

}  // namespace turnspec::sanctum
