// Each drill picks a value that few rules read, and this seat's own pieces where it can, since the
// peer's orders have to stay legal here for play to go on.
#include "impl/games/sanctum/lockstep/drills.hpp"

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

constexpr std::string_view cheat_name = "cheat";

class Saboteur {
  public:
    explicit Saboteur(State& state) : state_(state), owners_{state.seat, Owner::neutral, state.remote()} {}

    void corrupt(Category category) {
        switch (category) {
            case Category::terrain: change_terrain(); break;
            case Category::square_spells: change_square_spell(); break;
            case Category::structures: change_structure(); break;
            case Category::groups: change_group(); break;
            case Category::roster: change_roster(); break;
            case Category::hit_points: change_hit_points(); break;
            case Category::minion_spells: change_minion_spell(); break;
        }
    }

  private:
    /// The first square that fits. The seats search from opposite corners, so that the same drill on
    /// both sides is still a difference.
    [[nodiscard]] std::optional<Square> find_square(auto fits) const {
        auto squares = board;
        if (state_.seat == Owner::blue) std::ranges::reverse(squares);
        const auto found = std::ranges::find_if(squares, fits);
        return found == squares.end() ? std::nullopt : std::optional(*found);
    }

    [[nodiscard]] Square empty_square() const {
        const auto is_empty = [&](Square square) {
            return !group_at(state_, square) && any_structure_at(state_, square) == nullptr;
        };
        return find_square(is_empty).value();
    }

    /// An id far above those that play hands out, which leaves every counter as it is.
    int stray_id() {
        int& counter = state_.players.neutral.next_id;
        const int kept = std::exchange(counter, state_.seat == Owner::red ? id_counts / 3 : id_counts / 2);
        const int id = take_id(state_, Owner::neutral);
        counter = kept;
        return id;
    }

    Minion& add_neutral_recruit() {
        const Square square = empty_square();
        const int id = stray_id();
        Group& group = state_.players.neutral.groups.emplace_back(Group{id, square});
        return group.minions.emplace_back(new_recruit(stray_id(), Class::swordsman, Nation::djinn));
    }

    Minion* find_minion_if(auto fits) {
        for (const Owner owner : owners_) {
            for (Group& group : state_.side(owner).groups) {
                const auto found = std::ranges::find_if(group.minions, fits);
                if (found != group.minions.end()) return &*found;
            }
        }
        return nullptr;
    }

    Minion& any_minion() {
        Minion* minion = find_minion_if([](const Minion&) { return true; });
        return minion != nullptr ? *minion : add_neutral_recruit();
    }

    /// False if no spell has such a host.
    bool renumber_spell(auto fits) {
        for (const Owner owner : owners_) {
            for (Spell& spell : state_.side(owner).spells) {
                if (!fits(spell.on)) continue;
                spell.id = stray_id();
                return true;
            }
        }
        return false;
    }

    void add_neutral_spell(std::string_view card, const Host& host) {
        const Spell spell{stray_id(), starter_cards().id(card), host, std::nullopt};
        state_.players.neutral.spells.push_back(spell);
    }

    void change_terrain() {
        const auto plains =
            find_square([&](Square square) { return state_.terrain[square] == Terrain::plains; });
        state_.terrain[plains.value_or(board.front())] = plains ? Terrain::barren : Terrain::plains;
    }

    void change_square_spell() {
        if (!renumber_spell([](const Host& host) { return host.square.has_value(); }))
            add_neutral_spell("cessao-spiral", {.square = empty_square()});
    }

    void change_structure() {
        const auto square = find_square([&](Square candidate) {
            const Structure* structure = structure_at(state_, candidate);
            return structure != nullptr && structure->kind != StructureKind::sanctum;
        });
        if (!square) {
            state_.structures.push_back({.square = empty_square(), .novice_in = 2});
            return;
        }
        StructureKind& kind = structure_at(state_, *square)->kind;
        kind = kind == StructureKind::town ? StructureKind::colony : StructureKind::town;
    }

    void change_group() {
        for (const Owner owner : owners_) {
            std::vector<Group>& groups = state_.side(owner).groups;
            // The peer's next order to a group that it had lost here would stop the game.
            const auto found = std::ranges::find_if(
                groups, [&](const Group& group) { return owner != state_.remote() || group.is_monsters(); });
            if (found == groups.end()) continue;
            state_.side(owner == Owner::neutral ? state_.seat : Owner::neutral).groups.push_back(*found);
            groups.erase(found);
            return;
        }
        add_neutral_recruit();
    }

    void change_roster() {
        Minion& minion = any_minion();
        const int old_id = std::exchange(minion.id, stray_id());
        for (const Owner owner : owners_) {
            for (Spell& spell : state_.side(owner).spells) {
                if (spell.on.minion == old_id) spell.on.minion = minion.id;
            }
        }
    }

    void change_hit_points() {
        if (Minion* sturdy = find_minion_if([](const Minion& minion) { return minion.hp > 1; })) {
            --sturdy->hp;
            return;
        }
        Minion* wounded = find_minion_if([&](const Minion& minion) {
            const auto found = find_minion(state_, minion.id);
            return minion.hp < stats_of(state_, starter_cards(), *found.group)[found.slot].max_hp;
        });
        if (wounded != nullptr) {
            ++wounded->hp;
        } else {
            add_neutral_recruit();
        }
    }

    void change_minion_spell() {
        // True Aim stacks, so it makes no later cast illegal.
        if (!renumber_spell([](const Host& host) { return host.minion || host.group; }))
            add_neutral_spell("true-aim", {.minion = any_minion().id});
    }

    State& state_;
    std::array<Owner, 3> owners_;
};

}  // namespace

Drill Drill::parse(std::string_view text) {
    const std::size_t sign = std::min(text.find('@'), text.size());
    const std::string_view what = text.substr(0, sign);
    const std::string_view digits = text.substr(std::min(sign + 1, text.size()));
    Drill drill{named<Category>(what)};
    drill.turn = whole_number<int>(digits).value_or(0);
    if (drill.turn < 1)
        throw BadInput(
            fmt::format("\"{}\" is not CATEGORY@TURN with a turn from 1 to {}, such as hit-points@3",
                        abridged(text), std::numeric_limits<int>::max()));
    if (!drill.category && what != cheat_name) {
        std::vector<std::string_view> names = names_of<Category>();
        names.push_back(cheat_name);
        refuse_name("category", what, names);
    }
    return drill;
}

std::string Drill::name() const {
    return fmt::format("{}@{}", category ? name_of(*category) : cheat_name, turn);
}

void Drill::plant(State& state) const {
    if (category) {
        Saboteur(state).corrupt(*category);
    } else {
        Player& player = state.player(state.seat);
        ++player.mana[facts_of(player.house).primary];
    }
}

}  // namespace turnspec::sanctum::lockstep
