#include "impl/games/sanctum/lockstep/wire.hpp"

#include "impl/games/sanctum/deck_lists/deck_list.hpp"
#include "impl/games/sanctum/editions.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

constexpr std::size_t longest_reason = 400;

/// Gives `read` the line's object, and blames any bad input on the peer.
auto from_peer(std::string_view line, auto read) {
    try {
        return read(as_object(parse_json(line)));
    } catch (const BadInput& fault) {
        throw PeerFault(
            fmt::format("the peer sent a malformed message: {}", abridged(fault.what(), longest_reason)));
    }
}

int turn_member(const json::object& message, std::string_view key) {
    const json::value& value = member(message, key);
    return static_cast<int>(within(key, [&] { return as_integer(value, 1, bound - 1); }));
}

std::uint64_t seed_member(const json::object& hello) {
    const auto seed = whole_number<std::uint64_t>(text_member(hello, "seed"));
    demand(seed.has_value(), "seed", "is not a 64-bit number in decimal digits");
    return seed.value_or(0);
}

Table table_in(const json::object& hello) {
    Table table;
    const auto read_if_given = [&](std::string_view key, auto read) {
        const json::value* given = hello.if_contains(key);
        if (given != nullptr && !given->is_null()) within(key, [&] { read(*given); });
    };
    read_if_given("realm", [&](const json::value& name) { table.terms.realm = realm_called(as_text(name)); });
    read_if_given("coin", [&](const json::value& flag) { table.terms.has_coin = as_boolean(flag); });
    read_if_given("decks", [&](const json::value& list) {
        std::array<Entrant, 2>& entrants = table.entrants.emplace();
        const json::array& decks = as_list(list, entrants.size(), entrants.size());
        for (std::size_t i = 0; i < entrants.size(); ++i)
            entrants.at(i) = within(i, [&] { return read_deck(starter_cards(), decks[i]); });
    });
    return table;
}

/// A later one is no fault: such a peer knows this one, and deals from it.
int edition_of_peer(const json::object& hello) {
    const json::value* given = hello.if_contains("edition");
    if (given == nullptr || given->is_null()) return first_edition;
    return static_cast<int>(within("edition", [&] { return as_integer(*given, first_edition, bound); }));
}

std::string reason_in(const json::object& message) {
    return printable(abridged(text_member(message, "why"), longest_reason));
}

Input input_from(const json::value& value, Owner sender) {
    Input input = Kit::read_input(Reader{starter_cards()}, value);
    demand(input.player == sender, "player", fmt::format("the peer plays {}", name_of(sender)));
    return input;
}

std::vector<Input> orders_from(const json::value& list, Owner sender) {
    std::vector<Input> orders;
    for (const json::value& item : as_list(list, 0, max_orders)) {
        within(orders.size(), [&] {
            orders.push_back(input_from(item, sender));
            const Input& order = orders.back();
            demand(order.do_ <= Verb::move || (order.do_ == Verb::town_mana && order.square), "do",
                   "an order is train, cast, discard or move, or town-mana with a square");
        });
    }
    return orders;
}

/// The keys of a message besides `player`, `do` and `turn`. Null for a verb that never crosses the wire.
const char* own_keys(Verb verb) {
    switch (verb) {
        case Verb::terse: return "sums";
        case Verb::verbose: return "entries";
        case Verb::flagged: return "who why";
        case Verb::confirm: return "mana orders";
        case Verb::concede:
        case Verb::offer_draw: return "";
        case Verb::train:
        case Verb::cast:
        case Verb::discard:
        case Verb::move:
        case Verb::cancel:
        case Verb::town_mana: return nullptr;
    }
    no_such_case();
}

State dealt_in(int edition, const Setup& setup) {
    Rng rng = Rng::seeded(setup.seed);
    const Cards& cards = starter_cards();
    const Pile pool = of_edition(card_pool(cards, std::nullopt), cards, *kit().starter(), edition);
    return deal_game(cards, pool, Dice(rng, edition), setup.table);
}

}  // namespace

