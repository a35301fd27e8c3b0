// Sanctum's states and inputs in JSON.
#include <charconv>

#include "impl/games/sanctum/kit.hpp"

namespace turnspec {

template <>
struct Codec<sanctum::Square> {
    using Pair = std::array<int, 2>;

    static auto write(const auto& out, sanctum::Square square) { return out.pair(square.x, square.y); }
    static void read(const Reader& in, const json::value& from, sanctum::Square& square) {
        Pair pair{};
        in(from, pair);
        square = {pair[0], pair[1]};
    }
    /// A square is compared, shown and shrunk as one value.
    static Shape shape() {
        Shape shape = shape_of<Pair>();
        shape.kind = Shape::Kind::value;
        shape.schema["items"] = shape.item.front().schema;
        return shape;
    }
};

/// Written like a square.
template <>
struct Codec<sanctum::Stride> {
    static auto write(const auto& out, sanctum::Stride stride) { return out.pair(stride.dx, stride.dy); }
    static void read(const Reader& in, const json::value& from, sanctum::Stride& stride) {
        sanctum::Square pair;
        in(from, pair);
        stride = {pair.x, pair.y};
    }
    static Shape shape() { return shape_of<sanctum::Square>(); }
};

/// From "x,y" to a value, for the squares that do not have the empty one.
template <class T>
struct Codec<sanctum::SquareMap<T>> {
    static std::string key_of(sanctum::Square square) {
        return std::to_string(square.x) + ',' + std::to_string(square.y);
    }

    static auto write(const auto& out, const sanctum::SquareMap<T>& map) {
        static const auto keys = [] {
            std::array<std::string, sanctum::board.size()> listed;
            std::ranges::transform(sanctum::board, listed.begin(), key_of);
            return listed;
        }();
        return out.map([&](auto visit) {
            for (std::size_t i = 0; i < keys.size(); ++i) {
                if (const T& value = map[sanctum::board[i]]; value != T{}) visit(keys[i], value);
            }
        });
    }
    static void read(const Reader& in, const json::value& from, sanctum::SquareMap<T>& map) {
        for (const auto& entry : as_object(from)) {
            const std::string_view key = entry.key();
            sanctum::Square square;
            std::from_chars(key.data(), key.data() + key.size(), square.x);
            std::from_chars(key.data() + (key.find(',') + 1), key.data() + key.size(), square.y);
            demand(square.on_board() && key_of(square) == key, key,
                   "is not \"x,y\" of a square on the board");
            within(key, [&] { in(entry.value(), map[square]); });
        }
    }
    static Shape shape() {
        Shape shape = map_shape(shape_of<T>());
        shape.schema["propertyNames"] = json::object{{"pattern", "^[0-9]+,[0-9]+$"}};
        shape.absent = Writer{CardNames()}(T{});
        return shape;
    }
};

}  // namespace turnspec

namespace turnspec::sanctum {
namespace {

constexpr std::array<std::string_view, enum_size<Verb>> keys_by_verb{
    "square as", "card", "card", "from to", "order", "mana", "", "", "", "sums", "entries", "who"};

/// Brings the other natural spellings of an input into the one that the field list reads.
json::value normalised(const Reader& in, json::value input) {
    json::object* keys = input.if_object();
    if (keys == nullptr) return input;
    json::value* player = keys->if_contains("player");
    const bool is_known = player != nullptr && player->is_string() && named<Owner>(player->get_string());
    if (player != nullptr && !is_known && in.lenient) *player = name_of(Owner::neutral);

    if (json::value* who = keys->if_contains("who"); who != nullptr && who->is_array()) {
        const json::array list = who->get_array();
        if (list.size() == 1) *who = list[0];
        if (list == json::array{"red", "blue"} || list == json::array{"blue", "red"}) *who = "both";
    }
    if (json::value* entries = keys->if_contains("entries"); entries != nullptr && *entries == json::array())
        entries->emplace_object();
    return input;
}

}  // namespace

State Kit::read_state(const Cards& cards, const json::value& state) {
    const json::value given = without_game_key(state, Rules::name);
    State loaded;
    Reader{.cards = cards, .max_text_bytes = max_message_bytes}(given, loaded);
    complete_state(loaded, cards, given.get_object());
    return loaded;
}

Input Kit::read_input(const Reader& in, const json::value& input) {
    Input typed;
    in(normalised(in, input), typed);
    require_keys(input.get_object(), keys_by_verb[static_cast<std::size_t>(typed.do_)]);
    return typed;
}

json::value Kit::write_state(const Writer& out, const State& state) {
    return write_with_game_key<Rules>(out, state);
}
void Kit::print_state(const Printer& out, const State& state) { write_with_game_key<Rules>(out, state); }
void Kit::glance_at_state(const Glance& out, const State& state) { write_with_game_key<Rules>(out, state); }
json::value Kit::write_input(const Writer& out, const Input& input) { return out(input); }

Shape Kit::state_shape() { return with_game_key(shape_of<State>(), Rules::name); }
Shape Kit::input_shape() { return shape_of<Input>(); }

}  // namespace turnspec::sanctum
