// Bytes to text, and text to JSON.
#include <gtest/gtest.h>

#include "impl/json/json.hpp"
#include "impl/support/text.hpp"
#include "impl/system/decoder.hpp"

namespace turnspec::test {
namespace {

using namespace std::string_view_literals;

std::string decoded(std::string_view bytes, std::size_t at_a_time) {
    Decoder decoder([&] {
        const std::string_view piece = bytes.substr(0, at_a_time);
        bytes.remove_prefix(piece.size());
        return piece;
    });
    std::string text;
    for (std::string piece; !(piece = decoder.next()).empty();) text += piece;
    return std::string(without_mark(text));
}

std::string refusal_of(std::string_view document) {
    try {
        return json::serialize(parse_document(document));
    } catch (const BadInput& fault) {
        return fault.what();
    }
}

TEST(Decoding, gives_the_same_text_however_the_bytes_are_split) {
    const std::vector<std::pair<std::string_view, std::string_view>> samples{
        {"", ""},
        {"1", "1"},
        {"\xff\xfe", ""},
        {"\n\0"sv, "\n"},
        {"\xef\xbb\xbf#雷🎲", "#雷🎲"},
        {"#\0\xf7\x96\x3c\xd8\xb2\xdf"sv, "#雷🎲"},
        {"\0#\x96\xf7\xd8\x3c\xdf\xb2"sv, "#雷🎲"},
        {"\xff\xfe\xf7\x96\x3c\xd8\xb2\xdf", "雷🎲"},
        {"\xfe\xff\x96\xf7\xd8\x3c\xdf\xb2", "雷🎲"},
        {"\xff\xfe\xf7\x96\x3c\xd8\xb2", "雷"},  // cut off in a pair
        {"// \xe9t\xe9", "// \xe9t\xe9"}};
    for (const auto& [bytes, text] : samples) {
        for (const std::size_t size : {1, 2, 3, 100}) EXPECT_EQ(decoded(bytes, size), text) << size;
    }
    EXPECT_THROW(decoded("\xff\xfe\x3c\xd8{\0"sv, 100), BadInput);
}

TEST(Decoding, asks_for_no_byte_beyond_a_request) {
    int reads = 0;
    Decoder decoder([&] { return ++reads == 1 ? "1\0\n\0"sv : ""; });
    EXPECT_EQ(decoder.next(), "1\n");
    EXPECT_EQ(reads, 1);
}

TEST(JsonText, a_number_is_whole_by_its_spelling) {
    for (const char* two : {"2", "2.0", "2e0", "2E+0", "20e-1", "0.02e2", "2.00000000000000000000000"})
        EXPECT_EQ(integer_of(parse_json(two)), 2) << two;
    EXPECT_EQ(integer_of(parse_json("2031721883.00000000")), 2'031'721'883);
    EXPECT_EQ(integer_of(parse_json("-4.294967296e9")), -4'294'967'296);
    EXPECT_EQ(integer_of(parse_json("-0.0")), 0);
    for (const char* other : {"2.0000000000000004", "1.9999999999999998", "2.00000000000000000000001",
                              "21e-1", "-2.5", "1e-400", "1e300"})
        EXPECT_EQ(integer_of(parse_json(other)), std::nullopt) << other;
}

TEST(JsonText, two_stars_matter_only_at_the_end_of_a_comment) {
    EXPECT_EQ(refusal_of(R"({"**/": "a/**/b"} /* **/ /**/ // **/)"), R"({"**/":"a/**/b"})");
    EXPECT_EQ(refusal_of("[1, // **/ 2,\n 3 /****/]"), "[1,3]");
    for (const std::string_view first : {"/**/", "/***/", "/** a **/", "/** a **/ /** b **/", "// **/\n"})
        EXPECT_EQ(refusal_of(std::string(first) + "[1]"), "[1]") << first;
    EXPECT_EQ(refusal_of("/*a**/:"), "column 7: not valid JSON at: :");
    EXPECT_EQ(refusal_of("[1] /* **/ 2"), "column 12: not valid JSON at: 2");
    EXPECT_EQ(refusal_of("[1] /** **/ /* *"), "column 13: the comment is never closed");
}

TEST(JsonText, a_key_may_come_once_in_each_object) {
    EXPECT_EQ(refusal_of(R"({"a": {"a": 1}, "b": {"a": 2}})"), R"({"a":{"a":1},"b":{"a":2}})");
    EXPECT_EQ(refusal_of(R"({"a": {"b": 1}, "a": 2})"), R"(column 17: the key "a" is given twice)");
    EXPECT_EQ(refusal_of(R"({"a\n": 1, "a\n": 2})"), R"(column 12: the key "a\n" is given twice)");
}

TEST(Text, issues_no_command_to_a_ci_system) {
    EXPECT_EQ(without_ci_commands("::error::a\n  ::warning file=b::c"),
              ":\\x3aerror::a\n  :\\x3awarning file=b::c");
    EXPECT_EQ(without_ci_commands("a###[group] b##VSO[task] ##teamcity[c]"),
              R"(a##\x23[group] b#\x23VSO[task] #\x23teamcity[c])");
    const std::string harmless = "std::vector<int>::at [::1]:7000 ## Heading";
    EXPECT_EQ(without_ci_commands(harmless), harmless);
    EXPECT_EQ(shell_quoted("##[a]"), R"($'#\x23[a]')");
}

}  // namespace
}  // namespace turnspec::test
