#include "impl/games/sanctum/commands/session.hpp"

#include "impl/games/sanctum/commands/port_engine.hpp"
#include "impl/games/sanctum/commands/seating.hpp"
#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/lockstep/log.hpp"
#include "impl/games/sanctum/lockstep/words.hpp"
#include "impl/system/output.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

/// Mostly out to win, with enough whims to cancel orders and change the town mana now and then.
constexpr Style player_style{.illegal = 0, .whimsical = 10};

std::string table_in_words(const Table& table, const State& deal) {
    return fmt::format("The realm is {}. Red's house is {}, and blue's is {}.{}",
                       name_of(deal.realm.value_or(Realm::veldt)), name_of(deal.players.red.house),
                       name_of(deal.players.blue.house),
                       table.terms.has_coin ? " A coin gave the colours." : "");
}

class Session {
  public:
    Session(const SessionOptions& options, const std::function<void(std::string_view)>& tell)
        : options_(options),
          tell_(tell),
          seat_(options.setup ? seat_of_host(*options.setup) : Owner::blue),
          connection_(options.timeout, max_message_bytes) {}

    SessionReport run() {
        try {
            seat_port();
        } catch (const EngineFault& fault) {
            open_log();
            keep_port_log();
            return {record_false_start(fault.what()), port_log_};
        }
        // A host that cannot listen leaves an old log alone, and one that cannot log never says it listens.
        const Address address = options_.setup ? connection_.listen(options_.address) : options_.address;
        open_log();

        SessionEnd ending;
        try {
            ending = play(meet(address));
        } catch (const PeerFault& fault) {
            ending = record_false_start(fault.what());
        }
        connection_.hang_up();
        return {ending, port_engine_ && port_engine_->has_failed() ? port_log_ : ""};
    }

  private:
    /// Before there is a peer, who would else wait for a slow start and lose its game to a wrong call.
    void seat_port() {
        if (options_.port == nullptr) return;
        const Abilities& abilities = port_engine_.emplace(*options_.port).abilities();
        check_abilities(abilities, options_.drills);
        own_edition_ = edition_ = abilities.edition;
        if (options_.setup) check_setup(abilities, *options_.setup, edition_);
    }

    void open_log() {
        if (!options_.log.empty()) log_.emplace(options_.log);
        if (options_.setup) begin_log();
    }

    /// The first line has the seat, which a guest learns only from the host's hello.
    void begin_log() {
        if (log_ && !std::exchange(has_begun_log_, true))
            log_->write(json::serialize(header_record(seat_)) + '\n');
    }

    Greeting meet(const Address& address) {
        if (options_.setup) {
            tell_("listening on " + address.text());
            connection_.accept();
        } else {
            connection_.connect(address);
        }
        connection_.send(json::serialize(hello_message(options_.setup, own_edition_)));
        Greeting greeting = read_hello(connection_.receive(), options_.setup);
        if (!options_.setup) seat_ = opponent(seat_of_host(greeting.setup));
        edition_ = std::min(own_edition_, greeting.edition);
        if (options_.setup) check_guest(greeting);
        if (port_engine_) check_agreed_setup(greeting.setup);
        return greeting;
    }

    /// One that passed over part of the set-up would deal another game.
    void check_guest(const Greeting& greeting) {
        std::string cause;
        if (const auto later = beyond_edition(greeting.setup, greeting.edition))
            cause =
                fmt::format("the guest is of edition {}, which does not have {}", greeting.edition, *later);
        if (!greeting.reads_tables && !greeting.setup.table.is_plain())
            cause = "the guest is of a release that takes no --realm, --deck or --coin";
        if (cause.empty()) return;
        connection_.send(json::serialize(stop_message(cause)));
        throw PeerFault(cause);
    }

    /// A guest learns the decks only from the host's hello, and an older guest changes them for the host.
    void check_agreed_setup(const Setup& setup) {
        try {
            check_setup(port_engine_->abilities(), setup, edition_);
        } catch (const BadInput& fault) {
            connection_.send(json::serialize(stop_message(fault.what())));
            record_false_start(fault.what());
            connection_.hang_up();
            throw;
        }
    }

