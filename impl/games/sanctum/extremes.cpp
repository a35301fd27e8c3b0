// Sanctum's positions at the limits: one of everything that has a number, long lists and long games.
#include "impl/games/sanctum/decks.hpp"
#include "impl/games/sanctum/editions.hpp"
#include "impl/games/sanctum/history.hpp"

namespace turnspec::sanctum {
namespace {

using Kind = Extreme::Kind;
using Start = ExtremeStart<Rules>;

BOOST_DEFINE_ENUM_CLASS(FullList, piles, orders, red_spells, blue_spells, neutral_spells, graveyards, records,
                        map, red_groups, blue_groups, neutral_groups, red_away, blue_away, neutral_away)
static_assert(enum_size<FullList> == Kit::full_lists);

/// A spell that adds to every number of its bearer's attack, and that stacks.
constexpr std::string_view might = "invented-might";
/// A creature with an ability, and so with an age.
constexpr std::string_view elder = "invented-elder";
/// A card whose tokens show in its cost and in the mana that it gives.
constexpr std::string_view omen = "invented-omen";

/// Squares on which red's, blue's and neutral's groups all meet another's.
constexpr std::array<Square, enum_size<Owner>> front_line{{{5, 5}, {6, 5}, {5, 6}}};
/// Squares on which they meet nobody.
constexpr std::array<Square, enum_size<Owner>> camps{{{6, 1}, {5, 10}, {1, 6}}};

/// Whether an effect asks nothing and grants nothing beyond what edition 1 could. Thousands of those are
/// cheap.
bool is_plain_effect(const Effect& effect) {
    const auto is_first = [&](Trait trait) {
        return trait <= last_of_first_edition<Trait> || !effect.traits.has(trait);
    };
    return effect.op <= last_of_first_edition<Op> && effect.scope <= last_of_first_edition<Scope> &&
           effect.of == Anchor::host && effect.given.empty() && !effect.per && effect.stats.attacks == 0 &&
           std::ranges::all_of(all<Trait>, is_first);
}

bool is_plain_card(const Card& card) {
    return card.target <= last_of_first_edition<TargetKind> && card.requires_.empty() && card.keeps.empty() &&
           std::ranges::all_of(card.effects, is_plain_effect);
}

/// Puts an `amount` that has been widened back within its limit, and each `up_to` back above it.
void mend_ranges(json::value& part) {
    if (json::array* items = part.if_array()) {
        for (json::value& item : *items) mend_ranges(item);
    } else if (json::object* keys = part.if_object()) {
        const json::value* op = keys->if_contains("op");
        if (op != nullptr && has_word("add reveal", op->as_string()) && keys->contains("amount"))
            keys->at("amount") = std::min<std::int64_t>(integer_of(keys->at("amount")).value_or(1), 16);
        if (keys->contains("up_to"))
            keys->at("up_to") = std::min<std::int64_t>(integer_of(keys->at("amount")).value_or(0) + 2, bound);
        for (auto& entry : *keys) mend_ranges(entry.value());
    }
}

class Stage {
  public:
    Stage(const Cards& cards, const Pile& pool, Dice dice, bool in_mid_turn)
        : cards_(cards), pool_(distinct(pool)), dice_(dice), in_mid_turn_(in_mid_turn) {
        state_.rng = dice_.fork();
        state_.at = in_mid_turn ? Step::orders_issue : Step::start_experience;
        state_.seat = dice_.pick(both_players);
        state_.initiative = dice_.pick(both_players);
        for (const Owner who : both_players) {
            state_.player(who).house = dice_.pick(all<House>);
            state_.player(who).town_mana = facts_of(state_.player(who).house).primary;
            add_structure(who == Owner::red ? red_sanctum : blue_sanctum, StructureKind::sanctum, who);
        }
        if (is_later())
            state_.card_pool = random_pile(pool_, dice_, 1);  // an empty one could load as all cards
    }

