// What an engine is known to have done, as a way that the reference can follow with any draws.
#pragma once

#include <functional>
#include <unordered_map>
#include <utility>

#include "impl/judge/comparer.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// An input that the engine accepted, or a state that it was in. Advances between them go without saying.
struct Leg {
    Move input{};
    std::shared_ptr<const json::value> state{};
    /// Whether the state may belong here, given that the reference has advanced since the last leg or has
    /// not.
    std::function<bool(const Match&, bool has_advanced)> arrives{};
    bool may_come_later = false;  ///< the state does not name its step
};

struct Route {
    std::vector<Leg> legs;
    bool plays_peer = false;            ///< the honest peer's inputs go without saying too
    bool asks_only_for_chance = false;  ///< a difference that no draw can decide is not held against a way
};

/// The reference on its way along a route.
class Walker {
  public:
    enum class Standing { must_advance, arrived, lost };

    /// Its notes go to the log if there is one, and else to the journal, as do those of its copies.
    Walker(const Comparer& comparer, const Route& route, const Match& start, IdMap ids, Journal& journal,
           MoveLog* log = nullptr);
    Walker(const Walker& other);
    Walker(Walker&&) = default;
    Walker& operator=(const Walker&) = delete;
    Walker& operator=(Walker&&) = default;
    ~Walker() = default;

    /// Takes every leg that needs no advance.
    Standing settle();
    /// Throws what `draws` throws.
    void advance(Draws& draws);

    [[nodiscard]] const Match& match() const { return *match_; }
    [[nodiscard]] std::unique_ptr<Match> release() { return std::move(match_); }
    [[nodiscard]] std::size_t leg() const { return leg_; }
    [[nodiscard]] std::size_t advances() const { return advances_; }
    /// How often, since this was last asked, a state that may come later was compared and did not fit.
    [[nodiscard]] int take_misfits() { return std::exchange(misfits_, 0); }
    /// Whether the state of the leg at hand is to be compared here, and nowhere later.
    [[nodiscard]] bool is_due() const;
    [[nodiscard]] const IdMap& ids() const { return ids_; }
    /// Once it is lost: more for each leg that is left, and for each difference.
    [[nodiscard]] std::int64_t distance() const;

  private:
    std::optional<std::string_view> give(const json::value& input);
    bool fits(const json::value& state);

    const Comparer* comparer_;
    const Route* route_;
    Journal* journal_;
    MoveLog* log_;
    std::unique_ptr<Match> match_;
    IdMap ids_;
    /// By the digest of a state that did not fit its leg, for all copies: many draws lead to the same one.
    std::shared_ptr<std::unordered_map<std::uint64_t, std::int64_t>> known_gaps_;
    std::int64_t gap_ = 0;  ///< to the state that was last compared
    std::size_t leg_ = 0;
    std::size_t advances_ = 0;
    int misfits_ = 0;
    bool has_advanced_ = false;
    bool may_have_renumbered_ = false;  ///< by an input since the last state
    bool is_stuck_ = false;
};

}  // namespace turnspec
