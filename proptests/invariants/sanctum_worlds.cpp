#include "proptests/invariants/picks.hpp"
#include "proptests/invariants/sanctum_cards.hpp"
#include "proptests/invariants/worlds.hpp"

namespace turnspec::sanctum {
namespace {

using namespace test::pick;

json::array spelt(Square square) { return {square.x, square.y}; }
std::string as_key(Square square) { return fmt::format("{},{}", square.x, square.y); }
bool yes() { return true; }
bool is_for_decks(const Card& card) { return !card.engine; }

json::object any_pool() {
    json::object pool;
    for (const Mana type : all<Mana>) maybe(pool, name_of(type), 80, [] { return amount(0, 9); });
    return pool;
}

json::object any_mark() {
    json::object mark;
    maybe(mark, "tokens", 40, [] { return amount(0, 2); });
    maybe(mark, "house", 30, name<House>);
    maybe(mark, "added", 30, yes);
    return mark;
}

/// Everything happens in a few squares, so that it meets.
class Scene {
  public:
    Scene() {
        std::ranges::copy_if(board, std::back_inserter(squares_), [&](Square square) {
            return std::abs(square.x - centre_.x) <= 1 && std::abs(square.y - centre_.y) <= 1;
        });
    }

    test::World world() {
        json::object setup{{"at", name_of(step_)},
                           {"turn", amount(1, 5)},
                           {"rng", Writer{cards_}(rng())},
                           {"seat", any_player()},
                           {"initiative", any_player()}};
        if (step_ == Step::over)
            setup["result"] = json::object{{"winner", any_player()}, {"by", name<Ending>()}};
        add_ground(setup);
        setup["structures"] = any_structures();

        std::array<json::object, enum_size<Owner>> sides;
        for (const Owner owner : all<Owner>) add_groups(sides.at(static_cast<std::size_t>(owner)), owner);
        for (const Owner owner : all<Owner>) {
            json::object& side = sides.at(static_cast<std::size_t>(owner));
            add_spells_and_graves(side);
            if (owner != Owner::neutral) add_player(side, owner);
            if (!setup["players"].is_object()) setup["players"].emplace_object();
            setup["players"].as_object()[name_of(owner)] = side;
        }
        add_history(setup);
        json::value whole = std::move(setup);
        const State state = loaded(whole);
        if (step_ == Step::checksum_legit && percent(70)) {
            for (const Owner who : both_players)
                whole.at("players").at(name_of(who)).at("mana") =
                    Writer{cards_}(production(state, cards_, who));
        }
        return {table_.made_up(), whole.as_object()};
    }

  private:
    struct Placed {
        Owner owner;
        int id;
        Square square;
        std::vector<int> minions;
        std::optional<Square> goal{};  ///< of a group in a queue
    };

    static Step any_step() {
        const std::array busy{Step::orders_issue,     Step::orders_issue,     Step::orders_issue,
                              Step::movement_execute, Step::movement_execute, Step::combat_fight,
                              Step::spells_initiative};
        return percent(40) ? one_of(busy) : one_of(all<Step>);
    }
    static std::string_view any_player() { return name_of(one_of(both_players)); }
    [[nodiscard]] json::array any_square() const { return spelt(one_of(squares_)); }
    [[nodiscard]] std::string_view any_card(bool (*fits)(const Card&) = is_for_decks) const {
        return cards_.name(table_.any(fits));
    }
    int new_id() { return next_id_++; }
    /// One that a piece may have, or may be about to get.
    [[nodiscard]] int any_id() const { return between(0, next_id_ + 3); }
    /// How often something is to be what only a cheat or a fault could make.
    [[nodiscard]] int unfair(int chance) const { return is_fair_ ? 0 : chance; }

    void add_ground(json::object& setup) const {
        json::object terrain;
        json::object exits;
        for (const Square square : squares_) {
            maybe(terrain, as_key(square), 25, [] { return percent(25) ? "void" : name<Terrain>(); });
            maybe(exits, as_key(square), 5, name<Direction>);
        }
        setup["terrain"] = terrain;
        setup["swamp_exits"] = exits;
        maybe(setup, "realm", 30, name<Realm>);
    }

