// Where most of Sanctum's generated games begin: crowded positions in one corner of the board.
#include "impl/games/sanctum/aiming.hpp"
#include "impl/games/sanctum/decks.hpp"
#include "impl/games/sanctum/editions.hpp"
#include "impl/games/sanctum/history.hpp"
#include "impl/games/sanctum/scenes.hpp"

namespace turnspec::sanctum {
namespace {

class PositionMaker {
  public:
    PositionMaker(const Cards& cards, const Pile& pool, Dice dice, bool small_fights)
        : cards_(cards), pool_(pool), dice_(dice), small_fights_(small_fights) {}

    State make(std::optional<std::string_view> step) {
        if (dice_.edition() >= second_edition) {
            theme_ = choose_theme(cards_, pool_, dice_);
            favourites_ = theme_->cards;
            if (const Realm realm = dice_.pick(all<Realm>); realm != Realm::veldt) state_.realm = realm;
        }
        state_.rng = dice_.position_rng();
        state_.turn = dice_.percent(1) ? bound : dice_.between(1, 60);
        if (theme_ && dice_.percent(8)) state_.turn = 1;
        state_.seat = dice_.pick(both_players);
        state_.initiative = dice_.pick(both_players);
        state_.at = starting_step(step.value_or(""));
        for (const Owner who : both_players) deal_to(state_.player(who));

        is_jam_ = step && step->starts_with("movement") && dice_.percent(60);
        choose_arena();
        add_structures();
        add_terrain();
        add_groups();
        if (theme_) {
            const Setting setting{cards_, pool_, arena_, small_fights_};
            set_scene(state_, setting, *theme_, dice_);
            add_history(state_, setting, *theme_, dice_);
        } else {
            for (int spells = dice_.one_of({0, 2, 4, 8, 14}); spells > 0; --spells) add_spell();
        }
        settle_minions();
        // Counters are what a port would work out for itself: above every id.
        const int counter = std::max(
            {state_.players.red.next_id, state_.players.blue.next_id, state_.players.neutral.next_id});
        for (const Owner owner : all<Owner>) state_.side(owner).next_id = counter;

        if (state_.at == Step::checksum_legit) {
            for (const Owner who : both_players) state_.player(who).mana = production(state_, cards_, who);
            for (int cheats = dice_.one_of({0, 0, 1, 1, 3}); cheats > 0; --cheats)
                cheat(dice_.pick(both_players));
            if (dice_.percent(25)) state_.chat.assign(chat_kept - dice_.between(0, 1), "hi");
        }
        return state_;
    }

  private:
    Step starting_step(std::string_view aim) {
        if (aim.starts_with("start")) return Step::start_experience;
        if (aim.starts_with("checksum")) return Step::checksum_legit;
        if (aim.starts_with("combat") && dice_.percent(70)) return Step::combat_before;
        if (aim.empty() && theme_ && theme_->has_fights && dice_.percent(25)) return Step::combat_before;
        return dice_.percent(aim.empty() ? 75 : 100) ? Step::orders_issue : Step::start_experience;
    }

    void deal_to(Player& player) {
        player.house = dice_.pick(all<House>);
        player.town_mana = dice_.percent(70) ? facts_of(player.house).primary : dice_.pick(all<Mana>);
        // A few cards in several copies, so that one is cast twice and both players cast it.
        if (favourites_.empty()) favourites_ = random_pile(pool_, dice_, dice_.one_of({3, 6, 24}));
        fill_fairly(player.deck, cards_, favourites_, dice_, dice_.between(3, 12));
        for (int held = dice_.between(2, 6); held > 0 && !player.deck.empty(); --held) {
            player.hand.push_back(player.deck.back());
            player.deck.pop_back();
        }

        if (theme_ && theme_->is_crowded()) {
            const auto add_to = [&](Pile& pile, const Pile& pool, int number) {
                Pile both = player.hand;
                both.insert(both.end(), player.deck.begin(), player.deck.end());
                const int had = count(both);
                fill_fairly(both, cards_, pool, dice_, had + number);
                pile.insert(pile.end(), both.begin() + had, both.end());
            };
            add_to(player.hand, theme_->darts, 3);
            // What an effect has acted on shows in the cards that its sequel mills.
            add_to(player.deck, favourites_, dice_.one_of({0, 15, 25}));
        }

        const int wealth = theme_ ? dice_.one_of({0, 3, 14, 20, 20}) : dice_.one_of({0, 3, 9, 14});
        for (const Mana type : all<Mana>) player.trained_mana[type] = dice_.between(wealth / 2, wealth);
        player.mana = player.trained_mana;
        if (wealth > 0) return;
        for (const CardId card : random_pile(player.hand, dice_, 2)) {  // exactly enough for these
            for (const Mana type : all<Mana>)
                player.mana[type] = bounded_sum(player.mana[type], cards_[card].cost[type]);
        }
    }

