#include "impl/site/sources.hpp"

#include <stdexcept>

#include "impl/support/text.hpp"

namespace turnspec::site {

std::string_view cited(std::string_view path) {
    for (const EmbeddedFile& file : cited_files()) {
        if (file.path == path) return file.text;
    }
    throw std::logic_error("impl/site/sources.cmake does not list " + std::string(path));
}

const std::vector<EmbeddedFile>& code_files() {
    static const std::vector<EmbeddedFile> files = [] {
        std::vector<EmbeddedFile> found = embedded_under("model/");
        for (const EmbeddedFile& file : cited_files()) {
            if (file.path.ends_with("pp") || file.path.ends_with(".js")) found.push_back(file);
        }
        return found;
    }();
    return files;
}

const std::vector<CodeLine>& code_lines() {
    static const std::vector<CodeLine> lines = [] {
        std::vector<CodeLine> found;
        for (const auto& [path, text] : code_files()) {
            std::size_t number = 0;
            for (const std::string_view line : split(text, '\n'))
                found.push_back({path, ++number, trimmed(line)});
        }
        return found;
    }();
    return lines;
}

}  // namespace turnspec::site
