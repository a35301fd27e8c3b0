// The search of both seats' real replicas and the two channels between them. At any moment, either player may
// give an input, and the oldest line of either channel may arrive.
#include "impl/game/search.hpp"
#include "impl/games/sanctum/explore/spaces.hpp"
#include "impl/games/sanctum/explore/wired.hpp"

namespace turnspec::sanctum {
namespace {

struct Pairing {
    std::string_view bounds;
    std::string_view setup;
    std::array<int, 2> orders;  ///< the most that a player holds at once, in each turn
    bool may_give_up = false;   ///< a player may concede, offer a draw, and pick the mana of its towns
    bool drifts = false;
    bool large = false;
};

constexpr std::string_view two_towns =
    R"({"at": "checksum.gather", "rng": [2463534242, 88675123, 521288629, 362436069],
    "structures": [{"square": [5, 5], "owner": "red", "novices": 1}, {"square": [6, 6], "owner": "blue", "novices": 1}],
    "players": {
      "red": {"hand": ["lightning-bolt"], "mana": {"world": 2}, "trained_mana": {"world": 2},
              "groups": [{"square": [5, 5], "minions": [{}]}]},
      "blue": {"hand": ["weakness"], "mana": {"strife": 1}, "trained_mana": {"strife": 1},
               "groups": [{"square": [7, 5], "minions": [{"hp": 5}]}]}}})";

constexpr std::string_view at_the_gates = R"({"at": "checksum.gather",
    "structures": [{"square": [5, 5]}],
    "players": {"red": {"groups": [{"square": [8, 8], "minions": [{}]}]}}})";

constexpr std::array<Pairing, 5> pairings{{
    {"replicas that differ in a square, 2 turns, 1 order a player and turn",
     at_the_gates,
     {1, 1},
     false,
     true},
    {"concessions, offers and a Sanctum that falls, 2 turns, 1 order and then none",
     at_the_gates,
     {1, 0},
     true},
    {"a fight over two towns, 2 turns, 2 orders a player and then none", two_towns, {2, 0}},
    {"a fight over two towns, 2 turns, 1 order a player and turn", two_towns, {1, 1}},
    {"a fight over two towns, 2 turns, 2 orders a player and then 1", two_towns, {2, 1}, false, false, true},
}};

std::uint64_t orders_digest(const State& state, Owner who) {
    const Player& player = state.player(who);
    return digest(state.turn, player.orders, player.town_mana, player.capture_mana);
}

struct Seats {
    std::array<WiredReplica, 2> wired;
    /// The `orders_digest` of what each player last confirmed. No replica can see it.
    std::array<std::uint64_t, 2> confirmed{};
};

/// The reference, which also compares the orders that a turn runs with those that were confirmed.
class OrdersWatch final : public lockstep::Engine {
  public:
    bool advance(State& state) override {
        if (state.at == Step::spells_recruits &&
            std::array{orders_digest(state, Owner::red), orders_digest(state, Owner::blue)} != confirmed)
            ran_other_orders = true;
        return lockstep::reference_engine().advance(state);
    }
    std::optional<Refusal> apply(State& state, const Input& input) override {
        return lockstep::reference_engine().apply(state, input);
    }
    void tamper(State& state, const std::function<void(State&)>& change) override { change(state); }

    std::array<std::uint64_t, 2> confirmed{};
    bool ran_other_orders = false;
};

class ReplicaSpace {
  public:
    using Node = Seats;
    static constexpr bool must_end = true;

    explicit ReplicaSpace(const Pairing& pairing)
        : pairing_(pairing),
          start_(Kit::read_state(starter_cards(), parse_json(pairing.setup))),
          inputs_(every_order(start_, std::ranges::max(pairing.orders), 1)) {
        for (const Owner who : both_players) {
            if (!pairing.may_give_up) break;
            inputs_.push_back({who, Verb::concede});
            inputs_.push_back({who, Verb::offer_draw});
            inputs_.push_back({.player = who, .do_ = Verb::town_mana, .mana = Mana::order});
            inputs_.push_back({.player = who,
                               .do_ = Verb::town_mana,
                               .square = start_.structures.back().square,
                               .mana = Mana::world});
        }
    }

