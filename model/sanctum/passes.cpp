#include "model/sanctum/passes.hpp"

#include <tuple>

#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// An advance that Pass I has booked.
struct Advance {
    int group = 0;
    Direction direction = Direction::north;  ///< as a swamp sees it
    Square first;                            ///< differs from `last` only after a slide
    Square last;
    int size = 0;
    Owner owner = Owner::neutral;
    bool is_bot = false;
    bool bounces = false;
    bool is_eventful = false;  ///< effects or terrain acted on it as it arrived

    [[nodiscard]] bool slides() const { return first != last; }
};

/// Who holds a square in Pass I. Only friendly groups ever share one, so it has one owner.
struct Booking {
    std::uint8_t groups = 0;
    Owner owner = Owner::neutral;
    EnumSet<Owner> movers{};  ///< whose groups have booked their way in or out
    bool ends_a_slide = false;
};

class Passes {
  public:
    Passes(Play& play, std::span<const March> marches, std::span<const int> strays)
        : play_(play), state_(play.state), marches_(marches), strays_(strays) {
        for (const Owner owner : all<Owner>) {
            for (const Group& group : state_.side(owner).groups) {
                if (contains(strays_, group.id)) continue;
                bookings_[group.square] = {1, owner};
                winners_[group.square] = group.id;
            }
        }
    }

    void book(const March& march) {
        const auto [owner, group, slot] = find_group(state_, march.group);
        const Place where = place::group(march.group);
        const Traveller traveller(play_, {owner, group});
        Advance advance{.group = march.group,
                        .direction = march.stride.direction(),
                        .first = group->square.after(march.stride),
                        .last = group->square.after(march.stride),
                        .size = count(group->minions),
                        .owner = owner,
                        .is_bot = control_of(owner, *group) == Control::computer};
        play_.note(clause::movement_advance, where);
        if (march.stride.is_long()) note_long_stride(*group, advance.first, traveller);
        if (!traveller.may_step(march.stride)) {
            play_.tell(Told::halted, clause::movement_advance, march.group, advance.first.x, advance.first.y);
            return;
        }

        while (state_.terrain[advance.last] == Terrain::ice) {
            play_.note(clause::terrain_ice, where);
            if (!traveller.may_enter(advance.last.after(march.stride.unit()))) break;
            advance.last = advance.last.after(march.stride.unit());
        }

        Booking& destination = bookings_[advance.last];
        if (play_.journal.on()) note_booking(advance, destination);
        if (destination.groups > 0 && hostile(owner, destination.owner)) {
            play_.note(clause::movement_hostile_blocks, where);
            play_.tell(Told::blocked, clause::movement_hostile_blocks, march.group, advance.last.x,
                       advance.last.y);
            return;
        }
        ++destination.groups;
        destination.owner = owner;
        destination.movers.add(owner);
        destination.ends_a_slide = destination.ends_a_slide || advance.slides();
        advances_.push_back(advance);
        if (contains(strays_, march.group)) return;
        --bookings_[group->square].groups;
        bookings_[group->square].movers.add(owner);
        winners_[group->square].reset();
    }

    void settle_squares() {
        Scratch<Advance*> ranking;
        for (Advance& advance : advances_) ranking.push_back(&advance);
        std::ranges::sort(ranking, {},
                          [](const Advance* one) { return std::tuple(one->last.index(), -one->size, one); });
        for (Advance* advance : ranking) {
            if (play_.journal.on()) note_vote(*advance);
            if (find_group(state_, advance->group)) arrive(*advance);
        }
        if (play_.journal.on()) note_order_of_squares();
    }

    void settle_bounces() {
        for (const int stray : strays_) {
            if (find_by(advances_, stray, &Advance::group) == nullptr)
                advances_.push_back({.group = stray, .first = {}, .last = {}, .bounces = true});
        }
        const Advance* last_displaced = nullptr;
        for (const Advance& advance : advances_) {
            const auto bounced = advance.bounces ? find_group(state_, advance.group) : Found<Group>{};
            if (!bounced) continue;
            const auto taker = find_group_if(state_, [&](const Group& other) {
                return other.square == bounced.group->square && other.id != advance.group;
            });
            if (!taker) continue;
            if (play_.journal.on()) note_displaced(advance, last_displaced);
            last_displaced = &advance;
            if (can_join(play_, bounced, taker)) {
                play_.note(clause::movement_bounce_joins, place::all_groups);
                merge(bounced, taker.group->id);
            } else {
                moonwalk(bounced.read_only());
            }
        }
    }

  private:
    void note_long_stride(const Group& group, Square to, const Traveller& traveller) const {
        const auto is_tricky = [&](Square square) {
            return square.on_board() && EnumSet{Terrain::swamp, Terrain::ice}.has(state_.terrain[square]);
        };
        play_.note(clause::movement_speed_two, place::group(group.id));
        play_.note_if(is_tricky(group.square) || is_tricky(to) || !traveller.has_speed_two(),
                      clause::movement_speed_two_terrain, place::group(group.id), place::swamp_exits);
    }

