// Cards that a trace names and nobody has defined.
#pragma once

#include <set>

#include "impl/game/game.hpp"

namespace turnspec {

/// Gives each a stand-in, so that it can be carried along, and keeps track of where it could have an effect.
class OpaqueCards {
  public:
    explicit OpaqueCards(std::shared_ptr<const CardLibrary> library) : library_(std::move(library)) {}

    /// Defines the cards of a state or an input that have no definition yet, to fit where they are.
    void admit(const json::value& value);
    [[nodiscard]] const std::shared_ptr<const CardLibrary>& library() const { return library_; }
    [[nodiscard]] const std::set<std::string>& names() const { return names_; }

    /// Whether a state has one in play, or an input brings one into play. A known card that goes by
    /// the cards in a pile counts as one, since it would be misled by the stand-ins there.
    [[nodiscard]] bool could_act_in(const json::value& value) const;

  private:
    [[nodiscard]] bool reads_piles(std::string_view card) const;
    void visit_cards(const json::value& value, const auto& visit) const;

    std::shared_ptr<const CardLibrary> library_;
    std::set<std::string> names_;
};

}  // namespace turnspec
