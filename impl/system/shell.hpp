// Words of a command, as a shell or a Windows program has to be given them.
#pragma once

#include <string>
#include <string_view>

namespace turnspec {

/// One word of a command that the user may paste: for cmd.exe on Windows, and for a POSIX shell elsewhere.
[[nodiscard]] std::string quoted_for_user(std::string_view word);

/// One word of the command line that a Windows program splits for itself.
[[nodiscard]] std::string quoted_for_windows(std::string_view word);
/// The same, typed at cmd.exe's prompt. It has no way to spell a control code, which is only made harmless.
[[nodiscard]] std::string quoted_for_cmd(std::string_view word);

}  // namespace turnspec
