#include "impl/games/sanctum/commands/session.hpp"

#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/lockstep/log.hpp"
#include "impl/system/output.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

/// Mostly out to win, with enough whims to cancel orders and change the town mana now and then.
constexpr Style player_style{.illegal = 0, .whimsical = 10};

class Session {
  public:
    Session(const SessionOptions& options, const std::function<void(std::string_view)>& tell)
        : options_(options),
          tell_(tell),
          seat_(options.setup ? Owner::red : Owner::blue),
          connection_(options.timeout, max_message_bytes) {}

    SessionEnd run() {
        // A host that cannot listen leaves an old log alone, and one that cannot log never says it listens.
        const Address address = options_.setup ? connection_.listen(options_.address) : options_.address;
        if (!options_.log.empty()) log_.emplace(options_.log);
        record(header_record(seat_));

        SessionEnd ending;
        try {
            ending = play(meet(address));
        } catch (const PeerFault& fault) {
            ending = {true, false, fmt::format("The game did not start: {}.", printable(fault.what()))};
            record(end_record(0, std::nullopt, ending.text));
        }
        connection_.hang_up();
        return ending;
    }

  private:
    Setup meet(const Address& address) {
        if (options_.setup) {
            tell_("listening on " + address.text());
            connection_.accept();
        } else {
            connection_.connect(address);
        }
        connection_.send(json::serialize(hello_message(options_.setup)));
        return read_hello(connection_.receive(), options_.setup);
    }

    SessionEnd play(const Setup& setup) {
        record(setup_record(setup));
        tell_(fmt::format("Playing {} with seed {}, for at most {}.", name_of(seat_), setup.seed,
                          counted(setup.turns, "turn")));
        Rng choices = Rng::seeded(setup.seed, 1 + static_cast<std::uint32_t>(seat_));
        Replica replica(dealt(setup.seed, seat_), setup.turns, options_.drills);
        for (deliver(replica); !replica.ending(); deliver(replica)) {
            if (replica.wants_orders()) {
                if (replica.give(
                        choose_order(replica.state(), starter_cards(), seat_, Dice(choices), player_style)))
                    replica.give({seat_, Verb::confirm});  // else a refused plan would come up for ever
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

    void deliver(Replica& replica) {
        const Outbox outbox = replica.take_outbox();
        for (const json::object& line : outbox.records) record(line);
        for (const std::string& notice : outbox.notices) tell_(notice);
        for (const json::object& message : outbox.messages) connection_.send(json::serialize(message));
    }

    void record(const json::object& line) const {
        if (log_) log_->write(json::serialize(line) + '\n');
    }

    const SessionOptions& options_;
    const std::function<void(std::string_view)>& tell_;
    Owner seat_;
    Connection connection_;
    std::optional<OutputFile> log_;
};

}  // namespace

SessionEnd play_session(const SessionOptions& options, const std::function<void(std::string_view)>& tell) {
    return Session(options, tell).run();
}

}  // namespace turnspec::sanctum::lockstep