    Start all_numbers(const Extreme& extreme) {
        for (const Owner owner : all<Owner>) {
            const Group group = add_group(owner, front_line.at(static_cast<std::size_t>(owner)), 1);
            add_timed_spell(owner, {.minion = group.minions.front().id});
            add_timed_spell(owner, {.group = group.id});
            add_graves(owner, 1);
            add_absent_numbers(owner, group);
            if (owner != Owner::neutral) add_group(owner, state_.sanctum_of(owner).square, 1);
        }
        const int plain_duel = add_duel_of_might();
        add_elder();
        add_omens();
        list_ages(max_items);
        Widener widen(extreme, dice_);
        Kit::widen(state_, cards_, widen);
        // A second attack would kill whatever the first did, and so hide a point of damage too many.
        for (const Owner who : both_players)
            state_.player(who).groups.front().minions.front().boosts.attacks = 0;
        // This victim stays plain, so that it lives if its enemy's damage wraps round.
        if (plain_duel >= 0) {
            Minion& victim = state_.players.blue.groups[plain_duel].minions.front();
            victim = new_recruit(victim.id, victim.class_, Nation::human);
        }

        Start start{state_, 30};
        for (const Owner who : both_players) {
            if (in_mid_turn_)
                start.opening.push_back({who, Verb::train, state_.sanctum_of(who).square, Training::archer});
        }
        return start;
    }

    Start long_lists(int items) {
        for (const Owner owner : all<Owner>) {
            const Group group = add_group(owner, camps.at(static_cast<std::size_t>(owner)), max_group);
            // A spell's position on its host is part of a sum's key.
            add_spells(owner, items, {.minion = group.minions.back().id});
            add_graves(owner, items);
            add_absent_lists(owner, items);
            for (const Square square : board) {
                if (count(state_.side(owner).groups) < std::min(items / 8, 20) && is_behind(owner, square))
                    add_group(owner, square, 1);
            }
        }
        add_records(items);
        for (const Owner who : both_players) add_orders(who, items);
        list_ages(items);
        return with_guest_trained(with_piles(items, 18));
    }

    /// No list may grow past its limit in the moves that follow.
    Start full_list(FullList list) {
        constexpr int most = max_items;
        switch (list) {
            case FullList::piles: return with_piles(max_deck, 30);
            case FullList::orders:
                for (const Owner who : both_players) add_orders(who, max_deck);
                return done(5);
            case FullList::red_spells: add_spells(Owner::red, most, {}); return done(1);
            case FullList::blue_spells: add_spells(Owner::blue, most, {}); return done(1);
            case FullList::neutral_spells:
                add_spells(Owner::neutral, most, {});
                list_ages(most);
                return done(1);
            case FullList::graveyards:
                for (const Owner owner : all<Owner>) add_graves(owner, most);
                return done(1);
            case FullList::records: add_records(most); return with_guest_trained(done(2));
            case FullList::map: fill_map(); return done(28);
            case FullList::red_groups: fill_board(Owner::red); return done(12);
            case FullList::blue_groups: fill_board(Owner::blue); return done(12);
            case FullList::neutral_groups: fill_board(Owner::neutral); return done(12);
            case FullList::red_away: add_absent_lists(Owner::red, most); return done(1);
            case FullList::blue_away: add_absent_lists(Owner::blue, most); return done(1);
            case FullList::neutral_away: add_absent_lists(Owner::neutral, most); return done(1);
        }
        no_such_case();
    }

    Start long_game() {
        state_.at = Step::start_experience;
        for (const Owner who : both_players) {
            Player& player = state_.player(who);
            player.deck = pool_;
            dice_.rng().shuffle(player.deck);
            player.deck.resize(std::min<std::size_t>(player.deck.size(), 8));
            player.trained_mana.values.fill(4);
        }
        if (is_later()) state_.card_pool = small_card_pool(cards_, pool_, dice_);
        return {state_, 0, {0, 100, 80}};
    }

  private:
    [[nodiscard]] Start done(int moves) const { return {state_, moves}; }

    [[nodiscard]] bool is_later() const { return dice_.edition() >= second_edition; }

    [[nodiscard]] Pile plain_cards_where(auto holds) const {
        return cards_where(cards_, pool_,
                           [&](const Card& card) { return is_plain_card(card) && holds(card); });
    }

    /// All counters stay above every id, as a port would work them out. take_id would search every list.
    int next_id(Owner owner) {
        const int counter = state_.side(owner).next_id;
        for (const Owner any : all<Owner>) state_.side(any).next_id = counter + 1;
        return count(all<Owner>) * counter + static_cast<int>(owner);
    }

