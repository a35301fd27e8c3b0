// Enchantoria's configurations for exhaustive search.
#include "impl/game/search.hpp"
#include "impl/games/enchantoria/kit.hpp"

namespace turnspec::enchantoria {
namespace {

struct Configuration {
    std::string_view bounds;
    std::string_view setup;
    int turns;
    bool large = false;
};

constexpr std::string_view duel_of_spells = R"({"players": [
    {"health": 3, "deck": ["spark", "fire-sigil", "slow-rot"]},
    {"health": 3, "deck": ["storm-surge", "hush", "buckler"]}]})";

constexpr std::string_view duel_of_units = R"({
    "units": [{"card": "ash-hound"}, {"card": "clay-warden", "controller": 1}],
    "players": [{"health": 2, "deck": ["ember-lance"], "mana": 1, "essence": [{"element": "fire", "turns": 1}]},
                {"health": 2, "deck": ["bark-skin"]}]})";

constexpr std::string_view three_players = R"({"players": [
    {"health": 2, "deck": ["spark"]}, {"health": 2, "deck": ["spark"]}, {"health": 2, "deck": ["buckler"]}]})";

constexpr std::string_view two_teams = R"({"players": [
    {"health": 2, "deck": ["spark"]}, {"health": 2, "deck": ["spark"]},
    {"team": 0, "health": 2, "deck": ["mend"]}, {"team": 1, "health": 2, "deck": ["spark"]}]})";

constexpr std::array<Configuration, 5> configurations{{
    {"2 players with 3 cards and 3 health each, 1 turn", duel_of_spells, 1},
    {"2 players with a unit, 1 card and 2 health each, 2 turns", duel_of_units, 2},
    {"3 players with 1 card and 2 health each, 3 turns", three_players, 3},
    {"2 teams of 2 with 1 card and 2 health each, 1 turn", two_teams, 1},
    {"2 teams of 2 with 1 card and 2 health each, 2 turns", two_teams, 2, true},
}};

class Space {
  public:
    using Node = State;

    explicit Space(const Configuration& configuration)
        : root_(Kit::read_state(cards_, parse_json(configuration.setup))), turns_(configuration.turns) {
        std::vector<Target> targets;
        for (int seat = 0; seat < count(root_.players); ++seat) targets.push_back({.player = seat});
        for (const Unit& unit : root_.units) targets.push_back({.unit = unit.id});

        inputs_.push_back({.do_ = Verb::tick});
        for (int seat = 0; seat < count(root_.players); ++seat) {
            for (const Verb verb : {Verb::pass, Verb::ready, Verb::countdown})
                inputs_.push_back({seat, verb});
            for (const CardId card : root_.players[seat].deck) add_card_inputs(seat, card, targets);
        }
        for (const Unit& unit : root_.units) {
            for (const Target& target : targets)
                inputs_.push_back({unit.controller, Verb::act, {}, unit.id, target});
        }
    }

    [[nodiscard]] Node root() const { return root_; }
    [[nodiscard]] int moves() const { return count(inputs_) + 1; }
    [[nodiscard]] bool is_end(const Node& node) const { return node.at == Step::over || node.turn > turns_; }
    [[nodiscard]] static std::uint64_t digest_of(const Node& node) { return digest(node); }
    [[nodiscard]] static std::string_view step_of(const Node& node) { return name_of(node.at); }

    Attempt attempt(const Node& from, int move, Node& to) const {
        return checked_move<Rules>(cards_, from, input(move), to);
    }

    [[nodiscard]] Counterexample counterexample(std::span<const int> path, std::string problem) const {
        Counterexample found{std::move(problem), {Kit::write_state({cards_}, root_), {}}};
        for (const int move : path)
            found.script.moves.push_back(move == 0 ? Move() : Kit::write_input({cards_}, *input(move)));
        return found;
    }

  private:
    [[nodiscard]] const Input* input(int move) const { return move == 0 ? nullptr : &inputs_[move - 1]; }

    void add_card_inputs(int seat, CardId card, const std::vector<Target>& targets) {
        // A turn gives 2 mana, and a recycled card of these decks at most 1.
        const int most_mana = root_.players[seat].mana + 3 * turns_;
        inputs_.push_back({seat, Verb::recycle, card});
        for (const Target& target : targets) {
            for (int x = 0; x <= (cards_[card].cost.is_x ? most_mana : 0); ++x)
                inputs_.push_back({seat, Verb::cast, card, {}, target, x});
        }
    }

    const Cards& cards_ = starter_cards();
    State root_;
    int turns_;
    std::vector<Input> inputs_;
};

}  // namespace

std::vector<Exploration> Kit::explore(const ExploreOptions& options) {
    if (options.replicas) throw BadInput("--replicas: Enchantoria is not played by replicas; Sanctum is");
    return search_each<Space>(configurations, options);
}

}  // namespace turnspec::enchantoria
