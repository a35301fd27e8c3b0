// The pages' scripts, which the build bundles and compiles in (scripts.cmake).
#pragma once

#include <optional>
#include <string>

#include "impl/support/embedded.hpp"

namespace turnspec::site {

/// A file's path is its name alone.
[[nodiscard]] std::span<const EmbeddedFile> built_scripts();
[[nodiscard]] std::optional<std::string> built_script(std::string_view name);

/// highlight.js, under its licence notice.
[[nodiscard]] std::string highlighter_script();

}  // namespace turnspec::site
