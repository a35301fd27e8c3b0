// The messages that two replicas send each other, one JSON object a line (docs/lockstep.md).
#pragma once

#include "impl/games/sanctum/decks.hpp"
#include "impl/json/edition.hpp"

namespace turnspec::sanctum::lockstep {

inline constexpr int wire_protocol = 1;
inline constexpr std::size_t max_message_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_orders = 1'000;

/// All that the host tells its guest of the game.
struct Setup {
    std::uint64_t seed = 1;
    int turns = 200;
    Table table{};  ///< the first entrant is the host
};

/// The keys of a set-up, in a hello and in the log.
[[nodiscard]] json::object write_setup(const Setup& setup);
/// What of the set-up a side of this edition cannot play, if anything.
[[nodiscard]] std::optional<std::string> beyond_edition(const Setup& setup, int edition);
/// Red, unless a coin says otherwise. It is the same in every edition.
[[nodiscard]] Owner seat_of_host(const Setup& setup);

/// The new game that a set-up gives, from one seat, with the cards of an edition.
[[nodiscard]] State dealt(const Setup& setup, Owner seat, int edition = latest_edition);

/// A side's first message. The host's has the set-up. `edition` is that of whoever runs this side's rules.
[[nodiscard]] json::object hello_message(const std::optional<Setup>& setup, int edition);

/// What a side knows once the hellos have crossed.
struct Greeting {
    Setup setup;                  ///< the host's
    bool takes_offers = false;    ///< the peer does; the first release stops the game at an offer of a draw
    int edition = first_edition;  ///< the peer's, which may be later than this release
    bool reads_tables = false;    ///< the peer does; the first release passes over a realm, decks and a coin
};

/// `own` is the host's set-up, and nothing for its guest. Throws PeerFault.
[[nodiscard]] Greeting read_hello(std::string_view line, const std::optional<Setup>& own);

/// What one side says at one waiting step, or the offer of a draw that goes before it.
struct Message {
    int turn = 1;
    Input input;                  ///< a confirm has `mana`, the standing town mana
    std::vector<Input> orders{};  ///< of a confirm
    std::string why{};            ///< of a flagged
};

[[nodiscard]] json::object write_message(const Message& message);
/// The last words of a side that cannot go on.
[[nodiscard]] json::object stop_message(std::string_view why);
/// Throws PeerFault for a `stop`, and for a line that is no message from this sender.
[[nodiscard]] Message read_message(std::string_view line, Owner sender);

}  // namespace turnspec::sanctum::lockstep