    /// Red has the top rows and blue the bottom ones, with nobody between them.
    [[nodiscard]] bool is_behind(Owner owner, Square square) const {
        if (owner == Owner::neutral || group_at(state_, square)) return false;
        return owner == Owner::red ? square.y <= 3 : square.y >= 8;
    }

    void add_structure(Square square, StructureKind kind, Owner owner) {
        Structure structure{square, kind, owner};
        structure.novice_in = structure.full_countdown();
        if (kind != StructureKind::sanctum && owner != Owner::neutral) structure.mana = dice_.pick(all<Mana>);
        state_.structures.push_back(structure);
    }

    /// Humans, whose bonus adds to damage that may be at the bound already.
    /// The group is the state's own, until its owner gets another.
    Group& add_group(Owner owner, Square square, int size) {
        Group group{next_id(owner), square};
        while (count(group.minions) < size)
            group.minions.push_back(new_recruit(next_id(owner), Class::swordsman, Nation::human));
        return state_.side(owner).groups.emplace_back(group);
    }

    void add_graves(Owner owner, int items) {
        for (int i = 0; i < items && in_mid_turn_; ++i)
            state_.side(owner).graveyard.push_back({PieceKind::minion, next_id(owner)});
    }

    /// The cards that can lie on this host, and do nothing there that hit points or levels would show.
    [[nodiscard]] Pile quiet_spells(const Host& host) const {
        const auto is_quiet = [](const Effect& effect) {
            const bool is_passive = effect.when == Trigger::while_ || effect.when == Trigger::income;
            return is_passive && !effect.stats.changes_hit_points() && effect.stats.level == 0;
        };
        return plain_cards_where([&](const Card& card) {
            return card.lasts() && !card.on_square() && card.target != TargetKind::archer &&
                   card.on_minion() == host.minion.has_value() && card.on_group() == host.group.has_value() &&
                   std::ranges::all_of(card.effects, is_quiet);
        });
    }

    void add_spell(Owner owner, CardId card, const Host& host) {
        state_.side(owner).spells.push_back({next_id(owner), card, host, cards_[card].turns});
    }

    void add_timed_spell(Owner owner, const Host& host) {
        Pile timed = quiet_spells(host);
        std::erase_if(timed, [&](CardId card) { return !cards_[card].turns; });
        if (!timed.empty()) add_spell(owner, dice_.pick(timed), host);
    }

    void add_spells(Owner owner, int items, const Host& host) {
        Pile stacking = quiet_spells(host);
        std::erase_if(stacking, [&](CardId card) { return !cards_[card].stacks; });
        for (const CardId card : random_pile(stacking, dice_, items)) add_spell(owner, card, host);
    }

    /// Red's fighter bears so much might that the sum passes 32 bits. Returns the index of blue's group.
    int add_duel_of_might() {
        const CardId card = cards_.id(might);
        if (std::ranges::count(pool_, card) == 0) return -1;
        const Host bearer{.minion = add_group(Owner::red, {9, 4}, 1).minions.front().id};
        for (int copies = 0; copies < 2; ++copies) add_spell(Owner::red, card, bearer);
        add_group(Owner::blue, {9, 5}, 1);
        return count(state_.players.blue.groups) - 1;
    }

    void add_elder() {
        const CardId card = cards_.id(elder);
        if (std::ranges::count(pool_, card) == 0) return;
        Minion& minion = add_group(Owner::red, camps.front(), 1).minions.front();
        minion = new_creature(minion.id, cards_, card);
        state_.ages.push_back({.minion = minion.id});
    }

    /// One in each hand, each deck and each player's orders, and one that is banned.
    void add_omens() {
        const CardId card = cards_.id(omen);
        if (std::ranges::count(pool_, card) == 0) return;
        const Mark mark{.added = true};
        for (const Owner who : both_players) {
            Player& player = state_.player(who);
            player.hand = player.deck = {card};
            player.hand_marks = player.deck_marks = {mark};
            if (in_mid_turn_)
                player.orders.push_back(
                    {.do_ = OrderKind::cast, .card = card, .hand_slot = 0, .mark = mark, .paid = Pool{}});
        }
        state_.banned = {cards_.id(might)};
    }

    /// The group that was added last leaves, and its spells with it.
    AbsentGroup& send_last_away(Owner owner) {
        return send_away(state_, owner, count(state_.side(owner).groups) - 1);
    }

