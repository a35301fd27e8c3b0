// g++ 12's std::filesystem gives a path out as UTF-8, but takes one in by the C locale, which cannot be UTF-8
// here. Later releases take UTF-8. So the linker sends that one conversion here, and no caller has to mind.
#include <algorithm>
#include <locale>

#include "impl/system/windows/api.hpp"

namespace turnspec::windows {

/// In place of std::codecvt<wchar_t, char, std::mbstate_t>::do_in. CMakeLists.txt has its name.
extern "C" std::codecvt_base::result TURNSPEC_WIDEN(const void*, std::mbstate_t&, const char* from,
                                                    const char* from_end, const char*& from_next, wchar_t* to,
                                                    const wchar_t* to_end, wchar_t*& to_next) {
    const std::wstring wide = to_utf16({from, from_end});
    const bool fits = std::ssize(wide) <= to_end - to;
    from_next = fits ? from_end : from;
    to_next = fits ? std::ranges::copy(wide, to).out : to;
    return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}

}  // namespace turnspec::windows
