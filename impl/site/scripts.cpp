#include "impl/site/scripts.hpp"

#include <fmt/format.h>

namespace turnspec::site {

std::optional<std::string> built_script(std::string_view name) {
    for (const EmbeddedFile& file : built_scripts()) {
        if (file.path == name) return std::string(file.text);
    }
    return std::nullopt;
}

std::string highlighter_script() {
    return fmt::format("/*!\n{}*/\n{}", built_script("highlight.js.LICENSE").value(),
                       built_script("highlight.js").value());
}

}  // namespace turnspec::site