    [[nodiscard]] Node root() const {
        State blue = seen_from(Owner::blue, start_);
        if (pairing_.drifts) blue.terrain[board.front()] = Terrain::barren;
        const auto wired = [&](const State& state) {
            return WiredReplica{{state, count(pairing_.orders), {}, {}, watch_}};
        };
        Node node{{wired(start_), wired(blue)}};
        for (const int seat : {0, 1}) node.wired.at(seat).send_to(node.wired.at(1 - seat));
        return node;
    }
    [[nodiscard]] int moves() const { return first_input + count(inputs_); }
    [[nodiscard]] static bool is_end(const Node& node) {
        return node.wired[0].replica.ending() && node.wired[1].replica.ending();
    }
    [[nodiscard]] static std::uint64_t digest_of(const Node& node) {
        const auto& [red, blue] = node.wired;
        return digest(red.replica.digest(), red.inbox, blue.replica.digest(), blue.inbox, node.confirmed);
    }
    [[nodiscard]] static std::string_view step_of(const Node& node) {
        return name_of(node.wired[0].replica.state().at);
    }

    Attempt attempt(const Node& /*from*/, int move, Node& to) const {
        const int seat = seat_of(move);
        WiredReplica& own = to.wired.at(seat);
        watch_.confirmed = to.confirmed;
        watch_.ran_other_orders = false;
        if (move >= first_input) {
            if (!give(own.replica, inputs_[move - first_input])) return {};
        } else {
            if (!own.can_receive()) return {};
            own.receive();
        }
        to.confirmed = watch_.confirmed;
        own.send_to(to.wired.at(1 - seat));
        return {true, problem_in(to)};
    }

    [[nodiscard]] Counterexample counterexample(std::span<const int> path, std::string problem) const {
        Counterexample found{
            problem.starts_with("stuck") ? "sa.invariant.turns-end: " + problem : std::move(problem), {}};
        Node node = root();
        for (const int move : path) {
            const Node before = node;
            const std::string_view who = name_of(both_players.at(seat_of(move)));
            found.exchange.push_back(
                move < first_input ? fmt::format("{} receives {}", who, before.wired.at(move).inbox.front())
                                   : fmt::format("{} gives {}", who,
                                                 json::serialize(Kit::write_input(
                                                     {starter_cards()}, inputs_[move - first_input]))));
            attempt(before, move, node);
            const int peer = 1 - seat_of(move);
            for (const std::string& line :
                 std::span(node.wired.at(peer).inbox).subspan(before.wired.at(peer).inbox.size()))
                found.exchange.push_back(fmt::format("{} sends {}", who, line));
        }
        return found;
    }

  private:
    static constexpr int first_input = 2;  ///< moves 0 and 1 deliver a line to that seat

    [[nodiscard]] int seat_of(int move) const {
        return move < first_input ? move : static_cast<int>(inputs_[move - first_input].player);
    }

    /// False, with nothing changed, if it is refused or out of bounds.
    bool give(lockstep::Replica& replica, const Input& input) const {
        if (input.do_ == Verb::concede && !replica.ending()) {
            replica.concede();
            return true;
        }
        if (!replica.wants_orders()) return false;
        const State& state = replica.state();
        const bool is_full = count(state.player(state.seat).orders) == pairing_.orders.at(state.turn - 1);
        if (input.do_ <= Verb::move && is_full) return false;
        if (input.do_ == Verb::confirm)
            watch_.confirmed.at(static_cast<std::size_t>(state.seat)) = orders_digest(state, state.seat);
        return !replica.give(input);
    }

    [[nodiscard]] std::string problem_in(const Node& node) const {
        if (watch_.ran_other_orders)
            return "sa.invariant.both-orders: a replica ran a turn without the orders that both players "
                   "confirmed";
        for (const WiredReplica& one : node.wired) {
            const auto& ending = one.replica.ending();
            if (ending && (pairing_.drifts ? ending->stopped : !ending->clean))
                return "sa.invariant.replicas-agree: " + ending->text;
        }
        const State& red = node.wired[0].replica.state();
        const State& blue = node.wired[1].replica.state();
        const bool compare_sums = red.at == Step::checksum_terse && blue.at == Step::checksum_terse;
        if (pairing_.drifts || !(compare_sums || is_end(node)) || red == seen_from(Owner::red, blue))
            return "";
        return fmt::format("sa.invariant.replicas-agree: the {} differ in turn {}",
                           red.checksum == blue.checksum ? "states" : "sums", red.turn);
    }

    Pairing pairing_;
    State start_;
    std::vector<Input> inputs_;
    mutable OrdersWatch watch_;  ///< of the move at hand
};

}  // namespace

std::vector<Exploration> explore_replicas(const ExploreOptions& options) {
    std::vector<Exploration> results{explore_drift()};
    for (const Pairing& pairing : pairings) {
        if (results.back().counterexample) break;
        if (pairing.large && !options.large) continue;
        const ReplicaSpace space(pairing);
        results.push_back(Search(space, std::string(pairing.bounds)).run(options.max_states));
    }
    return results;
}

}  // namespace turnspec::sanctum