    /// A group off the board, whose spells and those of `other` are bound to each other's group.
    void add_absent_numbers(Owner owner, const Group& other) {
        if (!is_later()) return;
        const Group group = add_group(owner, camps.back(), 1);
        add_timed_spell(owner, {.minion = group.minions.front().id});
        add_timed_spell(owner, {.group = group.id});
        AbsentGroup& absent = send_last_away(owner);
        absent.turns = 0;
        const auto bind = [](Spell& spell, const Group& to) {
            spell.bound = Host{.group = to.id};
            spell.noted = {{.minion = to.minions.front().id}};
        };
        for (Spell& spell : absent.spells) bind(spell, other);
        for (Spell& spell : state_.side(owner).spells) {
            bind(spell, absent);
            absent.spell = spell.id;
        }
    }

    /// Groups off the board, the spells of the first, and the noted minions of one spell there and one here.
    void add_absent_lists(Owner owner, int items) {
        if (!is_later()) return;
        Side& side = state_.side(owner);
        const Group first = add_group(owner, camps.back(), max_group);
        add_spells(owner, items, {.minion = first.minions.back().id});
        send_last_away(owner);
        while (count(side.away) < items) {
            side.away.push_back({add_group(owner, camps.back(), 1), camps.back(), bound});
            side.groups.pop_back();
        }
        if (side.spells.empty()) add_spells(owner, 1, {});
        std::vector<Host> noted;
        for (const AbsentGroup& group : side.away) noted.push_back({.minion = group.minions.front().id});
        if (!side.spells.empty()) side.spells.front().noted = noted;
        if (!side.away.front().spells.empty()) side.away.front().spells.front().noted = noted;
    }

    void list_ages(int items) {
        if (!is_later()) return;
        for (const Owner owner : all<Owner>) {
            for (const Spell& spell : state_.side(owner).spells) {
                if (count(state_.ages) < items) state_.ages.push_back({.spell = spell.id});
            }
        }
        dice_.rng().shuffle(state_.ages);
    }

    /// Each player has the guests of `add_records`, and picks the only elf. That is the last of them, but in
    /// a list too short to pass any width it is the second, whose slot is the least that an order records.
    [[nodiscard]] Start with_guest_trained(Start start) const {
        if (!is_later() || !in_mid_turn_) return start;
        std::vector<Nation> guests = state_.structures.front().guests;
        std::ranges::replace(guests, Nation::elf, Nation::imp);
        guests[count(guests) > INT8_MAX ? count(guests) - 1 : 1] = Nation::elf;
        for (const Owner who : both_players) {
            Structure& sanctum = *structure_at(start.state, state_.sanctum_of(who).square);
            sanctum.novices = count(guests);
            sanctum.guests = guests;
            const Training as = training_of(facts_of(state_.player(who).house).primary);
            start.opening.push_back({.player = who,
                                     .do_ = Verb::train,
                                     .square = sanctum.square,
                                     .as = as,
                                     .novice = Nation::elf});
        }
        return start;
    }

    /// The lists that only remember: guests, Heroes and chat.
    void add_records(int items) {
        Structure& sanctum = state_.structures.front();
        sanctum.novices = items;
        while (count(sanctum.guests) < items) sanctum.guests.push_back(dice_.pick(all<Nation>));
        state_.heroes =
            random_pile(plain_cards_where([](const Card& card) { return card.type == CardType::hero; }),
                        dice_, std::min(items, max_deck));
        state_.chat.assign(std::min(items, chat_kept) - 1, "hi");
        state_.chat.emplace_back(is_later() ? max_message_bytes : max_name_bytes, 'o');
    }

    /// Casts at the globe, the only orders of which there can be any number.
    void add_orders(Owner who, int items) {
        const Pile global = plain_cards_where([](const Card& card) {
            const auto gives_mana = [](const Effect& effect) { return effect.op == Op::mana; };
            return card.target == TargetKind::globe && std::ranges::all_of(card.effects, gives_mana);
        });
        for (const CardId card : random_pile(global, dice_, in_mid_turn_ ? items : 0))
            state_.player(who).orders.push_back({.do_ = OrderKind::cast, .card = card, .hand_slot = 0});
    }

