// A game's set-up behind the request `new`, and the properties that any engine's new game has to have.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "impl/game/dice.hpp"
#include "impl/game/game.hpp"

namespace turnspec {

/// A property that a new game lacks.
struct Flaw {
    Clause clause{};
    std::string pointer;
    std::string wanted;  ///< in a few words
    std::optional<json::value> found;
};

/// A set-up clause that a new game can show, and the field that does.
struct ShownClause {
    Clause clause{};
    std::string_view field;
};

struct Inspection {
    std::vector<Flaw> flaws;
    /// A request for which the reference makes the choices that this engine made, as far as it can hold them.
    json::object like_it;
    /// The lists of the reference's state that are then cut, or filled up with their last item, to a length.
    std::map<std::string, std::size_t> lengths;
    /// What is then left to put in the reference's state, by JSON Pointer.
    std::map<std::string, json::value> choices;
    /// Fields that are the engine's to choose, so that only the flaws speak of them.
    std::vector<std::string> free_fields;
    /// Shown clauses that are for other kinds of game than this one.
    std::vector<Clause> out_of_sight;
};

/// One choice that a new game made at random.
struct SetupDraw {
    Clause clause{};
    std::string subject;
    std::string outcome;
    std::string_view field{};  ///< it does not count where this is ignored
};

/// A set-up's random choice, and the exact chance of each outcome.
struct SetupOdds {
    std::string subject;
    std::map<std::string, double> chances;
    /// What an engine gives that passes over the offer. Counting begins after the first other outcome.
    std::string unless_only{};
};

struct DeckFile {
    std::string name;
    std::string text;  ///< UTF-8, with LF
};

using Remark = std::function<void(const std::string&)>;

/// What a user has chosen of a new game, in the user's own words.
struct TableRequest {
    std::optional<std::string> realm{};
    std::vector<DeckFile> decks{};
    bool has_coin = false;
    Remark remark = [](const std::string& /*unheard*/) {};
};

class Dealer {
  public:
    virtual ~Dealer() = default;

    /// The first is blamed for what no other is. A ruling that no state can show is not among them.
    [[nodiscard]] virtual std::vector<ShownClause> shown_clauses() const = 0;
    [[nodiscard]] virtual Clause shuffle_clause() const = 0;
    [[nodiscard]] virtual Clause clause_for(const Difference& difference) const = 0;

    /// `players`, `decks` and the game's own keys of a request, with decks in alphabetical order.
    /// `cards` are in that order too. With `is_plain`, there are two players and no deck has a card twice.
    [[nodiscard]] virtual json::object order(const CardLibrary& library,
                                             const std::vector<std::string>& cards, Dice dice,
                                             bool is_plain) const = 0;
    /// Keys that turn a plain request into one for another kind of game, whose odds are counted too.
    [[nodiscard]] virtual std::vector<json::object> other_kinds(int /*edition*/) const { return {}; }
    /// `CardLibrary::deal`, with a user's choices. Throws BadInput, as it does here for any choice at all.
    [[nodiscard]] virtual std::unique_ptr<Match> deal_table(const CardLibrary& library, Rng& rng,
                                                            std::optional<int> players,
                                                            const TableRequest& table) const;
    /// The reference's answer to a request. Throws BadInput.
    [[nodiscard]] virtual std::unique_ptr<Match> deal(const CardLibrary& library,
                                                      const json::object& request) const = 0;

    // These take any JSON at all for a state.
    /// The pointer of each player who has a deck, in the order of the request's decks.
    [[nodiscard]] virtual std::vector<std::string> players_of(const json::value& state) const = 0;
    [[nodiscard]] virtual Inspection inspect(const json::value& state, const json::object& request) const = 0;
    /// Those beside the shuffles, and their odds.
    [[nodiscard]] virtual std::vector<SetupDraw> draws_in(const json::value& state,
                                                          const json::object& request) const = 0;
    [[nodiscard]] virtual std::vector<SetupOdds> odds() const = 0;

    /// Small scenarios, by name, for each kind of draw in play. `cards` are those that a port has.
    [[nodiscard]] virtual json::object odds_scenarios(const std::vector<std::string>& cards) const = 0;
};

/// The names in a player's `hand` or `deck`. Nothing if it is not a list of names.
[[nodiscard]] std::optional<std::vector<std::string>> pile_at(const json::value& state,
                                                              const std::string& pointer);
/// A player's hand and then the deck, which is the order that the shuffle left.
[[nodiscard]] std::vector<std::string> cards_of(const json::value& state, const std::string& player);
/// Whether every player has just the cards that the request gave them.
[[nodiscard]] bool has_decks_of(const json::object& request, const json::value& state, const Dealer& dealer);
/// A copy of the value at a pointer, for a flaw.
[[nodiscard]] std::optional<json::value> found_at(const json::value& state, const std::string& pointer);

}  // namespace turnspec
