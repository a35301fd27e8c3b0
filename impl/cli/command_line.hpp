// Declares commands and their options. Only command_line.cpp pays for compiling CLI11.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <turnspec/core/amount.hpp>

#include "impl/files/earlier_reports.hpp"

namespace CLI {
class App;
}

namespace turnspec::cli {

/// The options of one command. A name without dashes is a positional argument.
class Options {
  public:
    explicit Options(CLI::App& parser) : parser_(parser) {}

    void game(std::string& name);
    void seed(std::uint64_t& seed);
    void flag(const std::string& name, bool& value, const std::string& what);
    /// `type` is the word for its value in the help, such as FILE. A value that it has is its default.
    void text(const std::string& name, const std::string& type, std::string& value, const std::string& what);
    void required(const std::string& name, const std::string& type, std::string& value,
                  const std::string& what);
    void list(const std::string& name, const std::string& type, std::vector<std::string>& values,
              const std::string& what);
    void seconds(const std::string& name, double& value, const std::string& what);
    /// A FILE to write a report to. An earlier report there is removed even if the call cannot be parsed.
    void report(const std::string& name, std::string& path, const std::string& what);
    /// Marks an option that is declared already as one like `report`.
    void names_report(const std::string& name) { reports_.names.push_back(name); }
    /// The command's inputs are reports too, so none is removed from a folder that the call names.
    void reads_reports() { reports_.are_also_read = true; }
    /// Sets `given` if the call has this option, which is declared already.
    void note_given(const std::string& name, bool& given);
    /// Gets all the words after "--", whatever they look like.
    void trailing_command(std::vector<std::string>& words) { trailing_ = &words; }

    /// For an integer of any type, or an optional one.
    template <class Number>
    void number(const std::string& name, Number& value, const std::string& what, std::uint64_t least,
                std::uint64_t most = bound) {
        whole_number(name, what, least, most,
                     [&value](std::uint64_t given) { value = static_cast<Number>(given); });
    }

  private:
    friend class CommandLine;

    void whole_number(const std::string& name, const std::string& what, std::uint64_t least,
                      std::uint64_t most, std::function<void(std::uint64_t)> store);

    CLI::App& parser_;
    std::vector<std::string>* trailing_ = nullptr;
    ReportOptions reports_;
    std::function<int()> run_;
};

class CommandLine {
  public:
    CommandLine();
    ~CommandLine();

    /// A command is a struct with `void declare(Options&)` and `int run() const`, which gives the exit code.
    template <class Command>
    void add(const std::string& name, const std::string& what, const std::string& example) {
        const auto command = std::make_shared<Command>();
        command->declare(add_command(name, what, example, [command] { return command->run(); }));
    }

    /// Throws BadInput for a wrong call, and whatever the command throws.
    int run(std::vector<std::string> words);

  private:
    Options& add_command(const std::string& name, const std::string& what, const std::string& example,
                         std::function<int()> run);
    /// Null if the first word is an option, such as --help.
    [[nodiscard]] Options* command_of(const std::vector<std::string>& words) const;

    std::unique_ptr<CLI::App> app_;
    std::vector<std::unique_ptr<Options>> commands_;
};

void add_check_command(CommandLine& commands);
void add_verify_commands(CommandLine& commands);
void add_init_command(CommandLine& commands);
void add_porting_commands(CommandLine& commands);
void add_reviewing_commands(CommandLine& commands);
void add_spec_command(CommandLine& commands);
void add_cards_command(CommandLine& commands);
void add_site_commands(CommandLine& commands);

}  // namespace turnspec::cli
