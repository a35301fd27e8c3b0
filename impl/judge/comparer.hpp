// Compares an engine's state with the reference's, and allows for what the engine has declared.
#pragma once

#include "impl/json/catalogue.hpp"
#include "impl/judge/habits.hpp"
#include "impl/judge/id_map.hpp"

namespace turnspec {

/// What the user lets pass.
struct CompareOptions {
    bool strict = false;
    bool own_rng = false;  ///< whatever the engine declares
    std::vector<std::string> ignored{};
    std::vector<std::string> unordered{};
};

class Comparer {
  public:
    enum class Scope {
        all,
        with_bookkeeping,   ///< as under --strict
        shown_bookkeeping,  ///< the same, but only the keys that the engine gives
    };

    struct Result : Comparison {
        IdMap ids{};
        /// The engine's state in the reference's terms, unless it is so already.
        std::optional<json::value> restated{};
    };

    /// With `partial`, only the keys that the engine gives are compared. Throws BadInput for a pointer
    /// that names no key, or no list.
    Comparer(const GameKit& game, CompareOptions comparing, Habits habits, bool partial);

    /// With `after_input`, pieces may have been renumbered since `ids` were paired.
    [[nodiscard]] Result compare(const Match& reference, const json::value& state, const IdMap& ids,
                                 bool after_input, Scope scope = Scope::all) const;
    /// Whether the engine gives its states in the reference's own terms, so that `glance` may succeed.
    [[nodiscard]] bool can_glance() const;
    /// How many values `compare` would compare, if it is plain that it would find no difference.
    [[nodiscard]] std::optional<std::size_t> glance(const Match& reference, const Token& state) const;
    /// What of the engine's state is compared, with only those ids that are paired already.
    [[nodiscard]] json::value evidence(const Match& reference, const json::value& state,
                                       const IdMap& ids) const;
    /// The reference with the engine's values wherever the engine gives one, under its own cards or
    /// those of `library`. Throws BadInput.
    [[nodiscard]] std::unique_ptr<Match> adopt(const Match& reference, const json::value& restated,
                                               const CardLibrary* library = nullptr) const;
    /// The same for a state as the engine gives it, in which pieces may be that the reference has lost.
    [[nodiscard]] std::unique_ptr<Match> adopt_as_given(const Match& reference, const json::value& state,
                                                        const IdMap& ids, bool after_input,
                                                        const CardLibrary* library = nullptr) const;

    /// Whether a wrong value in this place would have shown.
    [[nodiscard]] bool sees(const Place& place, const IdMap& ids) const;
    [[nodiscard]] bool is_left_to_chance(const Difference& difference) const;
    [[nodiscard]] IdMap ids_of_loaded(const Match& match) const;

    /// Whether the engine's edition has all that a load of this match, or this input to it, would need.
    [[nodiscard]] bool can_load(const Match& match) const;
    [[nodiscard]] bool can_take(const Match& match, const json::value& input) const;
    /// Those that the engine's edition does not have.
    [[nodiscard]] const ClauseSet& later_clauses() const { return later_clauses_; }
    [[nodiscard]] bool notes_later_clause(const Journal& journal) const;

    [[nodiscard]] const GameKit& game() const { return game_; }
    [[nodiscard]] const CompareOptions& options() const { return comparing_; }
    [[nodiscard]] const Habits& habits() const { return habits_; }
    [[nodiscard]] const OmittedPhases& omitted() const { return omitted_; }

  private:
    [[nodiscard]] const Shape& compared_shape() const {
        return older_shape_ ? *older_shape_ : game_.state_shape();
    }
    [[nodiscard]] const DiffOptions& options_for(Scope scope) const {
        return options_.at(static_cast<std::size_t>(scope));
    }

    const GameKit& game_;
    CompareOptions comparing_;
    Habits habits_;
    OmittedPhases omitted_;
    std::vector<Pattern> chance_fields_;
    std::array<DiffOptions, 3> options_;
    ClauseSet later_clauses_;
    std::optional<Shape> older_shape_;  ///< if a later edition has brought keys
};

}  // namespace turnspec
