/* A port that passes each request to the C library: library-port GAME */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include <turnspec/turnspec.h>

int main(int count, char** words) {
    turnspec_session* session = count == 2 ? turnspec_open(words[1]) : NULL;
    if (session == NULL) return 2;
    char* line = NULL;
    for (size_t size = 0; getline(&line, &size, stdin) > 0; fflush(stdout))
        puts(turnspec_request(session, line));
    free(line);
    turnspec_close(session);
    return 0;
}