    /// The sequence of Pass I matters to a group whose destination a hostile group enters, leaves or may
    /// leave.
    void note_booking(const Advance& advance, const Booking& destination) const {
        const bool holder_marches = find_by(marches_, winners_[advance.last], &March::group) != nullptr;
        for (const Owner other : all<Owner>) {
            const bool moves =
                destination.movers.has(other) || (holder_marches && destination.owner == other);
            if (!moves || !hostile(advance.owner, other)) continue;
            note_sequence(other == advance.owner);
            play_.note(clause::movement_hostile_blocks, place::group(advance.group));
        }
        play_.note_if(destination.groups > 0 && (advance.slides() || destination.ends_a_slide),
                      clause::terrain_ice_destination, place::all_groups);
    }

    /// Groups are alike if they have one owner, and one kind of control.
    void note_sequence(bool among_alike) const {
        play_.note(among_alike ? clause::movement_sequence_within_owner : clause::movement_sequence,
                   place::all_groups);
    }

    void note_sequence(const Advance& one, const Advance& other) const {
        note_sequence(one.owner == other.owner && one.is_bot == other.is_bot);
    }

    void note_vote(const Advance& advance) const {
        const Place groups = place::groups(advance.owner);
        const bool winner_is_gone = winners_[advance.last] && !winner_of(advance.last);
        play_.note_if(bookings_[advance.last].groups > 1, clause::movement_vote, groups);
        play_.note_if(winner_is_gone || !find_group(state_, advance.group), clause::movement_vote_succession,
                      groups);

        const auto has_changed_size = [&](const Advance& one) {
            const auto now = find_group(state_, one.group);
            return now && count(now.group->minions) != one.size;
        };
        for (const Advance& rival : advances_) {
            if (&rival == &advance || rival.last != advance.last) continue;
            if (rival.size == advance.size) note_sequence(advance, rival);
            play_.note_if(has_changed_size(advance) || has_changed_size(rival), clause::movement_vote_sizes,
                          groups);
        }
    }

    /// It shows if things happen on two squares, or if what happens on one reaches beyond it.
    void note_order_of_squares() const {
        for (const Advance& advance : advances_) {
            const auto interferes = [&](const Advance& other) {
                return other.last != advance.last && (other.is_eventful || reached_far_);
            };
            if (!advance.is_eventful || std::ranges::none_of(advances_, interferes)) continue;
            play_.note(clause::movement_vote_squares, place::everything);
            play_.note_if(reached_far_, clause::movement_effects_square_first, place::all_groups,
                          place::graveyards);
            return;
        }
    }

    /// A bounced group has lost its old square. When it is settled matters if others are settled after its
    /// vote.
    void note_displaced(const Advance& advance, const Advance* earlier) const {
        const auto is_later = [&](const Advance& other) { return other.last.index() > advance.last.index(); };
        play_.note_if(earlier != nullptr || std::ranges::any_of(advances_, is_later),
                      clause::movement_bounce_order, place::all_groups);
        if (earlier != nullptr) note_sequence(advance, *earlier);
    }

    [[nodiscard]] Found<Group> winner_of(Square square) const {
        return find_host(state_, {.group = winners_[square]});
    }

    void arrive(Advance& advance) {
        const auto holder = winner_of(advance.last);
        if (holder && !can_join(play_, find_group(state_, advance.group), holder)) {
            advance.bounces = true;
            play_.note(clause::movement_bounce, place::all_groups);
            play_.tell(Told::bounced, clause::movement_bounce, advance.group, holder.group->id);
            play_.note_if(!advance.is_bot && !holder.group->is_monsters(), clause::movement_join,
                          place::groups(advance.owner));
            return;
        }
        const bool is_joiner = static_cast<bool>(holder);
        travel(advance);

        const auto survivors = find_group(state_, advance.group);
        const auto winner = winner_of(advance.last);
        if (!winner) {
            winners_[advance.last] = advance.group;
            play_.note_if(is_joiner && survivors, clause::movement_join_winner_gone, place::all_groups);
        } else if (survivors && can_join(play_, survivors, winner)) {
            merge(survivors, winner.group->id);
        } else if (survivors) {
            advance.bounces = true;  // an effect made the two hostile
            play_.note(clause::movement_join_undone, place::all_groups);
            play_.tell(Told::bounced, clause::movement_join_undone, advance.group, winner.group->id);
        }
    }

    void travel(Advance& advance) {
        Fired fired = leave(advance.group);
        if (advance.slides() && step_onto(advance.group, advance.first)) {
            note_entering(play_, clause::terrain_ice_first_square, advance.first);
            fired.add(send_to_mover(clause::movement_effects, Trigger::enter, advance.group));
        }
        fired.add(land(advance.group, advance.last, advance.direction));
        advance.is_eventful = fired.sources > 0 || does_harm(state_.terrain[advance.last], Harm::fatal_only);
        reached_far_ = reached_far_ || fired.reached_far;
    }

    /// A real move begins.
    Fired leave(int group) {
        play_.workings.mover = Mover{group, find_group(state_, group).group->square};
        return send_to_mover(clause::movement_exit, Trigger::exit, group);
    }

