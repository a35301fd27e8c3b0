// The clauses, as the compiled-in spec describes them.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include <turnspec/core/clauses.hpp>

#include "impl/json/diff.hpp"
#include "impl/json/edition.hpp"

namespace turnspec {

struct ClauseText {
    Clause clause{};
    std::string_view id;
    std::string_view game;
    std::string_view page;  ///< the path of its file
    std::string_view provenance{};
    std::string_view source{};
    std::vector<std::string_view> steps{};  ///< or just "any", or "none"
    int rank = 1;
    int edition = first_edition;  ///< the one that brought it
    std::vector<Pattern> keeps{};
    std::optional<Clause> parent{};  ///< the clause whose detail this ruling decides
    std::string summary{};           ///< the first paragraph, on one line and without Markdown
    std::string_view body{};         ///< Markdown, summary included

    /// False for set-up, about which no port can be asked.
    [[nodiscard]] bool is_testable() const;
    [[nodiscard]] bool is_ruling() const { return provenance == "ruling"; }
    [[nodiscard]] bool names_step(std::string_view step) const;
    [[nodiscard]] bool acts_in(std::string_view step) const { return names_step(step) || names_step("any"); }
};

class ClauseSet {
  public:
    void add(Clause clause) { bits_.set(static_cast<std::size_t>(clause)); }
    void add(const ClauseSet& others) { bits_ |= others.bits_; }
    [[nodiscard]] bool has(Clause clause) const { return bits_[static_cast<std::size_t>(clause)]; }
    [[nodiscard]] std::size_t size() const { return bits_.count(); }
    [[nodiscard]] bool empty() const { return bits_.none(); }

  private:
    std::bitset<clause_ids.size()> bits_;
};

/// Every clause of every game, in the order of the spec.
[[nodiscard]] const std::vector<ClauseText>& all_clauses();
[[nodiscard]] const ClauseText& text_of(Clause clause);
[[nodiscard]] std::vector<const ClauseText*> clauses_of(std::string_view game);
/// The rulings whose parent it is.
[[nodiscard]] std::vector<Clause> children_of(Clause parent);
/// What a user means by naming a clause: the clause and its children.
[[nodiscard]] ClauseSet family_of(Clause clause);
[[nodiscard]] ClauseSet rulings_of(std::string_view game);
/// Those that an engine of this edition cannot know.
[[nodiscard]] ClauseSet clauses_after(int edition, std::string_view game);
[[nodiscard]] json::array ids_of(const std::vector<Clause>& clauses);
/// Throws BadInput, with the nearest id, if the game has no such clause. An empty game is any.
[[nodiscard]] Clause clause_named(std::string_view id, std::string_view game = {});
/// The clause that describes a step as a whole.
[[nodiscard]] Clause own_clause(std::string_view game, std::string_view step);
/// The clause of this name that every game has, such as "state.load".
[[nodiscard]] Clause common_clause(std::string_view game, std::string_view name);

}  // namespace turnspec