    json::array any_structures() {
        std::vector<Square> free = squares_;
        std::erase_if(free, [](Square square) { return square == red_sanctum || square == blue_sanctum; });
        json::array structures;
        for (int left = between(2, 4); left > 0; --left) {
            json::object structure{{"kind", "sanctum"}};
            Square square = structures.empty() ? red_sanctum : blue_sanctum;
            if (structures.size() >= 2) {
                std::erase(free, square = one_of(free));
                structure = {{"kind", percent(70) ? "town" : "colony"}, {"owner", name<Owner>()}};
                maybe(structure, "mana", 50, name<Mana>);
                maybe(structure, "away", 8, yes);
            }
            structure["square"] = spelt(built_.emplace_back(square));
            structure["novices"] = percent(25) ? max_novices + (percent(unfair(30)) ? 1 : 0) : between(0, 2);
            structure["novice_in"] = between(0, 2);
            maybe(structure, "guests", 20, [] { return list(1, 2, name<Nation>); });
            maybe(structure, "captured", 30, yes);
            structures.push_back(structure);
        }
        return structures;
    }

    json::object any_minion(bool is_monster) {
        json::object minion{{"id", new_id()}};
        if (is_monster) {
            minion["card"] = any_card(
                [](const Card& card) { return card.summons() && card.creature.class_ == Class::monster; });
        } else if (percent(10)) {
            minion["card"] = any_card(
                [](const Card& card) { return card.summons() && card.creature.class_ != Class::monster; });
        } else {
            maybe(minion, "class", 40, [] { return "archer"; });
            maybe(minion, "nation", 40, name<Nation>);
        }
        maybe(minion, "hp", 40, [&] { return percent(unfair(50)) ? amount(1, 40) : 1; });
        maybe(minion, "level", unfair(20), [] { return amount(0, 5); });
        maybe(minion, "experience", 25, name<Experience>);
        maybe(minion, "boosts", 20, [] {
            json::object boosts;
            for_each_field<Modifiers>(
                [&](std::string_view key, auto) { maybe(boosts, key, 30, [] { return amount(-2, 3); }); });
            return boosts;
        });
        maybe(minion, "granted", 20, [] {
            const auto trait = one_of(all<Trait>);
            return json::array{name_of(trait == Trait::no_level ? Trait::no_armor : trait)};
        });
        maybe(minion, "house", 5, name<House>);
        maybe(minion, "was", 5, [] { return json::object{{"class", "archer"}, {"nation", name<Nation>()}}; });
        return minion;
    }

    json::object any_group(Placed& placed, int least = 1) {
        const bool is_monsters = percent(placed.owner == Owner::neutral ? 70 : 20);
        json::object group{{"id", placed.id}, {"square", spelt(placed.square)}};
        group["minions"] = list(least, least > 1 || percent(20) ? max_group : 2, [&] {
            placed.minions.push_back(next_id_);
            return any_minion(is_monsters);
        });
        const bool is_unusual = percent(10);
        const bool is_bot = (is_monsters || placed.owner == Owner::neutral) != is_unusual;
        if (is_unusual) group["control"] = is_bot ? "computer" : "player";
        if (is_bot) maybe(group, "heading", 50, name<Direction>);
        if (is_bot && !group.contains("heading"))
            maybe(group, "stride", 30,
                  [] { return spelt(Square().after(one_of(std::span(strides).subspan(4)))); });
        maybe(group, "home", 20, [&] { return any_square(); });
        maybe(group, "foes", 10, [] { return json::array{name<House>()}; });
        maybe(group, "native", unfair(10), [] {
            return json::object{{"owner", name<Owner>()}, {"control", name<Control>()}};
        });
        return group;
    }

