// The kinds of Happening that Enchantoria's rules tell of, each with its numbers.
// All else that a step does shows in the state, which an Audience can read at each of these moments.
#pragma once

#include <cstdint>

#include <turnspec/core/describe.hpp>

namespace turnspec::enchantoria {

enum class Told : std::uint8_t {
    countered,     ///< the cast's index
    from_cast,     ///< the index of the cast that the next shares come from
    from_unit,     ///< the id of the unit that they come from
    from_lasting,  ///< the index of the lasting effect that they come from
    share,         ///< an amount that is aimed at the next to be settled. Its clause says of what.
    settled,    ///< seat or -1, unit or -1, and all its damage, absorption and healing, about to be applied
    reckoning,  ///< the fallen are about to leave
};
BOOST_DESCRIBE_ENUM(Told, countered, from_cast, from_unit, from_lasting, share, settled, reckoning)

}  // namespace turnspec::enchantoria