    void choose_arena() {
        const Square centre =
            dice_.percent(25) ? dice_.one_of({red_sanctum, blue_sanctum}) : dice_.pick(board);
        const int reach = is_jam_ ? 1 : dice_.one_of({1, 2, 2, 2, 3, 3, 24});
        std::ranges::copy_if(board, std::back_inserter(arena_), [&](Square square) {
            return std::abs(square.x - centre.x) + std::abs(square.y - centre.y) <= reach + 1 &&
                   std::max(std::abs(square.x - centre.x), std::abs(square.y - centre.y)) <= reach;
        });
    }

    [[nodiscard]] bool is_open(Square square) const {
        return structure_at(state_, square) == nullptr && !is_entrance(state_, square);
    }

    void add_structure(Square square, StructureKind kind, Owner owner) {
        Structure structure{square, kind, owner};
        structure.novice_in = structure.full_countdown();
        if (owner != Owner::neutral) {
            structure.novices = dice_.one_of({0, 1, 1, 2, 3, 7, 8, 8});
            structure.novice_in =
                dice_.between(structure.novices == max_novices ? 0 : 1, structure.novice_in);
            if (kind != StructureKind::sanctum) structure.mana = dice_.pick(all<Mana>);
        }
        state_.structures.push_back(structure);
    }

    void add_structures() {
        add_structure(red_sanctum, StructureKind::sanctum, Owner::red);
        add_structure(blue_sanctum, StructureKind::sanctum, Owner::blue);
        for (int towns = dice_.one_of({0, 1, 2, 4}); towns > 0; --towns) {
            const Square square = dice_.pick(arena_);
            const StructureKind kind = dice_.percent(25) ? StructureKind::colony : StructureKind::town;
            if (is_open(square)) add_structure(square, kind, dice_.pick(all<Owner>));
        }
    }

    void add_terrain() {
        const std::array theme{dice_.pick(all<Terrain>), dice_.pick(all<Terrain>),
                               dice_.one_of({Terrain::ice, Terrain::swamp, Terrain::desert, Terrain::mountain,
                                             Terrain::forest})};
        const int density = dice_.one_of({0, 20, 20, 50, 80});
        for (const Square square : arena_) {
            if (is_open(square) && dice_.percent(density)) state_.terrain[square] = dice_.pick(theme);
        }
    }

    void add_recruits(Group& group, Owner owner, int size) {
        const Pile heroes =
            cards_where(cards_, pool_, [](const Card& card) { return card.type == CardType::hero; });
        const int archers = dice_.one_of({0, 40, 40, 100});
        while (count(group.minions) < size) {
            const bool is_native = owner != Owner::neutral && dice_.percent(80);
            const Nation nation = is_native ? nation_of(state_.player(owner).house) : dice_.pick(all<Nation>);
            Minion minion = new_recruit(take_id(state_, owner),
                                        dice_.percent(archers) ? Class::archer : Class::swordsman, nation);
            minion.experience = dice_.one_of({Experience::none, Experience::none, Experience::none,
                                              Experience::qualified, Experience::awarded});
            if (!heroes.empty() && dice_.percent(3))
                minion = new_creature(minion.id, cards_, dice_.pick(heroes));
            group.minions.push_back(minion);
        }
    }

    int group_size() {
        if (is_jam_) return dice_.between(3, small_fights_ ? 5 : 6);
        return small_fights_ ? dice_.one_of({1, 1, 2, 2, 2, 3, 3, 4})
                             : dice_.one_of({1, 1, 1, 2, 2, 3, 4, 4, 5, 7, 8});
    }

    void add_groups() {
        const Pile monsters = cards_where(cards_, pool_, [&](const Card& card) {
            const bool is_small = card.creature.count * card.creature.attacks <= 4;
            return brings_monsters(card) && (is_small || !small_fights_);
        });
        const int monster_percent = dice_.one_of({0, 15, 40});
        // One-sided boards are for joining.
        const int red_percent = is_jam_ ? dice_.one_of({15, 85}) : dice_.one_of({50, 50, 50, 5, 95});
        const int tries = count(arena_) > 50 ? dice_.between(8, 24) : dice_.between(is_jam_ ? 6 : 2, 8);
        for (int left = tries; left > 0; --left) {
            const Square square =
                dice_.percent(20) ? dice_.pick(state_.structures).square : dice_.pick(arena_);
            const Structure* structure = structure_at(state_, square);
            Owner owner = dice_.percent(red_percent) ? Owner::red : Owner::blue;
            if (structure != nullptr && structure->kind == StructureKind::sanctum && dice_.percent(80))
                owner = structure->owner;
            const bool is_monsters =
                structure == nullptr && !monsters.empty() && dice_.percent(monster_percent);
            if (dice_.percent(is_monsters ? 30 : 4)) owner = Owner::neutral;
            if (group_at(state_, square)) continue;

            Group group{take_id(state_, owner), square};
            if (is_monsters) {
                const CardId card = dice_.pick(monsters);
                group.home = square;
                while (count(group.minions) < cards_[card].creature.count)
                    group.minions.push_back(new_creature(take_id(state_, owner), cards_, card));
            } else {
                add_recruits(group, owner, group_size());
            }
            std::vector<Group>& groups = state_.side(owner).groups;
            groups.insert(groups.begin() + (dice_.percent(30) ? 0 : count(groups)), group);
        }
    }

