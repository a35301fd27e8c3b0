// Gathers, case by case, which cards were exercised and which each fault may be the doing of.
#pragma once

#include "impl/judge/faults.hpp"

namespace turnspec {

class CardInquiry {
  public:
    /// Only cards that are as this library has them count. An id that a case defines otherwise is another
    /// card.
    explicit CardInquiry(std::shared_ptr<const CardLibrary> library) : library_(std::move(library)) {}

    [[nodiscard]] CardAgreements agreements_in(const Outcome& outcome) const;
    [[nodiscard]] CardSuspects suspects_in(const Finding& finding, const Outcome& outcome);
    /// `group` is the number that the FaultFinder has given to their finding.
    void add(std::size_t group, const CardSuspects& suspects);

    /// Tries the suspects of each fault, once the finder has investigated. Throws what `play_case` does.
    void try_suspects(const FaultFinder& finder, const Retrial& retrial);
    /// Gives the finder's faults their suspects, and the name of a card that a trial has shown to be wrong.
    void mark(std::vector<Fault>& faults, const std::vector<std::size_t>& fault_of);

  private:
    struct Trials {
        std::string culprit;
        CardList cleared;
    };

    [[nodiscard]] bool is_known(const CardLibrary& library, std::string_view card) const;
    /// The one real card that brings this engine card in, or else the card itself.
    [[nodiscard]] std::string answerable_for(const std::string& card);
    [[nodiscard]] CardList answerable_for(const CardList& cards, const CardLibrary& library);
    [[nodiscard]] CardList cards_of(const Match& match);

    std::shared_ptr<const CardLibrary> library_;
    std::optional<std::multimap<std::string, std::string>> bringers_;
    std::map<std::size_t, CardSuspects> by_group_;
    std::map<std::size_t, Trials> by_fault_;
};

}  // namespace turnspec
