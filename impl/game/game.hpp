// A game as the harness sees it: through JSON, and without knowing which game it is.
#pragma once

#include <memory>

#include <turnspec/core/game.hpp>
#include <turnspec/core/rng.hpp>

#include "impl/game/clues.hpp"
#include "impl/game/facts.hpp"
#include "impl/json/diff.hpp"
#include "impl/json/edition.hpp"
#include "impl/json/sight.hpp"

namespace turnspec {

class CardLibrary;
class GameKit;

/// An input, or nothing for an advance.
using Move = std::optional<json::value>;

/// How the built-in players behave. All but the edition are percentages of their inputs.
struct Style {
    int illegal = 0;    ///< made up without a look at the rules
    int whimsical = 0;  ///< legal, but with no wish to win
    int idle = 0;       ///< only to bring the step nearer its end
    int edition = latest_edition;
};

struct Violation {
    std::string_view invariant;
    Clause clause;
    std::string_view id{};
};

/// The reference in the middle of a game.
class Match {
  public:
    virtual ~Match() = default;
    [[nodiscard]] virtual std::unique_ptr<Match> clone() const = 0;
    [[nodiscard]] virtual std::shared_ptr<const CardLibrary> library() const = 0;

    [[nodiscard]] virtual json::value state(json::storage_ptr storage) const = 0;
    [[nodiscard]] json::value state() const { return state({}); }
    /// Adds the same to a text. Returns what `cards` does, if `with_cards`.
    virtual json::object print_state(std::string& text, bool with_cards) const = 0;
    /// Holds the sight's root to the state.
    virtual void glance(Sight& sight) const = 0;
    /// The definitions of the cards that the state mentions.
    [[nodiscard]] json::object cards() const {
        std::string unread;
        return print_state(unread, true);
    }
    [[nodiscard]] virtual std::string_view at() const = 0;
    [[nodiscard]] virtual int turn() const = 0;
    [[nodiscard]] virtual Rng rng() const = 0;
    [[nodiscard]] virtual std::uint64_t digest() const = 0;
    /// The edition that an engine needs to be loaded with this state and its cards.
    [[nodiscard]] virtual int edition() const = 0;
    /// The same for an input. Throws BadInput for one that is malformed.
    [[nodiscard]] virtual int edition_of(const json::value& input) const = 0;
    [[nodiscard]] bool is_over() const { return at() == "over"; }

    /// False, with nothing changed, while a step waits and when the game is over.
    virtual bool advance(Journal& journal) = 0;
    /// The same, with every draw taken from `draws`. If that throws, this match is of no more use.
    virtual bool advance_with(Draws& draws, Journal& journal) = 0;
    /// Goes to a step, and runs nothing on the way.
    virtual void skip_to(std::string_view step) = 0;
    /// For the step at hand. With `is_next`, the engine's state comes straight after it.
    [[nodiscard]] virtual std::unique_ptr<Clues> clues(const json::value& engine_state,
                                                       bool is_next) const = 0;
    /// The refusal's code, if there is one. Throws BadInput for an input that is malformed.
    virtual std::optional<std::string_view> input(const json::value& input, Journal& journal) = 0;
    /// Throws BadInput for an input that is malformed, or that names a card or a player that does not exist.
    virtual void check_spelling(const json::value& input) const = 0;

    // These three are for a step that waits.
    /// The answer of an honest peer, if the step waits for one and not for a player.
    [[nodiscard]] virtual Move peer_input() const = 0;
    /// An input that brings the step nearer its end and does nothing else.
    [[nodiscard]] virtual json::value idle_input() const = 0;
    /// The built-in players' next input.
    [[nodiscard]] virtual json::value choose_input(Rng& rng, Style style) const = 0;

