// What a port's hello has to allow, for it to take a seat.
#pragma once

#include "impl/games/sanctum/lockstep/drills.hpp"
#include "impl/games/sanctum/lockstep/wire.hpp"
#include "impl/judge/port.hpp"

namespace turnspec::sanctum::lockstep {

/// The waiting steps, and `over`.
[[nodiscard]] bool every_port_stops_at(Step step);
/// The first step of turn 1 at which the port can be loaded, up to the first orders.
[[nodiscard]] std::optional<Step> first_load(const Abilities& abilities);

/// Throws BadInput, with every cause, for a port that cannot play any game with these drills.
void check_abilities(const Abilities& abilities, const std::vector<Drill>& drills);
/// Throws BadInput for a port that lacks the realm or a card of this game, as it is dealt in this edition.
void check_setup(const Abilities& abilities, const Setup& setup, int edition);

}  // namespace turnspec::sanctum::lockstep
