#include "impl/games/sanctum/scenes.hpp"

#include "impl/games/sanctum/aiming.hpp"
#include "impl/games/sanctum/decks.hpp"

namespace turnspec::sanctum {
namespace {

class Scene {
  public:
    Scene(State& state, const Setting& setting, const Theme& theme, Dice dice)
        : state_(state), cards_(setting.cards), setting_(setting), theme_(theme), dice_(dice) {}

    void set() {
        lay_terrain();
        for (int towns = theme_.has_towns ? dice_.between(1, 2) : 0; towns > 0; --towns) add_town();
        add_creatures();
        const int least_fronts = (theme_.has_fights ? 1 : 0) + (theme_.is_crowded() ? 1 : 0);
        for (int fronts = dice_.between(0, 1) + least_fronts; fronts > 0; --fronts) add_front();
        for (const Owner owner : all<Owner>) {
            for (Group& group : state_.side(owner).groups) vary(owner, group);
            drop_the_unviable(owner);
        }
        add_spells();
        for (Structure& structure : state_.structures) vary(structure);
        list_ages();
    }

  private:
    [[nodiscard]] bool is_open(Square square) const {
        return square.on_board() && structure_at(state_, square) == nullptr && !is_entrance(state_, square);
    }

    [[nodiscard]] std::vector<Found<Group>> groups_where(auto holds) const {
        std::vector<Found<Group>> found;
        for (const Owner owner : all<Owner>) {
            for (Group& group : state_.side(owner).groups) {
                if (holds(group)) found.push_back({owner, &group});
            }
        }
        return found;
    }

    /// It may be off the board.
    Square beside_a_group() {
        const auto groups = groups_where([](const Group&) { return true; });
        if (groups.empty()) return dice_.pick(setting_.arena);
        const Square square = dice_.pick(groups).group->square;
        return square.towards(dice_.pick(all<Direction>));
    }

    void lay_terrain() {
        if (theme_.terrains.empty()) return;
        const int density = dice_.one_of({15, 35, 60});
        for (const Square square : setting_.arena) {
            if (is_open(square) && dice_.percent(density))
                state_.terrain[square] = dice_.pick(theme_.terrains);
        }
    }

    Group& found_group(Owner owner, Square square) {
        return state_.side(owner).groups.emplace_back(Group{take_id(state_, owner), square});
    }

    void add_recruits(Owner owner, Square square) {
        Group& group = found_group(owner, square);
        for (int left = dice_.between(1, setting_.small_fights ? 2 : 4); left > 0; --left) {
            const Class kind = dice_.one_of({Class::swordsman, Class::archer});
            group.minions.push_back(
                new_recruit(take_id(state_, owner), kind, nation_of(state_.player(owner).house)));
        }
    }

    /// One that is about to make a novice, and often one that is about to be captured.
    void add_town() {
        const Square square = beside_a_group();
        if (!is_open(square) || group_at(state_, square)) return;
        Structure town{square, dice_.one_of({StructureKind::town, StructureKind::colony}),
                       dice_.pick(both_players)};
        town.novices = dice_.between(0, 3);
        town.novice_in = 1;
        town.mana = dice_.pick(all<Mana>);
        state_.terrain[square] = Terrain::plains;
        state_.structures.push_back(town);
        if (dice_.percent(60)) add_recruits(dice_.pick(both_players), square);
    }

    void add_monsters(CardId card) {
        const Square square = beside_a_group();
        if (!is_open(square) || group_at(state_, square)) return;
        const Owner owner = dice_.pick(all<Owner>);
        Group& group = found_group(owner, square);
        group.home = square;
        const int size = std::min(cards_[card].creature.count, setting_.small_fights ? 2 : max_group);
        while (count(group.minions) < size)
            group.minions.push_back(new_creature(take_id(state_, owner), cards_, card));
    }

    /// It takes a recruit's place, so that no group grows.
    void enlist(CardId card) {
        const auto groups = groups_where([](const Group& group) { return !group.is_monsters(); });
        if (groups.empty()) return;
        Minion& minion = dice_.pick(dice_.pick(groups).group->minions);
        minion = new_creature(minion.id, cards_, card);
    }

