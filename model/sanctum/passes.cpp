#include "model/sanctum/passes.hpp"

#include <tuple>

#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// An advance that Pass I has booked.
struct Advance {
    int group = 0;
    Direction direction = Direction::north;
    Square first;  ///< differs from `last` only after a slide
    Square last;
    int size = 0;
    bool bounces = false;
};

/// Who holds a square in Pass I. Only friendly groups ever share one, so it has one owner.
struct Booking {
    std::uint8_t groups = 0;
    Owner owner = Owner::neutral;
    bool contested = false;  ///< some group has booked its way in or out
};

class Passes {
  public:
    Passes(Play& play, std::span<const March> marches) : play_(play), state_(play.state), marches_(marches) {
        for (const Owner owner : all<Owner>) {
            for (const Group& group : state_.side(owner).groups) {
                bookings_[group.square] = {1, owner};
                winners_[group.square] = group.id;
            }
        }
    }

    void book(const March& march) {
        const auto [owner, group, slot] = find_group(state_, march.group);
        const Place where = place::group(march.group);
        const Traveller traveller(state_, play_.cards, play_.journal, *group);
        Advance advance{
            march.group, march.direction, group->square.towards(march.direction), {}, count(group->minions)};
        play_.note(clause::movement_advance, where);
        if (!traveller.may_step(march.direction)) return;

        advance.last = advance.first;
        while (state_.terrain[advance.last] == Terrain::ice) {
            play_.note(clause::terrain_ice, where);
            if (!traveller.may_enter(advance.last.towards(march.direction))) break;
            advance.last = advance.last.towards(march.direction);
        }

        Booking& destination = bookings_[advance.last];
        play_.note_if(destination.contested, clause::movement_sequence, place::all_groups);
        if (destination.groups > 0 && hostile(owner, destination.owner)) {
            play_.note(clause::movement_hostile_blocks, where);
            play_.note_if(is_marching(winners_[advance.last]), clause::movement_sequence, place::all_groups);
            return;
        }
        destination = {static_cast<std::uint8_t>(destination.groups + 1), owner, true};
        --bookings_[group->square].groups;
        bookings_[group->square].contested = true;
        winners_[group->square].reset();
        advances_.push_back(advance);
    }

    void settle_squares() {
        Scratch<Advance*> ranking;
        for (Advance& advance : advances_) ranking.push_back(&advance);
        std::ranges::sort(ranking, {},
                          [](const Advance* one) { return std::tuple(one->last.index(), -one->size, one); });
        for (Advance* advance : ranking) {
            play_.note_if(bookings_[advance->last].groups > 1, clause::movement_vote, place::all_groups);
            if (find_group(state_, advance->group)) arrive(*advance);
        }
    }

    void settle_bounces() {
        for (const Advance& advance : advances_) {
            const auto bounced = advance.bounces ? find_group(state_, advance.group) : Found<Group>{};
            if (!bounced) continue;
            const auto taker = find_group_if(state_, [&](const Group& other) {
                return other.square == bounced.group->square && other.id != advance.group;
            });
            if (!taker) continue;
            if (can_join(bounced, taker)) {
                play_.note(clause::movement_bounce_joins, place::all_groups);
                join(bounced, taker.group->id);
            } else {
                moonwalk(*bounced.group);
            }
        }
    }

  private:
    [[nodiscard]] bool is_marching(std::optional<int> group) const {
        return play_.journal.on() && find_by(marches_, group, &March::group) != nullptr;
    }

    [[nodiscard]] Found<Group> winner_of(Square square) const {
        return find_host(state_, {.group = winners_[square]});
    }

    static bool can_join(Found<Group> a, Found<Group> b) {
        return !hostile(a.owner, b.owner) && !a.group->is_monsters() && !b.group->is_monsters() &&
               count(a.group->minions) + count(b.group->minions) <= max_group;
    }

