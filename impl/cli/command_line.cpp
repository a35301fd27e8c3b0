#include "impl/cli/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "impl/reference/registry.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

constexpr double longest_timeout = 86'400;

/// CLI11 would only say that something was not expected.
void refuse_unknown_options(const CLI::App& parser, const std::vector<std::string>& words) {
    std::vector<std::string> options;
    for (const CLI::Option* option : parser.get_options()) options.push_back(option->get_name());
    for (const std::string& word : words) {
        const std::string name = word.substr(0, word.find('='));
        if (name == "--") return;
        if (name.starts_with("--") && std::ranges::count(options, name) == 0)
            throw BadInput(unknown_name("option", name, {options.begin(), options.end()}));
    }
}

}  // namespace

void Options::game(std::string& name) {
    std::vector<std::string_view> names;
    for (const GameKit* known : all_games()) names.push_back(known->name());
    required("GAME", "", name, fmt::to_string(fmt::join(names, " or ")));
}

void Options::seed(std::uint64_t& seed) {
    number("--seed", seed, fmt::format("The seed of all that is random ({})", seed), 0,
           std::numeric_limits<std::uint64_t>::max());
}

void Options::flag(const std::string& name, bool& value, const std::string& what) {
    parser_.add_flag(name, value, what);
}

void Options::text(const std::string& name, const std::string& type, std::string& value,
                   const std::string& what) {
    parser_.add_option(name, value, value.empty() ? what : fmt::format("{} ({})", what, value))
        ->type_name(type);
}

void Options::required(const std::string& name, const std::string& type, std::string& value,
                       const std::string& what) {
    const auto check = [](const std::string& text) { return text.empty() ? "is empty" : ""; };
    parser_.add_option(name, value, what)->type_name(type)->required()->check(check);
}

void Options::list(const std::string& name, const std::string& type, std::vector<std::string>& values,
                   const std::string& what) {
    const bool is_positional = !name.starts_with('-');
    // Files may follow each other, as a shell's * gives them.
    parser_.add_option(name, values, what)
        ->type_name(type)
        ->required(is_positional)
        ->allow_extra_args(is_positional || type == "FILE");
}

void Options::seconds(const std::string& name, double& value, const std::string& what) {
    const auto check = [](const std::string& text) {
        const double given = std::strtod(text.c_str(), nullptr);
        return given > 0 && given <= longest_timeout
                   ? ""
                   : fmt::format("\"{}\" is not a number of seconds above 0, up to a day", text);
    };
    parser_.add_option(name, value, fmt::format("{} ({})", what, value))->type_name("SECONDS")->check(check);
}

void Options::report(const std::string& name, std::string& path, const std::string& what) {
    text(name, "FILE", path, what);
    names_report(name);
}

void Options::note_given(const std::string& name, bool& given) {
    parser_.get_option(name)->each([&given](const std::string&) { given = true; });
}

void Options::whole_number(const std::string& name, const std::string& what, std::uint64_t least,
                           std::uint64_t most, std::function<void(std::uint64_t)> store) {
    // CLI11 would read "-1" as a huge number, and "010" as octal.
    const auto read = [=, store = std::move(store)](const std::string& text) {
        const auto number = turnspec::whole_number<std::uint64_t>(text);
        if (!number || number < least || number > most) {
            throw BadInput(
                fmt::format("{}: \"{}\" is not a whole number from {} to {}", name, text, least, most));
        }
        store(*number);
    };
    parser_.add_option_function<std::string>(name, read, what)->type_name("N");
}

CommandLine::CommandLine()
    : app_(std::make_unique<CLI::App>(
          "The reference for the Sanctum and Enchantoria turn loops, and a kit that checks a port of either.",
          "turnspec")) {
    app_->set_version_flag("--version", fmt::format("turnspec {} (protocol {}, format {})", TURNSPEC_VERSION,
                                                    protocol_version, format_version));
    app_->footer(
        "Exit codes: 0 it holds; 1 the thing under test is wrong; 2 the call or a file is wrong.\n"
        "Example: turnspec check enchantoria -- node port.js");
    app_->require_subcommand(1);
}

CommandLine::~CommandLine() = default;

Options& CommandLine::add_command(const std::string& name, const std::string& what,
                                  const std::string& example, std::function<int()> run) {
    CLI::App& parser =
        *app_->add_subcommand(name, what)->footer(fmt::format("Example: turnspec {} {}", name, example));
    Options& options = *commands_.emplace_back(std::make_unique<Options>(parser));
    options.run_ = std::move(run);
    return options;
}

Options* CommandLine::command_of(const std::vector<std::string>& words) const {
    if (words.empty()) {
        print_error(app_->help());
        throw BadInput("a command is missing");
    }
    if (words.front().starts_with('-')) return nullptr;
    std::vector<std::string_view> names;
    for (const auto& command : commands_) {
        if (command->parser_.get_name() == words.front()) return command.get();
        names.emplace_back(command->parser_.get_name());
    }
    throw BadInput(unknown_name("command", words.front(), names));
}

int CommandLine::run(std::vector<std::string> words) {
    const auto called = std::ranges::find_if(commands_, [&](const auto& known) {
        return !words.empty() && known->parser_.get_name() == words.front();
    });
    const ReportOptions of_any_command{{"--json", "--junit", "--html"}, true};
    remove_earlier_reports(words, called == commands_.end() ? of_any_command : (*called)->reports_);

    const Options* command = command_of(words);
    if (const auto dashes = std::ranges::find(words, "--");
        command != nullptr && command->trailing_ != nullptr && dashes != words.end()) {
        command->trailing_->assign(dashes + 1, words.end());
        words.erase(dashes, words.end());
    }
    refuse_unknown_options(command == nullptr ? *app_ : command->parser_, words);
    std::ranges::reverse(words);
    try {
        app_->parse(words);
    } catch (const CLI::Success& done) {
        std::ostringstream text;
        app_->exit(done, text);
        print(text.str());
        return exit_holds;
    } catch (const CLI::ParseError& error) {
        throw BadInput(fmt::format("{}; see turnspec {}--help", error.what(),
                                   command == nullptr ? "" : command->parser_.get_name() + ' '));
    }
    if (command == nullptr) throw BadInput("the command comes first; see turnspec --help");
    return command->run_();
}

}  // namespace turnspec::cli
