// Writes what a long game repeats only once. assets/viewer/unpack.js reads it back.
#pragma once

#include <functional>
#include <unordered_map>

#include "impl/json/json.hpp"

namespace turnspec::site {

/// The parts that can repeat are a move, its `clauses`, each of its `changes`, each line of its `told`, and a
/// line's `clauses`. Each is numbered as it ends, and one that has come before is replaced by its number.
class MovePacker {
  public:
    [[nodiscard]] json::value pack(json::object move);

  private:
    /// Replaces a part by its number if it has one. Otherwise packs what is in it, and numbers it.
    void share(json::value& part, const std::function<void(json::object&)>& pack_inside = {});

    std::unordered_map<std::string, std::size_t> numbers_;  ///< by the part's text
    std::size_t bytes_ = 0;
    std::size_t parts_ = 0;
};

}  // namespace turnspec::site
