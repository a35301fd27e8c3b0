// The command that writes a starter.
#include <fmt/format.h>

#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/reference/registry.hpp"
#include "impl/starters/starter.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"
#include "impl/system/shell.hpp"

namespace turnspec::cli {
namespace {

struct Init {
    std::string game;
    std::string language_name;
    std::string out;

    void declare(Options& options) {
        options.game(game);
        options.required("--language", "NAME", language_name, starters::language_names());
        options.required("--out", "DIR", out, "The folder to write. No file in it is replaced.");
    }

    [[nodiscard]] int run() const {
        const GameKit& kit = game_named(game);
        const starters::Language& language = starters::language_named(language_name);
        const starters::Starter starter = starters::starter_of(kit, language);
        write_new_files("--out", out, starter.files);

        std::string text =
            fmt::format("Wrote a {} starter of {} to {}:\n", language.title, game, printable(out));
        for (const auto& file : starter.files) text += fmt::format("  {}\n", file.first);
        text += fmt::format("It needs {}. To build it and check its first phase:\n", language.needs);
        text += fmt::format("  cd {}\n  {}\n  {}\n", printable(quoted_for_user(out)), language.build,
                            starter.check_command);
        print(without_ci_commands(text));
        return exit_holds;
    }
};

}  // namespace

void add_init_command(CommandLine& commands) {
    commands.add<Init>("init", "Write a starter: a small port that passes its first phase",
                       "sanctum --language csharp --out my-port");
}

}  // namespace turnspec::cli
