// The invariants as a RapidCheck property. It generates cards, a state and a sequence of commands, and
// shrinks all three.
#pragma once

#include <map>

#include "proptests/invariants/worlds.hpp"

namespace turnspec::test {

struct Sampling {
    std::uint64_t seed = 0;
    int cases = 0;
    int most_moves = 1;       ///< with 1, it is a check by induction
    std::string_view only{};  ///< the id of the one invariant to check, if not all
};

struct Sampled {
    int passed = 0;
    /// How often each step, input, refusal and key of a state came up, as in "accepted cast".
    std::map<std::string, int> seen{};
    /// Empty if every case passed. For a broken invariant it is the scenario that shows it.
    std::string failure{};
    std::optional<json::object> scenario{};
};

template <class Kit>
[[nodiscard]] Sampled sample(const Sampling& sampling);

/// The pointers of the keys in a value, or in a shape, with * for each index.
[[nodiscard]] std::set<std::string> keys_in(const Shape& shape, const json::value* value = nullptr);
/// Such a key without the `/players/OWNER` that it may begin with.
[[nodiscard]] std::string for_any_owner(const std::string& key);

}  // namespace turnspec::test
