// A starter port of Enchantoria: the adapter, and an engine that has only the Draw Phase so far.
// It needs nlohmann/json (Debian: nlohmann-json3-dev), and nothing of turnspec.
//
//     g++ -std=c++20 -o port port.cpp && turnspec check enchantoria --only draw -- ./port
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <optional>
#include <stdexcept>
#include <string>

#include <nlohmann/json.hpp>

namespace {

using Json = nlohmann::json;

struct NotWritten : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Replace this with calls into your own engine.
class Engine {
  public:
    static constexpr const char* game = "enchantoria";
    static Json hello() { return {{"protocol", 1}, {"name", "cpp-starter"}, {"edition", 2}}; }

    void load(Json state, Json cards) {
        state_ = std::move(state);
        cards_ = std::move(cards);
    }

    const Json& state() const { return state_; }

    /// Runs the step at `at`, and moves `at` on.
    void advance() {
        const std::string step = state_.at("at");
        if (!step.starts_with("draw.")) throw NotWritten(step);
        for (Json& player : state_["players"]) {
            if (player["eliminated"] == true) continue;
            if (step == "draw.cards") {
                fill_hand(player["hand"], player["deck"], player["discard"]);
            } else {
                player["mana"] = std::min(player["mana"].get<int>() + 2, 1'000'000'000);  // en.draw.mana
            }
        }
        state_["at"] = step == "draw.cards" ? "draw.mana" : "preparation.recycle";
    }

    /// A refusal's code, or nothing for an input that is accepted.
    std::optional<std::string> input(const Json& given) {
        if (state_.at("at").get<std::string>().starts_with("draw.")) return "wrong-step";
        throw NotWritten(given.at("do").get<std::string>());
    }

  private:
    void fill_hand(Json& hand, Json& deck, Json& discard) {
        while (hand.size() < 5 && !(deck.empty() && discard.empty())) {  // en.draw.fill-hand
            if (deck.empty()) {                                          // en.draw.reshuffle
                deck.swap(discard);
                for (std::size_t i = deck.size() - 1; i > 0; --i)
                    deck[i].swap(deck[below(i + 1)]);  // en.draw.shuffle
            }
            hand.push_back(deck[0]);
            deck.erase(0);
        }
    }

    /// xoshiro128**, as in spec/arithmetic.md.
    std::uint64_t below(std::uint64_t n) {
        auto [s0, s1, s2, s3] = state_["rng"].get<std::array<std::uint32_t, 4>>();
        const std::uint32_t output = std::rotl(s1 * 5, 7) * 9;
        s2 ^= s0;
        s3 ^= s1;
        state_["rng"] = {s0 ^ s3, s1 ^ s2, s2 ^ (s1 << 9), std::rotl(s3, 11)};
        return output * n >> 32;
    }

    Json state_;
    Json cards_;
};

/// The port protocol. It holds no rules, so it serves any engine.
Json answer(Engine& engine, const Json& request) {
    const std::string op = request.at("op");
    if (op == "hello") {
        if (request.at("game") != Engine::game) throw NotWritten(request.at("game").get<std::string>());
        return Engine::hello();
    }
    if (op == "load") {
        engine.load(request.at("state"), request.at("cards"));
        return {{"ok", true}};
    }
    if (op == "input") {
        const auto code = engine.input(request.at("input"));
        return code ? Json{{"refused", *code}} : Json{{"ok", true}};
    }
    if (op == "advance") {
        engine.advance();
    } else if (op != "state") {
        throw NotWritten(op);
    }
    return {{"state", engine.state()}};
}

}  // namespace

int main() {
    Engine engine;
    for (std::string line; std::getline(std::cin, line);) {
        Json reply;
        try {
            reply = answer(engine, Json::parse(line));
        } catch (const NotWritten& missing) {
            reply = {{"unsupported", std::string("not written yet: ") + missing.what()}};
        } catch (const std::exception& error) {
            reply = {{"error", error.what()}};
        }
        std::cout << reply.dump() << '\n' << std::flush;
    }
}
