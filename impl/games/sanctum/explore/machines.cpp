// Sanctum's configurations for exhaustive search: both seats together, as on the wire. Each player
// gives and cancels orders on its own replica. Once it has confirmed, its orders reach the other replica
// one by one, at any moment.
#include "impl/game/search.hpp"
#include "impl/games/sanctum/explore/spaces.hpp"

namespace turnspec::sanctum {
namespace {

struct Configuration {
    std::string_view bounds;
    std::string_view setup;
    int orders;  ///< the most that a player holds at once
    bool drifts = false;
    bool large = false;
};

constexpr std::string_view town_fight =
    R"({"at": "orders.issue", "rng": [2463534242, 88675123, 521288629, 362436069],
    "structures": [{"square": [5, 5], "owner": "red", "novices": 1}, {"square": [6, 6], "owner": "blue", "novices": 1}],
    "players": {"red": {"hand": ["lightning-bolt"], "mana": {"world": 2}, "groups": [{"square": [5, 5], "minions": [{}]}]},
                "blue": {"hand": ["weakness"], "mana": {"strife": 1}, "groups": [{"square": [6, 5], "minions": [{"hp": 5}]}]}}})";

constexpr std::string_view sanctum_race = R"({"at": "orders.issue",
    "structures": [{"kind": "sanctum", "novices": 1}, {"kind": "sanctum"}],
    "players": {"red": {"groups": [{"square": [8, 8], "minions": [{}]}]},
                "blue": {"hand": ["fleetness"], "mana": {"world": 2, "mystery": 1}, "groups": [{"square": [3, 4], "minions": [{}, {}]}]}}})";

constexpr std::array<Configuration, 5> configurations{{
    {"a fight over two towns, 1 order a player", town_fight, 1},
    {"a race for the Sancta, 2 orders a player", sanctum_race, 2},
    {"the same race between replicas that differ in a square, 1 order a player", sanctum_race, 1, true},
    {"a fight over two towns, 3 orders a player", town_fight, 3, false, true},
    {"a race for the Sancta, 3 orders a player", sanctum_race, 3, false, true},
}};

class Space {
  public:
    using Node = std::array<State, 2>;  ///< red's seat, and blue's

    explicit Space(const Configuration& configuration) : configuration_(configuration) {
        root_.fill(Kit::read_state(cards_, parse_json(configuration.setup)));
        root_[1].seat = Owner::blue;
        if (configuration.drifts) root_[1].terrain[board.front()] = Terrain::barren;
        inputs_ = every_order(root_[0], configuration.orders, 0);
    }

    [[nodiscard]] Node root() const { return root_; }
    [[nodiscard]] int moves() const { return first_order + count(inputs_); }
    [[nodiscard]] static bool is_end(const Node& node) {
        return node[0].at == Step::over || (node[0].turn > 1 && node[0].at == Step::orders_issue);
    }
    [[nodiscard]] static std::uint64_t digest_of(const Node& node) { return digest(node); }
    [[nodiscard]] static std::string_view step_of(const Node& node) { return name_of(node[0].at); }

    Attempt attempt(const Node& from, int move, Node& to) const {
        Attempt result;
        for (const int seat : {0, 1}) {
            const auto turn = turn_of(from, move, seat);
            if (!turn) continue;
            result = checked_move<Rules>(cards_, from[seat], *turn ? &**turn : nullptr, to[seat]);
            if (move < first_order && !result.taken) result.problem = "one seat refused what the other sent";
            if (!result.problem.empty()) return result;
        }
        if (result.taken && move == together && !configuration_.drifts) result.problem = disagreement(to);
        return result;
    }

    [[nodiscard]] Counterexample counterexample(std::span<const int> path, std::string problem) const {
        Counterexample found{std::move(problem), {Kit::write_state({cards_}, root_[0]), {}}};
        Node node = root_;
        for (const int move : path) {
            const Node before = node;
            if (const auto turn = turn_of(before, move, 0))
                found.script.moves.push_back(*turn ? Move(Kit::write_input({cards_}, **turn)) : Move());
            attempt(before, move, node);
        }
        return found;
    }

  private:
    // Moves 0 and 1 deliver the peer's next order to that seat.
    static constexpr int together = 2;  ///< both seats advance, or exchange checksum messages
    static constexpr int first_order = 3;

    /// What a move means for one seat: nothing, or else an input or (if empty) an advance.
    [[nodiscard]] std::optional<std::optional<Input>> turn_of(const Node& node, int move, int seat) const {
        const State& own = node[seat];
        const State& peer = node[1 - seat];
        const bool gives_orders = own.at == Step::orders_issue;
        if (move == together) {
            if (gives_orders || peer.at == Step::orders_issue) return std::nullopt;
            return Kit::peer_input(own) ? std::optional(checksum_message(peer)) : std::optional<Input>();
        }
        if (!gives_orders) return std::nullopt;
        if (move < together) {
            const Player& sender = peer.player(peer.seat);
            const Player& so_far = own.player(peer.seat);
            const bool has_sent = sender.confirmed || peer.at != Step::orders_issue;
            if (move != seat || !has_sent || so_far.confirmed) return std::nullopt;
            return so_far.orders.size() < sender.orders.size()
                       ? input_for(peer.seat, sender.orders[so_far.orders.size()])
                       : Input{peer.seat, Verb::confirm};
        }
        const Input& input = inputs_[move - first_order];
        const bool is_full =
            input.do_ <= Verb::move && count(own.player(own.seat).orders) == configuration_.orders;
        if (input.player != own.seat || is_full) return std::nullopt;
        return input;
    }

    static std::string disagreement(const Node& node) {
        State blue = node[1];
        blue.seat = Owner::red;
        if (node[0].result && node[0].result->by == Ending::cheat) return "fair play is flagged";
        if (!node[0].checksum.mismatch.empty()) return "the seats' checksums differ";
        return node[0] == blue ? "" : "the seats' states differ";
    }

    const Cards& cards_ = starter_cards();
    Configuration configuration_;
    Node root_;
    std::vector<Input> inputs_;
};

}  // namespace

std::vector<Exploration> Kit::explore(const ExploreOptions& options) {
    return options.replicas ? explore_replicas(options) : search_each<Space>(configurations, options);
}

}  // namespace turnspec::sanctum
