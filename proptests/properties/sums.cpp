// What the seven sums catch, and what they do not (sa.checksum.sums, sa.checksum.gather).
#include "impl/games/sanctum/lockstep/log.hpp"
#include "proptests/support/play.hpp"

namespace turnspec::sanctum {
namespace {

/// For each category that differs, the numbers of the squares on which it does.
using Traces = std::map<Category, std::set<int>>;

/// Takes two states through Gather, Terse and Verbose, and returns what the first one learns.
Traces traces_found(State ours, State theirs) {
    Journal unread;
    theirs.seat = ours.remote();
    for (State* state : {&ours, &theirs}) {
        state->result.reset();
        state->at = Step::checksum_gather;
        Rules::advance(*state, starter_cards(), unread);
    }
    const Input our_sums = checksum_message(ours);
    RC_ASSERT(!Rules::apply(ours, starter_cards(), checksum_message(theirs), unread));
    RC_ASSERT(!Rules::apply(theirs, starter_cards(), our_sums, unread));
    if (ours.at == Step::orders_issue) return {};

    Traces traces;
    const Entries our_entries = checksum_message(ours).entries.value();
    const Entries their_entries = checksum_message(theirs).entries.value();
    for (const auto& [category, entries] : our_entries) {
        std::set<int>& squares = traces[category];
        for (const auto& difference : lockstep::differing_entries(entries, their_entries.at(category)))
            squares.insert(EntryKey::unpack(difference.key).square.index());
    }
    return traces;
}

/// Makes one change to a state, and notes where the spec's table says that it shows. A change that
/// finds nothing to work on leaves the state as it is.
struct Tamperer {
    State state;
    Dice dice;
    Traces expected{};

    static constexpr int unused_id = 3 * id_counts - 1;

    void shows(Category category, Square square) { expected[category].insert(square.index()); }
    void shows(const Host& host) {
        shows(host.square ? Category::square_spells : Category::minion_spells,
              square_of(state, host).value());
    }

    /// The group and the minion of every slot.
    std::vector<Found<Group>> minions() {
        std::vector<Found<Group>> found;
        for (const Owner owner : all<Owner>) {
            for (Group& group : state.side(owner).groups) {
                for (int slot = 0; slot < count(group.minions); ++slot)
                    found.push_back({owner, &group, slot});
            }
        }
        return found;
    }
    Found<Group> any_minion() { return minions().empty() ? Found<Group>{} : Found(dice.pick(minions())); }

    std::vector<Spell*> spells() {
        std::vector<Spell*> found;
        for (const Owner owner : all<Owner>) {
            for (Spell& spell : state.side(owner).spells) {
                if (spell.on != Host{}) found.push_back(&spell);
            }
        }
        return found;
    }
    Spell* any_spell() { return spells().empty() ? nullptr : dice.pick(spells()); }

    template <class E>
    E other_than(E value) {
        return all<E>[(static_cast<int>(value) + dice.between(1, count(all<E>) - 1)) % count(all<E>)];
    }

    void set_terrain() {
        const Square square = dice.pick(board);
        state.terrain[square] = other_than(state.terrain[square]);
        shows(Category::terrain, square);
    }

    void swap_terrain() {
        const std::array squares{dice.pick(board), dice.pick(board)};
        if (state.terrain[squares[0]] == state.terrain[squares[1]]) return;
        std::swap(state.terrain[squares[0]], state.terrain[squares[1]]);
        for (const Square square : squares) shows(Category::terrain, square);
    }

    void set_structure() {
        Structure& structure = dice.pick(state.structures);
        if (dice.percent(50)) {
            structure.kind = other_than(structure.kind);
        } else {
            structure.owner = other_than(structure.owner);
        }
        shows(Category::structures, structure.square);
    }

    void swap_structure_owners() {
        Structure& one = dice.pick(state.structures);
        Structure& other = dice.pick(state.structures);
        if (one.owner == other.owner) return;
        std::swap(one.owner, other.owner);
        for (const Square square : {one.square, other.square}) shows(Category::structures, square);
    }

    void hand_over(Square square, Owner to) {
        const auto found = group_at(state, square);
        state.side(to).groups.push_back(*found.group);
        std::erase_if(state.side(found.owner).groups,
                      [&](const Group& group) { return group.square == square; });
        shows(Category::groups, square);
    }

    void set_group_owner() {
        if (const auto found = any_minion()) hand_over(found.group->square, other_than(found.owner));
    }

    void swap_group_owners() {
        const std::array two{any_minion(), any_minion()};
        if (two[0].owner == two[1].owner) return;
        const Square second = two[1].group->square;
        hand_over(two[0].group->square, two[1].owner);
        hand_over(second, two[0].owner);
    }

    void move_group() {
        const auto found = any_minion();
        const Square to = dice.pick(board);
        if (!found || group_at(state, to)) return;
        for (const Square square : {found.group->square, to}) {
            found.group->square = square;
            for (const Category category : {Category::groups, Category::roster, Category::hit_points})
                shows(category, square);
            for (const Spell* spell : spells()) {
                if (find_host(state, spell->on).group == found.group) shows(spell->on);
            }
        }
    }

    void add_minion() {
        const auto found = any_minion();
        if (!found || count(found.group->minions) == max_group) return;
        found.group->minions.push_back(new_recruit(unused_id, Class::archer, Nation::elf));
        for (const Category category : {Category::groups, Category::roster, Category::hit_points})
            shows(category, found.group->square);
    }