    /// The first invariant that the reference broke by one move from `before` to here.
    [[nodiscard]] virtual std::optional<Violation> violation_by(const Move& move, bool refused,
                                                                const Journal& journal,
                                                                const Match& before) const = 0;
    /// The first invariant that an engine's advances from `before` to here break, whatever its bookkeeping.
    /// With `several_steps`, only those that hold across steps are tried.
    [[nodiscard]] virtual std::optional<Violation> violation_since(const Match& before,
                                                                   bool several_steps) const = 0;
};

/// A start and the moves that follow it. `setup` may leave out keys.
struct Script {
    json::value setup;
    std::vector<Move> moves;
};

struct GeneratedGame {
    std::unique_ptr<Match> start;
    std::vector<Move> moves;
    Rng rng;  ///< for the built-in players, should a port's own generator lead the game elsewhere
    Style style;
};

/// How many games it takes to go to every limit once.
inline constexpr int extreme_games = 80;

struct GenerationOptions {
    /// The only cards that may be used. Without this, cards are also invented.
    std::optional<std::vector<std::string>> cards;
    std::optional<Clause> aim;  ///< the clause that the game should reach
    bool from_first_turn = false;
    std::optional<std::string_view> start_at;  ///< a step to prefer for the start
    /// The port has its own generator. The judge then searches its draws, so most fights are kept small.
    bool own_rng = false;
    /// Which of the `extreme_games` this is, if it goes to the limits in place of reaching a clause.
    std::optional<int> extreme{};
    /// The only steps at which the port can be loaded.
    std::optional<std::vector<std::string_view>> loads{};
    int edition = latest_edition;  ///< the port's
};

/// A set of card definitions, and the way into a game that uses them.
class CardLibrary {
  public:
    virtual ~CardLibrary() = default;
    [[nodiscard]] virtual const GameKit& game() const = 0;
    [[nodiscard]] virtual const CardNames& names() const = 0;
    /// Null if it has no such card.
    [[nodiscard]] virtual const json::value* definition(std::string_view card) const = 0;
    /// All of them. For a library that adds to another, this makes a large copy, once.
    [[nodiscard]] virtual const json::object& definitions() const = 0;
    /// The edition that one of its cards needs, with those that it names.
    [[nodiscard]] virtual int edition_of(std::string_view card) const = 0;
    /// This library with cards added or replaced. Throws BadInput.
    [[nodiscard]] virtual std::shared_ptr<const CardLibrary> with(const json::value& cards) const = 0;

    /// Loads a state, with defaults for what it leaves out. Throws BadInput.
    [[nodiscard]] virtual std::unique_ptr<Match> load(const json::value& state) const = 0;
    /// Turn 1 of a new game with random decks. Throws BadInput for a number of players that cannot be.
    [[nodiscard]] virtual std::unique_ptr<Match> deal(Rng& rng, std::optional<int> players) const = 0;
    [[nodiscard]] virtual GeneratedGame generate(Rng rng, const GenerationOptions& options) const = 0;
};

struct ExploreOptions;
struct Exploration;

class GameKit {
  public:
    virtual ~GameKit() = default;
    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual const Chart& chart() const = 0;
    [[nodiscard]] virtual std::vector<Violation> invariants() const = 0;
    [[nodiscard]] virtual std::vector<std::string_view> refusals() const = 0;
    [[nodiscard]] virtual std::shared_ptr<const CardLibrary> starter() const = 0;

    [[nodiscard]] virtual const Shape& state_shape() const = 0;
    [[nodiscard]] virtual Shape input_shape() const = 0;
    [[nodiscard]] virtual Shape card_shape() const = 0;

    [[nodiscard]] virtual const StateFacts& facts() const = 0;
    /// A definition that lets a card be carried along, made to fit the object that names it.
    [[nodiscard]] virtual json::value stand_in_card(const json::object& holder) const = 0;
    /// Smaller scripts that no edit of one JSON value could give, such as one with a player fewer.
    [[nodiscard]] virtual std::vector<Script> simpler(const Script& script) const = 0;
    [[nodiscard]] virtual std::vector<Exploration> explore(const ExploreOptions& options) const = 0;

    /// The steps in order, and then "over".
    [[nodiscard]] std::vector<std::string_view> steps() const;
    /// The same name with a lifetime of its own. Throws BadInput, with the nearest step, if there is none.
    [[nodiscard]] std::string_view step_named(std::string_view step) const;
    /// The keys of a state that an engine of this edition cannot know.
    [[nodiscard]] std::vector<Pattern> keys_after(int edition) const;
    /// A state as such an engine has it.
    [[nodiscard]] Shape state_shape_in(int edition) const;
    /// The whole state with those keys as bookkeeping, so that `overlaid` keeps the reference's.
    [[nodiscard]] Shape state_shape_keeping_later_keys(int edition) const;
};

/// "draw" for "draw.mana".
[[nodiscard]] inline std::string_view phase_of(std::string_view step) {
    return step.substr(0, step.find('.'));
}

}  // namespace turnspec
