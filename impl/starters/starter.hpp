// A new port that has its game's first phase, with all that it needs to be built and checked.
#pragma once

#include <map>

#include "impl/game/game.hpp"
#include "impl/starters/languages.hpp"

namespace turnspec::starters {

struct Starter {
    std::map<std::string, std::string> files;  ///< the text of each, by its path in the starter's folder
    std::string check_command;                 ///< for the first phase, from that folder
};

/// Its files are those of templates/common/, templates/LANGUAGE/common/ and templates/LANGUAGE/GAME/.
/// Throws BadInput if the last has none.
[[nodiscard]] Starter starter_of(const GameKit& game, const Language& language);

}  // namespace turnspec::starters
