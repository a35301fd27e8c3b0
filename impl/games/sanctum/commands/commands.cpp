// Sanctum in lockstep over TCP, and the analysis of its log.
#include "impl/games/sanctum/commands/commands.hpp"

#include <fmt/format.h>
#include <boost/scope_exit.hpp>

#include "impl/check/remote_port.hpp"
#include "impl/cli/command_line.hpp"
#include "impl/cli/table_options.hpp"
#include "impl/files/claims.hpp"
#include "impl/games/sanctum/commands/session.hpp"
#include "impl/games/sanctum/deck_lists/deck_list.hpp"
#include "impl/games/sanctum/lockstep/oos.hpp"
#include "impl/support/text.hpp"
#include "impl/system/input.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

namespace lockstep = sanctum::lockstep;

/// A script may read the host's first line and no more. The peer should not lose its game by that.
void tell_player(std::string_view line) {
    try {
        print_line(line);
    } catch (const OutputClosed&) {
        return;
    }
}

int turn_named(const std::string& text) {
    const int turn = whole_number<int>(text).value_or(0);
    if (turn < 1)
        throw BadInput(fmt::format("\"{}\" is not the number of a turn, from 1 to {}", abridged(text),
                                   std::numeric_limits<int>::max()));
    return turn;
}

void print_port_log(std::string_view log) {
    if (trimmed(log).empty()) return;
    print_error("The port's log ends:\n");
    for (const std::string_view line : split(trimmed(log), '\n'))
        print_error(fmt::format("    {}\n", without_ci_commands(line)));
}

/// What `host` and `join` share.
struct Seat {
    std::string log;
    double timeout = 60;
    std::vector<std::string> drills;
    std::vector<std::string> offers;
    bool accepts_draw = false;
    PortOptions port;

    void declare(Options& options) {
        options.text("--log", "FILE", log, "Write a log that `turnspec oos` can read");
        options.seconds("--timeout", timeout, "How long to wait for the peer, and for each message");
        options.list(
            "--drill", "CATEGORY@TURN", drills,
            "Corrupt this side before that turn's checksum: terrain, square-spells, structures, groups, "
            "roster, hit-points, minion-spells or cheat");
        options.list("--offer-draw", "TURN", offers, "Offer a draw as that turn begins");
        options.flag("--accept-draw", accepts_draw, "Accept the peer's offer of a draw");
        options.seconds("--reply-timeout", port.timeout,
                        "For each reply of a port; at most half of --timeout");
        options.seconds("--start-timeout", port.start_timeout, "For a port's reply to hello");
        options.trailing_command(port.command);
        options.text("--port-listen", "ADDRESS", port.listen,
                     "In place of a command: the port connects there");
        options.text("--port-connect", "ADDRESS", port.connect,
                     "In place of a command: the port listens there");
        port.is_beside_a_peer = true;
    }

    [[nodiscard]] int play(const Address& address, const std::optional<lockstep::Setup>& setup,
                           FileClaims files = {}) const {
        const bool has_port = !port.command.empty() || port.is_over_tcp();
        if (has_port) port.validate(setup ? "host" : "join");
        if (!port.command.empty()) files.runs(port.command);
        files.log("--log", log);
        files.settle();
        lockstep::SessionOptions session{address, setup, {}, {}, accepts_draw, log, timeout};
        for (const std::string& drill : drills)
            session.drills.push_back(from_source("--drill", [&] { return lockstep::Drill::parse(drill); }));
        for (const std::string& turn : offers)
            session.offers.insert(from_source("--offer-draw", [&] { return turn_named(turn); }));
        return has_port ? play_with_port(session) : play(session);
    }

    [[nodiscard]] int play_with_port(lockstep::SessionOptions session) const {
        PortOptions options = port;
        options.timeout = std::min(port.timeout, timeout / 2);  // so that the peer is still there to be told

        supervise_children();
        BOOST_SCOPE_EXIT_ALL(&) { sweep_up_orphans(); };
        RemotePort remote(sanctum::kit(), options);
        session.port = &remote;
        try {
            const int code = play(session);
            const auto bad_exit = remote.finish();
            if (!bad_exit) return code;
            print_error(fmt::format("turnspec: {}\n", bad_exit->message));
            print_port_log(printable_lines(bad_exit->log));
            return exit_wrong;
        } catch (const Interrupted&) {
            constexpr int killed_by_signal = 128;  // as a shell would report it
            return killed_by_signal + interrupting_signal();
        }
    }

