// The form of a type in JSON, as data. It drives comparison and the published schemas.
#pragma once

#include <functional>
#include <vector>

#include "impl/json/json.hpp"

namespace turnspec {

struct Field;

struct Shape {
    enum class Kind { value, list, record, map };

    Shape();
    Shape(Kind of_kind, json::object own_schema);

    Kind kind = Kind::value;
    /// The JSON Schema of this level alone: without its items, fields or null.
    json::object schema;
    std::vector<Field> fields;  ///< of a record
    std::vector<Shape> item;    ///< one, for a list or a map
    json::value absent;         ///< of a map: the value that means the same as no entry
    bool nullable = false;

    [[nodiscard]] const Field* field(std::string_view key) const;
    [[nodiscard]] std::vector<std::string_view> keys() const;
    /// False for a key of a map that cannot be meant as an entry, such as a serialiser's `$type`.
    [[nodiscard]] bool may_have_key(std::string_view key) const;
    /// The shape under a key or an index, or null.
    [[nodiscard]] const Shape* child(std::string_view segment) const;
    /// The shape at a JSON Pointer. Throws BadInput, with the nearest key, if there is none.
    [[nodiscard]] const Shape& at(std::string_view pointer) const;
};

struct Field {
    std::string_view key;
    Shape shape;
    bool required = false;
    bool bookkeeping = false;
    bool omitted = false;  ///< while it has its empty value
};

/// The `id` by which a list item is matched, if it has one.
[[nodiscard]] std::optional<std::int64_t> item_id(const json::value& item);

class ItemsById {
  public:
    explicit ItemsById(const json::array& items);
    /// The first item that has the same id as this one, or null.
    [[nodiscard]] const json::value* like(const json::value& item) const;

  private:
    std::vector<std::pair<std::int64_t, const json::value*>> sorted_;
};

/// With `whole`, every key that is always written is required; otherwise only those without a default.
[[nodiscard]] json::object schema_of(const Shape& shape, bool whole);

[[nodiscard]] bool is_slip_of(std::string_view key, std::string_view meant);

/// The value without the keys that the shape does not know. `dropped` gets their names. A key that
/// looks like a misspelling of one that is not there is refused instead, if `refuse_slips`.
[[nodiscard]] json::value known_part(const Shape& shape, const json::value& value, bool refuse_slips,
                                     std::vector<std::string>& dropped);

[[nodiscard]] json::value without_bookkeeping(const Shape& shape, json::value value);

/// For an engine that leaves out what is empty: `given`, with null, an empty list, 0 or false wherever a key
/// is missing or null. Where that could be null or 0, `expected` decides.
[[nodiscard]] json::value with_empties(const Shape& shape, const json::value* expected, json::value given,
                                       bool bookkeeping);

/// Where nothing is expected, only the game can tell whether an optional key was 0, as in a target of `{}`.
/// Calls `load` until it takes the state, with a 0 wherever that mends a fault. Throws what `load` throws.
void load_with_zeros(const Shape& shape, json::value state,
                     const std::function<void(const json::value&)>& load);

/// `top`, with the keys that it leaves out taken from `base`. List items are matched by id.
[[nodiscard]] json::value overlaid(const Shape& shape, const json::value& base, const json::value& top);
/// Calls `load` until it takes that, each time without the bookkeeping of `base` that it found fault with,
/// such as a piece that is away there and in play in `top`. Throws what `load` throws.
void load_overlaid(const Shape& shape, const json::value& base, const json::value& top,
                   const std::function<void(const json::value&)>& load);

}  // namespace turnspec
