// A card in plain English, and the grammar that every game's wording needs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turnspec {

/// Plain text, which may hold any name that a user has written.
struct CardWords {
    struct Line {
        std::string label;  ///< such as "Target". Several lines may have the same.
        std::string text;
    };

    std::string house;
    std::string cost;
    std::string type;
    std::vector<Line> lines{};
    std::string ruling{};  ///< the project's own, as the definition has it
};

using Phrases = std::vector<std::string>;

/// "a, b and c".
[[nodiscard]] std::string in_a_row(const Phrases& phrases, std::string_view conjunction);
/// Without those that are empty.
[[nodiscard]] std::string strung(Phrases phrases, std::string_view separator = " ");
/// "an archer".
[[nodiscard]] std::string with_article(std::string_view noun);
/// With a capital and a full stop.
[[nodiscard]] std::string as_sentence(std::string text);

}  // namespace turnspec
