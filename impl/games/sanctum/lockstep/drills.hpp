// Faults that one side plants in its own replica, to see the Checksum phase find them.
#pragma once

#include <turnspec/sanctum.hpp>

namespace turnspec::sanctum::lockstep {

struct Drill {
    std::optional<Category> category;  ///< none for a cheat
    int turn = 1;

    /// From "CATEGORY@TURN" or "cheat@TURN". Throws BadInput.
    [[nodiscard]] static Drill parse(std::string_view text);
    [[nodiscard]] std::string name() const;

    /// Corrupts a state at `checksum.legit`. Only a cheat is ever flagged.
    void plant(State& state) const;
};

}  // namespace turnspec::sanctum::lockstep
