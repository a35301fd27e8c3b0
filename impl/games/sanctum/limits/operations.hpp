// The keys that each operation takes, and the values that they may have. Each check throws BadInput.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

enum class ActsOn : std::uint8_t { minions, squares, both, players, nothing };

struct OpFacts {
    Op op;
    ActsOn acts_on;
    std::string_view required;
    std::string_view optional;
    EnumSet<Trigger> triggers{};  ///< the only ones that it has, if any
};

/// The triggers whose event has a spell.
inline constexpr EnumSet events_of_a_cast{Trigger::casting, Trigger::executed, Trigger::squandered};

[[nodiscard]] const OpFacts& facts_of(Op op);
void check_operands(const Effect& effect, const json::object& given);

}  // namespace turnspec::sanctum
