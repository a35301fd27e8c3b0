#include <csignal>

#include <fmt/format.h>

#include "impl/cli/command_line.hpp"
#include "impl/games/sanctum/commands/commands.hpp"
#include "impl/report/rerun.hpp"
#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

int main(int count, char** words) {
    using namespace turnspec;
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    try {
        remember_program(words[0]);
        cli::CommandLine commands;
        cli::add_check_command(commands);
        cli::add_verify_commands(commands);
        cli::add_porting_commands(commands);
        cli::add_lockstep_commands(commands);
        cli::add_reviewing_commands(commands);
        cli::add_site_commands(commands);
        return commands.run({words + 1, words + count});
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