    [[nodiscard]] static int play(const lockstep::SessionOptions& session) {
        const auto [ending, port_log] = lockstep::play_session(session, tell_player);
        if (ending.stopped) {
            print_error(without_ci_commands(fmt::format("turnspec: {}\n", ending.text)));
        } else {
            tell_player(ending.text);
        }
        print_port_log(port_log);
        return ending.clean ? exit_holds : exit_wrong;
    }
};

struct HostGame {
    std::string address = "127.0.0.1:0";
    lockstep::Setup setup;
    TableOptions table;
    Seat seat;

    void declare(Options& options) {
        options.text("--listen", "ADDRESS:PORT", address,
                     "Where to wait for the peer; port 0 is any free one");
        options.seed(setup.seed);
        options.number("--turns", setup.turns, fmt::format("Stop after this many ({})", setup.turns), 1,
                       bound - 1);
        table.declare(options, "the host's, then the guest's");
        seat.declare(options);
    }

    [[nodiscard]] int run() const {
        const Address listen = from_source("--listen", [&] { return Address::parse(address); });
        lockstep::Setup chosen = setup;
        chosen.table = sanctum::table_for(sanctum::starter_cards(), table.request());
        FileClaims files;
        table.claim(files);
        return seat.play(listen, chosen, std::move(files));
    }
};

struct JoinGame {
    std::string address;
    Seat seat;

    void declare(Options& options) {
        options.text("ADDRESS", "", address, "The ADDRESS:PORT that the host printed (required)");
        seat.declare(options);
    }

    [[nodiscard]] int run() const {
        // In `join -- ADDRESS` the dashes only end the options, and no command follows.
        if (address.empty() && seat.port.command.size() == 1 && !seat.port.command[0].empty()) {
            JoinGame plain{seat.port.command[0], seat};
            plain.seat.port.command.clear();
            return plain.run();
        }
        if (address.empty()) throw BadInput("ADDRESS is required; see turnspec join --help");
        const auto host = Address::parse(address);
        if (host.port == 0) throw BadInput("port 0 cannot be joined; give the port that the host printed");
        return seat.play(host, std::nullopt);
    }
};

struct OutOfSync {
    std::string file;
    std::string json_file;

    void declare(Options& options) {
        options.required("LOG", "", file, "Either side's log, or - for stdin");
        options.report("--json", json_file, "Write every mismatch, earliest first");
    }

    [[nodiscard]] int run() const {
        FileClaims files;
        files.reads("LOG", file);
        files.report("--json", json_file);
        files.settle();
        TextInput log(file);
        std::string items;  // as text, which takes a fraction of the memory
        const lockstep::LogSummary summary = lockstep::read_log(log, [&](const lockstep::Mismatch& mismatch) {
            if (json_file.empty()) return;
            items += items.empty() ? "\n  " : ",\n  ";
            items += json::serialize(lockstep::mismatch_as_json(mismatch));
        });
        if (!json_file.empty())
            write_file(json_file,
                       fmt::format("{{\"format\": {}, \"mismatches\": [{}]}}\n", format_version, items));
        print(lockstep::summary_in_words(summary));
        return summary.first.empty() ? exit_holds : exit_wrong;
    }
};

}  // namespace

void add_lockstep_commands(CommandLine& commands) {
    commands.add<HostGame>("host", "Host a lockstep game of Sanctum: turnspec host [OPTIONS] [-- COMMAND...]",
                           "--listen 127.0.0.1:7000 --log red.jsonl");
    commands.add<JoinGame>("join",
                           "Join a lockstep game of Sanctum: turnspec join ADDRESS [OPTIONS] [-- COMMAND...]",
                           "127.0.0.1:7000 --log blue.jsonl -- node port.js");
    commands.add<OutOfSync>("oos", "Find where two replicas went out of sync, from either side's log",
                            "red.jsonl");
}

}  // namespace turnspec::cli
