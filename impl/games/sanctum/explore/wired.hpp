// A replica, and the lines that are on their way to it.
#pragma once

#include "impl/games/sanctum/lockstep/replica.hpp"

namespace turnspec::sanctum {

struct WiredReplica {
    lockstep::Replica replica;
    std::vector<std::string> inbox{};

    [[nodiscard]] bool can_receive() const { return !inbox.empty() && !replica.ending(); }
    void receive() {
        replica.receive(inbox.front());
        inbox.erase(inbox.begin());
    }
    /// Puts what it has said on the way to its peer.
    void send_to(WiredReplica& peer) {
        for (const json::object& message : replica.take_outbox().messages)
            peer.inbox.push_back(json::serialize(message));
    }
};

[[nodiscard]] inline State seen_from(Owner seat, State state) {
    state.seat = seat;
    return state;
}

}  // namespace turnspec::sanctum
