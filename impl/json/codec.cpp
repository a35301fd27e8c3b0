#include "impl/json/codec.hpp"

#include <limits>

namespace turnspec {
namespace {

constexpr std::int64_t largest_word = std::numeric_limits<std::uint32_t>::max();

}  // namespace

Shape plain_shape(std::string_view type) { return {Shape::Kind::value, {{"type", type}}}; }

Shape integer_shape(std::int64_t least, std::int64_t most) {
    return {Shape::Kind::value, {{"type", "integer"}, {"minimum", least}, {"maximum", most}}};
}

Shape choice_shape(const std::vector<std::string_view>& names) {
    Shape shape;
    shape.schema["enum"] = json::array(names.begin(), names.end());
    return shape;
}

Shape list_shape(Shape item, std::size_t least, std::size_t most) {
    Shape shape{Shape::Kind::list, {{"type", "array"}, {"maxItems", most}}};
    if (least > 0) shape.schema["minItems"] = least;
    shape.item.push_back(std::move(item));
    return shape;
}

Shape map_shape(Shape item) {
    Shape shape{Shape::Kind::map, plain_shape("object").schema};
    shape.item.push_back(std::move(item));
    return shape;
}

const json::array& as_list(const json::value& from, std::size_t least, std::size_t most) {
    const json::array& array = as_array(from);
    if (least == most && array.size() != most)
        throw BadInput(fmt::format("needs {} items, and has {}", most, array.size()));
    if (array.size() > most)
        throw BadInput(fmt::format("has {} items, and the limit is {}", array.size(), most));
    return array;
}

void refuse_name(std::string_view what, std::string_view name, const std::vector<std::string_view>& valid) {
    throw BadInput(unknown_name(what, name, valid));
}

void check_record_keys(const Shape& shape, const json::object& object) {
    for (const auto& entry : object) {
        const std::string_view key = entry.key();
        if (shape.field(key) == nullptr) demand(false, key, unknown_name("key", key, shape.keys()));
    }
    for (const Field& field : shape.fields)
        demand(!field.required || object.contains(field.key), field.key, "is missing");
}

void Codec<bool>::read(const Reader& /*in*/, const json::value& from, bool& value) {
    value = as_boolean(from);
}
Shape Codec<bool>::shape() { return plain_shape("boolean"); }

void Codec<int>::read(const Reader& in, const json::value& from, int& value) {
    const std::int64_t limit = in.lenient ? std::numeric_limits<int>::max() : bound;
    value = static_cast<int>(as_integer(from, -limit, limit));
}
Shape Codec<int>::shape() { return integer_shape(-bound, bound); }

void Codec<std::uint32_t>::read(const Reader& /*in*/, const json::value& from, Value& value) {
    value = static_cast<Value>(as_integer(from, 0, largest_word));
}
Shape Codec<std::uint32_t>::shape() { return integer_shape(0, largest_word); }

void Codec<std::string>::read(const Reader& in, const json::value& from, Value& value) {
    if (as_text(from).size() > in.max_text_bytes)
        throw BadInput(fmt::format("is longer than the limit of {} bytes", in.max_text_bytes));
    value = as_text(from);
}
Shape Codec<std::string>::shape() { return plain_shape("string"); }

void Codec<CardId>::read(const Reader& in, const json::value& from, CardId& value) {
    value = in.cards.id(as_text(from));
    if (value != CardId::unknown || in.lenient) return;
    refuse_name("card", as_text(from), {in.cards.names().begin(), in.cards.names().end()});
}
Shape Codec<CardId>::shape() { return plain_shape("string"); }

void Codec<Rng>::read(const Reader& in, const json::value& from, Rng& value) {
    in(from, value.words);
    if (value.words == decltype(value.words){}) throw BadInput("cannot be all zeros");
}
Shape Codec<Rng>::shape() { return shape_of<decltype(Rng::words)>(); }

}  // namespace turnspec
