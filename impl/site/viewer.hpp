// The replay viewer, as one page that needs nothing else or as parts for the site.
#pragma once

#include "impl/site/recording.hpp"

namespace turnspec::site {

[[nodiscard]] std::string viewer_style(const GameKit& game);
/// With the game's machine, its clauses and the script that draws its states.
[[nodiscard]] std::string viewer_script(const GameKit& game);
/// The element that the script fills, and what it shows.
[[nodiscard]] std::string viewer_body(const json::object& show);

[[nodiscard]] std::string replay_page(Recording recording);
/// Every failure of a check, once its reproductions are written.
[[nodiscard]] std::string html_report(const RunReport& report);

}  // namespace turnspec::site
