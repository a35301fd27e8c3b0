// One seat's copy of a game, which knows its peer only by the lines that it is given. It does no I/O.
#pragma once

#include <set>

#include "impl/games/sanctum/lockstep/drills.hpp"
#include "impl/games/sanctum/lockstep/engine.hpp"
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

/// Each waiting step is one exchange, in which each side sends exactly one message. An offer of a draw may go
/// before it. A fault of the engine stops the game, as one of the peer does.
class Replica {
  public:
    /// Runs to the first exchange. The game ends after `last_turn` at the latest. In each turn of
    /// `offers`, an offer of a draw goes before the sums, which leaves the peer time to accept it.
    Replica(State start, int last_turn, std::vector<Drill> drills = {}, std::set<int> offers = {},
            Engine& engine = reference_engine());

    /// Whether this seat has yet to confirm this turn's orders.
    [[nodiscard]] bool wants_orders() const;
    /// One of this seat's inputs at `orders.issue`. Only an offer of a draw is sent before `confirm`.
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
    /// Of all that its further play depends on, for a search.
    [[nodiscard]] std::uint64_t digest() const;

  private:
    /// Stops the game if the peer or the engine is at fault.
    void guarded(const std::function<void()>& action);

    void run_to_next_exchange();
    void open_exchange();
    void run_drills();
    void report_flag();
    void send(Message message);
    void send_orders();
    /// False if this player has offered in this turn already.
    bool note_offer(Owner player);
    bool offer_draw();

    void check_fits_exchange(const Message& message) const;
    void take_orders(const Message& confirm);

    void settle_if_complete();
    void settle_flags();
    void settle_concessions();
    void settle_sums();
    void settle_entries();
    void settle_offers();
    void end_as_step_began();

    std::optional<Refusal> apply(const Input& input);
    void tell(std::string_view event, const std::string& text);
    void finish(bool stopped, std::string text);

    Engine* engine_;
    State state_;
    int last_turn_;
    std::vector<Drill> drills_;  ///< those that have not run
    std::set<int> offers_;       ///< the turns of those that have not been made
    bool conceding_ = false;

    // The exchange that is under way.
    State step_began_;
    std::optional<Message> ours_;
    std::optional<Message> theirs_;
    EnumSet<Owner> offering_;  ///< whose offers have crossed the wire, and have yet to take effect

    std::optional<std::string> first_mismatch_;
    std::optional<SessionEnd> ending_;
    Outbox outbox_;
};

}  // namespace turnspec::sanctum::lockstep
