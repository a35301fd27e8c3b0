// Pairs the reference's ids with those of an engine that numbers new pieces its own way.
#pragma once

#include <map>

#include "impl/game/game.hpp"

namespace turnspec {

class IdMap {
  public:
    /// For an engine whose ids are the reference's.
    IdMap() = default;
    /// Both sides have just been loaded with this state.
    IdMap(const GameKit& game, const json::value& state);

    /// Whether any piece goes by another id in the engine.
    [[nodiscard]] bool differs() const { return differs_; }

    /// Forgets the pieces that are gone, and pairs the new ones by their places. With `afresh`, all of them.
    void learn(const json::value& expected, const json::value& actual, bool afresh);

    /// The engine's state or input with the reference's ids. An id that has no partner becomes one that no
    /// piece of the reference has.
    [[nodiscard]] json::value for_reference(json::value value) const;
    /// Nothing if the input quotes ids in a way that cannot be put right.
    [[nodiscard]] std::optional<json::value> for_engine(json::value input) const;
    /// Whether an input of the engine's names only pieces that have been paired.
    [[nodiscard]] bool knows(json::value input) const;

  private:
    using Id = std::pair<std::string_view, std::int64_t>;  ///< with its kind

    void visit_ids(json::value& value, const auto& visit, std::string_view list = {}) const;
    void pair_parts(const json::value& expected, const json::value& actual, std::string_view list,
                    std::string_view key);
    void pair_items(const json::array& expected, const json::array& actual, std::string_view list,
                    std::string_view key);
    void pair(std::string_view kind, const json::value& ours, const json::value& theirs);
    [[nodiscard]] std::string_view kind_of(const json::object& holder, std::string_view key,
                                           std::string_view list) const;

    const StateFacts* facts_ = nullptr;
    std::map<Id, std::int64_t> engine_ids_;
    std::map<Id, std::int64_t> reference_ids_;
    std::vector<std::pair<json::value, json::value>> sums_;  ///< the reference's and the engine's
    bool differs_ = false;
};

}  // namespace turnspec
