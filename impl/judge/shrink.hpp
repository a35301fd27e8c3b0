// Makes a failing case as small as it can be while the same step and field still differ.
#pragma once

#include "impl/judge/play_case.hpp"

namespace turnspec {

struct Reproduction {
    Script script;
    Failure failure;
};

/// Nothing if the case does not fail in the same way again.
[[nodiscard]] std::optional<Reproduction> shrink(const CheckContext& context, Port& port,
                                                 const Case& test_case, const Failure& failure);

[[nodiscard]] std::size_t inputs_in(const std::vector<Move>& moves);

}  // namespace turnspec
