#include "impl/game/card_words.hpp"

#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace turnspec {

std::string in_a_row(const Phrases& phrases, std::string_view conjunction) {
    if (phrases.size() < 2) return phrases.empty() ? "" : phrases.front();
    return fmt::format("{} {} {}", fmt::join(phrases.begin(), phrases.end() - 1, ", "), conjunction,
                       phrases.back());
}

std::string strung(Phrases phrases, std::string_view separator) {
    std::erase(phrases, "");
    return fmt::to_string(fmt::join(phrases, separator));
}

std::string with_article(std::string_view noun) {
    return fmt::format("{} {}", noun.find_first_of("aeiou") == 0 ? "an" : "a", noun);
}

std::string as_sentence(std::string text) {
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text + '.';
}

}  // namespace turnspec
