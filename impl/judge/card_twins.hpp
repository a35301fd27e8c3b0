// Tells a wrong card from a wrong rule. A port that has the rules right plays a *twin* of the card right: the
// same definition under another id.
#pragma once

#include "impl/judge/faults.hpp"

namespace turnspec {

enum class TwinResult : std::uint8_t { passes, fails_alike, says_nothing };

/// Plays the fault's reproduction with twins in the place of these cards. Throws what `play_case` does.
[[nodiscard]] TwinResult try_twins(const Retrial& retrial, const Fault& fault, const CardList& cards);

}  // namespace turnspec
