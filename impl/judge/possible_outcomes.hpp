// Every state that a step's draws can lead to, with its exact chance.
#pragma once

#include "impl/judge/play_case.hpp"

namespace turnspec {

/// The outcomes as a port shows them: at its next stop, and as far as they are compared.
class PossibleOutcomes {
  public:
    struct Possible {
        std::shared_ptr<const Match> match;
        double chance = 0;
    };

    /// `before` is about to draw, and `loaded` is the state that the port was given on the way there.
    PossibleOutcomes(const CheckContext& context, const Match& loaded, const Match& before);

    /// Empty if there are too many to list.
    [[nodiscard]] const std::vector<Possible>& list() const { return list_; }
    /// Whether a clause that the port's edition does not have takes effect on the way to any.
    [[nodiscard]] bool has_later_clause() const { return has_later_clause_; }
    /// The one that this state is. A field that is the same in all of them is left to the other cases.
    [[nodiscard]] std::optional<std::size_t> find(const json::value& state) const;
    /// A few fields that tell them apart, and then each one's values there.
    [[nodiscard]] std::pair<std::string, std::vector<std::string>> labels() const;

  private:
    void add(std::unique_ptr<Match> match, double chance);
    [[nodiscard]] std::vector<Difference> differences(const Match& match, const json::value& state) const;

    Comparer comparer_;
    IdMap ids_;
    std::vector<Possible> list_;
    std::vector<Pattern> varying_;
    std::vector<std::string> varying_pointers_;
    bool has_later_clause_ = false;
};

}  // namespace turnspec
