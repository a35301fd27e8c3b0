#include "impl/site/move_packer.hpp"

namespace turnspec::site {

json::value MovePacker::pack(json::object move) {
    json::value packed(std::move(move));
    share(packed, [&](json::object& keys) {
        if (!keys.contains("step")) return;
        share(keys.at("clauses"));
        for (json::value& change : keys.at("changes").as_array()) share(change);
        for (json::value& line : keys.at("told").as_array())
            share(line, [&](json::object& its) { share(its.at("clauses")); });
    });
    return packed;
}

void MovePacker::share(json::value& part, const std::function<void(json::object&)>& pack_inside) {
    std::string text = json::serialize(part);
    if (const auto known = numbers_.find(text); known != numbers_.end()) {
        part = known->second;
        return;
    }
    if (pack_inside) pack_inside(part.as_object());
    // To forget costs only a part that is written again, and keeps the memory of any game bounded.
    constexpr std::size_t most_bytes = 16 << 20;
    constexpr std::size_t bytes_an_entry = 100;
    if (bytes_ > most_bytes) {
        numbers_.clear();
        bytes_ = 0;
    }
    text.shrink_to_fit();
    bytes_ += text.size() + bytes_an_entry;
    numbers_.emplace(std::move(text), parts_++);
}

}  // namespace turnspec::site
