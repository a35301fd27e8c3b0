// What a planted fault asks, to know whether it is the one that takes effect.
#pragma once

#include <string_view>

namespace turnspec::test {

[[nodiscard]] bool is_planted(std::string_view fault);

}  // namespace turnspec::test
