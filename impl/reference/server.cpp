#include "impl/reference/server.hpp"

#include <fmt/format.h>

#include "impl/reference/dealers.hpp"
#include "impl/support/text.hpp"

namespace turnspec {

std::shared_ptr<const CardLibrary> Server::library_for(const json::object& request) const {
    const json::value* cards = request.if_contains("cards");
    return cards == nullptr ? library_ : within("cards", [&] { return library_->with(*cards); });
}

void Server::load(const json::object& request) {
    const auto library = library_for(request);
    const json::value& state = member(request, "state");
    match_ = within("state", [&] { return library->load(state); });
}

std::string Server::answer(const json::value& message) {
    const json::object& request = as_object(message);
    const std::string_view op = text_member(request, "op");
    const std::string_view game = library_->game().name();
    constexpr std::string_view ops = "hello load new input advance state";
    if (!has_word(ops, op)) demand(false, "op", unknown_name("op", op, split(ops, ' ')));

    if (op == "hello") {
        demand(integer_of(member(request, "protocol")) == protocol_version, "protocol",
               "this release speaks protocol 1");
        demand(text_member(request, "game") == game, "game", fmt::format("this process serves {}", game));
        json::object hello{{"protocol", protocol_version}, {"name", "turnspec"}, {"edition", latest_edition}};
        if (deals_) hello["deals"] = true;
        return json::serialize(hello);
    }
    if (op == "load") {
        load(request);
        return R"({"ok":true})";
    }

    if (op == "new") match_ = dealer_of(library_->game()).deal(*library_for(request), request);

    demand(match_ != nullptr, "op", "no state is loaded yet");
    Journal unread;
    if (op == "input") {
        const json::value& input = member(request, "input");
        const auto refusal = within("input", [&] { return match_->input(input, unread); });
        return json::serialize(refusal ? json::object{{"refused", *refusal}} : json::object{{"ok", true}});
    }
    if (op == "advance") match_->advance(unread);
    std::string reply = R"({"state":)";
    match_->print_state(reply, false);
    reply += '}';
    return reply;
}

void serve(std::shared_ptr<const CardLibrary> library, Lines& requests,
           const std::function<void(std::string_view)>& write_line, bool deals) {
    Server server(std::move(library), deals);
    for (std::string failed_at;;) {
        std::string reply;
        try {
            const auto request = next_json_line(requests);
            if (!request) return;
            reply = from_source(requests.place(), [&] { return server.answer(*request); });
        } catch (const BadInput& fault) {
            // A second fault without a new line means that the source itself cannot be read.
            if (std::exchange(failed_at, requests.place()) == requests.place()) throw;
            reply = json::serialize(json::object{{"error", fault.what()}});
        }
        write_line(reply);
    }
}

}  // namespace turnspec
