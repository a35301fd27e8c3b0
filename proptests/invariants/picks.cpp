#include "proptests/invariants/picks.hpp"

namespace turnspec::test::pick {

int between(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

int amount(int least, int most) {
    const int roll = between(1, 100);
    if (roll <= 2) return bound - between(0, 2);
    return between(least, roll <= 8 ? most + 60 : most);
}

Rng rng() { return Rng::seeded(between(0, bound)); }

}  // namespace turnspec::test::pick
