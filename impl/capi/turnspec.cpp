#include "impl/capi/include/turnspec/turnspec.h"

#include <new>

#include "impl/reference/registry.hpp"
#include "impl/reference/server.hpp"
#include "impl/support/text.hpp"

struct turnspec_session {
    turnspec::Server server;
    std::string reply{};
};

namespace turnspec {
namespace {

std::string error_reply(std::string_view why) {
    return json::serialize(json::object{{"error", well_encoded(why)}});
}

std::string reply_to(Server& server, std::string_view line) {
    if (line.size() > max_document_bytes)
        return error_reply("the request is longer than the limit of 16 MiB");
    try {
        return server.answer(from_source("the request", [&] { return parse_document(line); }));
    } catch (const BadInput& fault) {
        return error_reply(fault.what());
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        return error_reply(std::string("internal error: ") + error.what());
    }
}

}  // namespace
}  // namespace turnspec

turnspec_session* turnspec_open(const char* game) {
    if (game == nullptr) return nullptr;
    try {
        return new turnspec_session{turnspec::Server(turnspec::game_named(game).starter())};
    } catch (...) {
        return nullptr;
    }
}

const char* turnspec_request(turnspec_session* session, const char* json_line) {
    if (session == nullptr) return R"({"error":"the session is null"})";
    if (json_line == nullptr) return R"({"error":"the request is null"})";
    try {
        session->reply = turnspec::reply_to(session->server, json_line);
        return session->reply.c_str();
    } catch (...) {
        // All else has become a reply by now. This one needs no memory.
        return R"({"error":"out of memory"})";
    }
}

void turnspec_close(turnspec_session* session) { delete session; }
