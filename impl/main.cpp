#include <fmt/format.h>

#include "impl/cli/command_line.hpp"
#include "impl/games/sanctum/commands/commands.hpp"
#include "impl/report/rerun.hpp"
#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"
#include "impl/system/os.hpp"
#include "impl/system/output.hpp"

int main(int count, char** raw_words) {
    using namespace turnspec;
    try {
        const std::vector<std::string> words = os::start_up(count, raw_words);
        remember_program(words.at(0));
        cli::CommandLine commands;
        cli::add_check_command(commands);
        cli::add_verify_commands(commands);
        cli::add_porting_commands(commands);
        cli::add_lockstep_commands(commands);
        cli::add_reviewing_commands(commands);
        cli::add_site_commands(commands);
        return commands.run({words.begin() + 1, words.end()});
    } catch (const OutputClosed&) {
        return exit_bad_call;  // the reader has all that it wanted, so there is nothing to say
    } catch (const BadInput& fault) {
        print_error(fmt::format("turnspec: {}\n", without_ci_commands(printable(fault.what()))));
    } catch (const std::filesystem::filesystem_error& error) {
        print_error(
            printable(fmt::format("turnspec: {}: {}", error.path1().string(), error.code().message())) +
            '\n');
    } catch (const std::exception& error) {
        print_error(fmt::format("turnspec: internal error: {}\n", printable(error.what())));
    }
    return exit_bad_call;
}