    void add_creatures() {
        Pile creatures = theme_.creatures;
        if (theme_.has_monsters) {
            const Pile monsters = cards_where(cards_, setting_.pool, brings_monsters);
            std::ranges::copy(random_pile(monsters, dice_, 2), std::back_inserter(creatures));
        }
        for (const CardId card : creatures) {
            if (cards_[card].creature.class_ == Class::monster) {
                add_monsters(card);
            } else if (dice_.percent(70)) {
                enlist(card);
            }
        }
    }

    /// Recruits that are about to fight a group.
    void add_front() {
        const auto groups = groups_where([](const Group&) { return true; });
        if (groups.empty()) return;
        const Found<Group> attacked = dice_.pick(groups);
        const Square square = attacked.group->square.towards(dice_.pick(all<Direction>));
        if (is_open(square) && !group_at(state_, square)) add_recruits(opponent(attacked.owner), square);
    }

    void vary(Owner owner, Group& group) {
        const bool is_steered = usual_control(owner, group) == Control::player;
        if (dice_.percent(group.is_monsters() ? 20 : 4))
            group.control = is_steered ? Control::computer : Control::player;
        for (Minion& minion : group.minions) {
            if (!minion.card && !theme_.nations.empty() && dice_.percent(35))
                minion.nation = dice_.pick(theme_.nations);
            if (dice_.percent(2)) minion.boosts.attacks = dice_.one_of({-1, 1});
        }
    }

    void vary(Structure& structure) {
        const int guests = dice_.percent(40) ? dice_.between(0, structure.novices) : 0;
        while (count(structure.guests) < guests)
            structure.guests.push_back(dice_.one_of({Nation::imp, Nation::cyclops, Nation::elf}));
        for (const Owner who : both_players) {
            if (structure.kind != StructureKind::sanctum && dice_.percent(25))
                state_.player(who).capture_mana[structure.square] = dice_.pick(all<Mana>);
        }
    }

    /// Only a group's own spells and abilities bear on its hit points.
    [[nodiscard]] bool is_viable(const Group& group) const {
        return std::ranges::all_of(stats_of(state_, cards_, group),
                                   [](const Stats& stats) { return stats.max_hp > 0; });
    }

    void drop_the_unviable(Owner owner) {
        std::vector<Group>& groups = state_.side(owner).groups;
        for (int index = count(groups) - 1; index >= 0; --index) {
            if (!is_viable(groups[index])) groups.erase(groups.begin() + index);
        }
    }

    [[nodiscard]] bool is_fighting(const Group& group) const {
        return std::ranges::any_of(fights_, [&](const Meeting& fight) {
            return fight.first == group.id || fight.second == group.id;
        });
    }

    std::optional<Host> piece_for(const Card& card) {
        const auto fits = [&](const Minion& minion) { return is_target_for(card.target, minion); };
        const auto has_fitting = [&](const Group& group) { return std::ranges::any_of(group.minions, fits); };
        auto groups =
            groups_where([&](const Group& group) { return has_fitting(group) && is_fighting(group); });
        if (groups.empty() || dice_.percent(25)) groups = groups_where(has_fitting);
        if (groups.empty()) return std::nullopt;
        const Group& group = *dice_.pick(groups).group;
        if (card.on_group()) return Host{.group = group.id};
        std::vector<int> minions;
        for (const Minion& minion : group.minions) {
            if (fits(minion)) minions.push_back(minion.id);
        }
        return Host{.minion = dice_.pick(minions)};
    }

    /// Under a group, or where one may step next.
    std::optional<Host> square_for(const Card& card) {
        const auto standing = groups_where([&](const Group& group) { return is_open(group.square); });
        const Square square =
            !standing.empty() && dice_.percent(40) ? dice_.pick(standing).group->square : beside_a_group();
        if (!is_open(square)) return std::nullopt;
        if (card.terrain && state_.terrain[square] != card.terrain) {
            if (is_borne_by({.square = square}, std::nullopt)) return std::nullopt;
            state_.terrain[square] = *card.terrain;
        }
        return Host{.square = square};
    }

