/* Holds the C library to what its header promises. */
#define _POSIX_C_SOURCE 200809L
#undef NDEBUG
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include <turnspec/turnspec.h>

static const char* const advance = "{\"op\":\"advance\"}";
static const char* const state = "{\"op\":\"state\"}";

static void expect(const char* reply, const char* part) {
    if (reply != NULL && strstr(reply, part) != NULL) return;
    fprintf(stderr, "expected %s in %s\n", part, reply != NULL ? reply : "null");
    exit(1);
}

static turnspec_session* enchantoria_with_mana(int mana) {
    char load[128];
    sprintf(load, "{\"op\":\"load\",\"state\":{\"at\":\"draw.mana\",\"players\":[{\"mana\":%d},{}]}}", mana);
    turnspec_session* session = turnspec_open("enchantoria");
    expect(turnspec_request(session, load), "{\"ok\":true}");
    return session;
}

/* [0,0,...,0] */
static char* list_of_zeros(size_t count) {
    char* text = calloc(2 * count + 2, 1);
    assert(text != NULL);
    for (size_t i = 0; i < count; ++i) memcpy(text + 2 * i, ",0", 2);
    text[0] = '[';
    text[2 * count] = ']';
    return text;
}

static void null_and_unknown_arguments_are_safe(void) {
    assert(turnspec_open(NULL) == NULL && turnspec_open("") == NULL && turnspec_open("chess") == NULL);
    expect(turnspec_request(NULL, state), "{\"error\":\"the session is null\"}");
    turnspec_close(NULL);

    turnspec_session* session = turnspec_open("sanctum");
    expect(turnspec_request(session, NULL), "{\"error\":\"the request is null\"}");
    expect(turnspec_request(session, advance), "no state is loaded yet");
    turnspec_close(session);
}

static void a_bad_request_is_an_error_and_changes_nothing(void) {
    turnspec_session* session = enchantoria_with_mana(700);
    char* too_long = list_of_zeros((size_t)8 << 20);
    expect(turnspec_request(session, too_long), "the limit of 16 MiB");
    free(too_long);
    expect(turnspec_request(session, ""), "the request: is empty");
    expect(turnspec_request(session, "{\"op\":"), "the JSON ends too soon");
    expect(turnspec_request(session, "{\"op\":\"\xff\"}"), "not valid UTF-8");
    expect(turnspec_request(session, "{\"op\":\"advence\"}"), "did you mean");
    expect(turnspec_request(session, "{\"op\":\"load\",\"state\":{\"turn\":true}}"), "/state/turn");
    /* The last reply may be the next request. */
    expect(turnspec_request(session, turnspec_request(session, state)), "{\"error\":");
    expect(turnspec_request(session, state), "\"mana\":700");
    turnspec_close(session);
}

static void sessions_share_no_state_reply_or_card(void) {
    turnspec_session* one = enchantoria_with_mana(100);
    turnspec_session* other = enchantoria_with_mana(200);
    const char* kept = turnspec_request(one, advance);
    expect(turnspec_request(other, state), "\"mana\":200");
    expect(kept, "\"mana\":102"); /* en.draw.mana */

#define LOAD_OWN_CARD "{\"op\":\"load\",\"state\":{\"players\":[{\"hand\":[\"own\"]},{}]}"
    expect(turnspec_request(one, LOAD_OWN_CARD ",\"cards\":{\"own\":{}}}"), "{\"ok\":true}");
    expect(turnspec_request(other, LOAD_OWN_CARD "}"), "unknown card");
    turnspec_close(one);
    expect(turnspec_request(other, advance), "\"mana\":202");
    turnspec_close(other);
}

static void* play_both_games(void* first_mana) {
    const int first = *(const int*)first_mana;
    for (int mana = first; mana < first + 50; ++mana) {
        char wanted[32];
        sprintf(wanted, "\"mana\":%d,", mana + 2);
        turnspec_session* sanctum = turnspec_open("sanctum");
        turnspec_session* enchantoria = enchantoria_with_mana(mana);
        expect(turnspec_request(sanctum, "{\"op\":\"load\",\"state\":{}}"), "{\"ok\":true}");
        for (int step = 0; step < 9; ++step) turnspec_request(sanctum, advance);
        expect(turnspec_request(sanctum, state), "\"at\":\"checksum.legit\"");
        expect(turnspec_request(enchantoria, advance), wanted);
        turnspec_close(sanctum);
        turnspec_close(enchantoria);
    }
    return NULL;
}

static void threads_have_sessions_of_their_own(void) {
    int first_mana[] = {1000, 2000, 3000, 4000};
    pthread_t threads[4];
    for (int i = 0; i < 4; ++i)
        assert(pthread_create(&threads[i], NULL, play_both_games, &first_mana[i]) == 0);
    for (int i = 0; i < 4; ++i) assert(pthread_join(threads[i], NULL) == 0);
}

static void running_out_of_memory_is_an_error(void) {
    turnspec_session* session = enchantoria_with_mana(700);
    char* large = list_of_zeros(1900000);
    struct rlimit usual;
    assert(getrlimit(RLIMIT_AS, &usual) == 0);
    const struct rlimit none = {0, usual.rlim_max};
    assert(setrlimit(RLIMIT_AS, &none) == 0);
    const char* reply = turnspec_request(session, large);
    assert(setrlimit(RLIMIT_AS, &usual) == 0);
    expect(reply, "{\"error\":\"out of memory\"}");
    expect(turnspec_request(session, advance), "\"mana\":702");
    free(large);
    turnspec_close(session);
}

int main(void) {
    threads_have_sessions_of_their_own(); /* first, so that they meet while the cards are being read */
    null_and_unknown_arguments_are_safe();
    a_bad_request_is_an_error_and_changes_nothing();
    sessions_share_no_state_reply_or_card();
    running_out_of_memory_is_an_error();
    puts("all hold");
    return 0;
}