    /// False if the group is gone.
    bool step_onto(int group, Square square) {
        if (is_heard(play_, Trigger::approach) && find_group(state_, group)) {
            Event event{Trigger::approach, frame_of(play_, {.group = group}),
                        frame_of(play_, {.square = square})};
            send(play_, clause::movement_approach, event);
        }
        const auto found = find_group(state_, group);
        if (!found) return false;
        play_.tell(Told::steps, clause::movement_advance, group, square.x, square.y);
        StatsBefore stats(play_);
        found.group->square = square;
        play_.workings.mover = Mover{group, square};
        stats.follow();
        return true;
    }

    Fired send_to_mover(SanctumClause clause, Trigger trigger, int group) {
        return find_group(state_, group) ? send(play_, clause, trigger, {.group = group}) : Fired{};
    }

    /// A real move ends.
    Fired land(int group, Square to, std::optional<Direction> direction) {
        Fired fired;
        if (step_onto(group, to)) {
            mark_the_way(find_group(state_, group), direction);
            fired = send_to_mover(clause::movement_effects, Trigger::move, group);
            if (fired.sources > 0 && !find_group(state_, group))
                note_entering(play_, clause::movement_effects_gone, to);
            fired.add(send_to_mover(clause::movement_effects, Trigger::enter, group));
            play_.note_if(does_harm(state_.terrain[to], Harm::fatal_only), clause::movement_effects,
                          place::group(group));
            harm_those_on(play_, to, Harm::fatal_only);
        }
        play_.workings.mover.reset();
        return fired;
    }

    void mark_the_way(Found<Group> mover, std::optional<Direction> direction) {
        if (!mover) return;
        Group& group = *mover.group;
        if (is_outside_territory(play_.cards, mover.read_only(), group.square)) {
            group.home = group.square;
            play_.note(clause::movement_new_home, place::group(group.id, "home"));
        }
        if (direction && state_.terrain[group.square] == Terrain::swamp) {
            state_.swamp_exits[group.square] = opposite(*direction);
            play_.note(clause::terrain_swamp, place::group(group.id), place::swamp_exits);
        }
    }

    void merge(Found<Group> joiner, int winner) const {
        play_.note(clause::movement_join, place::groups(joiner.owner));
        play_.note(clause::movement_join_identity, place::groups(joiner.owner), place::graveyards);
        for (const int id :
             spells_where(state_, [&](const Spell& spell) { return spell.on.group == joiner.group->id; }))
            play_.note(clause::movement_join_spells, place::spell(id));
        join(play_, joiner, winner);
    }

    void moonwalk(Found<const Group> walker) {
        const Group& group = *walker.group;
        play_.note(clause::movement_moonwalk, place::all_groups);
        play_.tell(Told::moonwalks, clause::movement_moonwalk, group.id);
        // The whole board is tried, and most of it does not matter.
        Journal tried = play_.journal.on() ? Journal::recording() : Journal();
        const Traveller traveller(View(play_).noting_in(tried), walker);
        const auto distance = [from = group.square](Square to) {
            return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
        };
        std::optional<Square> nearest;
        bool is_tied = false;
        for (const Square square : board) {
            if (structure_at(state_, square) != nullptr || group_at(state_, square)) continue;
            if (!traveller.may_enter_ground(square)) continue;
            if (nearest && distance(square) > distance(*nearest)) continue;
            is_tied = nearest && distance(square) == distance(*nearest);
            if (!is_tied) nearest = square;
        }
        const auto is_about_bars = [](const Note& note) {
            return note.clause == as_clause(clause::movement_barred);
        };
        play_.note_if(std::ranges::any_of(tried.notes(), is_about_bars), clause::movement_barred,
                      place::all_groups);
        if (nearest) {
            const Terrain ground = state_.terrain[*nearest];
            play_.note_if(is_tied, clause::movement_moonwalk_ties, place::group(group.id));
            play_.note_if(ground == Terrain::ice || is_outside_territory(play_.cards, walker, *nearest),
                          clause::movement_moonwalk_landing, place::group(group.id));
            play_.note_if(ground == Terrain::swamp, clause::movement_moonwalk_landing, place::swamp_exits);
            const int id = group.id;
            leave(id);
            land(id, *nearest, std::nullopt);
            return;
        }
        play_.note(clause::movement_moonwalk_nowhere, place::all_groups, place::graveyards);
        const auto minions = group.minions;
        for (const Minion& minion : minions) take_away(play_, minion.id, Fate::removed);
    }

    Play& play_;
    State& state_;
    std::span<const March> marches_;
    std::span<const int> strays_;
    SquareMap<Booking> bookings_;
    SquareMap<std::optional<int>> winners_;  ///< at first the groups that stay put
    Scratch<Advance> advances_;
    bool reached_far_ = false;  ///< an effect has reached beyond the square of an arriving group
};

}  // namespace

void run_both_passes(Play& play, std::span<const March> marches, std::span<const int> strays) {
    if (marches.empty() && strays.empty()) return;
    Passes passes(play, marches, strays);
    for (const March& march : marches) passes.book(march);
    play.workings.is_in_passes = true;
    passes.settle_squares();
    passes.settle_bounces();
}

}  // namespace turnspec::sanctum
