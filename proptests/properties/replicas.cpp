// A red and a blue replica, which share nothing but the lines that would cross the wire.
#include <deque>

#include "impl/games/sanctum/decks.hpp"
#include "impl/games/sanctum/lockstep/replica.hpp"
#include "proptests/support/play.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

using test::any_between;
using test::any_rng;
using test::holds_for;

State seated(State state, Owner seat) {
    state.seat = seat;
    return state;
}

std::uint64_t digest_without_seat(const State& state) { return digest(seated(state, Owner::red)); }

struct Client {
    Client(const State& start, Owner seat, int last_turn, std::vector<Drill> drills, Engine& engine)
        : replica(seated(start, seat), last_turn, std::move(drills), {}, engine) {}

    /// The first event of this kind in a turn, or null.
    [[nodiscard]] const json::object* logged(std::string_view event, int turn) const {
        const auto found = std::ranges::find_if(log, [&](const json::object& record) {
            return record.at("event").as_string() == event && record.at("turn") == turn;
        });
        return found == log.end() ? nullptr : &*found;
    }

    Replica replica;
    std::deque<std::string> inbox;
    std::ptrdiff_t sent = 0;  ///< without offers, which need no answer
    std::vector<json::object> log;
    std::map<int, std::pair<Sums, std::uint64_t>> by_turn;
};

/// Lets chance decide who acts next, and when each line arrives.
class Table {
  public:
    Table(const State& start, int last_turn, Dice dice, std::vector<Drill> red_drills = {},
          Engine& engine = reference_engine())
        : red(start, Owner::red, last_turn, std::move(red_drills), engine),
          blue(start, Owner::blue, last_turn, {}, engine),
          dice_(dice),
          style_{0, dice_.one_of({10, 30, 70})},
          arrival_percent_(dice_.one_of({5, 30, 90})) {
        collect(red, blue);
        collect(blue, red);
    }

    /// False once neither side can do anything.
    bool step() {
        const bool red_first = dice_.percent(50);
        Client& first = red_first ? red : blue;
        Client& second = red_first ? blue : red;
        return act(first, second) || act(second, first);
    }

    void play_out() {
        while (step()) continue;
    }

    void concede(Owner who) {
        (who == Owner::red ? red : blue).replica.concede();
        collect(red, blue);
        collect(blue, red);
    }

    /// False if that player cannot offer just now.
    bool offer_draw(Owner who) {
        const bool offered = !(who == Owner::red ? red : blue).replica.give({who, Verb::offer_draw});
        collect(red, blue);
        collect(blue, red);
        return offered;
    }

    Client red;
    Client blue;
    std::set<std::string> seen;

  private:
    bool act(Client& client, Client& peer) {
        Replica& replica = client.replica;
        if (replica.ending() || (client.inbox.empty() && !replica.wants_orders())) return false;
        if (!client.inbox.empty() && (!replica.wants_orders() || dice_.percent(arrival_percent_))) {
            note_arrival(replica);
            replica.receive(client.inbox.front());
            client.inbox.pop_front();
        } else {
            give_order(replica);
        }
        collect(client, peer);
        return true;
    }

    void note_arrival(const Replica& replica) {
        const State& state = replica.state();
        if (state.at != Step::orders_issue) return;
        const bool has_orders = !state.player(state.seat).orders.empty();
        if (replica.wants_orders())
            seen.insert(has_orders ? "orders arrive among ours" : "orders arrive before ours");
        if (!replica.wants_orders()) seen.insert("orders arrive after ours");
    }

    void give_order(Replica& replica) {
        const State& state = replica.state();
        const std::vector<Order>& orders = state.player(state.seat).orders;
        if (orders.empty() || !dice_.percent(10)) {
            RC_ASSERT(!replica.give(choose_order(state, starter_cards(), state.seat, dice_, style_)));
            return;
        }
        const int index = dice_.between(0, count(orders) - 1);
        const Input again = input_for(state.seat, orders[index]);
        RC_ASSERT(!replica.give({.player = state.seat, .do_ = Verb::cancel, .order = index}));
        if (dice_.percent(60) && !replica.give(again))
            seen.insert(fmt::format("{} cancelled and given again", name_of(again.do_)));
    }

    static void collect(Client& client, Client& peer) {
        Outbox outbox = client.replica.take_outbox();
        for (const json::object& message : outbox.messages) peer.inbox.push_back(json::serialize(message));
        client.sent += std::ranges::count_if(
            outbox.messages, [](const json::object& message) { return message.at("do") != "offer-draw"; });
        std::ranges::move(outbox.records, std::back_inserter(client.log));
        const State& state = client.replica.state();
        if (state.at == Step::checksum_terse)
            client.by_turn[state.turn] = {state.checksum.sums, digest_without_seat(state)};
    }

    Dice dice_;
    Style style_;
    int arrival_percent_;
};

State lockstep_start(Dice dice) {
    State start = test::fair_start<Kit>(dice);
    start.turn = std::min(start.turn, 60);
    return start;
}