    /// Each player discards the last card of the hand, of which it is the only copy.
    Start with_piles(int items, int moves) {
        Start start = done(moves);
        if (pool_.empty()) return start;
        const int others = std::max(count(pool_) - 1, 1);
        for (const Owner who : both_players) {
            Player& player = start.state.player(who);
            for (int i = 0; i < 2 * items - 1; ++i)
                (i < items ? player.deck : player.hand).push_back(pool_[i % others]);
            dice_.rng().shuffle(player.deck);
            player.hand.push_back(pool_.back());
            if (is_later()) {
                player.hand_marks.resize(items);
                player.hand_marks.back().added = true;
                player.deck_marks = player.hand_marks;
                start.state.card_pool = start.state.banned = player.deck;
            }
            if (in_mid_turn_)
                start.opening.push_back({.player = who, .do_ = Verb::discard, .card = pool_.back()});
        }
        return start;
    }

    /// Every square that is open is a swamp with an exit, and every entrance is left clear.
    void fill_map() {
        for (const Square square : board) {
            if (structure_at(state_, square) != nullptr || is_entrance(state_, square)) continue;
            state_.terrain[square] = Terrain::swamp;
            state_.swamp_exits[square] = dice_.pick(all<Direction>);
        }
    }

    /// A group and a structure on every square. The first group is full, and has every trait and foe.
    void fill_board(Owner owner) {
        for (const Square square : board) {
            const bool is_first = state_.side(owner).groups.empty();
            add_group(owner, square, is_first ? max_group : 1);
            if (structure_at(state_, square) == nullptr) add_structure(square, StructureKind::town, owner);
        }
        if (!in_mid_turn_) return;
        Group& first = state_.side(owner).groups.front();
        for (const House house : all<House>) first.foes.add(house);
        for (const Structure& town : std::span(state_.structures).subspan(both_players.size())) {
            if (is_later() && owner != Owner::neutral)
                state_.player(owner).capture_mana[town.square] = Mana::will;
        }
        for (const Trait trait : is_later() ? all<Trait> : first_words<Trait>) {
            // Only a `while` effect can give that one.
            if (trait != Trait::no_level) first.minions.front().granted.add(trait);
        }
        for (const Category category : all<Category>) state_.checksum.mismatch.add(category);
    }

    const Cards& cards_;
    Pile pool_;
    Dice dice_;
    bool in_mid_turn_;
    State state_;
};

}  // namespace

json::value Kit::extreme_cards(const Extreme& extreme, Dice dice) {
    if (extreme.kind == Kind::full_list && all<FullList>.at(extreme.variant) == FullList::piles) {
        return many_cards(parse_json(R"({"house": "mind", "type": "manifestation", "target": "globe"})"));
    }
    if (extreme.kind != Kind::all_numbers && extreme.kind != Kind::some_numbers) return json::object();

    json::value cards = extreme.kind == Kind::some_numbers ? invent_cards(dice, true) : json::object();
    cards.as_object()[might] = parse_json(R"({"house": "war", "type": "alteration", "target": "minion",
        "stacks": true, "effects": [{"when": "while", "op": "modify", "stats": {"hand": 1, "missile": 1}}]})");
    Widener(extreme, dice)(cards,
                           "turns tokens amount primary secondary local damage armor hp max_hp hand missile");
    mend_ranges(cards);
    if (extreme.kind == Kind::all_numbers && dice.edition() >= second_edition) {
        cards.as_object()[elder] = parse_json(R"({"house": "life", "type": "hero", "target": "recruit-group",
            "creature": {"class": "archer", "nation": "elf", "hp": 7,
                         "abilities": [{"when": "at-start", "op": "heal", "amount": 1}]}})");
        cards.as_object()[omen] = parse_json(R"({"house": "mind", "type": "manifestation", "target": "globe",
            "cost": {"will": 3}, "recursive": true,
            "effects": [{"op": "mana", "scope": "caster", "secondary": 1, "per": {"count": "tokens"}}]})");
    }
    return cards;
}

Start Kit::extreme_start(const Cards& cards, const Pile& pool, Dice dice, const Extreme& extreme,
                         bool in_mid_turn) {
    Stage stage(cards, pool, dice, in_mid_turn);
    if (extreme.kind == Kind::all_numbers) return stage.all_numbers(extreme);
    if (extreme.kind == Kind::long_lists) return stage.long_lists(extreme.size);
    if (extreme.kind == Kind::full_list) return stage.full_list(all<FullList>.at(extreme.variant));
    return stage.long_game();
}

}  // namespace turnspec::sanctum