    std::optional<Host> host_for(const Card& card) {
        if (card.target == TargetKind::globe) return Host{};
        if (card.target == TargetKind::square) return square_for(card);
        if (card.target != TargetKind::structure) return piece_for(card);
        const auto towns = std::span(state_.structures).subspan(both_players.size());
        return towns.empty() ? std::nullopt : std::optional(Host{.square = dice_.pick(towns).square});
    }

    /// Without a card, whether the host bears any.
    [[nodiscard]] bool is_borne_by(const Host& host, std::optional<CardId> card) const {
        return std::ranges::any_of(all<Owner>, [&](Owner owner) {
            return std::ranges::any_of(state_.side(owner).spells, [&](const Spell& spell) {
                return spell.on == host && card.value_or(spell.card) == spell.card;
            });
        });
    }

    Owner caster_of(const Card& card, const Host& host) {
        if (dice_.percent(card.engine ? 85 : 6)) return Owner::neutral;
        const auto bearer = find_host(state_, host);
        return bearer && (card.friendly || dice_.percent(40)) ? bearer.owner : dice_.pick(both_players);
    }

    void add_spell(CardId id) {
        const Card& card = cards_[id];
        const auto host = host_for(card);
        if (!host || (!card.stacks && !card.engine && is_borne_by(*host, id))) return;

        const Owner caster = caster_of(card, *host);
        Spell spell{take_id(state_, caster), id, *host, std::nullopt};
        if (card.turns)
            spell.turns = dice_.percent(50) ? std::min(*card.turns, 1) : dice_.between(0, *card.turns);
        spell.tokens = card.tokens;
        if (has_op(card, {Op::tokens}) || card.revolves || card.recursive) spell.tokens = dice_.between(0, 3);
        std::vector<Spell>& spells = state_.side(caster).spells;
        spells.push_back(spell);
        const auto bearer = find_host(state_, *host);
        if (bearer && !is_viable(*bearer.group)) spells.pop_back();
    }

    void add_spells() {
        fights_ = meetings(state_, cards_);
        const Pile lasting =
            cards_where(cards_, setting_.pool, [](const Card& card) { return card.lasts(); });
        Pile spells = random_pile(lasting, dice_, dice_.one_of({0, 0, 1, 3}));
        for (const CardId card : theme_.lasting) {
            int copies = cards_[card].target == TargetKind::globe ? dice_.one_of({0, 1, 1, 2})
                                                                  : dice_.one_of({0, 1, 1, 2, 2, 3});
            if (cards_[card].relation) copies += 3;  // it takes two groups that meet
            spells.insert(spells.end(), copies, card);
        }
        dice_.rng().shuffle(spells);
        for (const CardId card : spells) add_spell(card);
    }

    /// In any order, and now and then with gaps, as when a game began under an earlier edition.
    void list_ages() {
        std::vector<Aged> ages;
        for (const Owner owner : all<Owner>) {
            for (const Spell& spell : state_.side(owner).spells) ages.push_back({.spell = spell.id});
            for (const Group& group : state_.side(owner).groups) {
                for (const Minion& minion : group.minions) {
                    if (minion.card && !cards_[*minion.card].creature.abilities.empty())
                        ages.push_back({.minion = minion.id});
                }
            }
        }
        constexpr EnumSet harmful{Terrain::desert, Terrain::lava, Terrain::volcano, Terrain::water,
                                  Terrain::void_};
        for (const Square square : setting_.arena) {
            if (harmful.has(state_.terrain[square]) && dice_.percent(group_at(state_, square) ? 60 : 10))
                ages.push_back({.square = square});
        }
        dice_.rng().shuffle(ages);
        if (dice_.percent(25)) ages.resize(dice_.between(0, count(ages)));
        state_.ages = std::move(ages);
    }

    State& state_;
    const Cards& cards_;
    const Setting& setting_;
    const Theme& theme_;
    Dice dice_;
    Meetings fights_;
};

}  // namespace

void set_scene(State& state, const Setting& setting, const Theme& theme, Dice dice) {
    Scene(state, setting, theme, dice).set();
}

}  // namespace turnspec::sanctum