    /// Groups in a line, too large to join. The first stays put and the others follow, so that the second has
    /// to moonwalk, which chance alone would hardly ever bring about.
    json::array any_queue(Owner owner) {
        const auto back = one_of(all<Direction>);
        json::array groups;
        Square goal = centre_.towards(opposite(back));
        for (const Square square : {goal, centre_, centre_.towards(back)}) {
            if (square.on_board())
                groups.push_back(any_group(placed_.emplace_back(Placed{owner, new_id(), square, {}, goal}),
                                           max_group / 2 + 1));
            goal = square;
        }
        return groups;
    }

    void add_groups(json::object& side, Owner owner) {
        const bool queues =
            step_ == Step::movement_execute && owner != Owner::neutral && placed_.empty() && percent(25);
        json::array groups = queues ? any_queue(owner) : json::array();
        const Square home = owner == Owner::red ? red_sanctum : blue_sanctum;
        if (is_garrisoned_ && owner != Owner::neutral &&
            std::ranges::count(placed_, home, &Placed::square) == 0) {
            json::object garrison =
                any_group(placed_.emplace_back(Placed{owner, new_id(), home, {}}), max_group - 1);
            if (percent(60))
                garrison.at("minions").at(0).as_object()["granted"] =
                    json::array{name_of(Trait::cannot_join)};
            groups.push_back(garrison);
        }
        for (int left = between(0, owner == Owner::neutral ? 1 : 3); left > 0; --left) {
            const Square square = one_of(squares_);
            if (std::ranges::count(placed_, square, &Placed::square) > 0) continue;
            groups.push_back(any_group(placed_.emplace_back(Placed{owner, new_id(), square, {}})));
        }
        side["groups"] = groups;
        maybe(side, "away", 8, [&] {
            Placed absent{owner, new_id(), one_of(squares_), {}};
            json::object group = any_group(absent);
            group["exit"] = any_square();
            maybe(group, "turns", 70, [] { return between(0, 2); });
            maybe(group, "spell", 30, [&] { return any_id(); });
            group["spells"] = list(0, is_plain_ ? 0 : 1, [&] {
                json::object spell = any_spell({absent}, [](const Card& card) {
                    return card.lasts() && (card.on_group() || card.on_minion());
                });
                spell["owner"] = name<Owner>();
                return spell;
            });
            return json::array{group};
        });
    }

    json::object any_spell(const std::vector<Placed>& hosts, bool (*fits)(const Card&)) {
        const CardId id = table_.any(fits);
        const Card& card = cards_[id];
        json::object host;
        if (card.on_square())
            host["square"] = card.target == TargetKind::structure ? spelt(one_of(built_)) : any_square();
        if (card.on_group()) host["group"] = one_of(hosts).id;
        if (card.on_minion()) host["minion"] = one_of(one_of(hosts).minions);
        json::object spell{{"id", new_id()}, {"card", cards_.name(id)}, {"on", host}};
        maybe(spell, "turns", 50, [] { return between(0, 2); });
        maybe(spell, "tokens", 20, [] { return amount(0, 3); });
        maybe(spell, "house", 5, name<House>);
        maybe(spell, "marked", 10, [&] { return any_square(); });
        maybe(spell, "bound", 10, [&] { return json::object{{"group", any_id()}}; });
        maybe(spell, "noted", 10, [&] { return json::array{json::object{{"minion", any_id()}}}; });
        return spell;
    }

    void add_spells_and_graves(json::object& side) {
        side["spells"] = list(0, is_plain_ ? 0 : 2, [&] {
            if (!placed_.empty()) return any_spell(placed_, [](const Card& card) { return card.lasts(); });
            return any_spell(
                {}, [](const Card& card) { return card.lasts() && !card.on_group() && !card.on_minion(); });
        });
        side["graveyard"] = list(0, 1, [&] {
            return json::object{{"kind", name<PieceKind>()}, {"id", any_id()}};
        });
        maybe(side, "next_id", 30, [] { return percent(10) ? id_counts - 1 : between(0, 6); });
    }

