// The defaults of a Sanctum state, and what makes one malformed (spec/sanctum/state.md). A state that is
// only unfair is loaded, because the Legit step has to see it.
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int no_id = -1;

void check_on_board(Square square, std::string_view key) {
    if (!square.on_board()) demand(false, key, fmt::format("[{}, {}] is off the board", square.x, square.y));
}

class Completion {
  public:
    Completion(State& state, const Cards& cards, const json::object& given)
        : state_(state), cards_(cards), given_(given) {}

    void run() {
        demand_range(state_.turn, "turn", 1);
        demand(state_.seat != Owner::neutral, "seat", "is red or blue");
        demand(state_.initiative != Owner::neutral, "initiative", "is red or blue");
        demand(state_.result.has_value() == (state_.at == Step::over), "result",
               "is set when `at` is over, and only then");
        if (state_.realm == Realm::veldt) state_.realm.reset();

        for_each_side([&](Owner owner, const json::object& own) { complete_pieces(owner, own); });
        complete_structures();
        assign_ids();
        for_each_side([&](Owner owner, const json::object& own) {
            for_each_given(state_.side(owner).spells, own, "spells",
                           [&](Spell& spell, const json::object& keys) { complete_spell(spell, keys); });
            if (owner != Owner::neutral) complete_orders(owner, own);
        });
        for_each_side([&](Owner owner, const json::object& own) {
            for_each_given(state_.side(owner).groups, own, "groups",
                           [&](Group& group, const json::object& keys) { complete_stats(group, keys); });
        });

        check_ages();

        const bool has_gathered = state_.at == Step::checksum_terse || state_.at == Step::checksum_verbose;
        if (has_gathered && !object_at(given_, "checksum").contains("sums"))
            state_.checksum.sums = gather_sums(state_);
    }

  private:
    void for_each_side(auto visit) {
        for (const Owner owner : all<Owner>) {
            within("players", [&] {
                within(name_of(owner),
                       [&] { visit(owner, object_at(object_at(given_, "players"), name_of(owner))); });
            });
        }
    }

    void claim_id(int& id, const json::object& given) {
        if (!given.contains("id")) {
            id = no_id;
            return;
        }
        demand_range(id, "id", 0, 3 * id_counts - 1);
        demand(ids_.insert(id).second, "id", "another group, minion or spell has this id");
    }

    void complete_minion(Owner owner, Minion& minion, const json::object& given) {
        claim_id(minion.id, given);
        if (minion.card) {
            demand(cards_[*minion.card].summons(), "card", "this card summons nothing");
            const Creature& printed = cards_[*minion.card].creature;
            if (!given.contains("class")) minion.class_ = printed.class_;
            if (!given.contains("nation")) minion.nation = printed.nation;
            demand(minion.class_ == printed.class_, "class", "is not the class on its card");
        } else {
            demand(!minion.is_monster(), "card", "a monster needs one");
            if (!given.contains("nation"))
                minion.nation = nation_of(owner == Owner::neutral ? House::mind : state_.player(owner).house);
        }
        demand(minion.nation.has_value() != minion.is_monster(), "nation",
               "a recruit has one, and a monster has none");
    }

    void complete_group(Owner owner, Group& group, const json::object& given) {
        claim_id(group.id, given);
        check_on_board(group.square, "square");
        demand(!std::exchange(occupied_[group.square], true), "square",
               "another group stands on this square");
        demand(!group.minions.empty(), "minions", "a group holds 1 to 8 minions");
        for_each_given(group.minions, given, "minions", [&](Minion& minion, const json::object& own) {
            complete_minion(owner, minion, own);
            demand(minion.is_monster() == group.is_monsters(), "class",
                   "a group is all recruits or all monsters");
        });
        if (group.is_monsters() && !group.home) group.home = group.square;
        if (group.home) check_on_board(*group.home, "home");
        if (group.control == usual_control(owner, group)) group.control.reset();
        demand(!group.heading || control_of(owner, group) == Control::computer, "heading",
               "only a computer-controlled group has one");
    }

