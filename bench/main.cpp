// Google Benchmark's command line, and two more options, which report.js needs.
#include <charconv>
#include <iostream>

#include <benchmark/benchmark.h>
#include <simdjson.h>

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

/// The baseline of `verify`: reads the files, builds the DOM of each line, and prints how many there were.
void parse_with_simdjson(std::span<const std::string_view> files) {
    simdjson::dom::parser parser;
    std::size_t lines = 0;
    for (const std::string_view file : files) {
        const simdjson::padded_string text = simdjson::padded_string::load(file);
        // Not `parse_many`, which would take a second thread.
        for (const std::string_view line : split(text, '\n')) {
            if (!line.empty() && parser.parse(line.data(), line.size(), false).value().is_object()) ++lines;
        }
    }
    std::cout << lines << '\n';
}

void print_help() {
    benchmark::PrintDefaultHelp();
    std::cout << "          [--parse FILE…]  parse traces with simdjson\n"
                 "          [--trace TURNS]  print the trace of a Sanctum game in which nobody acts\n";
}

int run_command(int argc, char** argv) {
    benchmark::Initialize(&argc, argv, print_help);
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    int turns = 0;
    if (words.size() == 2 && words[0] == "--trace") std::from_chars(words[1].begin(), words[1].end(), turns);

    if (turns > 0) {
        print_idle_trace(turns);
    } else if (words.size() > 1 && words[0] == "--parse") {
        parse_with_simdjson(std::span(words).subspan(1));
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
