/* Gives cmd.exe the line in the variable LINE, untouched, which Wine's own launcher would quote. */
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

int wmain(void) {
    static wchar_t command[8192];
    swprintf(command, ARRAYSIZE(command), L"cmd.exe /d /s /c \"%ls\"", _wgetenv(L"LINE"));
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION made;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &made)) return 99;
    DWORD code = 0;
    WaitForSingleObject(made.hProcess, INFINITE);
    GetExitCodeProcess(made.hProcess, &code);
    return (int)code;
}