void assert_both_end_equal(const Table& table) {
    for (const Client* client : {&table.red, &table.blue}) {
        RC_ASSERT(client->replica.ending().has_value());
        if (client->replica.ending()->stopped) RC_FAIL(client->replica.ending()->text);
        RC_ASSERT(client->inbox.empty());
    }
    RC_ASSERT(table.red.sent == table.blue.sent);
    RC_ASSERT(table.red.by_turn == table.blue.by_turn);
    RC_ASSERT(digest_without_seat(table.red.replica.state()) ==
              digest_without_seat(table.blue.replica.state()));
}

// Invariants: sa.invariant.replicas-agree
TEST(Replicas, sums_and_digests_agree_in_every_turn_of_whole_games) {
    std::set<std::string> seen;
    holds_for(300, [&] {
        Rng rng = any_rng();
        const State start = lockstep_start(Dice(rng));
        Table table(start, start.turn + 150, Dice(rng));
        table.play_out();
        assert_both_end_equal(table);
        RC_ASSERT(table.red.replica.ending()->clean && table.blue.replica.ending()->clean);
        // No turn is passed over, though a position may begin after its own Checksum phase.
        RC_ASSERT(count(table.red.by_turn) >= table.red.replica.state().turn - start.turn - 1);
        seen.merge(table.seen);
        if (table.red.replica.state().result) seen.insert("a Sanctum falls");
    });
    EXPECT_EQ(seen,
              (std::set<std::string>{"a Sanctum falls", "orders arrive before ours",
                                     "orders arrive among ours", "orders arrive after ours",
                                     "train cancelled and given again", "cast cancelled and given again",
                                     "move cancelled and given again", "discard cancelled and given again"}));
}

/// The reference, held to the invariants at every move.
class WatchedEngine final : public Engine {
  public:
    bool advance(State& state) override {
        const State before = state;
        if (!reference_engine().advance(state)) return false;
        watch({starter_cards(), before, state});
        if (before.at != Step::spells_recruits) return true;
        for (const Owner who : both_players) {
            for (const Order& order : state.player(who).orders) {
                if (order.do_ == OrderKind::cast) cast.insert(order.card.value());
            }
        }
        return true;
    }

    std::optional<Refusal> apply(State& state, const Input& input) override {
        const State before = state;
        const auto refusal = reference_engine().apply(state, input);
        watch({starter_cards(), before, state, &input, refusal.has_value()});
        return refusal;
    }

    void tamper(State& state, const std::function<void(State&)>& change) override { change(state); }

    std::set<CardId> cast;

  private:
    static void watch(const Transition<Rules>& transition) {
        if (const auto* broken = broken_invariant(transition))
            RC_FAIL(
                fmt::format("{} of turn {} breaks this: {}\nfrom {}", name_of(transition.before.at),
                            transition.before.turn, broken->name,
                            json::serialize(Kit::write_state(Writer{transition.cards}, transition.before))));
    }
};

/// A random legal deck. While some cards have not been cast, it has one of those in all copies.
Entrant entrant_for(const Pile& pool, const std::set<CardId>& cast, Dice dice) {
    const Cards& cards = starter_cards();
    Pile uncast = pool;
    std::erase_if(uncast, [&](CardId card) { return cast.contains(card); });
    const CardId wanted = dice.pick(uncast.empty() ? pool : uncast);
    House house = dice.pick(all<House>);
    while (!is_affordable(cards[wanted], house)) house = dice.pick(all<House>);

    Pile deck = random_deck(cards, pool, house, dice);
    if (uncast.empty()) return {house, deck};
    std::erase_if(deck, [&](CardId card) { return identity_of(cards, card) == identity_of(cards, wanted); });
    deck.insert(deck.end(), max_copies, wanted);
    return {house, deck};
}

/// Returns the state in which the game ended.
State play_soundly(const State& start, Dice dice, WatchedEngine& engine) {
    Table table(start, 100, dice, {}, engine);
    table.play_out();
    assert_both_end_equal(table);
    RC_ASSERT(table.red.replica.ending()->clean && table.blue.replica.ending()->clean);

    const State& end = table.red.replica.state();
    RC_ASSERT(end.result.value_or(Result{}).by == Ending::capture);
    RC_ASSERT(count(table.red.by_turn) >= end.turn - 1);
    return end;
}

