// Words for Windows, by its documented rules for splitting a command line.
#include <gtest/gtest.h>

#include "impl/system/shell.hpp"

namespace turnspec::test {
namespace {

TEST(Quoting, a_windows_program_gets_backslashes_doubled_only_before_a_quote) {
    EXPECT_EQ(quoted_for_windows(R"(out\a.json)"), R"(out\a.json)");
    EXPECT_EQ(quoted_for_windows(""), R"("")");
    EXPECT_EQ(quoted_for_windows(R"(C:\my games\)"), R"("C:\my games\\")");
    EXPECT_EQ(quoted_for_windows(R"(a\"b)"), R"("a\\\"b")");
}

TEST(Quoting, cmd_expands_and_redirects_nothing) {
    EXPECT_EQ(quoted_for_cmd("Zoë & co"), R"("Zoë & co")");
    EXPECT_EQ(quoted_for_cmd("%PATH%"), R"(%"PATH"%)");
    EXPECT_EQ(quoted_for_cmd(R"("&)"), R"(^"\^"^&^")");
    EXPECT_EQ(quoted_for_cmd("a\nb"), R"(a\x0ab)");
}

}  // namespace
}  // namespace turnspec::test
