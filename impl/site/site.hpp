// The static site for reviewers.
#pragma once

#include "impl/site/evidence.hpp"
#include "impl/site/page.hpp"

namespace turnspec::site {

/// Every file of it. It begins at index.html.
[[nodiscard]] Files build_site();

// Its parts.
void add_clause_pages(Files& files, const GameKit& game);
void add_step_pages(Files& files, const GameKit& game);
void add_rulings_page(Files& files);
void add_code_pages(Files& files);

/// Opens the scenario at the move in which the clause takes effect.
[[nodiscard]] std::string example_address(const ClauseText& clause, const Example& scenario);

}  // namespace turnspec::site
