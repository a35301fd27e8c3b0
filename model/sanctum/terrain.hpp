// What terrain blocks and harms (spec/sanctum/rules/8-terrain.md).
#pragma once

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {

/// Where one group may go, other groups aside.
class Traveller {
  public:
    Traveller(const State& state, const Cards& cards, Journal& journal, const Group& group);

    /// Of its own accord, so within its territory.
    [[nodiscard]] bool may_step(Direction direction) const;
    [[nodiscard]] bool may_enter(Square square) const;
    [[nodiscard]] bool may_enter_terrain(Square square) const;

  private:
    [[nodiscard]] bool all_cross(SanctumClause clause, Traits walk) const;
    [[nodiscard]] bool may_leave(Direction direction) const;

    const State& state_;
    const Cards& cards_;
    Journal& journal_;
    const Group& group_;
    GroupStats stats_;
};

[[nodiscard]] bool is_outside_territory(const Cards& cards, const Group& group, Square square);

/// Water and void.
[[nodiscard]] bool is_fatal(Terrain terrain);

enum class Harm : std::uint8_t { fatal_only, also_heat };

/// Terrain acts on one group.
void suffer_terrain(Play& play, int group, Harm harm);
/// Fires a turn's trigger, and then terrain acts on every group.
void fire_then_terrain(Play& play, Trigger trigger, Harm harm);
void set_terrain(Play& play, Square square, Terrain terrain);

}  // namespace turnspec::sanctum