    std::optional<Host> host_for(const Card& card) {
        const Square square =
            card.target == TargetKind::structure ? dice_.pick(state_.structures).square : dice_.pick(arena_);
        const Structure* structure = structure_at(state_, square);
        if (card.target == TargetKind::globe) return Host{};
        if (card.target == TargetKind::structure) {
            return structure->kind == StructureKind::sanctum ? std::nullopt
                                                             : std::optional(Host{.square = square});
        }
        if (card.target == TargetKind::square) {
            if (!is_open(square) || (card.terrain && state_.terrain[square] != Terrain::plains))
                return std::nullopt;
            state_.terrain[square] = card.terrain.value_or(state_.terrain[square]);
            return Host{.square = square};
        }
        const std::vector<Group>& groups = state_.side(dice_.pick(all<Owner>)).groups;
        if (groups.empty()) return std::nullopt;
        const Group& group = dice_.pick(groups);
        const Minion& minion = dice_.pick(group.minions);
        if (!is_target_for(card.target, minion)) return std::nullopt;
        return card.on_minion() ? Host{.minion = minion.id} : Host{.group = group.id};
    }

    void add_spell() {
        const Pile lasting = cards_where(cards_, dice_.percent(40) ? favourites_ : pool_,
                                         [](const Card& card) { return card.lasts(); });
        if (lasting.empty()) return;
        const CardId id = dice_.pick(lasting);
        const Card& card = cards_[id];
        const auto host = host_for(card);
        const auto is_copy = [&](const Spell& spell) { return spell.card == id && spell.on == host; };
        const bool is_there = std::ranges::any_of(state_.players.red.spells, is_copy) ||
                              std::ranges::any_of(state_.players.blue.spells, is_copy);
        if (!host || (is_there && !card.stacks)) return;

        const Owner caster = dice_.pick(both_players);
        std::vector<Spell>& spells = state_.side(caster).spells;
        spells.push_back({take_id(state_, caster), id, *host,
                          card.turns ? std::optional(dice_.between(0, *card.turns)) : std::nullopt});
        const auto bearer = find_host(state_, *host);
        if (bearer && stats_of(state_, cards_, *bearer.group)[bearer.slot].max_hp <= 0) spells.pop_back();
    }

    void settle_minions() {
        const int wounded_percent = dice_.one_of({0, 40, 90});
        for (const Owner owner : all<Owner>) {
            for (Group& group : state_.side(owner).groups) {
                const GroupStats stats = stats_of(state_, cards_, group);
                for (int slot = 0; slot < count(stats); ++slot) {
                    group.minions[slot].level = stats[slot].fair_level;
                    group.minions[slot].hp = dice_.percent(wounded_percent)
                                                 ? dice_.between(1, stats[slot].max_hp)
                                                 : stats[slot].max_hp;
                }
            }
        }
    }

    void cheat(Owner who) {
        Player& player = state_.player(who);
        const int kind = dice_.between(0, 4);
        if (kind == 0) {
            int& mana = player.mana[dice_.pick(all<Mana>)];
            mana += mana == bound || (mana > 0 && dice_.percent(50)) ? -1 : 1;
        } else if (kind == 1) {
            dice_.pick(state_.structures).novices = max_novices + 1;
        } else if (kind == 2 && !player.hand.empty()) {
            const CardId card = player.hand.front();
            while (std::ranges::count(player.hand, card) + std::ranges::count(player.deck, card) <=
                   max_copies)
                player.deck.push_back(card);
        } else if (!player.groups.empty()) {
            Minion& minion = dice_.pick(dice_.pick(player.groups).minions);
            if (kind == 3) minion.hp = bounded_sum(minion.hp, 1);
            if (kind == 4) minion.level = dice_.between(0, max_level);
        }
    }

    const Cards& cards_;
    const Pile& pool_;
    Dice dice_;
    bool small_fights_;
    State state_;
    std::optional<Theme> theme_;  ///< edition 1 has so few cards that it needs none
    Pile favourites_;
    std::vector<Square> arena_;
    bool is_jam_ = false;  ///< middling groups side by side, which bounce as often as they join
};

}  // namespace

State Kit::position(const Cards& cards, const Pile& pool, Dice dice, std::optional<std::string_view> step,
                    bool small_fights) {
    return PositionMaker(cards, pool, dice, small_fights).make(step);
}

}  // namespace turnspec::sanctum
