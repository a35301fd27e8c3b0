#include "impl/system/windows/api.hpp"

namespace turnspec::windows {

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    constexpr int most_bytes_a_unit = 3;
    std::string narrow(most_bytes_a_unit * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), most_bytes_a_unit * size,
                                      nullptr, nullptr));
    return narrow;
}

}  // namespace turnspec::windows
