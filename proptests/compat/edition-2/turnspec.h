/* The reference as a function call: the port protocol (spec/protocol.md), with no process in between.
 *
 * No exception leaves these functions. Sessions share nothing that changes, so each may be used from a thread
 * of its own. One session takes one call at a time. */
#ifndef TURNSPEC_TURNSPEC_H
#define TURNSPEC_TURNSPEC_H

#if defined(_WIN32) && defined(TURNSPEC_EXPORTS)
#define TURNSPEC_API __declspec(dllexport)
#elif defined(_WIN32)
#define TURNSPEC_API __declspec(dllimport)
#elif defined(__GNUC__)
#define TURNSPEC_API __attribute__((visibility("default")))
#else
#define TURNSPEC_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct turnspec_session turnspec_session; /* NOLINT(modernize-use-using) */

/* Opens a session of "enchantoria" or "sanctum", with the shipped cards and no state yet.
 * Returns null for any other name, for null, and when memory runs out. */
TURNSPEC_API turnspec_session* turnspec_open(const char* game);

/* Answers one request as `turnspec serve` does. Both are JSON in UTF-8, and the reply has no line ending.
 * It is never null: a request that is malformed or null, or a null session, gets {"error":"why"}.
 * The session owns the reply, which is valid until the next call with that session. */
TURNSPEC_API const char* turnspec_request(turnspec_session* session, const char* json_line);

/* Frees the session and its last reply. Does nothing for null. */
TURNSPEC_API void turnspec_close(turnspec_session* session);

#ifdef __cplusplus
}
#endif

#endif
