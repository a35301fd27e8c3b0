#include "impl/json/edition.hpp"

#include <fmt/format.h>

namespace turnspec {

int read_edition(const json::object& declaration) {
    const json::value* given = declaration.if_contains("edition");
    if (given == nullptr || given->is_null()) return first_edition;
    const std::int64_t edition = integer_of(*given).value_or(0);
    demand(edition >= first_edition, "edition",
           fmt::format("is {}, and should be a number from {} to {}", shown(*given), first_edition,
                       latest_edition));
    demand(edition <= latest_edition, "edition",
           fmt::format("is {}, and this release knows the rules up to edition {}; it takes a later turnspec",
                       edition, latest_edition));
    return static_cast<int>(edition);
}

}  // namespace turnspec
