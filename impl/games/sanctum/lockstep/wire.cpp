#include "impl/games/sanctum/lockstep/wire.hpp"

#include "impl/games/sanctum/kit.hpp"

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

}  // namespace

State dealt(std::uint64_t seed, Owner seat, int edition) {
    Rng rng = Rng::seeded(seed);
    const Cards& cards = starter_cards();
    const Pile pool = of_edition(card_pool(cards, std::nullopt), cards, *kit().starter(), edition);
    State state = Kit::deal(cards, pool, Dice(rng, edition), std::nullopt);
    state.seat = seat;
    return state;
}

json::object hello_message(const std::optional<Setup>& setup, int edition) {
    json::object hello{{"do", "hello"}, {"protocol", wire_protocol}, {"game", Rules::name}, {"draws", true}};
    hello["edition"] = edition;
    if (setup) {
        hello["seed"] = std::to_string(setup->seed);  // many JSON readers round a number this large
        hello["turns"] = setup->turns;
    }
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
        return Greeting{own ? *own : Setup{seed_member(hello), turn_member(hello, "turns")},
                        hello.contains("draws") && hello.at("draws") == true, edition_of_peer(hello)};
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
