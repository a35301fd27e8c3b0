// The program behind `./dev invariants`. It is built with a copy of the model that has every planted fault,
// of which the one that is named takes effect, and it checks one invariant alone.
#include "proptests/invariants/planted.hpp"

#include <iostream>

#include "impl/games/sanctum/explore/spaces.hpp"
#include "proptests/invariants/sampling.hpp"
#include "proptests/invariants/shrinking.hpp"
#include "proptests/support/seed.hpp"

namespace turnspec::test {
namespace {

std::string_view active_fault;

json::object by_sampling(std::string_view invariant) {
    const Sampling sampling{property_seed(), 20'000, 12, invariant};
    const Sampled sampled =
        invariant.starts_with("en.") ? sample<enchantoria::Kit>(sampling) : sample<sanctum::Kit>(sampling);
    if (!sampled.scenario) return {{"missed", sampled.failure}};
    const json::object& scenario = *sampled.scenario;
    const json::value* cards = scenario.if_contains("cards");
    return {{"tried", sampled.passed + 1},
            {"moves", scenario.at("script").as_array().size() - 1},
            {"values", values_in(scenario.at("setup")) + (cards != nullptr ? values_in(*cards) : 0)},
            {"counterexample", scenario}};
}

json::object by_search(std::string_view invariant) {
    const Exploration last = sanctum::explore_replicas({.replicas = true}).back();
    if (!last.counterexample) return {{"missed", ""}};
    const auto& [problem, script, exchange] = *last.counterexample;
    if (!problem.starts_with(invariant)) return {{"missed", problem}};
    const auto is_a_move = [](const std::string& line) { return line.find(" sends {") == std::string::npos; };
    return {{"tried", last.states},
            {"moves", std::ranges::count_if(exchange, is_a_move)},
            {"counterexample", json::array(exchange.begin(), exchange.end())}};
}

}  // namespace

bool is_planted(std::string_view fault) { return fault == active_fault; }

}  // namespace turnspec::test

int main(int count, char** words) {
    using namespace turnspec::test;
    const std::vector<std::string_view> arguments(words + 1, words + count);
    if (arguments.size() != 3) {
        std::cerr << "Usage: turnspec-planted FAULT INVARIANT sampling|search\n";
        return 2;
    }
    active_fault = arguments[0];
    std::cout << (arguments[2] == "search" ? by_search(arguments[1]) : by_sampling(arguments[1])) << '\n';
}