    SessionEnd play(const Greeting& greeting) {
        const Setup& setup = greeting.setup;
        announce(greeting);
        Rng choices = Rng::seeded(setup.seed, 1 + static_cast<std::uint32_t>(seat_));
        Replica replica(dealt(setup, seat_, edition_), setup.turns, options_.drills,
                        greeting.takes_offers ? options_.offers : std::set<int>(),
                        port_engine_ ? *port_engine_ : reference_engine());
        for (deliver(replica); !replica.ending(); deliver(replica)) {
            if (replica.wants_orders()) {
                give_orders(replica, Dice(choices, edition_));
                continue;
            }
            try {
                replica.receive(connection_.receive());
            } catch (const PeerFault& fault) {
                replica.stop(fault.what());
            }
        }
        return *replica.ending();
    }

    void announce(const Greeting& greeting) {
        record(setup_record(greeting.setup));
        tell_(fmt::format("Playing {} with seed {}, for at most {}.", name_of(seat_), greeting.setup.seed,
                          counted(greeting.setup.turns, "turn")));
        if (const Table& table = greeting.setup.table; !table.is_plain())
            tell_(table_in_words(table, dealt(greeting.setup, seat_, edition_)));
        if (!options_.offers.empty() && !greeting.takes_offers)
            tell_("The peer's hello does not say that it takes offers of a draw, so none will be made.");
        if (own_edition_ != latest_edition || greeting.edition != latest_edition) {
            record(editions_record(own_edition_, greeting.edition));
            tell_(editions_in_words(own_edition_, greeting.edition));
        }
        if (!port_engine_) return;

        const Abilities& abilities = port_engine_->abilities();
        const Step first = first_load(abilities).value();
        record(port_record(abilities.name, first));
        tell_(port_in_words(abilities.name, first));
    }

    void give_orders(Replica& replica, Dice dice) const {
        const State& state = replica.state();
        if (options_.accepts_draw && state.player(state.remote()).offers_draw)
            replica.give({seat_, Verb::offer_draw});
        while (replica.wants_orders()) {
            if (replica.give(choose_order(state, starter_cards(), seat_, dice, player_style)))
                replica.give({seat_, Verb::confirm});  // else a refused plan would come up for ever
        }
    }

    void deliver(Replica& replica) {
        const Outbox outbox = replica.take_outbox();
        for (const json::object& line : outbox.records) {
            if (replica.ending() && &line == &outbox.records.back()) keep_port_log();  // the end stays last
            record(line);
        }
        for (const std::string& notice : outbox.notices) tell_(notice);
        for (const json::object& message : outbox.messages) connection_.send(json::serialize(message));
    }

    SessionEnd record_false_start(std::string_view why) {
        SessionEnd ending{true, false, fmt::format("The game did not start: {}.", printable(why))};
        record(end_record(0, std::nullopt, ending.text));
        return ending;
    }

    void keep_port_log() {
        if (options_.port != nullptr) port_log_ = printable_lines(options_.port->take_log());
        if (!port_log_.empty()) record(port_log_record(port_log_));
    }

    void record(const json::object& line) {
        begin_log();
        if (log_) log_->write(json::serialize(line) + '\n');
    }

    const SessionOptions& options_;
    const std::function<void(std::string_view)>& tell_;
    Owner seat_;
    int own_edition_ = latest_edition;  ///< of whoever runs this side's rules
    int edition_ = latest_edition;      ///< of the game: the earlier of the two sides'
    Connection connection_;
    std::optional<PortEngine> port_engine_;
    std::string port_log_;
    std::optional<OutputFile> log_;
    bool has_begun_log_ = false;
};

}  // namespace

SessionReport play_session(const SessionOptions& options, const std::function<void(std::string_view)>& tell) {
    return Session(options, tell).run();
}

}  // namespace turnspec::sanctum::lockstep
