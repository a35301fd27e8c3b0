// The files that are compiled into the program: the spec, the model's source and the site's style sheets.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace turnspec {

struct EmbeddedFile {
    std::string_view path;  ///< from the root of the repository
    std::string_view text;
};

/// All of them, sorted by path.
[[nodiscard]] std::span<const EmbeddedFile> embedded_files();
[[nodiscard]] std::vector<EmbeddedFile> embedded_under(std::string_view prefix);
[[nodiscard]] std::string_view embedded(std::string_view path);

}  // namespace turnspec
