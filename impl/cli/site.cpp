// The commands that draw the machines and write pages.
#include <fmt/format.h>

#include "impl/cli/judging.hpp"
#include "impl/files/claims.hpp"
#include "impl/reference/registry.hpp"
#include "impl/site/diagram.hpp"
#include "impl/site/site.hpp"
#include "impl/site/viewer.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

struct Diagram {
    std::string game_name;
    std::string format = "dot";

    void declare(Options& options) {
        options.game(game_name);
        options.text("--format", "NAME", format, "dot, for Graphviz, or mermaid");
    }

    [[nodiscard]] int run() const {
        const GameKit& game = game_named(game_name);
        if (format != "dot" && format != "mermaid")
            throw BadInput("--format " + abridged(format) + ": give dot or mermaid");
        print(format == "dot" ? site::dot_diagram(game) : site::mermaid_diagram(game));
        return exit_holds;
    }
};

struct Site {
    std::string out;

    void declare(Options& options) { options.required("--out", "DIR", out, "The folder to write"); }

    [[nodiscard]] int run() const {
        const std::filesystem::path folder(out);
        claim_folder("--out", out, {});  // before the seconds that the pages take
        const site::Files files = site::build_site();
        claim_folder("--out", out, files);
        site::write_site(folder, files);
        print_line(fmt::format("Wrote {}. Open {}", counted(files.size(), "file"),
                               printable((folder / "index.html").string())));
        return exit_holds;
    }
};

struct View {
    std::string file;
    std::string out;
    site::TraceReading reading;

    void declare(Options& options) {
        options.required("FILE", "", file,
                         "A scenario, a built-in GAME/NAME, a trace, or - for a trace on stdin");
        options.required("--out", "PAGE.html", out, "The page to write");
        options.names_report("--out");
        declare_compare_options(options, reading.comparing);
        options.flag("--own-rng", reading.comparing.own_rng, "The trace's engine has its own generator");
        options.text("--cards", "FILE", reading.cards_file, "The team's own card definitions, for a trace");
    }

    [[nodiscard]] int run() const {
        FileClaims files;
        files.reads("FILE", file);
        files.reads("--cards", reading.cards_file);
        files.report("--out", out);
        files.settle();
        site::Recording recording = site::record_file(file, reading);
        const std::optional<std::string> failure = recording.failure;
        write_file(out, site::replay_page(std::move(recording)));
        print_line(fmt::format("{}Wrote {}", failure.value_or(""), printable(out)));
        return failure ? exit_wrong : exit_holds;
    }
};

}  // namespace

void add_site_commands(CommandLine& commands) {
    commands.add<Diagram>("diagram", "Draw a game's machine from its transition tables",
                          "sanctum --format mermaid");
    commands.add<Site>("site", "Write a static site that links each clause to its code and its replays",
                       "--out site");
    commands.add<View>("view", "Write one page that replays a scenario or a trace",
                       "enchantoria/four-mana --out replay.html");
}

}  // namespace turnspec::cli
