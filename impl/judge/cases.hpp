// The numbered cases of a run: scenarios first, then generated games.
#pragma once

#include "impl/judge/play_case.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {

/// A scenario's own name, or "generated-1" for the first case after them.
[[nodiscard]] std::string case_name(const std::vector<std::string>& scenario_names, std::size_t index);

class Cases {
  public:
    /// `library` has the cards for generated games.
    Cases(const StepPlan& steps, std::shared_ptr<const CardLibrary> library, std::vector<Scenario> scenarios,
          std::uint64_t seed, std::size_t games);

    /// It comes after the scenarios, unless it is withheld.
    void add_trial(Scenario scenario, Trial trial);

    [[nodiscard]] std::size_t size() const { return scenarios_.size() + games_; }
    [[nodiscard]] const std::vector<std::string>& scenario_names() const { return names_; }
    [[nodiscard]] std::string name(std::size_t index) const { return case_name(names_, index); }
    /// A generated game depends on the seed, its own number and the port's abilities alone. Throws
    /// BadInput for a scenario that fails on the reference.
    [[nodiscard]] Case operator[](std::size_t index) const;
    [[nodiscard]] const std::vector<Scenario>& scenarios() const { return scenarios_; }
    [[nodiscard]] const std::shared_ptr<const CardLibrary>& library() const { return library_; }
    /// In alphabetical order. Nothing if the port takes any card.
    [[nodiscard]] const std::optional<std::vector<std::string>>& usable_cards() const {
        return usable_cards_;
    }
    /// Those of them that a game can be made of, since the port also has every card that they name.
    [[nodiscard]] const std::optional<std::vector<std::string>>& playable_cards() const {
        return playable_cards_;
    }
    /// Each of the others, and a card that it names and the port lacks.
    [[nodiscard]] const std::map<std::string, std::string>& stranded_cards() const { return stranded_cards_; }
    /// The port's built-in cards for which the reference has no definition.
    [[nodiscard]] const std::vector<std::string>& unknown_cards() const { return unknown_cards_; }
    /// How many scenarios and trials are no cases, since they need a later edition than the port's.
    [[nodiscard]] std::size_t withheld() const { return withheld_; }

  private:
    void find_playable_cards();
    [[nodiscard]] bool needs_later_edition(const Scenario& scenario) const;
    [[nodiscard]] Case from_scenario(const Scenario& scenario) const;
    [[nodiscard]] Case generated(std::size_t number) const;
    void start_earlier(Case& test_case, const Scenario& scenario) const;

    const StepPlan& steps_;
    std::shared_ptr<const CardLibrary> library_;
    std::vector<Scenario> scenarios_;
    std::vector<std::string> names_;
    std::map<std::size_t, Trial> trials_;
    std::uint64_t seed_;
    std::size_t games_;
    std::size_t withheld_ = 0;
    std::optional<std::vector<std::string>> usable_cards_;
    std::optional<std::vector<std::string>> playable_cards_;
    std::map<std::string, std::string> stranded_cards_;
    std::vector<std::string> unknown_cards_;
    std::vector<const ClauseText*> aims_;
    std::vector<std::string_view> loads_;
};

}  // namespace turnspec
