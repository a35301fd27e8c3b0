// Where two states differ.
#pragma once

#include "impl/json/shape.hpp"

namespace turnspec {

/// A JSON Pointer in which `*` is any one segment, and `#7` the list item with id 7.
class Pattern {
  public:
    explicit Pattern(std::string_view pointer);

    /// Whether everything at `inner` lies inside this pattern.
    [[nodiscard]] bool covers(const Pattern& inner) const;
    /// Whether one of the two can lie inside the other.
    [[nodiscard]] bool overlaps(const Pattern& other) const;
    [[nodiscard]] const std::vector<std::string>& segments() const { return segments_; }

  private:
    std::vector<std::string> segments_;
};

/// The patterns of a list that has spaces between them.
[[nodiscard]] std::vector<Pattern> patterns_in(std::string_view pointers);
/// The value without what the patterns name. A list item becomes null, so that the others keep their places.
[[nodiscard]] json::value without(json::value value, const std::vector<Pattern>& patterns);

struct Difference {
    std::string pointer;  ///< into the expected state, or into the actual one for an item that only it has
    std::string path;     ///< the same, with list items named by id where they have one
    std::string field;    ///< the same without any index, so that it survives shrinking
    std::optional<json::value> expected;
    std::optional<json::value> actual;
    std::string pattern{};  ///< the pointer with * for each index, and for each key of a map
};

struct DiffOptions {
    bool bookkeeping = false;  ///< compare it too
    bool partial = false;      ///< a key that is left out of the actual state is not compared
    std::vector<Pattern> ignored{};
    std::vector<Pattern> unordered{};  ///< lists that are compared as multisets

    [[nodiscard]] bool ignores(const Pattern& place) const;
};

struct Comparison {
    std::vector<Difference> differences;  ///< in the order of the state's fields; the first 99 of each
    std::size_t values = 0;               ///< how many were compared; a list with items is not one of its own
};

[[nodiscard]] Comparison compare(const Shape& shape, const json::value& expected, const json::value& actual,
                                 const DiffOptions& options);

/// "expected 2, port has 1"
[[nodiscard]] std::string contrast(const std::optional<json::value>& expected,
                                   const std::optional<json::value>& actual, std::string_view other_side);

}  // namespace turnspec
