// What the search finds, and the bar that drives it on its own page and on every list.
#pragma once

#include "impl/site/page.hpp"

namespace turnspec::site {

/// What an entry can be narrowed by: its kind, game, phase, provenance, house and mechanic.
class Facets {
  public:
    void add(std::string_view facet, std::string_view label);
    void add(const Facets& others);

    /// Those that make an element an entry of its page's list. `names` find it too, though it does not show
    /// them.
    [[nodiscard]] std::string attributes(std::string_view names = "") const;
    /// From each facet to its values, with spaces between them.
    [[nodiscard]] json::object as_json() const;
    /// A menu for each facet that leaves a choice.
    [[nodiscard]] std::string menus() const;

  private:
    /// From a facet to its values, and from each of those to its label.
    std::map<std::string, std::map<std::string, std::string>> values_;
};

[[nodiscard]] Facets facets_of(const ClauseText& clause);

/// All but the address is plain text.
struct Findable {
    std::string_view kind;
    std::string address;
    std::string title;
    std::vector<std::string> names;  ///< by which it is also known. Results show the first.
    std::string text;
    Facets facets;
};
using SearchIndex = std::vector<Findable>;

/// For the entries that follow it, which are `plural` and have these facets between them.
[[nodiscard]] std::string filter_bar(const Page& page, std::string_view plural, const Facets& facets);
void add_search_page(Files& files, const SearchIndex& index);

}  // namespace turnspec::site
