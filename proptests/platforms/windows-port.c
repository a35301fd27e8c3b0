/* A Windows port that passes each request to turnspec.dll, and misbehaves to order. Its streams stay in text
 * mode.
 *
 *   windows-port GAME                      over stdin and stdout
 *   windows-port GAME connect PORT         over a socket to this machine
 *   windows-port GAME listen               the same, and first prints its port
 *   windows-port GAME wrong WORD...        gives too much mana, and writes its words to words.txt
 *   windows-port GAME crash | exit         at its first advance
 *   windows-port GAME hang                 at its ninth load. It leaves a child and an orphan, and then the
 * file `hangs`.
 */
#include <winsock2.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <turnspec/turnspec.h>

static SOCKET peer = INVALID_SOCKET;
static char line[1 << 24];

static int next_byte(void) {
    static char chunk[1 << 16];
    static int taken = 0, size = 0;
    if (peer == INVALID_SOCKET) return getchar();
    if (taken == size) taken = 0, size = recv(peer, chunk, sizeof chunk, 0);
    return size > 0 ? (unsigned char)chunk[taken++] : EOF;
}

static int read_line(void) {
    size_t size = 0;
    for (int byte; size + 1 < sizeof line && (byte = next_byte()) != EOF && byte != '\n';)
        line[size++] = (char)byte;
    line[size] = '\0';
    return size > 0;
}

static void write_line(void) {
    strcat(line, "\n");
    if (peer != INVALID_SOCKET) {
        send(peer, line, (int)strlen(line), 0);
        return;
    }
    fputs(line, stdout);
    fflush(stdout);
}

/* Listens if the port is 0. */
static void meet(int port) {
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((u_short)port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int size = sizeof address;
    peer = socket(AF_INET, SOCK_STREAM, 0);
    if (port != 0) {
        if (connect(peer, (struct sockaddr*)&address, size) != 0) exit(2);
        return;
    }
    if (bind(peer, (struct sockaddr*)&address, size) != 0 || listen(peer, 1) != 0) exit(2);
    getsockname(peer, (struct sockaddr*)&address, &size);
    printf("%d\n", ntohs(address.sin_port));
    fflush(stdout);
    peer = accept(peer, NULL, NULL);
}

/* Starts this program again, as far from this process as Windows allows. */
static HANDLE start_again(const wchar_t* mode) {
    wchar_t program[1024], command[1100];
    GetModuleFileNameW(NULL, program, ARRAYSIZE(program));
    swprintf(command, ARRAYSIZE(command), L"\"%ls\" enchantoria %ls", program, mode);
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION made;
    const DWORD apart = DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
    if (!CreateProcessW(program, command, NULL, NULL, TRUE, apart, NULL, NULL, &startup, &made)) exit(2);
    return made.hProcess;
}

static void hang(void) {
    start_again(L"sleep");
    WaitForSingleObject(start_again(L"orphan"), INFINITE);
    fclose(fopen("hangs", "w"));
    Sleep(INFINITE);
}

/* In UTF-16, each with the zero that ends it. */
static void save_words(wchar_t** words) {
    FILE* file = fopen("words.txt", "wb");
    for (; *words != NULL; ++words) fwrite(*words, sizeof **words, wcslen(*words) + 1, file);
    fclose(file);
}

int wmain(int count, wchar_t** words) {
    const wchar_t* mode = count > 2 ? words[2] : L"";
#define IS(name) (wcscmp(mode, L##name) == 0)
    if (IS("orphan")) return start_again(L"sleep") == NULL;
    if (IS("sleep")) Sleep(INFINITE);
    if (IS("connect")) meet(_wtoi(words[3]));
    if (IS("listen")) meet(0);
    if (IS("wrong")) save_words(words + 3);

    char game[32];
    snprintf(game, sizeof game, "%ls", words[1]);
    turnspec_session* session = turnspec_open(game);
    for (int loads = 0; read_line(); write_line()) {
        const int advances = strstr(line, "\"op\":\"advance\"") != NULL;
        if (IS("hang") && strstr(line, "\"op\":\"load\"") != NULL && ++loads == 9) hang();
        if (IS("crash") && advances) *(volatile int*)NULL = 0;
        if (IS("exit") && advances) return fputs("last words\n", stderr), 3;

        strcpy(line, turnspec_request(session, line));
        char* mana = strstr(line, "\"mana\":2,");
        if (IS("wrong") && advances && mana != NULL) mana[strlen("\"mana\":")] = '3';
    }
    turnspec_close(session);
    return 0;
}