    void arrive(Advance& advance) {
        if (const auto winner = winner_of(advance.last);
            winner && !can_join(find_group(state_, advance.group), winner)) {
            advance.bounces = true;
            play_.note(clause::movement_bounce, place::all_groups);
            return;
        }
        if (advance.first != advance.last) {
            find_group(state_, advance.group).group->square = advance.first;
            fire_all(play_, Trigger::enter, advance.group);
        }
        really_move(advance.group, advance.last, advance.direction);

        const auto survivors = find_group(state_, advance.group);
        const auto winner = winner_of(advance.last);
        if (!winner) {
            winners_[advance.last] = advance.group;
        } else if (survivors && can_join(survivors, winner)) {
            join(survivors, winner.group->id);
        } else {
            advance.bounces = true;  // an effect made the two hostile
        }
    }

    void really_move(int group, Square to, std::optional<Direction> direction) const {
        const auto mover = find_group(state_, group);
        if (!mover) return;
        mover.group->square = to;
        if (is_outside_territory(play_.cards, *mover.group, to)) {
            mover.group->home = to;
            play_.note(clause::movement_new_home, place::group(group));
        }
        if (direction && state_.terrain[to] == Terrain::swamp) {
            state_.swamp_exits[to] = opposite(*direction);
            play_.note(clause::terrain_swamp, place::group(group));
        }
        fire_all(play_, Trigger::move, group);
        fire_all(play_, Trigger::enter, group);
        const bool is_fatal = state_.terrain[to] == Terrain::water || state_.terrain[to] == Terrain::void_;
        play_.note_if(is_fatal, clause::movement_effects, place::group(group));
        suffer_terrain(play_, group, Harm::fatal_only);
    }

    void join(Found<Group> joiner, int winner) const {
        const Group absorbed = lift_group(state_, joiner);
        auto& minions = find_group(state_, winner).group->minions;
        minions.insert(minions.end(), absorbed.minions.begin(), absorbed.minions.end());
        play_.note(clause::movement_join, place::groups(joiner.owner));

        end_spells_if(play_, [&](const Spell& spell) {
            if (spell.on.group != absorbed.id) return false;
            play_.note(clause::movement_join_spells, place::spell(spell.id));
            return !play_.cards[spell.card].stacks && bears(state_, {.group = winner}, spell.card);
        });
        for (const Owner owner : all<Owner>) {
            for (Spell& spell : state_.side(owner).spells) {
                if (spell.on.group == absorbed.id) spell.on.group = winner;
            }
        }
    }

    void moonwalk(const Group& group) const {
        play_.note(clause::movement_moonwalk, place::all_groups);
        Journal unread;  // the whole board is tried, and most of it does not matter
        const Traveller traveller(state_, play_.cards, unread, group);
        const auto distance = [from = group.square](Square to) {
            return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
        };
        std::optional<Square> nearest;
        for (const Square square : board) {
            if (structure_at(state_, square) != nullptr || group_at(state_, square)) continue;
            if (!traveller.may_enter_terrain(square)) continue;
            if (!nearest || distance(square) < distance(*nearest)) nearest = square;
        }
        if (nearest) {
            really_move(group.id, *nearest, std::nullopt);
            return;
        }
        play_.note(clause::movement_moonwalk_nowhere, place::all_groups, place::graveyards);
        const auto minions = group.minions;
        for (const Minion& minion : minions) take_away(play_, minion.id, Fate::removed);
    }

    Play& play_;
    State& state_;
    std::span<const March> marches_;
    SquareMap<Booking> bookings_;
    SquareMap<std::optional<int>> winners_;  ///< at first the groups that stay put
    Scratch<Advance> advances_;
};

}  // namespace

void run_both_passes(Play& play, std::span<const March> marches) {
    if (marches.empty()) return;
    Passes passes(play, marches);
    for (const March& march : marches) passes.book(march);
    passes.settle_squares();
    passes.settle_bounces();
}

}  // namespace turnspec::sanctum
