// RapidCheck's choices, for use inside `rc::gen::exec`. They are even at every size.
#pragma once

#include <rapidcheck.h>

#include "impl/json/codec.hpp"

namespace turnspec::test::pick {

[[nodiscard]] int between(int least, int most);
[[nodiscard]] inline bool percent(int chance) { return between(1, 100) <= chance; }
/// Mostly from `least` to `most`, but now and then large, or at the bound.
[[nodiscard]] int amount(int least, int most);
[[nodiscard]] Rng rng();

[[nodiscard]] auto one_of(const auto& items) { return items[between(0, count(items) - 1)]; }
template <NamedEnum E>
[[nodiscard]] std::string_view name() {
    return name_of(one_of(all<E>));
}

/// From `least` to `most` values of `make()`.
[[nodiscard]] json::array list(int least, int most, auto make) {
    json::array items;
    for (int left = between(least, most); left > 0; --left) items.push_back(json::value(make()));
    return items;
}

/// Gives the key a value of `make()`, with this chance.
void maybe(json::object& object, std::string_view key, int chance, auto make) {
    if (!percent(chance)) return;
    json::value value(make());
    object[key] = std::move(value);
}

}  // namespace turnspec::test::pick
