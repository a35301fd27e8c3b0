// Pairs the reference's ids with those of an engine that numbers new pieces its own way.
#pragma once

#include <deque>
#include <map>
#include <set>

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
    /// `unordered` are the lists whose order says nothing.
    void learn(const json::value& expected, const json::value& actual, bool afresh,
               std::span<const Pattern> unordered = {});
    /// Whether these pieces are all paired, and their ids are in the same order on both sides.
    [[nodiscard]] bool keeps_order(std::string_view kind, const std::set<std::int64_t>& ids) const;

    /// The reference's state with the engine's ids. A piece that has no partner yet gets 0 if that is free,
    /// since an engine that leaves out zeros would show nothing where it refers to that one.
    [[nodiscard]] json::value as_engine_has_it(json::value state) const;
    /// The engine's state or input with the reference's ids. An id that has no partner becomes one that no
    /// piece of the reference has.
    [[nodiscard]] json::value for_reference(json::value value) const;
    /// Nothing if the input quotes ids in a way that cannot be put right.
    [[nodiscard]] std::optional<json::value> for_engine(json::value input) const;
    /// Whether an input of the engine's names only pieces that have been paired.
    [[nodiscard]] bool knows(json::value input) const;

  private:
    using Id = std::pair<std::string_view, std::int64_t>;  ///< with its kind

    /// One pass of `learn`.
    struct Pairing {
        std::string_view key;  ///< whose values are paired
        std::span<const Pattern> unordered;
        const std::map<Id, std::int64_t>& former;  ///< the engine's ids before this `learn`
        /// Rivals in an unordered list wait for a second pass, in which all that they refer to is paired.
        bool defers_rivals = false;
        bool has_deferred = false;
        /// Graves are all alike, so those of new pieces are paired as an order or a bond that names them is.
        std::map<Id, std::int64_t> mentioned{};
    };

    void visit_ids(json::value& value, const auto& visit, std::string_view list = {}) const;
    void pair_parts(const json::value& expected, const json::value& actual, std::string_view list,
                    Pairing& pairing);
    void pair_mentions(const json::value& expected, const json::value& actual, Pairing pairing);
    void pair_items(const json::array& expected, const json::array& actual, std::string_view list,
                    Pairing& pairing);
    [[nodiscard]] int unlikeness(const json::value& ours, const json::value& theirs) const;
    [[nodiscard]] std::size_t take_likeliest(std::deque<std::size_t>& alike, const json::value& item,
                                             const json::array& actual,
                                             std::optional<std::int64_t> likely) const;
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