    void complete_pieces(Owner owner, const json::object& given) {
        Side& side = state_.side(owner);
        if (owner != Owner::neutral && !given.contains("town_mana")) {
            state_.player(owner).town_mana = facts_of(state_.player(owner).house).primary;
        }
        demand_range(side.next_id, "next_id", 0, id_counts - 1);
        for_each_given(side.groups, given, "groups",
                       [&](Group& group, const json::object& own) { complete_group(owner, group, own); });
        for_each_given(side.spells, given, "spells",
                       [&](Spell& spell, const json::object& own) { claim_id(spell.id, own); });
    }

    void complete_structure(Structure& structure, const json::object& given, std::vector<Owner>& sancta) {
        if (structure.kind == StructureKind::sanctum) {
            const bool looks_blue =
                structure.square == blue_sanctum || (!sancta.empty() && sancta.front() == Owner::red);
            if (!given.contains("owner")) structure.owner = looks_blue ? Owner::blue : Owner::red;
            if (!given.contains("square"))
                structure.square = structure.owner == Owner::red ? red_sanctum : blue_sanctum;
            demand(structure.owner != Owner::neutral && std::ranges::count(sancta, structure.owner) == 0,
                   "owner", "red and blue have one Sanctum each");
            demand(!structure.mana, "mana", "a Sanctum yields its trained mana, and has no type");
            sancta.push_back(structure.owner);
        } else {
            require_keys(given, "square");
            if (!given.contains("mana") && structure.owner != Owner::neutral)
                structure.mana = state_.player(structure.owner).town_mana;
        }
        check_on_board(structure.square, "square");
        if (!given.contains("novice_in")) structure.novice_in = structure.full_countdown();
        demand_range(structure.novices, "novices", 0);
        demand_range(structure.novice_in, "novice_in", 0);
    }

    void complete_structures() {
        std::vector<Structure>& structures = state_.structures;
        std::vector<Owner> sancta;
        for_each_given(structures, given_, "structures", [&](Structure& structure, const json::object& own) {
            complete_structure(structure, own, sancta);
        });

        SquareMap<bool> built;
        std::vector<Structure> missing;
        for (const Owner owner : both_players) {
            if (std::ranges::count(sancta, owner) > 0) continue;
            Structure& sanctum = missing.emplace_back(
                Structure{owner == Owner::red ? red_sanctum : blue_sanctum, StructureKind::sanctum, owner});
            sanctum.novice_in = sanctum.full_countdown();
            built[sanctum.square] = true;
        }
        for_each_given(structures, given_, "structures",
                       [&](const Structure& structure, const json::object&) {
                           demand(!std::exchange(built[structure.square], true), "square",
                                  "another structure stands on this square");
                       });
        structures.insert(structures.end(), missing.begin(), missing.end());
        std::ranges::stable_sort(structures, {}, [](const Structure& one) {
            return one.kind == StructureKind::sanctum ? one.owner : Owner::neutral;
        });
    }

    void raise_counters() {
        int highest = ids_.empty() ? no_id : *ids_.rbegin();
        for (const Owner owner : all<Owner>) {
            for (const Grave& grave : state_.side(owner).graveyard) highest = std::max(highest, grave.id);
        }
        for (const Owner player : both_players) {
            for (const Order& order : state_.player(player).orders)
                highest = std::max({highest, order.group.value_or(no_id), order.minion.value_or(no_id)});
        }
        for_each_side([&](Owner owner, const json::object& own) {
            if (!own.contains("next_id")) state_.side(owner).next_id = (highest + 3) / 3 % id_counts;
        });
    }

    void assign_ids() {
        raise_counters();
        for (const Owner owner : all<Owner>) {
            const auto assign = [&](int& id) {
                if (id == no_id) ids_.insert(id = take_id(state_, owner));
            };
            for (Group& group : state_.side(owner).groups) {
                assign(group.id);
                for (Minion& minion : group.minions) assign(minion.id);
            }
            for (Spell& spell : state_.side(owner).spells) assign(spell.id);
        }
        raise_counters();
    }

    void complete_spell(Spell& spell, const json::object& given) const {
        const Card& card = cards_[spell.card];
        const Host& host = spell.on;
        demand(card.lasts(), "card", "an instant is never an active spell");
        demand(host.minion.has_value() == card.on_minion() && host.group.has_value() == card.on_group() &&
                   host.square.has_value() == card.on_square(),
               "on", "is not the kind of host that this card has");
        demand((!host.minion && !host.group) || find_host(state_, host), "on", "no living piece has this id");
        if (host.square) within("on", [&] { check_on_board(*host.square, "square"); });
        if (!given.contains("turns")) spell.turns = card.turns;
        demand_range(spell.turns.value_or(0), "turns", 0);
        demand_range(spell.tokens, "tokens", 0);
    }

