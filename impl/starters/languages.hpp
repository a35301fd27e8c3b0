// The languages that have a starter, from templates/languages.json.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turnspec::starters {

struct Language {
    std::string name;  ///< that of its folder of templates
    std::string title;
    std::vector<std::string> spellings;  ///< its other names, in lower case
    std::string needs;
    std::string engine;  ///< the file that has the rules
    std::string build;
    std::string run;
    std::vector<std::string> ignore;  ///< lines of .gitignore
    std::vector<std::string> setup;   ///< lines of the workflow, which install its tools
    std::vector<std::string> notes;   ///< lines at the end of the README
};

/// "csharp, cpp, ... or rust"
[[nodiscard]] std::string language_names();
/// By any spelling, in any letter case. Throws BadInput, with the nearest name, if there is none.
[[nodiscard]] const Language& language_named(std::string_view name);

}  // namespace turnspec::starters
