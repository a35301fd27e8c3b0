// Cards, well-formed states and inputs that RapidCheck makes up, with no regard to what play can reach. Each
// function is for use inside `rc::gen::exec`.
#pragma once

#include "impl/games/enchantoria/kit.hpp"
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::test {

/// A scenario's `cards` and `setup`.
struct World {
    json::object cards;
    json::object setup;
};

template <class Kit>
[[nodiscard]] World any_world();
template <>
World any_world<enchantoria::Kit>();
template <>
World any_world<sanctum::Kit>();

/// An input that names what the state has, but that no rule was asked about.
[[nodiscard]] enchantoria::Input any_input(const enchantoria::State& state);
[[nodiscard]] sanctum::Input any_input(const sanctum::State& state);

}  // namespace turnspec::test