    /// Its spells stay with it.
    void renumber(Found<Group> found, int id) {
        for (Spell* spell : spells()) {
            if (spell->on.minion == found.minion().id) spell->on.minion = id;
        }
        found.minion().id = id;
        shows(Category::roster, found.group->square);
    }

    void set_minion_id() {
        if (const auto found = any_minion()) renumber(found, unused_id);
    }

    void swap_minion_ids() {
        const std::array two{any_minion(), any_minion()};
        if (!two[0] || two[0].minion().id == two[1].minion().id) return;
        const std::array ids{two[0].minion().id, two[1].minion().id};
        renumber(two[0], unused_id);
        renumber(two[1], ids[0]);
        renumber(two[0], ids[1]);
    }

    void set_hit_points() {
        const auto found = any_minion();
        if (!found) return;
        found.minion().hp += dice.one_of({-1, 1, 256, 65'536});
        shows(Category::hit_points, found.group->square);
    }

    void swap_hit_points() {
        const std::array two{any_minion(), any_minion()};
        if (!two[0] || two[0].minion().hp == two[1].minion().hp) return;
        std::swap(two[0].minion().hp, two[1].minion().hp);
        for (const auto& found : two) shows(Category::hit_points, found.group->square);
    }

    void set_spell_id() {
        Spell* spell = any_spell();
        if (spell == nullptr) return;
        spell->id = unused_id;
        shows(spell->on);
    }

    void swap_spell_ids() {
        Spell* one = any_spell();
        Spell* other = any_spell();
        for (Spell* spell : spells()) {  // two on one host differ in nothing but their position
            if (spell != one && spell->on == one->on) other = spell;
        }
        if (one == other) return;
        std::swap(one->id, other->id);
        for (const Spell* spell : {one, other}) shows(spell->on);
    }

    void add_spell() {
        Host host{.square = dice.pick(board)};
        if (const auto found = any_minion(); found && dice.percent(66))
            host = dice.percent(50) ? Host{.minion = found.minion().id} : Host{.group = found.group->id};
        state.side(dice.pick(all<Owner>)).spells.push_back({unused_id, CardId{}, host, std::nullopt});
        shows(host);
    }

    void remove_spell() {
        const Spell* spell = any_spell();
        if (spell == nullptr) return;
        shows(spell->on);
        const int id = spell->id;
        for (const Owner owner : all<Owner>)
            std::erase_if(state.side(owner).spells, [&](const Spell& other) { return other.id == id; });
    }
};

TEST(Sums, one_change_shows_in_exactly_the_categories_and_squares_that_cover_it) {
    constexpr std::array changes{&Tamperer::set_terrain,     &Tamperer::swap_terrain,
                                 &Tamperer::set_structure,   &Tamperer::swap_structure_owners,
                                 &Tamperer::set_group_owner, &Tamperer::swap_group_owners,
                                 &Tamperer::move_group,      &Tamperer::add_minion,
                                 &Tamperer::set_minion_id,   &Tamperer::swap_minion_ids,
                                 &Tamperer::set_hit_points,  &Tamperer::swap_hit_points,
                                 &Tamperer::set_spell_id,    &Tamperer::swap_spell_ids,
                                 &Tamperer::add_spell,       &Tamperer::remove_spell};
    std::array<int, changes.size()> made{};
    std::set<Category> alone;
    test::holds_for(400, [&] {
        const State state = test::reachable_state<Kit>();
        Rng rng = test::any_rng();
        for (std::size_t change = 0; change < changes.size(); ++change) {
            Tamperer tamperer{state, Dice(rng)};
            (tamperer.*changes[change])();
            RC_LOG() << "change " << change << '\n';
            RC_ASSERT(traces_found(state, tamperer.state) == tamperer.expected);
            if (!tamperer.expected.empty()) ++made[change];
            if (tamperer.expected.size() == 1) alone.insert(tamperer.expected.begin()->first);
        }
    });
    EXPECT_GE(std::ranges::min(made), 20);
    EXPECT_EQ(alone.size(), enum_size<Category>);
}

TEST(Sums, replicas_can_drift_in_each_admitted_blind_spot_and_still_agree) {
    const State state = test::state_from<Kit>(R"({"players": {"red": {
        "hand": ["pyx"], "deck": ["void", "oasis"],
        "groups": [{"square": [5, 5], "minions": [{"id": 3}]}],
        "spells": [{"card": "weakness", "on": {"minion": 3}}, {"card": "threshold-of-order", "on": {}}]}}})");
    const std::map<std::string_view, void (*)(State&)> blind_spots{
        {"mana", [](State& drifted) { ++drifted.players.red.mana[Mana::will]; }},
        {"hands", [](State& drifted) { drifted.players.red.hand.clear(); }},
        {"decks", [](State& drifted) { std::ranges::reverse(drifted.players.red.deck); }},
        {"novices", [](State& drifted) { ++drifted.structures[0].novices; }},
        {"levels", [](State& drifted) { ++drifted.players.red.groups[0].minions[0].level; }},
        {"initiative", [](State& drifted) { drifted.initiative = Owner::blue; }},
        {"the generator", [](State& drifted) { drifted.rng.next(); }},
        {"spells on the globe", [](State& drifted) { drifted.players.red.spells.pop_back(); }},
        {"which card a spell is",
         [](State& drifted) { drifted.players.red.spells[0].card = starter_cards().id("stupefy"); }}};
    for (const auto& [name, drift] : blind_spots) {
        State drifted = state;
        drift(drifted);
        EXPECT_NE(digest(drifted), digest(state)) << name;
        EXPECT_EQ(gather_sums(drifted), gather_sums(state)) << name;
    }
}

}  // namespace
}  // namespace turnspec::sanctum
