// Card definitions, and the small ids by which a state refers to them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace turnspec {

/// An index into one CardSet. An input may name the `unknown` card, which no hand holds.
enum class CardId : std::uint16_t { unknown = 0xffff };

inline constexpr int max_cards = 10'000;
inline constexpr int max_deck = 1'000;

using Pile = std::vector<CardId>;

class CardNames {
  public:
    [[nodiscard]] CardId id(std::string_view name) const {
        const auto entry = ids_.find(name);
        return entry == ids_.end() ? CardId::unknown : entry->second;
    }
    [[nodiscard]] const std::string& name(CardId card) const {
        return names_.at(static_cast<std::size_t>(card));
    }
    /// Every name, in the order of the ids.
    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

  protected:
    CardId intern(std::string_view name) {
        const auto [entry, added] = ids_.emplace(name, static_cast<CardId>(names_.size()));
        if (added) names_.emplace_back(name);
        return entry->second;
    }

  private:
    std::vector<std::string> names_;
    std::map<std::string, CardId, std::less<>> ids_;
};

template <class Card>
class CardSet : public CardNames {
  public:
    /// Adds a card, or replaces the one of that name and keeps its id.
    CardId define(std::string_view name, Card card = {}) {
        const CardId id = intern(name);
        cards_.resize(names().size());
        cards_[static_cast<std::size_t>(id)] = std::make_shared<const Card>(std::move(card));
        return id;
    }

    [[nodiscard]] const Card& operator[](CardId card) const {
        return *cards_[static_cast<std::size_t>(card)];
    }

  private:
    std::vector<std::shared_ptr<const Card>> cards_;  ///< so that a copy with a few more cards is cheap
};

}  // namespace turnspec
