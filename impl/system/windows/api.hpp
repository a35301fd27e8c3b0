// What every use of the Windows API needs: its UTF-16, and handles that close themselves.
#pragma once

#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

namespace turnspec::windows {

// What is not valid becomes U+FFFD.
[[nodiscard]] std::wstring to_utf16(std::string_view text);
[[nodiscard]] std::string to_utf8(std::wstring_view text);

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Empty for either of the values by which a call fails.
[[nodiscard]] inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// The text of a call that takes a buffer and its size, and says what it needs if that is too small.
/// Empty if it fails.
template <class Call>
[[nodiscard]] std::wstring text_from(Call call) {
    for (std::wstring text(MAX_PATH, L'\0');;) {
        const DWORD size = call(text.data(), static_cast<DWORD>(text.size()));
        const bool fits = size < text.size();
        text.resize(fits ? size : size + 1);
        if (fits) return text;
    }
}

}  // namespace turnspec::windows
