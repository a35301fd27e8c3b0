// The source files that the site shows or quotes.
#pragma once

#include "impl/support/embedded.hpp"

namespace turnspec::site {

/// Those outside spec/ and model/, which sources.cmake lists and compiles in.
[[nodiscard]] std::span<const EmbeddedFile> cited_files();
[[nodiscard]] std::string_view cited(std::string_view path);
/// The files that have a page of code: the model's, and then those that check the invariants.
[[nodiscard]] const std::vector<EmbeddedFile>& code_files();

struct CodeLine {
    std::string_view path;
    std::size_t number = 0;
    std::string_view text;  ///< without its indent
};

/// Every line of every file of code, in order.
[[nodiscard]] const std::vector<CodeLine>& code_lines();

}  // namespace turnspec::site