/// No invariant breaks, nobody is flagged, the seats agree in every turn, and every card is cast. Each game's
/// decks follow from those before it, so RapidCheck could not run one again.
void expect_sound_games(std::uint64_t seed, std::uint32_t games) {
    const Cards& cards = starter_cards();
    const Pile pool = card_pool(cards, std::nullopt);
    WatchedEngine engine;
    std::set<Realm> realms;
    int turns = 0;
    int captures = 0;
    for (std::uint32_t game = 0; game < games; ++game) {
        Rng rng = Rng::seeded(seed, game);
        const Dice dice(rng);
        const std::array entrants{entrant_for(pool, engine.cast, dice), entrant_for(pool, engine.cast, dice)};
        const State start = deal_game(cards, pool, dice, {{std::nullopt, true}, entrants});
        realms.insert(start.realm.value_or(Realm::veldt));
        try {
            const State end = play_soundly(start, dice, engine);
            turns += end.turn;
            captures += end.result ? 1 : 0;
        } catch (const rc::detail::CaseResult& fault) {
            ADD_FAILURE() << "game " << game << ": " << fault.description;
        }
    }
    testing::Test::RecordProperty("turns", turns);
    testing::Test::RecordProperty("captures", captures);
    testing::Test::RecordProperty("cards", count(pool));
    EXPECT_EQ(realms.size(), enum_size<Realm>);
    std::string uncast;
    for (const CardId card : pool) {
        if (!engine.cast.contains(card)) uncast += cards.name(card) + ' ';
    }
    EXPECT_EQ(uncast, "");
}

// In halves, so that two cores can share them.
// Invariants: model:sanctum sa.invariant.replicas-agree
TEST(LongReplicas, the_first_5000_games_in_all_realms_are_sound_and_cast_every_card) {
    expect_sound_games(1, 5000);
}
TEST(LongReplicas, the_second_5000_games_in_all_realms_are_sound_and_cast_every_card) {
    expect_sound_games(2, 5000);
}

TEST(Replicas, concessions_at_any_moment_leave_both_seats_equal) {
    std::set<std::string> endings;
    holds_for(400, [&] {
        Rng rng = any_rng();
        Dice dice(rng);
        Table table(lockstep_start(dice), bound - 1, dice);
        for (int steps = any_between(0, 60); steps > 0; --steps) table.step();
        const Owner first = dice.pick(both_players);
        table.concede(first);
        for (int steps = any_between(0, 3); steps > 0; --steps) table.step();
        const bool both = dice.percent(60);
        if (both) table.concede(opponent(first));
        table.play_out();

        assert_both_end_equal(table);
        const State& end = table.red.replica.state();
        if (end.result.value().by == Ending::capture) return;
        RC_ASSERT(end.result->by == Ending::concession);
        if (!both) RC_ASSERT(end.result->winner == opponent(first));
        const bool at_orders = table.red.logged("checksum", end.turn) != nullptr;
        endings.insert(
            fmt::format("{} at {}", end.result->winner ? "one" : "both", at_orders ? "orders" : "sums"));
    });
    EXPECT_EQ(endings,
              (std::set<std::string>{"one at orders", "both at orders", "one at sums", "both at sums"}));
}

TEST(Replicas, offers_at_any_moment_are_a_draw_just_when_two_fall_in_one_turn) {
    std::set<bool> outcomes;
    holds_for(200, [&] {
        Rng rng = any_rng();
        Dice dice(rng);
        const State start = lockstep_start(dice);
        Table table(start, start.turn + 3, dice);
        std::map<int, int> offers_by_turn;
        do {
            const Owner who = dice.pick(both_players);
            const int turn = (who == Owner::red ? table.red : table.blue).replica.state().turn;
            if (dice.percent(15) && table.offer_draw(who)) ++offers_by_turn[turn];
        } while (table.step());

        assert_both_end_equal(table);
        const State& end = table.red.replica.state();
        const bool drawn = end.result == Result{std::nullopt, Ending::agreement};
        for (const auto& [turn, offers] : offers_by_turn)
            RC_ASSERT((offers == 2) == (drawn && turn == end.turn));
        RC_ASSERT(drawn == (offers_by_turn[end.turn] == 2));
        outcomes.insert(drawn);
    });
    EXPECT_EQ(outcomes, (std::set{false, true}));
}

TEST(Replicas, a_drill_shows_in_its_turn_on_both_sides_and_is_never_flagged) {
    int planted = 0;
    int went_on = 0;
    holds_for(210, [&] {
        Rng rng = any_rng();
        const State start = lockstep_start(Dice(rng));
        const Category category = Dice(rng).pick(all<Category>);
        const int turn = start.turn + any_between(1, 20);
        Table table(start, turn + 25, Dice(rng), {{category, turn}});
        table.play_out();
        if (table.red.logged("drill", turn) == nullptr) return;

        for (const Client* client : {&table.red, &table.blue}) {
            const std::optional<Result>& result = client->replica.state().result;
            if (result) RC_ASSERT(result->by != Ending::cheat);  // RC_ASSERT evaluates both sides of ||
            RC_ASSERT(client->logged("entries", turn - 1) == nullptr);
            const json::object* entries = client->logged("entries", turn);
            RC_ASSERT(entries != nullptr);
            RC_ASSERT(entries->at("ours").at(name_of(category)) !=
                      entries->at("theirs").at(name_of(category)));
        }
        ++planted;
        if (table.red.logged("checksum", turn + 1) != nullptr) ++went_on;
    });
    EXPECT_GE(planted, 100);
    EXPECT_GE(went_on, planted * 9 / 10);
}

}  // namespace
}  // namespace turnspec::sanctum::lockstep