    void add_player(json::object& side, Owner who) {
        side["house"] = name<House>();
        const std::array names{any_card(), any_card(), any_card()};
        for (const std::string_view pile : {"hand", "deck"}) {
            side[pile] = list(0, 4, [&] { return one_of(names); });
            maybe(side, fmt::format("{}_marks", pile), 15,
                  [&] { return list(0, count(side[pile].as_array()), any_mark); });
        }
        side["mana"] = any_pool();
        for (const std::string_view pool : {"trained_mana", "mana_due", "mana_bonus"})
            maybe(side, pool, 40, any_pool);
        maybe(side, "town_mana", 30, name<Mana>);
        maybe(side, "capture_mana", 15, [&] { return json::object{{as_key(one_of(built_)), name<Mana>()}}; });
        maybe(side, "delta", 30, [] { return amount(-2, 2); });
        maybe(side, "confirmed", 20, yes);
        maybe(side, "offers_draw", 15, yes);
        if (step_ >= Step::orders_issue || percent(10)) side["orders"] = any_orders(who);
    }

    json::array any_orders(Owner who) {
        json::array orders = list(0, 3, [&] { return percent(40) ? any_training() : any_card_order(); });
        for (const Placed& group : placed_) {
            const int chance = group.goal ? 100 : 70;
            if (group.goal == group.square || !percent(group.owner == who ? chance : 3)) continue;
            const Stride stride = one_of(std::span(strides).first(percent(85) ? 4 : strides.size()));
            orders.push_back(json::object{{"do", "move"},
                                          {"from", spelt(group.square)},
                                          {"to", spelt(group.goal.value_or(group.square.after(stride)))},
                                          {"group", group.id}});
        }
        return orders;
    }

    json::object any_training() {
        const Training as = one_of(std::span(all<Training>).first(percent(60) ? 2 : enum_size<Training>));
        json::object order{{"do", "train"}, {"square", spelt(one_of(built_))}, {"as", name_of(as)}};
        for (const std::string_view key : {"novice", "guest"}) maybe(order, key, 15, name<Nation>);
        maybe(order, "guest_slot", 10, [] { return between(0, 2); });
        if (mana_of(as)) return order;
        for (const std::string_view key : {"group", "minion"}) order[key] = percent(30) ? any_id() : new_id();
        maybe(order, "next_id", 30, [] { return between(0, 6); });
        return order;
    }

    json::object any_card_order() {
        const CardId id = table_.any(is_for_decks);
        const Card& card = cards_[id];
        const bool is_cast = percent(85);
        json::object order{
            {"do", is_cast ? "cast" : "discard"}, {"card", cards_.name(id)}, {"hand_slot", between(0, 4)}};
        maybe(order, "mark", 10, any_mark);
        if (!is_cast) return order;
        maybe(order, "paid", 10, any_pool);
        maybe(order, "fails", 5, yes);
        if (card.target == TargetKind::globe) return order;

        const bool follows = !placed_.empty() && !card.on_square() && percent(95);
        const Placed aim =
            follows ? one_of(placed_) : Placed{Owner::red, any_id(), one_of(squares_), {any_id()}};
        json::object target{
            {"square", spelt(card.target == TargetKind::structure ? one_of(built_) : aim.square)}};
        if (card.on_group()) order["group"] = aim.id;
        if (card.on_minion()) {
            const int slot = between(0, count(aim.minions) - 1);
            target["slot"] = slot;
            order["minion"] = aim.minions[slot];
        }
        order["target"] = target;
        return order;
    }

    void add_history(json::object& setup) const {
        for (const std::string_view key : {"heroes", "banned", "card_pool"})
            maybe(setup, key, 10, [&] { return list(1, 2, [&] { return any_card(); }); });
        maybe(setup, "ages", 20, [&] {
            return json::array{json::object{{"spell", any_id()}}, json::object{{"square", any_square()}},
                               json::object{{"minion", any_id()}}};
        });
        maybe(setup, "chat", 5, [] { return list(chat_kept - 1, chat_kept + 1, [] { return "said"; }); });
        maybe(setup, "cast_first", 10, any_player);
        maybe(setup, "checksum", step_ == Step::checksum_verbose ? 90 : 10, [] {
            return json::object{{"sums", list(7, 7, [] { return between(0, 1); })},
                                {"mismatch", list(1, 1, name<Category>)}};
        });
    }

