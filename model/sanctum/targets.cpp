// What a card may be aimed at, both when it is cast and when it executes.
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

/// Goes through the requirements that apply, and keeps the first that fails.
class Requirements {
  public:
    explicit Requirements(const View& view) : view_(view) {}

    bool need(SanctumClause clause, bool holds) {
        if (failed_) return false;
        view_.note_if(holds, clause);
        if (!holds) failed_ = clause;
        return holds;
    }
    /// A requirement that a ruling carries over to a case which its `parent` leaves open.
    void need(SanctumClause parent, SanctumClause ruling, bool holds) {
        if (failed_) return;
        if (view_.state.at == Step::orders_issue) {
            view_.note(parent);
        } else {
            view_.note_if(!holds, parent, place::everything);
        }
        need(ruling, holds);
    }
    [[nodiscard]] std::optional<SanctumClause> failed() const { return failed_; }

  private:
    const View& view_;
    std::optional<SanctumClause> failed_;
};

std::optional<House> ward_of(const Cards& cards, const Minion& minion) {
    return minion.card ? cards[*minion.card].creature.ward : std::nullopt;
}

/// For a group, by any of its minions: it has recruits only, or monsters only.
bool is_of_kind(const View& view, const Minion& minion, TargetKind kind) {
    switch (kind) {
        case TargetKind::recruit:
        case TargetKind::recruit_group: return !minion.is_monster();
        case TargetKind::monster:
        case TargetKind::monster_group: return minion.is_monster();
        case TargetKind::archer: return is_of_class(view, minion, Class::archer);
        case TargetKind::swordsman: return is_of_class(view, minion, Class::swordsman);
        case TargetKind::minion:
        case TargetKind::group:
        case TargetKind::square:
        case TargetKind::structure:
        case TargetKind::globe: break;
    }
    return true;
}

void check_concealment(Requirements& checks, const View& view, Owner caster, const Card& card,
                       Found<const Group> found) {
    const Traits traits = stats_of(view, found).traits;
    const bool in_forest = view.state.terrain[found.group->square] == Terrain::forest;
    if (!in_forest && !traits.has_any({Trait::concealed, Trait::unseen})) return;
    if (card.ignores_concealment) {
        view.note(clause::target_ignores_concealment, place::everything);
        return;
    }
    if (pierces_concealment(view, caster, found)) return;
    if (traits.has(Trait::unseen)) {
        checks.need(clause::target_unseen, false);
    } else if (traits.has(Trait::flight) && !traits.has(Trait::concealed) && found.owner != caster) {
        checks.need(clause::target_concealed, clause::target_concealed_flight, false);
    } else {
        checks.need(clause::target_concealed, found.owner == caster);
    }
}

bool passes_ward(const View& view, House ward, const Copy& copy) {
    view.note_if(copy.mark.house.has_value(), clause::hand_altered);
    return ward != house_of(view.cards, copy);
}

void check_minion(Requirements& checks, const View& view, const Cast& cast, Found<const Group> found) {
    const Card& card = view.cards[cast.copy.card];
    if (!checks.need(clause::target_minion, found && is_of_kind(view, found.minion(), card.target))) return;
    check_concealment(checks, view, cast.caster, card, found);
    if (const auto ward = ward_of(view.cards, found.minion()))
        checks.need(clause::target_ward, passes_ward(view, *ward, cast.copy));
}

void check_group(Requirements& checks, const View& view, const Copy& copy, Found<const Group> found) {
    const Card& card = view.cards[copy.card];
    if (!checks.need(clause::target_group,
                     found && is_of_kind(view, found.group->minions.front(), card.target)))
        return;
    for (const Minion& minion : found.group->minions) {
        if (const auto ward = ward_of(view.cards, minion))
            checks.need(clause::target_ward, clause::target_ward_group, passes_ward(view, *ward, copy));
    }
    if (card.type != CardType::hero) return;
    checks.need(clause::target_hero, count(found.group->minions) < max_group);
    if (has_trait(view, *found.group, Trait::cannot_join)) checks.need(clause::movement_cannot_join, false);
}

/// Returns the owner of a structure that is the target.
Owner check_square(Requirements& checks, const State& state, const Card& card, Square square) {
    const Structure* structure = structure_at(state, square);
    if (card.target == TargetKind::square) {
        checks.need(clause::target_square,
                    structure == nullptr && !group_at(state, square) && !is_entrance(state, square) &&
                        card.terrain.value_or(state.terrain[square]) == state.terrain[square]);
        return Owner::neutral;
    }
    const bool is_town = structure != nullptr && structure->kind != StructureKind::sanctum;
    return checks.need(clause::target_structure, is_town && !is_entrance(state, square)) ? structure->owner
                                                                                         : Owner::neutral;
}

bool is_same_card(const View& view, CardId one, CardId other) {
    const bool is_same = identity_of(view.cards, one) == identity_of(view.cards, other);
    view.note_if(is_same && one != other, clause::target_same_as, place::everything);
    return is_same;
}

}  // namespace

Host host_of(const Order& cast) {
    if (cast.minion || cast.group || !cast.target) return {cast.minion, cast.group};
    return {.square = cast.target->square};
}

bool bears(const View& view, const Host& host, CardId card) {
    return std::ranges::any_of(all<Owner>, [&](Owner owner) {
        return std::ranges::any_of(view.state.side(owner).spells, [&](const Spell& spell) {
            return spell.on == host && is_same_card(view, spell.card, card);
        });
    });
}

std::optional<SanctumClause> objection(const View& view, const Cast& cast, const Host& host) {
    const Owner caster = cast.caster;
    const CardId id = cast.copy.card;
    const Card& card = view.cards[id];
    const auto found = find_host(view.state, host);
    Requirements checks(view);
    Owner owner = found.owner;
    switch (card.aim()) {
        case Card::Aim::minion: check_minion(checks, view, cast, found); break;
        case Card::Aim::group: check_group(checks, view, cast.copy, found); break;
        case Card::Aim::square: owner = check_square(checks, view.state, card, host.square.value()); break;
        case Card::Aim::globe: break;
    }
    if (card.type == CardType::hero)
        checks.need(clause::target_hero, std::ranges::none_of(view.state.heroes, [&](CardId hero) {
                        return is_same_card(view, hero, id);
                    }));
    if (card.friendly) checks.need(clause::target_friendly, owner == caster);
    if (bears(view, host, id)) checks.need(clause::target_one_copy, card.stacks);
    if (checks.failed()) return checks.failed();

    note_words(view, card.requires_, place::everything);
    if (!card.requires_.empty())
        checks.need(clause::target_requires,
                    all_hold(view, begin_firing(view, {caster, id, host}), card.requires_));
    if (is_shrouded(view, cast, host)) checks.need(clause::target_shroud, false);
    return checks.failed();
}

}  // namespace turnspec::sanctum
