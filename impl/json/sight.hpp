// The terms and the result of a glance (glance.hpp).
#pragma once

#include "impl/json/tokens.hpp"

namespace turnspec {

struct Sight {
    const Token* root = nullptr;
    // As in DiffOptions.
    bool bookkeeping = false;
    bool partial = false;
    std::string_view ignored_key{};  ///< of the root

    /// If so, `compare` would find no difference either, not even in the bookkeeping that is given, and no
    /// key is unknown. If not, that proves nothing.
    bool agrees = true;
    std::size_t values = 0;  ///< as `compare` counts them
};

}  // namespace turnspec
