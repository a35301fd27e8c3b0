// The static site for reviewers.
#pragma once

#include <filesystem>

#include "impl/site/page.hpp"
#include "impl/site/search.hpp"

namespace turnspec::site {

/// Every file of it. It begins at index.html.
[[nodiscard]] Files build_site();
/// If this is cut short, the folder does not pass for a whole site. Throws BadInput.
void write_site(const std::filesystem::path& folder, const Files& files);

// Its parts. Each adds what the search is to find in it.
void add_clause_pages(Files& files, SearchIndex& index, const GameKit& game);
void add_step_pages(Files& files, const GameKit& game);
void add_scenarios_page(Files& files, SearchIndex& index, const GameKit& game);
void add_cards_page(Files& files, SearchIndex& index);
void add_invariants_page(Files& files, SearchIndex& index);
void add_rulings_page(Files& files, SearchIndex& index);
void add_schemas_page(Files& files);
void add_code_pages(Files& files);

}  // namespace turnspec::site