    /// Gives 1 hit point to each minion that its maximum would leave with none.
    State loaded(json::value& setup) const {
        try {
            return Kit::read_state(cards_, setup);
        } catch (const BadInput& fault) {
            const std::string& pointer = fault.pointer();
            if (!pointer.ends_with("/hp")) throw;
            setup.at_pointer(pointer.substr(0, pointer.rfind('/'))).as_object()["hp"] = 1;
            return loaded(setup);
        }
    }

    Square centre_ = percent(30) ? one_of(std::array{red_sanctum, blue_sanctum}) : one_of(board);
    bool is_plain_ = percent(35);  ///< no effect is in play
    bool is_fair_ = percent(50);   ///< as far as it is easy to be
    Step step_ = any_step();
    /// A Sanctum holds a large group, for the refusals that training has there.
    bool is_garrisoned_ = step_ == Step::orders_issue && percent(50);
    test::CardTable table_{is_plain_};
    const Cards& cards_ = table_.cards();
    std::vector<Square> squares_;
    std::vector<Square> built_;
    std::vector<Placed> placed_;
    int next_id_ = 0;
};

/// Mostly one with a group or a structure.
Square square_of_note(const State& state, Owner owner) {
    const std::vector<Group>& groups = state.side(percent(70) ? owner : one_of(all<Owner>)).groups;
    if (!groups.empty() && percent(70)) return one_of(std::span(groups)).square;
    return percent(80) ? one_of(std::span(state.structures)).square
                       : Square{between(-1, 12), between(-1, 12)};
}

}  // namespace
}  // namespace turnspec::sanctum

namespace turnspec::test {

template <>
World any_world<sanctum::Kit>() {
    return sanctum::Scene().world();
}

sanctum::Input any_input(const sanctum::State& state) {
    using namespace sanctum;
    using namespace pick;
    const std::array orders{Verb::train,   Verb::train, Verb::cast,  Verb::cast,
                            Verb::discard, Verb::move,  Verb::cancel};
    Input input{.player = percent(3) ? Owner::neutral : one_of(both_players),
                .do_ = state.at == Step::orders_issue && percent(75) ? one_of(orders) : one_of(all<Verb>)};
    const Pile& hand = state.player(input.player).hand;
    const bool is_at_home = input.do_ == Verb::train && input.player != Owner::neutral && percent(50);
    const Square square =
        is_at_home ? state.sanctum_of(input.player).square : square_of_note(state, input.player);
    if (input.do_ == Verb::cast || input.do_ == Verb::discard)
        input.card = hand.empty() ? CardId{} : one_of(hand);
    if (input.do_ == Verb::cast && percent(85))
        input.target = Target{square, percent(40) ? std::optional(between(0, 1)) : std::nullopt};
    if (input.do_ == Verb::train || (input.do_ == Verb::town_mana && percent(50))) input.square = square;
    if (input.do_ == Verb::train) input.as = percent(50) ? Training::swordsman : one_of(all<Training>);
    if (input.do_ == Verb::move)
        std::tie(input.from, input.to) = std::pair(square, square.after(one_of(strides)));
    if (input.do_ == Verb::cancel) input.order = between(0, 3);
    if (input.do_ == Verb::town_mana) input.mana = one_of(all<Mana>);
    if (input.do_ == Verb::terse) input.sums = percent(50) ? state.checksum.sums : Sums{};
    if (input.do_ == Verb::verbose) input.entries = Entries{};
    if (input.do_ == Verb::flagged) input.who = one_of(all<Who>);
    return input;
}

}  // namespace turnspec::test
