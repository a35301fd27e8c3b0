#include "impl/games/sanctum/telling/teller.hpp"

#include "impl/game/typed_teller.hpp"
#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/telling/narrator.hpp"

namespace turnspec::sanctum {

const Teller& teller() {
    static const TypedTeller<Kit, telling::Narrator> instance;
    return instance;
}

}  // namespace turnspec::sanctum