    /// An entry that names nothing in play does no harm, so an engine need not tidy the list.
    void check_ages() const {
        std::set<std::array<int, 3>> listed;
        for_each_given(state_.ages, given_, "ages", [&](const Aged& aged, const json::object&) {
            const auto keys = {aged.spell.has_value(), aged.minion.has_value(), aged.square.has_value()};
            if (std::ranges::count(keys, true) != 1) throw BadInput("has one of spell, minion and square");
            if (aged.square) check_on_board(*aged.square, "square");
            if (!listed
                     .insert({aged.spell.value_or(no_id), aged.minion.value_or(no_id),
                              aged.square ? aged.square->index() : no_id})
                     .second)
                throw BadInput("is listed twice");
        });
    }

    void complete_training(Order& order, const json::object& given) const {
        const bool is_recruit = order.as && !mana_of(*order.as);
        require_keys(given, is_recruit ? "square as group minion" : "square as");
        allow_keys(given, is_recruit ? "do square as novice group minion guest guest_slot next_id"
                                     : "do square as novice guest guest_slot");
        demand_range(order.guest_slot, "guest_slot", 0);
        demand(structure_at(state_, order.square.value_or(Square{})) != nullptr, "square",
               "has no structure");
        if (!is_recruit) return;
        demand_range(order.group.value_or(0), "group", 0, 3 * id_counts - 1);
        demand_range(order.minion.value_or(0), "minion", 0, 3 * id_counts - 1);
        if (!order.next_id) order.next_id = order.minion.value_or(0) / 3;
        demand_range(*order.next_id, "next_id", 0, id_counts - 1);
    }

    void complete_card_order(Order& order, const json::object& given) const {
        require_keys(given, "card");
        const Card& card = cards_[order.card.value_or(CardId{})];
        std::string keys = "card";
        if (order.do_ == OrderKind::cast && card.target != TargetKind::globe) {
            keys += std::string(" target") + (card.on_minion() ? " minion" : "") +
                    (card.on_group() ? " group" : "");
        }
        require_keys(given, keys);
        allow_keys(given, keys + " do hand_slot");
        if (order.target) within("target", [&] { check_on_board(order.target->square, "square"); });
        order.hand_slot = order.hand_slot.value_or(0);
        demand_range(*order.hand_slot, "hand_slot", 0);
    }

    void complete_orders(Owner player, const json::object& given) const {
        std::set<std::optional<int>> ordered_to_move;
        demand(count(state_.player(player).orders) <= max_deck, "orders", "has more than the limit of 1,000");
        for_each_given(state_.player(player).orders, given, "orders",
                       [&](Order& order, const json::object& own) {
                           if (order.do_ == OrderKind::train) {
                               complete_training(order, own);
                           } else if (order.do_ != OrderKind::move) {
                               complete_card_order(order, own);
                           } else {
                               require_keys(own, "from to group");
                               allow_keys(own, "do from to group");
                               const Square from = order.from.value_or(Square{});
                               check_on_board(from, "from");
                               demand(from.direction_to(order.to.value_or(from)).has_value(), "to",
                                      "is not beside `from`");
                               demand(ordered_to_move.insert(order.group).second, "group",
                                      "has a movement order already");
                           }
                       });
    }

    void complete_stats(Group& group, const json::object& given) const {
        const GroupStats stats = stats_of(state_, cards_, group);
        auto own_stats = stats.begin();
        for_each_given(group.minions, given, "minions", [&](Minion& minion, const json::object& own) {
            if (!own.contains("hp")) minion.hp = own_stats->max_hp;
            if (!own.contains("level")) minion.level = own_stats->fair_level;
            ++own_stats;
            demand_range(minion.hp, "hp", 1);
            demand_range(minion.level, "level", 0);
        });
    }

    State& state_;
    const Cards& cards_;
    const json::object& given_;
    std::set<int> ids_;
    SquareMap<bool> occupied_;
};

}  // namespace

void complete_state(State& state, const Cards& cards, const json::object& given) {
    Completion(state, cards, given).run();
}

}  // namespace turnspec::sanctum
