#include "model/sanctum/effects/selection.hpp"

namespace turnspec::sanctum {

bool Selection::reaches(const Group& group) const {
    if (!frame_) return false;
    if (frame_->group && (scope_ == Scope::host || scope_ == Scope::group)) return group.id == frame_->group;
    return in_area(view_.state, frame_->here, scope_, group.square);
}

bool Selection::passes(Found<const Group> minion) const {
    const auto fits_all = [&](const Filter& filter) {
        return fits_square_keys(view_, firing_, filter, minion.group->square) &&
               fits_minion_keys(view_, firing_, filter, minion);
    };
    return fits_all(only_) && (except_.empty() || !fits_all(except_));
}

bool Selection::covers(Found<const Group> minion) const {
    if (!frame_ || !reaches(*minion.group)) return false;
    const bool is_another = scope_ == Scope::host && frame_->minion && frame_->minion != minion.minion().id;
    return !is_another && passes(minion);
}

bool Selection::covers(Square square) const {
    return frame_ && in_area(view_.state, frame_->here, scope_, square) &&
           fits_square_keys(view_, firing_, only_, square) &&
           (!except_.has_square_keys() || !fits_square_keys(view_, firing_, except_, square));
}

bool Selection::applies_to(Found<const Group> minion) const {
    return fits_minion_keys(view_, firing_, only_, minion) &&
           (!except_.has_minion_keys() || !fits_minion_keys(view_, firing_, except_, minion));
}

bool Selection::applies_to_any(Found<const Group> group) const {
    for (group.slot = 0; group.slot < count(group.group->minions); ++group.slot) {
        if (applies_to(group)) return true;
    }
    return false;
}

bool Selection::is_drawn() const { return !only_.chance || view_.dice->percent(*only_.chance); }

Scratch<int> Selection::minions(Doom doom) const {
    Scratch<int> ids;
    if (of_ == Anchor::picked && firing_.earlier != nullptr) {
        for (const int id : firing_.earlier->minions) {
            const auto found = find_minion(view_.state, id);
            if (found && view_.is_undoomed(id) && passes(found) && is_drawn()) ids.push_back(id);
        }
        return ids;
    }
    const bool counts_doomed = doom == Doom::counts && scope_ == Scope::host && frame_ && frame_->minion;
    const auto is_reached = [&](const Group& group) { return reaches(group) && view_.sees(group); };
    for (auto found : groups_in_board_order(view_.state, is_reached)) {
        const Place group = place::group(found.group->id);
        view_.note_if(scope_ == Scope::group, clause::effect_scope, group);
        view_.note_if(!only_.empty(), clause::effect_filter, group, place::rng);
        for (found.slot = 0; found.slot < count(found.group->minions); ++found.slot) {
            const int id = found.minion().id;
            if (!covers(found)) continue;
            view_.note_if(!view_.is_undoomed(id), clause::select_dying, place::everything);
            if ((counts_doomed || view_.is_undoomed(id)) && is_drawn()) ids.push_back(id);
        }
    }
    return ids;
}

Scratch<Square> Selection::squares() const {
    Scratch<Square> found;
    for (const Square square : board) {
        if (covers(square)) found.push_back(square);
    }
    return found;
}

Scratch<int> Selection::spells(EnumSet<SpellKind> kinds, const SpellFilter& filter) const {
    const Scratch<int> selected = minions();
    const Scratch<int> groups = groups_of(view_.state, selected);
    const auto is_on_selected = [&](const Host& host) {
        if (host.minion) return contains(selected, *host.minion);
        if (host.group) return contains(groups, *host.group);
        return host.square ? covers(*host.square) : frame_.has_value();
    };
    const auto is_reached = [&](Owner owner, const Spell& spell) {
        const Card& card = view_.cards[spell.card];
        if (kinds.has(SpellKind::self) && spell.id == firing_.source.spell) return true;
        if (filter.others && spell.id == firing_.source.spell) return false;
        if (!kinds.has(card.kind()) || !is_on_selected(spell.on) ||
            !fits(view_, firing_, filter, {owner, {spell.card, {.house = spell.house}}}))
            return false;
        view_.note_if(card.hidden, clause::op_hidden, place::all_spells, place::all_groups);
        return !card.hidden || !filter.cards.empty();
    };
    Scratch<int> ids;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : view_.state.side(owner).spells) {
            if (is_reached(owner, spell)) ids.push_back(spell.id);
        }
    }
    return ids;
}

Scratch<Square> squares_where(const View& view, const Firing& firing, const Where& where) {
    view.note(clause::select_where, place::all_groups, place::structures, place::away, place::rng);
    const auto has_neighbour = [&](Square square, const Filter& filter) {
        return find_group_if(view.state, [&](const Group& group) {
            if (!square.direction_to(group.square) || !fits_square_keys(view, firing, filter, group.square))
                return false;
            auto found = find_group(view.state, group.id);
            for (found.slot = 0; found.slot < count(group.minions); ++found.slot) {
                if (fits_minion_keys(view, firing, filter, found)) return true;
            }
            return false;
        });
    };
    Scratch<Square> kept;
    for (const Square square : Selection(view, firing, where).squares()) {
        if (!where.beside || has_neighbour(square, *where.beside)) kept.push_back(square);
    }
    return kept;
}

Scratch<int> groups_of(const State& state, const Scratch<int>& minions) {
    Scratch<int> groups;
    for (const int minion : minions) {
        const int group = find_minion(state, minion).group->id;
        if (!contains(groups, group)) groups.push_back(group);
    }
    return groups;
}

}  // namespace turnspec::sanctum
