/* The C library as a port of the game that its argument names. */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>

#include <turnspec/turnspec.h>

int main(int count, char** words) {
    turnspec_session* session = turnspec_open(count > 1 ? words[1] : NULL);
    char* line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        puts(turnspec_request(session, line));
        fflush(stdout);
    }
    free(line);
    turnspec_close(session);
    return 0;
}
