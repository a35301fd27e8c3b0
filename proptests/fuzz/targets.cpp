#include "proptests/fuzz/targets.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "impl/files/files.hpp"
#include "impl/games/sanctum/deck_lists/deck_list.hpp"
#include "impl/games/sanctum/lockstep/oos.hpp"
#include "impl/games/sanctum/lockstep/replica.hpp"
#include "impl/judge/verify.hpp"
#include "impl/reference/server.hpp"

namespace turnspec::fuzz {
namespace {

void tolerating_bad_input(auto read) {
    try {
        read();
    } catch (const BadInput&) {
        return;
    }
}

/// The bytes as a file, so that they pass through the real reader of encodings and lines.
void as_file(std::string_view bytes, auto read) {
    const int descriptor = memfd_create("input", 0);
    if (write(descriptor, bytes.data(), bytes.size()) != std::ssize(bytes))
        throw std::runtime_error("no room for the input");
    tolerating_bad_input([&] { read("/proc/self/fd/" + std::to_string(descriptor)); });
    close(descriptor);
}

void play_on(Match& match) {
    Rng rng = Rng::seeded(match.digest());
    Journal journal = Journal::recording();
    for (int moves = 0; moves < 60; ++moves) {
        if (!match.advance(journal)) match.input(match.choose_input(rng, {20, 70}), journal);
    }
    std::ignore = match.state();
}

void for_each_game(auto read) {
    for (const GameKit* game : all_games()) tolerating_bad_input([&] { read(*game); });
}

void states(std::string_view bytes) {
    for_each_game([&](const GameKit& game) { play_on(*game.starter()->load(parse_json(bytes))); });
}

/// Lines of requests, which is how inputs come.
void inputs(std::string_view bytes) {
    for_each_game([&](const GameKit& game) {
        Server server(game.starter());
        for (const std::string_view line : split(bytes, '\n'))
            tolerating_bad_input([&] { std::ignore = server.answer(parse_json(line)); });
    });
}

void cards(std::string_view bytes) {
    for_each_game([&](const GameKit& game) {
        const json::value table = parse_json(bytes);
        const auto library = game.starter()->with(table);
        GenerationOptions options;
        options.cards.emplace();
        for (const auto& card : table.get_object()) options.cards->emplace_back(card.key());
        play_on(*library->generate(Rng::seeded(bytes.size()), options).start);
    });
}

void scenarios(std::string_view bytes) {
    as_file(bytes, [](const std::string& path) {
        const Scenario scenario = read_scenario(path);
        std::ignore = run_scenario(scenario);
    });
}

void traces(std::string_view bytes) {
    as_file(bytes, [&](const std::string& path) {
        TextInput trace(path);
        const TraceOptions options{.comparing = {.own_rng = bytes.size() % 2 == 0},
                                   .opaque_cards = bytes.size() % 3 == 0};
        std::ignore = verify(trace, read_trace_header(trace), "", options);
    });
}

void peer_messages(std::string_view bytes) {
    using namespace sanctum;
    Rng rng = Rng::seeded(1);
    const Cards& starter = starter_cards();
    State start = Kit::deal(starter, card_pool(starter, std::nullopt), Dice(rng), std::nullopt);
    start.seat = Owner::red;
    lockstep::Replica replica(start, 50);
    for (const std::string_view line : split(bytes, '\n')) {
        if (replica.wants_orders()) replica.give({Owner::red, Verb::confirm});
        replica.receive(line);
    }
}

void logs(std::string_view bytes) {
    as_file(bytes, [](const std::string& path) {
        TextInput log(path);
        using namespace sanctum::lockstep;
        std::ignore = summary_in_words(
            read_log(log, [](const Mismatch& mismatch) { std::ignore = mismatch_as_json(mismatch); }));
    });
}

/// A list that is taken has to make a game, and to come back the same from the hello that carries it.
void deck_lists(std::string_view bytes) {
    as_file(bytes, [](const std::string& path) {
        using namespace sanctum;
        const Cards& starter = starter_cards();
        const Entrant entrant =
            read_deck_list(starter, {"deck", TextInput(path).rest()}, TableRequest().remark);
        Journal unread;
        std::ignore = new_game(starter, entrant, entrant, Rng(), unread);

        const lockstep::Setup setup{.table = {.entrants = std::array{entrant, entrant}}};
        const json::object hello = lockstep::hello_message(setup, latest_edition);
        const lockstep::Setup heard = lockstep::read_hello(json::serialize(hello), std::nullopt).setup;
        if (lockstep::write_setup(heard) != lockstep::write_setup(setup))
            throw std::logic_error("the deck has changed on the wire");
    });
}

}  // namespace

const std::map<std::string_view, Target>& targets() {
    static const std::map<std::string_view, Target> by_name{
        {"states", states},       {"inputs", inputs},        {"cards", cards},
        {"scenarios", scenarios}, {"traces", traces},        {"peer-messages", peer_messages},
        {"logs", logs},           {"deck-lists", deck_lists}};
    return by_name;
}

}  // namespace turnspec::fuzz
