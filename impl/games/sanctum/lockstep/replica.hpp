// One seat's copy of a game, which knows its peer only by the lines that it is given. It does no I/O.
#pragma once

#include "impl/games/sanctum/lockstep/drills.hpp"
#include "impl/games/sanctum/lockstep/wire.hpp"

namespace turnspec::sanctum::lockstep {

/// What a replica has produced since it was last asked.
struct Outbox {
    std::vector<json::object> messages;  ///< for the peer
    std::vector<json::object> records;   ///< for the log
    std::vector<std::string> notices;    ///< for the player, and safe on a terminal
};

struct SessionEnd {
    bool stopped = false;  ///< the game could not be played to its end or its turn limit
    bool clean = false;    ///< it was, with every checksum agreeing and nobody flagged
    std::string text;      ///< safe on a terminal
};

/// Each waiting step is one exchange, in which each side sends exactly one message.
class Replica {
  public:
    /// Runs to the first exchange. The game ends after `last_turn` at the latest.
    Replica(State start, int last_turn, std::vector<Drill> drills = {});

    /// Whether this seat has yet to confirm this turn's orders.
    [[nodiscard]] bool wants_orders() const;
    /// One of this seat's inputs at `orders.issue`. Nothing is sent before `confirm`.
    std::optional<Refusal> give(const Input& input);
    /// Takes the place of this side's next message.
    void concede();

    /// Takes any bytes. A line that breaks the protocol stops the game.
    void receive(std::string_view line);
    /// Ends the game without a result, and tells the peer.
    void stop(std::string_view why);

    [[nodiscard]] Outbox take_outbox() { return std::exchange(outbox_, {}); }
    [[nodiscard]] const State& state() const { return state_; }
    /// Set once the game has ended in any way.
    [[nodiscard]] const std::optional<SessionEnd>& ending() const { return ending_; }

  private:
    void run_to_next_exchange();
    void run_drills();
    void report_flag();
    void send(Message message);

    void check_fits_exchange(const Message& message) const;
    void take_orders(const Message& confirm);

    void settle_if_complete();
    void settle_flags();
    void settle_concessions();
    void settle_sums();
    void settle_entries();

    std::optional<Refusal> apply(const Input& input);
    void tell(std::string_view event, const std::string& text);
    void finish(bool stopped, std::string text);

    State state_;
    int last_turn_;
    std::vector<Drill> drills_;  ///< those that have not run
    bool conceding_ = false;

    // The exchange that is under way.
    State step_began_;
    std::optional<Message> ours_;
    std::optional<Message> theirs_;

    std::optional<std::string> first_mismatch_;
    std::optional<SessionEnd> ending_;
    Outbox outbox_;
};

}  // namespace turnspec::sanctum::lockstep
