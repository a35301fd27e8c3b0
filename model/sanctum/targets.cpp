// What a card may be aimed at, both when it is cast and when it executes.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

/// Goes through the requirements that apply, and keeps the first that fails.
class Requirements {
  public:
    explicit Requirements(Play& play) : play_(play) {}

    bool need(SanctumClause clause, bool holds) {
        if (failed_) return false;
        if (holds) play_.note_if(play_.state.at == Step::orders_issue, clause);
        if (!holds) failed_ = clause;
        return holds;
    }
    /// A requirement that a ruling carries over to a case which its `parent` leaves open.
    void need(SanctumClause parent, SanctumClause ruling, bool holds) {
        if (failed_) return;
        if (play_.state.at == Step::orders_issue) {
            play_.note(parent);
        } else {
            play_.note_if(!holds, parent, place::everything);
        }
        need(ruling, holds);
    }
    [[nodiscard]] std::optional<SanctumClause> failed() const { return failed_; }

  private:
    Play& play_;
    std::optional<SanctumClause> failed_;
};

std::optional<House> ward_of(const Cards& cards, const Minion& minion) {
    return minion.card ? cards[*minion.card].creature.ward : std::nullopt;
}

bool any_minion(const Minion& /*minion*/) { return true; }
bool is_recruit(const Minion& minion) { return !minion.is_monster(); }
bool is_archer(const Minion& minion) { return minion.class_ == Class::archer; }

void check_minion(Requirements& checks, const Play& play, Owner caster, const Card& card,
                  Found<const Group> seen, bool (*fits)(const Minion&)) {
    if (!seen) {
        checks.need(clause::target_minion, false);
        return;
    }
    const Minion& minion = seen.minion();
    checks.need(clause::target_minion, fits(minion));

    const Traits traits = stats_of(play.state, play.cards, *seen.group)[seen.slot].traits;
    const bool in_forest = play.state.terrain[seen.group->square] == Terrain::forest;
    if (in_forest && traits.has(Trait::flight) && !traits.has(Trait::concealed) && seen.owner != caster) {
        checks.need(clause::target_concealed, clause::target_concealed_flight, false);
    } else if (in_forest || traits.has(Trait::concealed)) {
        checks.need(clause::target_concealed, seen.owner == caster);
    }
    if (const auto ward = ward_of(play.cards, minion)) checks.need(clause::target_ward, ward != card.house);
}

/// A group has recruits only, or monsters only.
void check_group(Requirements& checks, const Play& play, CardId id, Found<const Group> seen,
                 bool (*fits)(const Minion&)) {
    const Card& card = play.cards[id];
    if (!checks.need(clause::target_group, seen && fits(seen.group->minions.front()))) return;
    for (const Minion& minion : seen.group->minions) {
        if (const auto ward = ward_of(play.cards, minion))
            checks.need(clause::target_ward, clause::target_ward_group, ward != card.house);
    }
    if (card.type == CardType::hero) {
        checks.need(clause::target_hero,
                    count(seen.group->minions) < max_group && !contains(play.state.heroes, id));
    }
}

}  // namespace

Host host_of(const Order& cast) {
    if (cast.minion || cast.group || !cast.target) return {cast.minion, cast.group};
    return {.square = cast.target->square};
}

bool bears(const State& state, const Host& host, CardId card) {
    return std::ranges::any_of(all<Owner>, [&](Owner owner) {
        return std::ranges::any_of(state.side(owner).spells, [&](const Spell& spell) {
            return spell.card == card && spell.on == host;
        });
    });
}

std::optional<SanctumClause> objection(Play& play, Owner caster, CardId id, const Host& host,
                                       Found<const Group> seen) {
    const State& state = play.state;
    const Card& card = play.cards[id];
    const Square square = host.square.value_or(Square{});
    const Structure* structure = structure_at(state, square);
    const bool is_town = structure != nullptr && structure->kind != StructureKind::sanctum;

    Requirements checks(play);
    Owner owner = seen.owner;
    switch (card.target) {
        case TargetKind::minion: check_minion(checks, play, caster, card, seen, any_minion); break;
        case TargetKind::recruit: check_minion(checks, play, caster, card, seen, is_recruit); break;
        case TargetKind::archer: check_minion(checks, play, caster, card, seen, is_archer); break;
        case TargetKind::group: check_group(checks, play, id, seen, any_minion); break;
        case TargetKind::recruit_group: check_group(checks, play, id, seen, is_recruit); break;
        case TargetKind::square:
            checks.need(clause::target_square,
                        structure == nullptr && !seen && !is_entrance(state, square) &&
                            card.terrain.value_or(state.terrain[square]) == state.terrain[square]);
            break;
        case TargetKind::structure:
            if (checks.need(clause::target_structure, is_town && !is_entrance(state, square)))
                owner = structure->owner;
            break;
        case TargetKind::globe: break;
    }
    if (card.friendly) checks.need(clause::target_friendly, owner == caster);
    if (bears(state, host, id)) checks.need(clause::target_one_copy, card.stacks);
    return checks.failed();
}

}  // namespace turnspec::sanctum
