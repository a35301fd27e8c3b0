// The parts that the entries of several pages have: badges, and lists of evidence.
#pragma once

#include "impl/site/markdown.hpp"
#include "impl/site/page.hpp"
#include "impl/site/runs.hpp"
#include "impl/site/sources.hpp"

namespace turnspec::site {

/// Each is markup.
using Items = std::vector<std::string>;

/// Follows a scenario and a clause that it lists, but that takes no effect in it.
inline constexpr std::string_view does_not_fire = R"( <span class="badge unfired">does not fire</span>)";

[[nodiscard]] std::string provenance_badge(std::string_view provenance);
/// Nothing for the first edition.
[[nodiscard]] std::string edition_badge(int edition);
[[nodiscard]] std::string clause_link(const Page& page, Clause clause);
/// As the command line takes it: GAME/NAME.
[[nodiscard]] std::string full_name(const ScenarioRun& run);

/// A link to the line, then `more`, and then what the line says.
[[nodiscard]] std::string code_item(const Page& page, const CodeLine& line, std::string_view more = "");
/// Opens the replay at the move in which a line notes the clause.
[[nodiscard]] std::string watch_link(const Page& page, const ClauseText& clause, const Sighting& sighting);

/// A section of the file at `path` that is no entry of the list. A filter hides all of it but the file's
/// title.
[[nodiscard]] std::string text_between_entries(const Page& page, std::string_view path,
                                               const Section& section);

/// A term of a `<dl class="facts">`. `content` is markup.
[[nodiscard]] std::string fact(std::string_view name, std::string_view content);
/// One with the first few items, and the rest folded away. Without items it says `if_none`, or is left out.
[[nodiscard]] std::string fact_list(std::string_view name, const Items& items, std::string_view if_none = "",
                                    std::size_t most_shown = 4);

}  // namespace turnspec::site
