#include "impl/judge/card_twins.hpp"

#include <algorithm>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// Ids go into checksums, so a wrong rule can pass for one twin by luck.
constexpr int twins_of_a_card = 8;
constexpr int plays_by_chance = 10;

class Renaming {
  public:
    /// A twin's id begins with the card's, to keep its place in any order of ids.
    Renaming(const GameKit& game, const CardList& cards, int number)
        : cards_(cards),
          keys_(std::string(keys_that_name_cards) + ' ' + std::string(game.facts().idle_piles)),
          suffix_("--twin-" + std::to_string(number)) {}

    [[nodiscard]] json::value of(json::value value) const {
        rename_in(value, false);
        return value;
    }

    [[nodiscard]] json::object of_definitions(const json::object& definitions) const {
        json::object twins;
        for (const auto& [key, definition] : definitions) {
            const bool is_renamed = has_card(cards_, key);
            const std::string id = std::string(key) + (is_renamed ? suffix_ : "");
            twins[id] = of(definition);
            if (is_renamed) twins[id].as_object()["name"] = id;
        }
        return twins;
    }

  private:
    /// It goes by keys, since a card may be named like a terrain.
    void rename_in(json::value& value, bool holds_cards) const {
        if (json::array* items = value.if_array()) {
            for (json::value& item : *items) rename_in(item, holds_cards);
        } else if (json::object* entries = value.if_object()) {
            for (auto& entry : *entries) rename_in(entry.value(), has_word(keys_, entry.key()));
        } else if (holds_cards && value.is_string() && has_card(cards_, as_text(value))) {
            value.get_string().append(suffix_);
        }
    }

    const CardList& cards_;
    std::string keys_;
    std::string suffix_;
};

Journal journal_of(Match& match, const Move& move) {
    Journal journal = Journal::recording();
    if (move) {
        match.input(*move, journal);
    } else {
        match.advance(journal);
    }
    return journal;
}

/// Nothing unless the reference applies the very same clauses to it.
std::optional<Case> twin_case(const Fault& fault, const Renaming& renaming) {
    const auto original = fault.library->load(fault.script.setup);
    const auto library = fault.library->with(renaming.of_definitions(original->cards()));
    Case twin{"", library->load(renaming.of(original->state()))};
    const auto match = twin.start->clone();
    for (const Move& move : fault.script.moves) {
        Move& made = twin.moves.emplace_back();
        if (move) made = move == original->peer_input() ? match->peer_input() : Move(renaming.of(*move));
        if (!std::ranges::equal(journal_of(*original, move).notes(), journal_of(*match, made).notes(), {},
                                &Note::clause, &Note::clause))
            return std::nullopt;
    }
    return twin;
}

TwinResult result_of(const Outcome& outcome, const Failure& sought) {
    for (const Finding& finding : outcome.findings) {
        if (std::ranges::any_of(finding.failures, [&](const Failure& one) { return one.shows(sought); }))
            return TwinResult::fails_alike;
    }
    return outcome.findings.empty() && !outcome.skip ? TwinResult::passes : TwinResult::says_nothing;
}

}  // namespace

TwinResult try_twins(const Retrial& retrial, const Fault& fault, const CardList& cards) {
    if (retrial.context.steps.abilities().cards) return TwinResult::says_nothing;
    for (int number = 1; number <= twins_of_a_card; ++number) {
        std::optional<Case> twin;
        try {
            twin = twin_case(fault, Renaming(retrial.context.game, cards, number));
        } catch (const BadInput&) {
            return TwinResult::says_nothing;  // the ids are too long, or the cards too many
        }
        if (!twin) return TwinResult::says_nothing;
        for (int plays = fault.failure.by_chance ? plays_by_chance : 1; plays > 0; --plays) {
            const TwinResult result =
                result_of(play_case(retrial.context, retrial.port, *twin), fault.failure);
            if (result != TwinResult::passes) return result;
        }
    }
    return TwinResult::passes;
}

}  // namespace turnspec