json::object write_setup(const Setup& setup) {
    // Many JSON readers round a number as large as a seed.
    json::object keys{{"seed", std::to_string(setup.seed)}, {"turns", setup.turns}};
    const auto& [terms, entrants] = setup.table;
    if (terms.realm != Realm::veldt) keys["realm"] = name_of_choice(terms.realm);
    if (terms.has_coin) keys["coin"] = true;
    if (!entrants) return keys;
    json::array& decks = keys["decks"].emplace_array();
    for (const Entrant& entrant : *entrants) decks.push_back(write_deck(starter_cards(), entrant));
    return keys;
}

std::optional<std::string> beyond_edition(const Setup& setup, int edition) {
    const auto& [terms, entrants] = setup.table;
    if (edition < second_edition && terms.realm != Realm::veldt)
        return fmt::format("the realm {}", name_of_choice(terms.realm));
    if (!entrants) return std::nullopt;
    for (const Entrant& entrant : *entrants) {
        for (const CardId card : entrant.deck) {
            const std::string& id = starter_cards().name(card);
            if (kit().starter()->edition_of(id) > edition) return fmt::format("the card {}", id);
        }
    }
    return std::nullopt;
}

Owner seat_of_host(const Setup& setup) {
    return setup.table.terms.has_coin ? dealt_in(latest_edition, setup).seat : Owner::red;
}

State dealt(const Setup& setup, Owner seat, int edition) {
    State state = dealt_in(edition, setup);
    state.seat = seat;
    return state;
}

json::object hello_message(const std::optional<Setup>& setup, int edition) {
    json::object hello{{"do", "hello"}, {"protocol", wire_protocol}, {"game", Rules::name}, {"draws", true}};
    hello["edition"] = edition;
    if (!setup) return hello;
    const json::object keys = write_setup(*setup);
    hello.insert(keys.begin(), keys.end());
    return hello;
}

Greeting read_hello(std::string_view line, const std::optional<Setup>& own) {
    return from_peer(line, [&](const json::object& hello) {
        // The version comes first, since another version may differ in all the rest.
        if (const json::value& protocol = member(hello, "protocol"); integer_of(protocol) != wire_protocol) {
            throw PeerFault(
                fmt::format("the peer speaks protocol version {}, and this release speaks version {}",
                            shown(protocol), wire_protocol));
        }
        demand(text_member(hello, "do") == "hello", "do", "the first message is hello");
        demand(text_member(hello, "game") == Rules::name, "game", "only sanctum is played in lockstep");
        return Greeting{own ? *own : Setup{seed_member(hello), turn_member(hello, "turns"), table_in(hello)},
                        hello.contains("draws") && hello.at("draws") == true, edition_of_peer(hello),
                        hello.contains("edition")};
    });
}

json::object write_message(const Message& message) {
    const Writer out{starter_cards()};
    json::object line = Kit::write_input(out, message.input).as_object();
    line["turn"] = message.turn;
    if (message.input.do_ == Verb::flagged) line["why"] = message.why;
    if (message.input.do_ == Verb::confirm) {
        json::array& orders = line["orders"].emplace_array();
        for (const Input& order : message.orders) orders.push_back(Kit::write_input(out, order));
    }
    return line;
}

json::object stop_message(std::string_view why) { return {{"do", "stop"}, {"why", why}}; }

Message read_message(std::string_view line, Owner sender) {
    return from_peer(line, [&](const json::object& given) {
        const std::string_view verb = text_member(given, "do");
        if (verb == "stop") throw PeerFault("the peer gave up: " + reason_in(given));
        const char* keys = named<Verb>(verb) ? own_keys(*named<Verb>(verb)) : nullptr;
        demand(keys != nullptr, "do",
               fmt::format("{} is no message of the protocol", shown(member(given, "do"))));
        allow_keys(given, trimmed(fmt::format("player do turn {}", keys)));
        require_keys(given, keys);

        json::object input = given;
        for (const char* key : {"turn", "orders", "why"}) input.erase(key);
        Message message{turn_member(given, "turn"), input_from(input, sender)};
        if (message.input.do_ == Verb::flagged) message.why = reason_in(given);
        if (const json::value* orders = given.if_contains("orders"))
            message.orders = within("orders", [&] { return orders_from(*orders, sender); });
        return message;
    });
}

}  // namespace turnspec::sanctum::lockstep
