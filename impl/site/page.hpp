// A page of the site: its frame, its links and its text.
#pragma once

#include <map>
#include <string>

#include "impl/site/addresses.hpp"

namespace turnspec::site {

/// From a path in the site to that file's text.
using Files = std::map<std::string, std::string>;

inline constexpr std::string_view style_address = "assets/site.css";

class Page {
  public:
    /// A page of a game has that game's tabs.
    explicit Page(std::string address, const GameKit* game = nullptr)
        : address_(std::move(address)), game_(game) {}

    /// The way from this page to an address.
    [[nodiscard]] std::string href(std::string_view address) const;
    /// `content` is markup.
    [[nodiscard]] std::string link(std::string_view address, std::string_view content) const;
    /// Renders part of the spec's file at `path`, with links from the steps, clauses and files that it names.
    [[nodiscard]] std::string markdown(std::string_view path, std::string_view text) const;
    /// The same for a file that has the page to itself, so that each heading has an address.
    [[nodiscard]] std::string document(std::string_view path, std::string_view text) const;

    /// Adds the page to the site, with `content` as its main part.
    void write(Files& files, std::string_view title, std::string_view content) const;
    /// The same, for a page that brings its own main part, style and script.
    void write_framed(Files& files, std::string_view title, std::string_view head,
                      std::string_view body) const;

  private:
    [[nodiscard]] std::string navigation() const;

    std::string address_;
    const GameKit* game_;
};

}  // namespace turnspec::site
