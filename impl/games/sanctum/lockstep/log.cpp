#include "impl/games/sanctum/lockstep/log.hpp"

#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/lockstep/words.hpp"

namespace turnspec::sanctum::lockstep {

std::vector<EntryDifference> differing_entries(const std::vector<Entry>& ours,
                                               const std::vector<Entry>& theirs) {
    std::map<std::uint32_t, EntryDifference> by_key;
    for (const auto& [key, value] : ours) by_key[key].ours = value;
    for (const auto& [key, value] : theirs) by_key[key].theirs = value;
    std::vector<EntryDifference> differences;
    for (const auto& [key, values] : by_key) {
        if (values.ours != values.theirs) differences.push_back({key, values.ours, values.theirs});
    }
    return differences;
}

json::object header_record(Owner seat) {
    return {{"format", format_version},
            {"game", Rules::name},
            {"edition", latest_edition},
            {"seat", name_of(seat)}};
}

json::object setup_record(const Setup& setup) {
    json::object record{{"event", "setup"}};
    const json::object keys = write_setup(setup);
    record.insert(keys.begin(), keys.end());
    return record;
}

json::object editions_record(int ours, int theirs) {
    return {{"event", "editions"}, {"ours", ours}, {"theirs", theirs}};
}

json::object port_record(std::string_view name, Step from) {
    return {{"event", "port"}, {"name", name}, {"from", name_of(from)}};
}

json::object port_log_record(std::string_view text) { return {{"event", "port-log"}, {"text", text}}; }

json::object checksum_record(int turn, const Sums& ours, const Sums& theirs) {
    const Writer out{starter_cards()};
    return {{"event", "checksum"}, {"turn", turn}, {"ours", out(ours)}, {"theirs", out(theirs)}};
}

json::object entries_record(const State& state, const Entries& ours, const Entries& theirs) {
    json::object pieces;
    for (const auto& [category, entries] : ours) {
        json::object& names = pieces[name_of(category)].emplace_object();
        for (const EntryDifference& difference : differing_entries(entries, theirs.at(category)))
            names[std::to_string(difference.key)] =
                piece_in_words(state, category, EntryKey::unpack(difference.key));
    }
    const Writer out{starter_cards()};
    return {{"event", "entries"},
            {"turn", state.turn},
            {"ours", out(ours)},
            {"theirs", out(theirs)},
            {"pieces", pieces}};
}

json::object orders_record(const Message& confirm) {
    json::object message = write_message(confirm);
    json::object record{{"event", "orders"}, {"turn", confirm.turn}};
    for (const char* key : {"player", "mana", "orders"}) record[key] = std::move(message[key]);
    return record;
}

json::object text_record(std::string_view event, int turn, std::string_view text) {
    return {{"event", event}, {"turn", turn}, {"text", text}};
}

json::object end_record(int turn, const std::optional<Result>& result, std::string_view text) {
    json::object record = text_record("end", turn, text);
    record["result"] = Writer{starter_cards()}(result);
    return record;
}

}  // namespace turnspec::sanctum::lockstep
