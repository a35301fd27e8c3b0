// What terrain blocks and harms (spec/sanctum/rules/8-terrain.md).
#pragma once

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {

/// Where one group may go, other groups aside.
class Traveller {
  public:
    Traveller(const View& view, Found<const Group> found);

    /// Of its own accord, so within its territory.
    [[nodiscard]] bool may_step(Stride stride) const;
    [[nodiscard]] bool has_speed_two() const;
    [[nodiscard]] bool may_enter(Square square) const;
    /// By its terrain and any `bar`, whatever is built there.
    [[nodiscard]] bool may_enter_ground(Square square) const;

  private:
    [[nodiscard]] bool all_cross(SanctumClause clause, Square square, Traits walk) const;
    [[nodiscard]] bool is_held_by(Trait trait) const;
    [[nodiscard]] bool may_leave(Direction direction) const;

    View view_;
    Owner owner_;
    const Group& group_;
    GroupStats stats_;
};

[[nodiscard]] bool is_outside_territory(const Cards& cards, Found<const Group> found, Square square);
[[nodiscard]] bool is_immobile(const Cards& cards, const Group& group);
/// For a return or a teleport.
void place_without_moving(const Cards& cards, Found<Group> found, Square square);

[[nodiscard]] bool does_harm(Terrain terrain, Harm harm);
/// A square's terrain acts on those who stand there.
void harm_those_on(Play& play, Square square, Harm harm);
/// Where that is allowed, and is a change.
void lay_terrain(Play& play, Square square, Terrain terrain);
void change_terrain(Play& play, Square square, Terrain terrain);

}  // namespace turnspec::sanctum
