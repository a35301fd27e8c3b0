// The starters' compiled-in files, and how one that ends in .in is filled in.
#pragma once

#include <string>
#include <utility>

#include "impl/support/embedded.hpp"

namespace turnspec::starters {

inline constexpr std::string_view templates_folder = "impl/starters/templates/";

[[nodiscard]] std::span<const EmbeddedFile> template_files();
[[nodiscard]] std::string_view template_file(std::string_view path);

/// Names and their values. A value may use the names that come after it.
using Blanks = std::vector<std::pair<std::string_view, std::string>>;

/// Puts its value for each @NAME@, indented as that is. `@INCLUDE PATH@` stands for another file, and
/// `@INCLUDE PATH FROM TEXT@` for the part of it that begins with that text.
[[nodiscard]] std::string filled_in(std::string_view text, const Blanks& blanks);

}  // namespace turnspec::starters
