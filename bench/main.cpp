// Google Benchmark's command line, and two more options, which write the inputs that report.js needs.
#include <charconv>
#include <iostream>

#include <benchmark/benchmark.h>

#include "bench/workloads.hpp"

namespace turnspec::bench {
namespace {

void print_idle_trace(int turns) {
    using Kit = sanctum::Kit;
    const Writer out{starter<Kit>()};
    const auto print = [&](json::object line, const sanctum::State& state) {
        line["state"] = Kit::write_state(out, state);
        std::cout << line << '\n';
    };
    sanctum::State state = games<Kit>().front().start;
    print({{"format", format_version}, {"game", Kit::Rules::name}, {"edition", latest_edition}}, state);
    idle<Kit>(state, starter<Kit>(), turns, [&](const sanctum::Input& input) {
        std::cout << R"({"input":)" << Kit::write_input(out, input) << "}\n";
        print({}, state);
    });
}

void print_help() {
    benchmark::PrintDefaultHelp();
    std::cout << "          [--workloads]    print the fights and games, with their results, as JSON\n"
                 "          [--trace TURNS]  print the trace of a Sanctum game in which nobody acts\n";
}

int run_command(int argc, char** argv) {
    benchmark::Initialize(&argc, argv, print_help);
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    int turns = 0;
    if (words.size() == 2 && words[0] == "--trace") std::from_chars(words[1].begin(), words[1].end(), turns);

    if (turns > 0) {
        print_idle_trace(turns);
    } else if (words == std::vector<std::string_view>{"--workloads"}) {
        std::cout << workloads_as_json() << '\n';
    } else if (benchmark::ReportUnrecognizedArguments(argc, argv) ||
               benchmark::RunSpecifiedBenchmarks() == 0) {
        return 2;
    }
    return 0;
}

}  // namespace
}  // namespace turnspec::bench

int main(int argc, char** argv) {
    try {
        return turnspec::bench::run_command(argc, argv);
    } catch (const std::exception& fault) {
        std::cerr << "turnspec-bench: " << fault.what() << '\n';
        return 2;
    }
}
